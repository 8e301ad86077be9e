import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../api/http.ts";
import { type Move, playerOf, sideOf, type Table } from "../api/protocol.ts";
import { memberOf, needsYou, seatOf } from "../api/seating.ts";
import { useListener, useRootMark, useTitle } from "../lib/hooks.ts";
import { explain, t, verbatim, wordedBy } from "../lib/i18n/catalogue.ts";
import { pace } from "../lib/settings.ts";
import { Alert } from "../ui/Alert.tsx";
import { Announcement } from "./Announcement.tsx";
import { Access } from "./access/Access.tsx";
import { ActionBar } from "./action-bar/ActionBar.tsx";
import { BoardFrame } from "./board/BoardFrame.tsx";
import { Pinned } from "./board/Pinned.tsx";
import { ChangeMarks } from "./changes/Changes.tsx";
import { EndScreen } from "./EndScreen.tsx";
import { HandOverScreen } from "./HandOverScreen.tsx";
import { Players } from "./hands/Players.tsx";
import { OrderTray, PileTray } from "./hands/Trays.tsx";
import { Log } from "./Log.tsx";
import type { Game } from "./model/game.ts";
import { Epicentre, MomentScene } from "./moments/Moments.tsx";
import { Roles } from "./opening/Roles.tsx";
import { hover } from "./session/hover.ts";
import { aiming } from "./session/pointing.ts";
import { type Session, SessionContext, useSession } from "./session/session.tsx";
import { useSlots } from "./session/slots.ts";
import { useChanges } from "./session/useChanges.ts";
import { useHandOver } from "./session/useHandOver.ts";
import { usePicker } from "./session/usePicker.ts";
import { previewTable, usePlanning } from "./session/usePlanning.ts";
import type { Connection } from "./session/useTable.ts";
import { useTravel } from "./session/useTravel.ts";
import { TopBar } from "./top-bar/TopBar.tsx";

/** Has the bots wait while this player is choosing a move. */
function useBotsWaiting(table: Table, choosing: boolean, { notify, link }: Connection): void {
  const on = choosing && link.state === "open" && table.seats.some(({ bot }) => bot);
  useEffect(() => {
    if (!on) return;
    notify("choosing", { on: true });
    return () => notify("choosing", { on: false });
  }, [on]);
}

/** What one page adds to its table. All of it can use the session. Additions to every table are slots. */
export type Extras = {
  /** Names, for style sheets, what the table is used for. */
  purpose?: "lesson" | "review" | "cardboard" | "task";
  /** Gets room of its own: beside the board where the window is wide, and else under it. */
  panel?: ComponentChildren;
  /** Takes the action bar's place. */
  bar?: ComponentChildren;
  /** For a table that the server does not hold: the moves that go on from an unfinished line. */
  parts?(line: string): Promise<Move[]>;
  /** Places that the board keeps in view instead of the action. */
  follow?: string[];
  /** Takes no room in the layout: for what positions itself, and for dialogs. */
  children?: ComponentChildren;
};

/** The table's root element. Only it is redrawn while a move is being sent. */
function Main({ busy, ...props }: { busy: boolean } & ComponentProps<"main">) {
  const sending = useSession().connection.sending.use();
  return <main {...props} aria-busy={busy || sending} />;
}

type Props = { game: Game; sent: Table; connection: Connection; readOnly?: boolean } & Extras;

export function OpenTable({ game, sent, connection, readOnly, ...extras }: Props) {
  const { problem, report, move, skip } = connection;
  const slots = useSlots();
  const planning = usePlanning(sent, connection);
  const { stage } = planning;
  const table = useMemo(() => {
    const shown = stage ? previewTable(sent, stage) : sent;
    return { ...shown, moves: game.offer?.(shown.moves, shown.view) ?? shown.moves };
  }, [sent, stage]);
  const [frame] = connection.animationQueue;
  const { view, log } = frame ?? table;
  const gameEvent = frame?.gameEvent ?? null;
  const play = stage ? planning.add : (lines: string[]) => void move("moves", { lines });
  const moves = gameEvent ? [] : table.moves;
  const stateKey = [table.version, table.seat, stage?.lines].join(" ");
  const owner = [sideOf(table, table.seat), stage?.lines].join(" ");
  const parts = stage ? planning.parts : (extras.parts ?? ((line: string) => api.parts(table, line)));
  const awaitedMoves = moves.filter((each) => game.choices.includes(each.verb));
  const picker = usePicker(game, table, owner, awaitedMoves, { play, parts, report });
  const acting = !table.secrets || table.seat === view.current;
  const travel = useTravel(game, table, view, acting && !gameEvent && !picker.question);
  const { awaited, revealing, handOver, reveal } = useHandOver(sent, connection);
  const [, redraw] = useState(0);
  useBotsWaiting(sent, Boolean(picker.question && !picker.question.pick.forced), connection);
  // A player in another tab sees that it is their move.
  useTitle(t(sent.online && needsYou(sent) ? "title.your-move" : "ui.product"));
  useRootMark("theme", game.id);
  useRootMark("table", table.online ? "online" : "local");

  useListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    skip();
    picker.cancel();
    aiming.set(false);
  });

  // A card that leaves the page under the pointer never reports that the pointer left it.
  useEffect(() => hover(null), [stateKey]);

  const alias = (id: string) => playerOf(view, id)?.role ?? id;
  const named = (id: string) => {
    const name = playerOf(view, id)?.role === null && memberOf(sent, seatOf(sent, id)?.member)?.name;
    return name ? verbatim(name) : alias(id);
  };
  const changes = useChanges(game, sent, log, !extras.purpose && !stage && !sent.result && !frame?.opening);
  const session: Session = {
    ...{ game, table, view, gameEvent, log, moves, picker, travel, play, handOver, alias, named, changes },
    ...{ connection, planning, snapshot: sent, odds: readOnly || extras.parts ? null : undefined },
    say: (key, details) => t(wordedBy(game.id, key), details, named),
    tint: (id) => game.tint(alias(id)),
  };

  return (
    <SessionContext.Provider value={session}>
      <Main
        class={`table ${game.id}`}
        data-pace={pace()}
        data-version={table.version}
        data-waiting={table.view.waiting}
        data-online={table.online}
        data-planning={stage !== undefined}
        data-purpose={extras.purpose}
        data-animating={frame !== undefined}
        busy={revealing || picker.fetching || planning.fetching || (!awaited && gameEvent !== null)}
      >
        {awaited ? (
          <HandOverScreen key={sideOf(sent, awaited)} seat={awaited} reveal={reveal} />
        ) : (
          <>
            <TopBar settingsChanged={() => redraw((count) => count + 1)} />
            <BoardFrame follow={extras.follow}>
              <ChangeMarks />
              <Epicentre />
              <slots.BoardLayer />
              <Pinned>
                <Log />
                <slots.BoardOverlay />
              </Pinned>
            </BoardFrame>
            <MomentScene />
            {extras.panel && <div class="table-panel">{extras.panel}</div>}
            {extras.bar ? <div class="table-bar">{extras.bar}</div> : !readOnly && <ActionBar />}
            <Players />
            <PileTray />
            {view.waiting === "order" && moves.some(({ verb }) => verb === "order") && (
              <OrderTray key={table.version} />
            )}
            {frame && <Announcement announced={frame.announced} skip={skip} />}
            {frame?.opening === "roles" && <Roles />}
            {table.result && !gameEvent && !readOnly && <EndScreen result={table.result} />}
          </>
        )}
        {extras.children}
        {!readOnly && <Access handingOver={Boolean(awaited)} />}
        {table.online && <slots.Footer />}
        {problem && <Alert text={explain(problem, named)} close={() => report(null)} />}
      </Main>
    </SessionContext.Provider>
  );
}
