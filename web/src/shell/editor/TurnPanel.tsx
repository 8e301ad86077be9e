import { firstKey, t } from "../catalogue.ts";
import { seatAt } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { useEditing } from "./editing.ts";
import { Counter, Pick } from "./fields.tsx";
import { forgetMidTurn, get, type Position, seatsIn, startsOf } from "./position.ts";

const USUAL_ACTIONS = 4;

export function TurnPanel() {
  const { kit, position, view, edit, say } = useEditing();
  const seats = seatsIn(position);
  const next = seats[seats.indexOf(get(position, "current", seatAt(0))) + 1] ?? seatAt(0);
  const begin = (draft: Position, seat: string | undefined) => {
    forgetMidTurn(draft, kit.deck);
    draft.current = seat;
    delete draft.actions_left;
    delete draft.waiting;
  };
  const wait = (draft: Position, waiting: string | undefined) => {
    forgetMidTurn(draft, kit.deck);
    draft.waiting = waiting;
  };
  return (
    <>
      <Pick
        label={t("editor.current")}
        where="current"
        ids={[...seats, ...(kit.opponents?.(position) ?? [])]}
        otherwise={seatAt(0)}
        change={begin}
      />
      <Pick
        label={t("editor.waiting")}
        where="waiting"
        ids={startsOf(kit.deck)}
        name={(id) => t(firstKey(`editor.waiting.${id}`, "editor.waiting.other"))}
        otherwise="action"
        change={wait}
      />
      <Counter
        label={t("editor.actions")}
        where="actions_left"
        otherwise={view?.actions_left ?? USUAL_ACTIONS}
      />
      <button
        type="button"
        class="button"
        data-do="next-turn"
        onClick={() => edit((draft) => begin(draft, next))}
      >
        <Icon name="next" />
        {say("editor.next-turn", { seat: next })}
      </button>
      <kit.TrackFields />
    </>
  );
}
