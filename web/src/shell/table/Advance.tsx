import { useState } from "preact/hooks";
import { t } from "../catalogue.ts";
import { isOpponent, sideOf } from "../protocol.ts";
import { dueSeat } from "../seating.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { tip } from "../ui/Tooltip.tsx";
import { useSession } from "./session.tsx";

/** The button that ends a turn, declines a window, or hands the screen back. */
export function Advance() {
  const { game, table, view, happening, moves, play, handOver, say } = useSession();
  const [warning, setWarning] = useState(false);
  const { deciding, seat } = table;
  const due = dueSeat(table);
  if (!seat) return null;
  if (due && sideOf(table, due) !== sideOf(table, seat)) {
    return (
      <button type="button" class="button primary" data-do="hand-back" onClick={() => handOver(due)}>
        {say("bar.hand-back", { seat: due })}
      </button>
    );
  }
  const [pass, proceed] = ["pass", "continue"].map((verb) => moves.find((move) => move.verb === verb));
  const ending = seat === deciding && due === seat && ["action", "before-draw"].includes(view.waiting);
  // The table is ahead of the animation, which may still be of another's turn.
  const ahead = happening !== null && view.current !== seat;
  if (ahead || (!ending && !proceed)) return null;
  const status = ending ? game.status?.(table) : undefined;
  if (status?.binding) {
    return (
      <button
        type="button"
        class="button"
        data-do="advance"
        aria-disabled
        {...tip(say(status.code, status.details))}
      >
        {t("bar.end-turn")}
        <Icon name="next" />
      </button>
    );
  }
  // With no actions left there is nothing to warn of, though a move that takes none may remain.
  const onward = proceed ?? (view.actions_left === 0 ? pass : undefined);
  return (
    <>
      <button
        type="button"
        class={onward ? "button primary" : "button"}
        data-do="advance"
        onClick={() => (onward ? play([onward.text]) : setWarning(pass !== undefined))}
      >
        {t(ending ? "bar.end-turn" : "bar.continue")}
        <Icon name="next" />
      </button>
      {warning && pass && (
        <Confirm
          title={t("bar.end-early")}
          text={t("bar.end-early.text", { count: view.actions_left })}
          yes={t("bar.end-turn")}
          confirm={() => play(isOpponent(view, seat) ? [pass.text] : [pass.text, "continue"])}
          close={() => setWarning(false)}
        />
      )}
    </>
  );
}
