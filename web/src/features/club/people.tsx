/** How the page names a club's people and seasons. */

import type { Club, ClubSeat, Season } from "../../api/protocol.ts";
import { nameOf, t } from "../../lib/i18n/catalogue.ts";
import type { Game } from "../../table/model/game.ts";
import { Emblem } from "../../ui/Icon.tsx";
import { tip } from "../../ui/Tooltip.tsx";

type Props = { club: Club; member: number };

/** Steps of the golden angle keep any few hues far apart. */
const GOLDEN_ANGLE = 137.5;

export const nameIn = ({ members }: Club, member: number): string =>
  members.find(({ number }) => number === member)?.name || t("club.nameless");

export const seasonName = ({ title, number }: Pick<Season, "title" | "number">): string =>
  title ?? t("club.season.numbered", { number });

export function Avatar({ club, member }: Props) {
  const [initial] = new Intl.Segmenter().segment(nameIn(club, member));
  return (
    <span class="avatar" style={{ "--hue": member * GOLDEN_ANGLE }} aria-hidden="true">
      {initial?.segment}
    </span>
  );
}

export function Person({ club, member }: Props) {
  const isGone = club.members.find(({ number }) => number === member)?.gone;
  return (
    <span class="person" data-gone={isGone} {...tip(isGone ? t("club.gone") : undefined)}>
      <Avatar club={club} member={member} />
      <span>{nameIn(club, member)}</span>
    </span>
  );
}

function occupant(club: Club, { member, bot, guest }: ClubSeat): string | undefined {
  if (member) return nameIn(club, member);
  if (bot) return t(`bot.${bot}`);
  return guest ? t("club.guest") : undefined;
}

/** Who sits at a table, each with their role's emblem once the cards are dealt. */
export function Company({ club, game, seats }: { club: Club; game?: Game; seats: ClubSeat[] }) {
  return (
    <ul class="company">
      {seats.map((each) => {
        const name = occupant(club, each);
        const role = each.role ?? each.seat;
        const emblem = game?.emblems[role];
        return (
          <li key={each.seat} data-empty={!name} {...tip(emblem && nameOf(role))}>
            {emblem ? (
              <Emblem path={emblem} tint={game?.tint(role)} />
            ) : each.member ? (
              <Avatar club={club} member={each.member} />
            ) : (
              <Emblem name={each.bot ? "bot" : name ? "person" : "plus"} />
            )}
            {name ?? t("club.free")}
          </li>
        );
      })}
    </ul>
  );
}
