/** Every team's chance to win. Each line has its own dashes and carries its team's number, so no colour is needed. */

import { useState } from "preact/hooks";
import type { Chance } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { formatNumber, formatPercent } from "../../lib/i18n/formats.ts";
import { percent } from "../../lib/i18n/percent.ts";
import type { Contest, Team } from "./calls.ts";

const DASHES = ["none", "9 5", "1 5", "10 4 1 4"];
const COLOURS = ["#4fdcc2", "#ffcf5c", "#8fd3ff", "#ff9d90", "#d3b0ff", "#eef3ee"];
const MOST_NUMBERS = 9;

type Line = Team & { chances: Chance[] };

const looks = ({ number }: Team) => ({
  "--line-colour": COLOURS[(number - 1) % COLOURS.length],
  "--dashes": DASHES[(number - 1) % DASHES.length],
});

/** A spot on the line for the team's number. Lines may coincide, so a longer one's spot is always further on. */
function labelSpot({ chances }: Line, index: number, count: number) {
  const at = ((chances.length - 1) * (index + 1)) / (count + 1);
  const [from = 0, to = from] = chances.slice(Math.floor(at)).map(({ chance }) => chance);
  return { turn: at + 1, chance: from + (to - from) * (at % 1) };
}

function Figures({ lines, turns }: { lines: Line[]; turns: number[] }) {
  return (
    <details>
      <summary>{t("contest.figures")}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
      <section class="figures" tabIndex={0} aria-label={t("contest.figures")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("contest.before-turn")}</th>
              {lines.map(({ number, name }) => (
                <th key={number} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {turns.map((turn) => (
              <tr key={turn}>
                <th scope="row">{formatNumber(turn)}</th>
                {lines.map(({ number, chances }) => {
                  const found = chances.find((each) => each.turn === turn);
                  return <td key={number}>{found && percent(found.chance)}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </details>
  );
}

export function Chart({ contest: { teams, parting, divergence } }: { contest: Contest }) {
  const [singled, single] = useState(0);
  const lines = teams.filter((team): team is Line => Boolean(team.chances?.length));
  if (lines.length === 0) return null;
  const count = Math.max(...lines.map(({ chances }) => chances.length - 1), 1);
  const turns = Array.from({ length: count + 1 }, (_, index) => index + 1);
  const spacing = Math.ceil(count / MOST_NUMBERS);
  const left = (turn: number) => `${((turn - 1) / count) * 100}%`;
  const spot = ({ turn, chance }: Omit<Chance, "step">) => ({ left: left(turn), bottom: `${chance * 100}%` });
  const own = (team: Team) => ({ "data-faint": singled > 0 && singled !== team.number });
  const byLength = lines.toSorted((a, b) => a.chances.length - b.chances.length);
  const marks = { parting, divergence };
  return (
    <div class="chances">
      <div class="chart" role="img" aria-label={t("contest.chart.about")}>
        <div class="levels">
          {[1, 0.5, 0].map((level) => (
            <span key={level}>{formatPercent(level)}</span>
          ))}
        </div>
        <div class="plot">
          {Object.entries(marks).map(
            ([kind, mark]) =>
              mark &&
              mark.turn > 0 && (
                <span key={kind} class={kind} style={{ left: left(mark.turn), width: left(2) }}>
                  <i class="letter">{kind === "parting" ? "A" : "B"}</i>
                </span>
              ),
          )}
          <svg viewBox={`1 0 ${count} 1`} preserveAspectRatio="none" aria-hidden="true">
            <path class="grid" d={[0, 0.5, 1].map((level) => `M1 ${level}h${count}`).join("")} />
            {lines.map((line) => (
              <polyline
                key={line.number}
                {...own(line)}
                style={looks(line)}
                points={line.chances.map(({ turn, chance }) => `${turn},${1 - chance}`).join(" ")}
              />
            ))}
          </svg>
          {byLength.map((line, index) => (
            <b
              key={line.number}
              class="team-number"
              {...own(line)}
              style={{ ...looks(line), ...spot(labelSpot(line, index, lines.length)) }}
            >
              {line.number}
            </b>
          ))}
          {turns.slice(0, -1).map(
            (turn) =>
              turn % spacing === 0 && (
                <small key={turn} style={{ left: left(turn + 0.5) }}>
                  {formatNumber(turn)}
                </small>
              ),
          )}
        </div>
      </div>
      <ul class="legend">
        {lines.map((line) => (
          <li key={line.number} style={looks(line)}>
            <button
              type="button"
              class="button quiet"
              aria-pressed={singled === line.number}
              onClick={() => single(singled === line.number ? 0 : line.number)}
            >
              <b class="team-number">{line.number}</b>
              <svg viewBox="0 0 36 4" aria-hidden="true">
                <polyline points="1,2 35,2" />
              </svg>
              <bdi>{line.name}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <Figures lines={lines} turns={turns} />
    </div>
  );
}
