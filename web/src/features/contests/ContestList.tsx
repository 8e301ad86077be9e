import "./contests.css";
import type { ContestSummary } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { gameOf } from "../../table/model/registry.ts";
import { Link } from "../../ui/router.tsx";
import { lineOf } from "../home/listing.tsx";
import { formatDeadline } from "./times.ts";

export function stateOf({ open, closes_at }: ContestSummary): string {
  if (!open) return t("contest.ended");
  return closes_at ? t("contest.closes", { at: formatDeadline(closes_at) }) : t("contest.running");
}

export function ContestList({ listed }: { listed: ContestSummary[] }) {
  return (
    <ul class="contest-list">
      {listed.map((each) => (
        <li key={each.id} data-open={each.open}>
          <Link to={`/contest/${each.id}`}>
            <b>{each.name}</b>
            <small>{lineOf(t(`game.${each.game}`), gameOf(each.game)?.describe(each.options))}</small>
            <small class="state">{stateOf(each)}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
