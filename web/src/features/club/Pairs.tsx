import type { Club, Pair } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { formatList, formatNumber } from "../../lib/i18n/formats.ts";
import { tip } from "../../ui/Tooltip.tsx";
import { Avatar, nameIn, Person } from "./people.tsx";

/** Who has played with whom, as a heat map. The most frequent pair comes first in `pairs`. */
export function Pairs({ club, pairs }: { club: Club; pairs: Pair[] }) {
  const byMembers = new Map(pairs.map((pair) => [pair.members.join(), pair]));
  const people = [...new Set(pairs.flatMap(({ members }) => members))].sort((a, b) => a - b);
  const most = pairs[0]?.played ?? 1;
  const about = ({ members, played, won }: Pair) =>
    t("club.pair", { names: formatList(members.map((each) => nameIn(club, each))), played, won });
  function cell(a: number, b: number) {
    if (a === b) return <td key={b} />;
    const pair = byMembers.get(`${Math.min(a, b)},${Math.max(a, b)}`);
    return (
      <td key={b} style={{ "--share": (pair?.played ?? 0) / most }} {...tip(pair && about(pair))}>
        {formatNumber(pair?.played ?? 0)}
        {pair && <small>{formatNumber(pair.won)}</small>}
      </td>
    );
  }
  return (
    <section class="club-pairs">
      <h2>{t("club.pairs")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a large club's table scrolls, by keyboard too */}
      <section class="scrolling" tabIndex={0} aria-label={t("club.pairs")}>
        <table>
          <thead>
            <tr>
              <td />
              {people.map((member) => (
                <th key={member} scope="col" {...tip(nameIn(club, member))}>
                  <Avatar club={club} member={member} />
                  <span class="unseen">{nameIn(club, member)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {people.map((a) => (
              <tr key={a}>
                <th scope="row">
                  <Person club={club} member={a} />
                </th>
                {people.map((b) => cell(a, b))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="note">{t("club.pairs.note")}</p>
    </section>
  );
}
