/** What a contest adds to a team's table. */

import "./contests.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../lib/i18n/catalogue.ts";
import { useSession } from "../../table/session/session.tsx";
import { SlotsContext, useSlots } from "../../table/session/slots.ts";
import { Link } from "../../ui/router.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { formatDeadline, formatLeft } from "./times.ts";

const TICK_MS = 250;
const LAST_SECONDS = 15;

function TurnClock({ endsAt, most }: { endsAt: number; most: number }) {
  const { skew } = useSession().connection;
  const secondsLeft = () => Math.min(Math.max(Math.ceil((endsAt - Date.now() - skew) / 1000), 0), most);
  const [, setLeft] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt, skew]);
  return (
    <b role="timer" data-low={secondsLeft() <= LAST_SECONDS}>
      {formatLeft(secondsLeft())}
    </b>
  );
}

function ContestBadge() {
  const { contest } = useSession().snapshot;
  if (!contest) return null;
  const { id, name, team_name, open, closes_at, turn_ends_at, turn_seconds } = contest;
  const about = [
    t("contest.you-play", { team: team_name, name }),
    open && turn_ends_at && t("contest.turn-ends", { at: formatDeadline(turn_ends_at) }),
    open && closes_at && t("contest.closes", { at: formatDeadline(closes_at) }),
  ];
  return (
    <Link to={`/contest/${id}`} class="deal-mark contest-mark" {...tip(about.filter(Boolean).join(" "))}>
      <span>
        {t("contest.mark")}
        {turn_ends_at && turn_seconds && <TurnClock endsAt={turn_ends_at} most={turn_seconds} />}
      </span>
    </Link>
  );
}

export function ContestTable({ children }: { children: ComponentChildren }) {
  const slots = useSlots();
  const own = useMemo(() => ({ ...slots, Badge: ContestBadge }), [slots]);
  return <SlotsContext.Provider value={own}>{children}</SlotsContext.Provider>;
}
