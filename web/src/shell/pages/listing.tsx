/** The parts of a list of games. */
import "./saved.css";
import { firstKey, nameOf, t } from "../catalogue.ts";
import { markOf } from "../deals/DealMark.tsx";
import { type Game, gameOf } from "../game.ts";
import { formatList, formatMoment } from "../language/formats.ts";
import type { Summary } from "../protocol.ts";
import { Link } from "../router.tsx";
import { Icon } from "../ui/Icon.tsx";
import { tip } from "../ui/Tooltip.tsx";

export const GRAPH = "M4 4v16h16M7.5 15l4-5 3 3L20 6";

/** The facts that there are, on one line. */
export const lineOf = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join("\u00a0· ");

export function Emblems({ game, roles }: { game?: Game; roles: string[] }) {
  return (
    <span class="roles">
      {roles.length === 0 && (
        <span class="emblem">
          <Icon name="people" />
        </span>
      )}
      {roles.map((role) => (
        <span key={role} class="emblem" style={{ "--tint": game?.tint(role) }}>
          <Icon path={game?.emblems[role]} />
        </span>
      ))}
    </span>
  );
}

export function ReviewLink({ table }: { table: string }) {
  return (
    <Link to={`/review/${table}`} class="round" label={t("review.open")} {...tip(t("review.open"))}>
      <Icon path={GRAPH} />
    </Link>
  );
}

function standing({ damaged, result, turn, phase }: Summary): string {
  if (damaged) return t("start.damaged");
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
      <span class="standing" data-winner={saved.result?.winner}>
        {standing(saved)}
      </span>
      <span class="team">{formatList(saved.roles.map(nameOf))}</span>
      <small>
        {lineOf(
          !saved.damaged && game?.describe(saved.options),
          saved.online && t("start.friends"),
          markOf(saved.kind),
          formatMoment(new Date(saved.updated)),
        )}
      </small>
    </Link>
  );
}
