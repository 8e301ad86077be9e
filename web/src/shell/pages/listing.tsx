/** The parts of a list of games. */
import "./saved.css";
import { t } from "../catalogue.ts";
import type { Game } from "../game.ts";
import { Link } from "../router.tsx";
import { Icon } from "../ui/Icon.tsx";
import { tip } from "../ui/Tooltip.tsx";

export const GRAPH = "M4 4v16h16M7.5 15l4-5 3 3L20 6";

/** The facts that there are, on one line. */
export const lineOf = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(" · ");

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
