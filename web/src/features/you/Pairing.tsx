import { useState } from "preact/hooks";
import { useReply } from "../../api/useReply.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { navigate } from "../../ui/router.tsx";
import { ErrorPage } from "../page/ErrorPage.tsx";
import { Page } from "../page/Page.tsx";
import { you } from "./calls.ts";

export type PairingLink = { key: string; table: string | null };

export function linkIn(address: string): PairingLink | null {
  const fragment = new URLSearchParams(address.split("#")[1]);
  const key = fragment.get("key");
  return key ? { key, table: fragment.get("table") } : null;
}

/** Asks first, since somebody else's link would take all that this device has. */
export function Pairing({ link, close }: { link: PairingLink; close(): void }) {
  const { reply, problem, refresh } = useReply(() => you.preview(link.key), [link]);
  const { fail, alert } = useFailure();
  const [busy, setBusy] = useState(false);
  const onward = link.table ? `/table/${encodeURIComponent(link.table)}` : "/";
  const goOn = () => navigate(onward, { replace: true });
  const pair = () => {
    if (busy) return;
    setBusy(true);
    you
      .pair(link.key)
      .then(goOn, fail)
      .finally(() => setBusy(false));
  };
  if (problem) {
    const way = link.table ? { to: onward, label: t("you.pair.table") } : undefined;
    return <ErrorPage title={t("you.pair.failed")} why={problem} retry={refresh} way={way} />;
  }
  if (!reply) return null;
  const { name, done, tables } = reply;
  if (done)
    return (
      <Page title={t("you.pair.done.title")} kind="failure pairing">
        <p>{t("you.pair.done")}</p>
        <footer>
          <Button primary onClick={goOn}>
            {t("you.pair.go-on")}
          </Button>
        </footer>
      </Page>
    );
  return (
    <Page title={name ? t("you.pair.title", { name }) : t("you.pair.nameless")} kind="failure pairing">
      <p>{t("you.pair.about")}</p>
      {tables > 0 && <p>{t("you.pair.brings", { count: tables })}</p>}
      <p class="caution">{t("you.pair.caution")}</p>
      {alert}
      <footer>
        <Button onClick={close}>{t("ui.cancel")}</Button>
        <Button primary data-do="pair" onClick={pair}>
          {t("you.pair.yes")}
        </Button>
      </footer>
    </Page>
  );
}
