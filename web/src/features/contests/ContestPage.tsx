import "../deals/deals.css";
import { useState } from "preact/hooks";
import { hasHiddenHands } from "../../api/protocol.ts";
import { useLiveReply } from "../../api/useLiveReply.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { gameOf } from "../../table/model/registry.ts";
import { Alert, useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { TablesClub } from "../../ui/ClubLink.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { lineOf } from "../home/listing.tsx";
import { SharedLink } from "../online/Invite.tsx";
import { ErrorPage } from "../page/ErrorPage.tsx";
import { Page } from "../page/Page.tsx";
import { stateOf } from "./ContestList.tsx";
import { type Contest, contests } from "./calls.ts";
import { Outcome } from "./Outcome.tsx";
import { Teams } from "./Teams.tsx";
import { formatSpan } from "./times.ts";

function Running({ contest, changed }: { contest: Contest; changed(): void }) {
  const [closing, setClosing] = useState(false);
  const { fail, alert } = useFailure();
  return (
    <div class="pair">
      <Teams contest={contest} />
      <section class="about-contest">
        <h2>{t("contest-link.title")}</h2>
        <SharedLink kind="contest-link" fetch={() => contests.link(contest.id)} />
        <p>{t("contest.sealed")}</p>
        {contest.turn_seconds && (
          <p>{t("contest.clock.about", { span: formatSpan(contest.turn_seconds) })}</p>
        )}
        {contest.organiser && (
          <Button icon="lock" data-do="close-contest" onClick={() => setClosing(true)}>
            {t("contest.close")}
          </Button>
        )}
        {alert}
        {closing && (
          <Confirm
            title={t("contest.close")}
            text={t("contest.close.text")}
            yes={t("contest.close")}
            confirm={() => contests.close(contest.id).then(changed, fail)}
            close={() => setClosing(false)}
          />
        )}
      </section>
    </div>
  );
}

export function ContestPage({ id = "" }: { id?: string }) {
  const { reply: contest, problem, refresh } = useLiveReply(() => contests.show(id), [id]);
  if (!contest) return problem && <ErrorPage title={t("contest.failed")} why={problem} retry={refresh} />;
  const game = gameOf(contest.game);
  const Body = contest.open ? Running : Outcome;
  return (
    <Page title={contest.name} kind="deals contests" game={game}>
      <p class="lead">
        {lineOf(
          t(`game.${contest.game}`),
          game?.describe(contest.options),
          hasHiddenHands(contest.options) && t("lobby.hidden-hands"),
          t(`contest.pace.${contest.pace}`),
        )}
        <b role="status">{stateOf(contest)}</b>
      </p>
      {contest.club && (
        <p>
          <TablesClub id={contest.club} />
        </p>
      )}
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      <Body contest={contest} changed={refresh} />
    </Page>
  );
}
