/** The teams of an open contest, and the way onto one. */

import { useState } from "preact/hooks";
import { t } from "../../lib/i18n/catalogue.ts";
import { formatList } from "../../lib/i18n/formats.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link, openTable } from "../../ui/router.tsx";
import { NameForm } from "../new-game/NameForm.tsx";
import { type Contest, contests, type Team } from "./calls.ts";

const mayJoin = ({ team: own, table }: Contest, { number, state }: Team): boolean =>
  own === null ? state === "waiting" : own === number && !table && state !== "unfinished";

function Joining({ contest, team, close }: { contest: Contest; team: Team; close(): void }) {
  const { fail, alert } = useFailure();
  return (
    <Dialog title={t("contest.join.title", { name: team.name })} kind="hosting" close={close}>
      {contest.team === null && <p>{t("contest.join.for-good")}</p>}
      <NameForm
        action={t("contest.join")}
        submit={(name) => openTable(() => contests.join(contest.id, team.number, name), fail)}
      />
      {alert}
    </Dialog>
  );
}

export function Teams({ contest }: { contest: Contest }) {
  // A team's own invitation leads here, with its number.
  const [picked, pick] = useState(Number(new URLSearchParams(location.search).get("team")));
  const joining = contest.teams.find((team) => team.number === picked && mayJoin(contest, team));
  return (
    <section class="teams">
      <h2>{t("contest.teams")}</h2>
      <ul>
        {contest.teams.map((team) => (
          <li key={team.number} data-yours={team.number === contest.team} data-state={team.state}>
            <span>
              <b>
                <bdi>{team.name}</bdi>
              </b>
              <small>{formatList(team.players) || t("contest.nobody")}</small>
            </span>
            <span class="state">{t(`contest.state.${team.state}`)}</span>
            {team.number === contest.team && contest.table && (
              <Link to={`/table/${contest.table}`} class="button primary">
                {t("contest.to-table")}
                <Icon name="next" />
              </Link>
            )}
            {mayJoin(contest, team) && (
              <Button
                primary
                aria-label={t("contest.join.title", { name: team.name })}
                onClick={() => pick(team.number)}
              >
                {t("contest.join")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {joining && <Joining contest={contest} team={joining} close={() => pick(0)} />}
    </section>
  );
}
