import { useState } from "preact/hooks";
import { yourClubs } from "../../api/clubs.ts";
import { useReply } from "../../api/useReply.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { gameOf, games } from "../../table/model/registry.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Page } from "../page/Page.tsx";
import { ContestList } from "./ContestList.tsx";
import { contests } from "./calls.ts";
import { NewContest } from "./NewContest.tsx";

export function ContestsPage() {
  const { reply: listed, problem, refresh } = useReply(contests.list, []);
  // A club's page leads here with its id.
  const club = new URLSearchParams(location.search).get("club");
  const { reply: clubs } = useReply(async () => (club ? yourClubs() : []), [club]);
  const title = clubs?.find(({ id }) => id === club)?.title;
  const [id, choose] = useState(games[0]?.id ?? "");
  const game = gameOf(id);
  return (
    <Page title={t("home.contests")} kind="contests" game={game}>
      <p class="lead">{t("contest.lead")}</p>
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {listed && listed.length > 0 && !club && <ContestList listed={listed} />}
      {(listed || problem) && game && (
        <>
          <h2>{title ? t("contest.new.for", { title }) : t("contest.new")}</h2>
          <NewContest game={game} choose={choose} club={club} />
        </>
      )}
    </Page>
  );
}
