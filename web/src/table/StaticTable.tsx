import { useMemo } from "preact/hooks";
import type { Table } from "../api/protocol.ts";
import { createStore } from "../lib/store.ts";
import type { Game } from "./model/game.ts";
import { INITIAL_STATE } from "./model/tableState.ts";
import { type Extras, OpenTable } from "./OpenTable.tsx";
import type { Connection } from "./session/useTable.ts";

/** The fields that a static table needs. */
export type StaticFields = Pick<Table, "view"> & Partial<Table>;

export const nothing = () => {};
const refuse = async () => false;
const NEVER = createStore(false);

export function staticSnapshot(game: Game, readOnly: StaticFields): Table {
  const { options } = readOnly.view;
  const seats = game.seatsOf({ ...options, players: readOnly.view.players.length });
  return {
    ...{ id: "", game: game.id, phase: "playing", options, fixed: true, host: "", members: [], now: 0 },
    settings: {
      window_seconds: null,
      consent: false,
      bot_seconds: 0,
      locked: true,
      ask_events: false,
      nod: false,
    },
    seats: seats.map((seat) => ({
      seat,
      side: "team",
      member: null,
      bot: null,
      role: null,
      pauses: "usual",
      kept_for: null,
    })),
    deal: { hash: "", known: true, kind: "fresh", seed: null, salt: null },
    contest: null,
    club: null,
    ...{ chat: [], version: 0, deciding: null, secrets: false, log: [], thought: null, notice: null },
    ...readOnly,
    // Nobody has a seat, so there are no moves and no hand-over screen.
    ...{ you: "onlooker", seat: null, online: false, result: readOnly.result ?? null, can_undo: false },
    ...{ moves: [], routes: [], unavailable: {}, requests: [], proposals: [], perils: [], following: null },
    ...{ handover: {}, sequel: null, held_for: null, outcomes: [], remarks: [], standing: {}, notes: [] },
    talk: { wishes: [], intentions: [], plan: null, halted: [], told: {}, suits: [] },
    waiting: { seats: [], window: false, closes_at: null, overdue: [] },
  };
}

export const staticConnection = (snapshot: Table): Connection => ({
  ...{ ...INITIAL_STATE, snapshot, link: { state: "open" }, problem: null, sending: NEVER },
  ...{
    send: refuse,
    move: refuse,
    notify: nothing,
    report: nothing,
    skip: nothing,
    recap: nothing,
    replay: nothing,
    reconnect: nothing,
  },
});

/** A table with no server behind it, at which nothing can be played. */
export function StaticTable({ game, table, ...extras }: { game: Game; table: StaticFields } & Extras) {
  const snapshot = useMemo(() => staticSnapshot(game, table), [game, table]);
  return (
    <OpenTable game={game} sent={snapshot} connection={staticConnection(snapshot)} readOnly {...extras} />
  );
}
