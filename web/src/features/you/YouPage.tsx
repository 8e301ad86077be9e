import "./you.css";
import { useEffect, useState } from "preact/hooks";
import { useReply } from "../../api/useReply.ts";
import { useListener } from "../../lib/hooks.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { remember } from "../../lib/settings.ts";
import { Alert, useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { navigate } from "../../ui/router.tsx";
import { NameField } from "../new-game/NameForm.tsx";
import { Page } from "../page/Page.tsx";
import { Card } from "./Card.tsx";
import { you } from "./calls.ts";
import { Devices } from "./Devices.tsx";
import { linkIn, Pairing, type PairingLink } from "./Pairing.tsx";
import { noticesHere, turnOff, turnOn } from "./push.ts";
import { Recovery, SignIn } from "./Recovery.tsx";

function signedOut() {
  for (const key of ["name", "push", "synced"]) remember(key, "");
  navigate("/");
}

function Name({ saved, refresh }: { saved: string | null; refresh(): void }) {
  const { fail, alert } = useFailure();
  const [typed, setTyped] = useState<string | null>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    you.rename(typed ?? saved ?? "").then((me) => {
      setTyped(me.name);
      refresh();
    }, fail);
  };
  const isSaved = typed !== null && typed === saved;
  return (
    <div>
      <form onSubmit={submit}>
        <NameField name={typed ?? saved ?? ""} change={setTyped} />
        <Button type="submit" icon={isSaved ? "check" : undefined} aria-live="polite">
          {t(isSaved ? "you.name.saved" : "you.name.save")}
        </Button>
      </form>
      {alert}
    </div>
  );
}

function Notices() {
  const { fail, clear, alert } = useFailure();
  const [state, setState] = useState(noticesHere);
  const toggle = () =>
    (state === "on" ? turnOff() : turnOn()).then(clear, fail).then(() => setState(noticesHere()));
  return (
    <Card name="notices">
      <p class="note">{t("you.notices.about")}</p>
      <p role="status">{t(`you.notices.${state}`)}</p>
      {(state === "on" || state === "off") && (
        <Button icon="bell" primary={state === "off"} data-do="notices" onClick={toggle}>
          {t(`you.notices.${state}.do`)}
        </Button>
      )}
      {alert}
    </Card>
  );
}

function Data() {
  const { fail, alert } = useFailure();
  const [deleting, setDeleting] = useState(false);
  return (
    <footer>
      <a class="button" href="/api/me/export" download>
        <Icon name="download" />
        {t("you.export")}
      </a>
      <Button icon="bin" quiet data-do="delete-me" onClick={() => setDeleting(true)}>
        {t("you.delete")}
      </Button>
      {alert}
      {deleting && (
        <Confirm
          title={t("you.delete.title")}
          text={t("you.delete.text")}
          yes={t("you.delete")}
          confirm={() => you.delete().then(signedOut, fail)}
          close={() => setDeleting(false)}
        />
      )}
    </footer>
  );
}

function Profile({ follow }: { follow(link: PairingLink): void }) {
  const { reply, problem, refresh } = useReply(you.show, []);
  return (
    <Page title={t("you.title")} kind="you">
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {reply && (
        <>
          <Name saved={reply.name} refresh={refresh} />
          <div class="halves">
            <div>
              <Devices devices={reply.devices} refresh={refresh} signedOut={signedOut} />
              <Notices />
            </div>
            <div>
              <Recovery made={reply.recovery} refresh={refresh} />
              <SignIn follow={follow} />
            </div>
          </div>
          <Data />
        </>
      )}
    </Page>
  );
}

/** A pairing link opens this page too. Its key does not stay in the address. */
export function YouPage() {
  const [link, follow] = useState(() => linkIn(location.hash));
  useListener("hashchange", () => follow(linkIn(location.hash)));
  useEffect(() => void (link && history.replaceState(null, "", location.pathname)), [link]);
  return link ? <Pairing link={link} close={() => follow(null)} /> : <Profile follow={follow} />;
}
