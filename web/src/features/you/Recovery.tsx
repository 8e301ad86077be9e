import { useState } from "preact/hooks";
import { t } from "../../lib/i18n/catalogue.ts";
import { formatMoment } from "../../lib/i18n/formats.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { navigate } from "../../ui/router.tsx";
import { Card } from "./Card.tsx";
import { you } from "./calls.ts";
import { linkIn, type PairingLink } from "./Pairing.tsx";

export function Recovery({ made, refresh }: { made: string | null; refresh(): void }) {
  const { fail, alert } = useFailure();
  const [code, setCode] = useState<string | null>(null);
  const [replacing, setReplacing] = useState(false);
  const make = () =>
    you.makeCode().then((reply) => {
      setCode(reply.code);
      refresh();
    }, fail);
  return (
    <Card name="code">
      <p class="note">{t("you.code.about")}</p>
      {code ? (
        <>
          <CopyField label={t("you.code")} text={code} />
          <p class="caution" role="status">
            {t("you.code.keep")}
          </p>
        </>
      ) : (
        <>
          {made && <p>{t("you.code.made", { when: formatMoment(new Date(made)) })}</p>}
          <Button icon="lock" data-do="make-code" onClick={made ? () => setReplacing(true) : make}>
            {t(made ? "you.code.replace" : "you.code.make")}
          </Button>
        </>
      )}
      {alert}
      {replacing && (
        <Confirm
          title={t("you.code.replace")}
          text={t("you.code.replace.text")}
          yes={t("you.code.replace")}
          confirm={make}
          close={() => setReplacing(false)}
        />
      )}
    </Card>
  );
}

/** It takes a link too, since a phone opens links in its browser and not in the installed app. */
export function SignIn({ follow }: { follow(link: PairingLink): void }) {
  const { fail, alert } = useFailure();
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    const link = linkIn(typed.trim());
    if (link) follow(link);
    else you.recover(typed).then(() => navigate("/"), fail);
  };
  return (
    <Card name="back">
      <p class="note">{t("you.back.about")}</p>
      <form onSubmit={submit}>
        <label class="field">
          <span>{t("you.back.label")}</span>
          <input
            type="text"
            required
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button type="submit">{t("you.back.action")}</Button>
      </form>
      {alert}
    </Card>
  );
}
