import "./club.css";
import { useState } from "preact/hooks";
import { useLiveReply } from "../../api/useLiveReply.ts";
import { useListener } from "../../lib/hooks.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { Alert, useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link } from "../../ui/router.tsx";
import { ContestList } from "../contests/ContestList.tsx";
import { lineOf } from "../home/listing.tsx";
import { ErrorPage } from "../page/ErrorPage.tsx";
import { Page } from "../page/Page.tsx";
import { clubs, type InClub } from "./calls.ts";
import { Invited } from "./Invited.tsx";
import { Invitation, InviteDialog, Members } from "./Members.tsx";
import { seasonName } from "./people.tsx";
import { Seasons } from "./Seasons.tsx";
import { SettingsDialog } from "./Settings.tsx";
import { Tables } from "./Tables.tsx";

function Clubhouse({ id }: { id: string }) {
  const { reply: club, problem, refresh } = useLiveReply(() => clubs.show(id), [id]);
  const { fail, clear, alert } = useFailure();
  const [dialog, open] = useState<"invite" | "settings">();
  if (problem && (!club || problem.code === "table.no-club"))
    return <ErrorPage title={t("club.failed")} why={problem} retry={refresh} />;
  if (!club) return null;

  const act: InClub["act"] = (change) => {
    clear();
    return change
      .then(() => true, fail)
      .then(Boolean)
      .finally(refresh);
  };
  const show = (next: typeof dialog) => {
    clear();
    open(next);
  };
  const shared = { club, act };
  const people = club.members.filter(({ gone }) => !gone).length;
  const games = club.seasons.reduce((sum, season) => sum + season.games, 0);
  return (
    <Page title={club.title} kind="club">
      <p class="lead">
        {lineOf(
          club.seasons[0] && seasonName(club.seasons[0]),
          t("club.people", { count: people }),
          games > 0 && t("results.games", { count: games }),
        )}
      </p>
      <div class="club-buttons">
        <Button icon="people" data-do="invite" onClick={() => show("invite")}>
          {t("club.invite")}
        </Button>
        <Button icon="settings" data-do="settings" onClick={() => show("settings")}>
          {t("club.settings")}
        </Button>
      </div>
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {!dialog && alert}
      <div class="halves">
        <div>
          <Tables {...shared} fail={fail} />
          <section class="club-contests">
            <h2>{t("home.contests")}</h2>
            <ContestList listed={club.contests} />
            <Link to={`/contests?club=${id}`} class="button">
              <Icon name="plus" />
              {t("contest.new")}
            </Link>
          </section>
        </div>
        <div>
          {people === 1 ? (
            <section class="club-invite">
              <h2>{t("club.invite.title")}</h2>
              {!dialog && <Invitation club={club} />}
            </section>
          ) : (
            <Members club={club} />
          )}
        </div>
      </div>
      <Seasons {...shared} />
      {dialog === "invite" && <InviteDialog {...shared} alert={alert} close={() => show(undefined)} />}
      {dialog === "settings" && (
        <SettingsDialog {...shared} alert={alert} fail={fail} close={() => show(undefined)} />
      )}
    </Page>
  );
}

const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get("key");

/** A link's key stays in the address until it is used, so that the page can be reloaded. */
export function ClubPage({ id = "" }: { id?: string }) {
  const [key, setKey] = useState(keyInAddress);
  useListener("hashchange", () => setKey(keyInAddress()));
  const joined = () => {
    history.replaceState(null, "", location.pathname);
    setKey(null);
  };
  return key ? <Invited id={id} secret={key} joined={joined} /> : <Clubhouse id={id} />;
}
