import { useState } from "preact/hooks";
import type { Club, ScoreList } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { formatList, formatNumber } from "../../lib/i18n/formats.ts";
import { gameOf } from "../../table/model/registry.ts";
import { Choices } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { nameIn, Person } from "./people.tsx";

type Ranking = ScoreList["ranking"];
const RANKINGS: Ranking[] = ["together", "solo", "hints", "bots", "known"];

function List({ club, list, isOver }: { club: Club; list: ScoreList; isOver: boolean }) {
  const game = gameOf(list.game);
  const scored = !game?.unscored;
  // Nobody has a medal for a place that they share with everybody who has not won.
  const placed = list.lines.filter(({ wins }) => wins.some(Boolean));
  const leaders = placed.filter(({ place }) => place === 1).map(({ member }) => nameIn(club, member));
  const best = Math.max(1, ...list.lines.map(({ score }) => score));
  const merits = scored
    ? [t("results.won"), t("end.score")]
    : list.difficulties.map((each) => t(`results.difficulty.${list.game}`, each));
  return (
    <section class="score-list" data-game={list.game}>
      <header>
        {game && <game.Poster />}
        <h3>{t(`game.${list.game}`)}</h3>
        <p>
          {leaders.length > 0 && <Icon name="star" />}
          {leaders.length > 0
            ? t(isOver ? "club.champions" : "club.leaders", {
                names: formatList(leaders),
                count: leaders.length,
              })
            : t("club.no-wins")}
        </p>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("club.place")}</span>
            </th>
            <th scope="col">{t("results.games", { count: list.games })}</th>
            {[t("results.played"), ...merits].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {list.lines.map((line) => (
            <tr key={line.member} data-yours={line.member === club.you}>
              <td>
                <span class="placing" data-medal={placed.includes(line) ? line.place : undefined}>
                  {formatNumber(line.place)}
                </span>
              </td>
              <th scope="row">
                <Person club={club} member={line.member} />
              </th>
              <td>{formatNumber(line.played)}</td>
              {scored ? (
                <>
                  <td>{formatNumber(line.won)}</td>
                  <td>
                    <b class="points" style={{ "--share": line.score / best }}>
                      {formatNumber(line.score)}
                    </b>
                  </td>
                </>
              ) : (
                line.wins.map((wins, index) => (
                  <td key={index}>{wins ? <b>{formatNumber(wins)}</b> : formatNumber(wins)}</td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t(scored ? "club.by-score" : "club.by-wins")}</p>
    </section>
  );
}

export function Scores({ club, lists, isOver }: { club: Club; lists: ScoreList[]; isOver: boolean }) {
  const [chosen, choose] = useState<Ranking>();
  const listsOf = (ranking: Ranking) => lists.filter((each) => each.ranking === ranking);
  const played = RANKINGS.filter((each) => listsOf(each).length > 0);
  const ranking = played.find((each) => each === chosen) ?? played[0];
  return (
    <section class="club-scores">
      <h2>{t("club.scores")}</h2>
      {ranking ? (
        <>
          <Choices
            legend={t("club.ranking")}
            note={t(`club.ranking.${ranking}.about`)}
            value={ranking}
            choices={played.map((value) => ({ value, label: t(`club.ranking.${value}`) }))}
            change={choose}
          />
          <div class="lists">
            {listsOf(ranking).map((list) => (
              <List key={list.game} club={club} list={list} isOver={isOver} />
            ))}
          </div>
        </>
      ) : (
        <p class="nothing">{t("club.scores.none")}</p>
      )}
    </section>
  );
}
