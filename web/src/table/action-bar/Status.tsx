import type { ComponentChildren } from "preact";
import { isOpponent, playerOf, sideOf } from "../../api/protocol.ts";
import { dueSeat, isEmpty, isYours, maySit, memberOf, standInFor } from "../../api/seating.ts";
import { firstKey, t } from "../../lib/i18n/catalogue.ts";
import { Button } from "../../ui/Button.tsx";
import { Ready, unready } from "../opening/Ready.tsx";
import { type Session, useSession, Words } from "../session/session.tsx";
import { StandInButton } from "./StandInButton.tsx";
import { awaitedText, BotThought } from "./Waiting.tsx";

/** The line of a bot that is being watched, or that is in the middle of its turn. */
function currentThought({ table, connection }: Session) {
  const [frame] = connection.animationQueue;
  if (frame) return frame.thought;
  const { thought, waiting, log } = table;
  const turn = log.findLastIndex(({ kind }) => kind === "turn");
  return thought && !table.talk.plan && thought.log > turn && waiting.seats.join() === thought.seat
    ? thought
    : null;
}

/** The suffix of the `waiting.` text for the player who has the screen. */
function situation({ table, view }: Session): string {
  if (table.seat === table.deciding) return view.waiting;
  const due = dueSeat(table);
  const elsewhere = due !== undefined && sideOf(table, due) !== sideOf(table, table.seat);
  if (elsewhere) return isOpponent(view, view.current) ? "watching" : "guest";
  return view.waiting === "before-draw" ? "last-call" : view.waiting;
}

/** Says whom the game waits for, with buttons to replace an absent player. */
function Idle() {
  const session = useSession();
  const { snapshot, connection } = session;
  const { seats, window } = snapshot.waiting;
  const stuck = snapshot.seats.find(
    (each) =>
      seats.includes(each.seat) && standInFor(snapshot, each) && !memberOf(snapshot, each.member)?.present,
  );
  const free = snapshot.seats.find((each) => seats.includes(each.seat) && isEmpty(each));
  const stepIn = () => connection.send("seat", { target: free?.seat, member: snapshot.you });
  const pausing = window && snapshot.waiting.closes_at !== null;
  return (
    <>
      <p class="status idle">
        {t(pausing ? "waiting.window" : "waiting.plain", { text: awaitedText(session) })}
      </p>
      {free && maySit(snapshot, free) && (
        <Button data-do="step-in" onClick={stepIn}>
          {t("seat.step-in")}
        </Button>
      )}
      {stuck && !pausing && <StandInButton seat={stuck} data-do="stand-in" />}
    </>
  );
}

/** The action bar's line on what is going on. Someone who is taking their actions needs none. */
export function Status({ fallback }: { fallback: ComponentChildren }) {
  const session = useSession();
  const { game, table, view, gameEvent, planning } = session;
  if (table.result && !gameEvent) return null;
  if (!gameEvent && unready(session.snapshot).length > 0) return <Ready />;
  if (planning.stage) {
    const going = table.view.waiting === "action" && !planning.stage.ends;
    return going ? (
      fallback
    ) : (
      <p class="status">
        {t(table.moves.some(({ verb }) => verb === "discard") ? "plan.discard" : "plan.complete")}
      </p>
    );
  }
  if (table.held_for && dueSeat(table) && !gameEvent && view.waiting === "action") {
    const held = table.moves.some(({ verb }) => verb === table.held_for);
    return (
      <p class="status">
        <Words text={held ? "waiting.held" : "waiting.held.hidden"} details={{ card: table.held_for }} />
      </p>
    );
  }
  const thought = currentThought(session);
  if (thought) {
    return (
      <p class="status">
        <BotThought thought={thought} />
      </p>
    );
  }
  // During an animation the status would give away the outcome.
  if (gameEvent) return isYours(table, view.current) && view.waiting === "action" ? fallback : null;
  // A price can be paid by players whom the table does not wait for.
  const paying = table.moves.some(({ verb }) => verb === "discard");
  if (!dueSeat(table) && !paying) return <Idle />;
  const special = game.status?.(table);
  const key = situation(session);
  if (!special && key === "action" && table.seat === table.deciding) return fallback;
  const player = playerOf(view, table.deciding ?? "");
  // A game's own wording is for the team: an opponent has no events to play.
  const own = player ? [`waiting.${game.id}.${key}`] : [];
  return (
    <p class="status">
      <Words
        text={special?.code ?? firstKey(...own, `waiting.${key}`, "waiting.other")}
        details={special?.details ?? { ...player, seat: table.deciding, viewer: table.seat }}
      />
    </p>
  );
}
