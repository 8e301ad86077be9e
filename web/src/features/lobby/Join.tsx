import { useState } from "preact/hooks";
import { api, reasonOf } from "../../api/http.ts";
import type { Details, Message } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { gameOf } from "../../table/model/registry.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { NameForm } from "../new-game/NameForm.tsx";
import { Page } from "../page/Page.tsx";
import { SpoilWarning, spoilsTry } from "../page/SpoilWarning.tsx";

type Props = {
  id: string;
  /** The details that the server gives a non-member. */
  about: Details;
  /** Whether this page was at the table a moment ago. */
  dropped: boolean;
  /** Opens the table again. */
  joined(): void;
};

/** The page that an invitation link opens. */
export function Join({ id, about, dropped, joined }: Props) {
  const { fail, alert } = useFailure();
  const [warning, warn] = useState<{ why: Message; name: string }>();
  const join = (name: string, spoil = false) =>
    api.join(id, { name }, spoil).then(joined, (error) => {
      const why = reasonOf(error);
      if (spoilsTry(why)) return warn({ why, name });
      warn(undefined);
      fail(error);
    });
  if (warning) return <SpoilWarning why={warning.why} agree={() => join(warning.name, true)} />;
  const title = dropped ? "join.dropped.title" : about.locked ? "join.locked.title" : "join.title";
  const names = { host: about.host, game: t(`game.${about.game}`) };
  return (
    <Page title={t(title, names)} game={gameOf(String(about.game))} kind="join">
      <p>{t(`join.${about.locked ? "locked" : dropped ? "dropped" : about.phase}`, names)}</p>
      {about.locked ? (
        <p>
          <Button onClick={joined}>{t("ui.retry")}</Button>
        </p>
      ) : (
        <NameForm action={t("join.action")} submit={join} />
      )}
      {alert}
      <p class="note">{t("join.note")}</p>
    </Page>
  );
}
