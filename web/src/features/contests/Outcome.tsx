/** An ended contest: its standings, its chart, and where the teams parted. */

import { useEffect } from "preact/hooks";
import type { Branch } from "../../api/protocol.ts";
import { useReply } from "../../api/useReply.ts";
import { explain, firstKey, t, wordedBy } from "../../lib/i18n/catalogue.ts";
import { formatList, formatNumber } from "../../lib/i18n/formats.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link } from "../../ui/router.tsx";
import { Chart } from "./Chart.tsx";
import { type Contest, contests, type Team } from "./calls.ts";

type Props = { contest: Contest };

function ReviewLink({ team, step, named }: { team?: Team; step?: number; named?: boolean }) {
  if (!team?.review) return null;
  return (
    <Link
      to={`/review/${team.review}${step ? `#${step}` : ""}`}
      class="button"
      label={t("contest.review.of", { name: team.name })}
    >
      <Icon name="graph" />
      <bdi>{named ? team.name : t("contest.review")}</bdi>
    </Link>
  );
}

function Standings({ contest }: Props) {
  const ranked = contest.teams.toSorted((a, b) => (a.place ?? 1e9) - (b.place ?? 1e9));
  return (
    <section class="standings">
      <h2>{t("contest.standings")}</h2>
      <ol>
        {ranked.map((team) => (
          <li key={team.number} data-yours={team.number === contest.team}>
            <span class="rank">{team.place ? formatNumber(team.place) : "–"}</span>
            <span>
              <b>
                <bdi>{team.name}</bdi>
              </b>
              <small>{formatList(team.players)}</small>
            </span>
            <span class="outcome" data-won={team.result?.winner === "team"} data-state={team.state}>
              {team.result
                ? t(firstKey(`start.winner.${team.result.winner}`, "start.lost"))
                : t(`contest.state.${team.state}`)}
              {team.turn !== null && <small>{t("bar.turn", { number: team.turn })}</small>}
            </span>
            <ReviewLink team={team} />
          </li>
        ))}
      </ol>
      <p class="note">{t("contest.ranking")}</p>
    </section>
  );
}

function Parted({ contest: { game, teams, parting, divergence } }: Props) {
  const team = (number: number) => teams[number - 1];
  const alias = (id: string) => parting?.roles?.[id] ?? id;
  const inWords = ({ steps, lines }: Branch) =>
    steps.length > 0 ? steps.map(({ code, details }) => t(wordedBy(game, code), details, alias)) : lines;
  return (
    <section class="parted">
      <h2>{t("contest.parted")}</h2>
      {parting ? (
        <>
          <p>
            <i class="letter">A</i>
            {t("contest.parting", { turn: parting.turn, seat: parting.seat }, alias)}
          </p>
          <ul class="branches">
            {parting.branches.map((branch) => (
              <li key={branch.teams[0]}>
                <span>{inWords(branch).join(" → ")}</span>
                {branch.teams.map((number) => (
                  <ReviewLink key={number} team={team(number)} step={parting.step} named />
                ))}
              </li>
            ))}
          </ul>
        </>
      ) : (
        <p>{t("contest.parting.none")}</p>
      )}
      {divergence && (
        <>
          <p>
            <i class="letter">B</i>
            {t("contest.divergence", {
              turn: divergence.turn,
              before: Math.round(divergence.before * 100),
              after: Math.round(divergence.after * 100),
              ahead: team(divergence.ahead)?.name,
              behind: team(divergence.behind)?.name,
            })}
          </p>
          <ul class="branches">
            <li>
              {[divergence.ahead, divergence.behind].map(team).map((each) => (
                <ReviewLink
                  key={each?.number}
                  team={each}
                  step={each?.chances?.findLast(({ turn }) => turn <= divergence.turn)?.step}
                  named
                />
              ))}
            </li>
          </ul>
        </>
      )}
    </section>
  );
}

function Chances({ contest, changed }: Props & { changed(): void }) {
  const reviewed = contest.teams.filter(({ review }) => review);
  const done = reviewed.filter(({ chances }) => chances).length;
  const isDue = contest.calibrated && done < reviewed.length;
  const { reply, problem, refresh } = useReply(
    async () => (isDue ? contests.analyseNext(contest.id) : null),
    [isDue, done],
  );
  useEffect(() => void (reply && changed()), [reply]);
  // The server may have been too busy, so each poll of the page asks again.
  useEffect(() => void (problem && refresh()), [contest]);
  return (
    <section>
      <h2>{t("contest.chart")}</h2>
      {contest.calibrated ? <Chart contest={contest} /> : <p>{t("contest.chart.none")}</p>}
      {isDue && (
        <p class="analysing" role="status">
          <i class="spinner" />
          {t("contest.analysing", { done, all: reviewed.length })}
        </p>
      )}
      {problem && <Alert text={explain(problem)} retry={refresh} />}
    </section>
  );
}

export function Outcome({ contest, changed }: Props & { changed(): void }) {
  const played = contest.teams.filter(({ review }) => review).length;
  return (
    <>
      <div class="pair">
        <Standings contest={contest} />
        {played > 1 && <Parted contest={contest} />}
      </div>
      {played > 0 && (
        <div class="pair">
          <Chances contest={contest} changed={changed} />
        </div>
      )}
      <p class="note">{t("end.seed", { seed: contest.seed })}</p>
    </>
  );
}
