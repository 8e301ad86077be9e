import { yourClubs } from "../../api/clubs.ts";
import { useReply } from "../../api/useReply.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { NameForm } from "../new-game/NameForm.tsx";
import { ErrorPage } from "../page/ErrorPage.tsx";
import { Page } from "../page/Page.tsx";
import { clubs } from "./calls.ts";

type Props = { id: string; secret: string; joined(): void };

/** The page that a club's link opens. A member goes straight on. */
export function Invited({ id, secret, joined }: Props) {
  const { fail, alert } = useFailure();
  const look = async () =>
    (await yourClubs()).some((own) => own.id === id) ? joined() : clubs.preview(id, secret);
  const { reply, problem, refresh } = useReply(look, [secret]);
  if (problem) return <ErrorPage title={t("club.failed")} why={problem} retry={refresh} />;
  if (!reply) return null;
  return (
    <Page title={t("club.join.title", reply)} kind="join">
      <p>{t("club.join.about", { count: reply.members })}</p>
      <NameForm action={t("club.join")} submit={(name) => clubs.join(id, name, secret).then(joined, fail)} />
      {alert}
      <p class="note">{t("club.join.note")}</p>
    </Page>
  );
}
