import { useState } from "preact/hooks";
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
  const [id, choose] = useState(games[0]?.id ?? "");
  const game = gameOf(id);
  return (
    <Page title={t("home.contests")} kind="contests" game={game}>
      <p class="lead">{t("contest.lead")}</p>
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {listed && listed.length > 0 && <ContestList listed={listed} />}
      {(listed || problem) && game && (
        <>
          <h2>{t("contest.new")}</h2>
          <NewContest game={game} choose={choose} />
        </>
      )}
    </Page>
  );
}
