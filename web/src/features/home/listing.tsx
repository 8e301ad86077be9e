/** The parts of a list of games. */

import type { Summary } from "../../api/protocol.ts";
import { firstKey, nameOf, t } from "../../lib/i18n/catalogue.ts";
import { formatList, formatMoment } from "../../lib/i18n/formats.ts";
import type { Game } from "../../table/model/game.ts";
import { gameOf } from "../../table/model/registry.ts";
import { markOf } from "../../ui/DealMark.tsx";
import { Emblem, Icon } from "../../ui/Icon.tsx";
import { Link } from "../../ui/router.tsx";
import { tip } from "../../ui/Tooltip.tsx";

/** Joins the non-empty facts with dots. */
export const lineOf = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join("\u00a0· ");

export function Emblems({ game, roles }: { game?: Game; roles: string[] }) {
  return (
    <span class="roles">
      {roles.length === 0 && <Emblem name="people" />}
      {roles.map((role) => (
        <Emblem key={role} path={game?.emblems[role]} tint={game?.tint(role)} />
      ))}
    </span>
  );
}

export function ReviewLink({ table }: { table: string }) {
  return (
    <Link to={`/review/${table}`} class="round" label={t("review.open")} {...tip(t("review.open"))}>
      <Icon name="graph" />
    </Link>
  );
}

/** A game at one screen always waits for you, which is no news. */
export const isDue = ({ your_move, online }: Summary): boolean => your_move && online;

function standing(saved: Summary): string {
  const { damaged, result, turn, phase } = saved;
  if (damaged) return t("start.damaged");
  if (isDue(saved)) return t("start.your-move");
  if (phase === "lobby") return t("start.lobby");
  if (result) return t(firstKey(`start.winner.${result.winner}`, "start.lost"));
  return t("bar.turn", { number: turn });
}

export function GameLink({ saved, to }: { saved: Summary; to: string }) {
  const game = gameOf(saved.game);
  return (
    <Link to={to} class="game-link">
      <Emblems game={game} roles={saved.roles} />
      <b>{game && t(`game.${game.id}`)}</b>
      <span class="standing" data-winner={saved.result?.winner} data-due={isDue(saved)}>
        {standing(saved)}
      </span>
      <span class="team">
        {saved.friends.length > 0
          ? lineOf(
              t("start.with", { people: saved.friends }),
              !saved.your_move &&
                saved.waiting_for.length > 0 &&
                t("start.waiting-for", { people: saved.waiting_for }),
            )
          : formatList(saved.roles.map(nameOf))}
      </span>
      <small>
        {lineOf(
          !saved.damaged && game?.describe(saved.options),
          saved.online && t(saved.pace === "days" ? "house.pace.days" : "start.friends"),
          saved.contest?.name,
          markOf(saved.kind),
          formatMoment(new Date(saved.updated)),
        )}
      </small>
    </Link>
  );
}
