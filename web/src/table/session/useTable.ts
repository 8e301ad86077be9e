/** The table as the server last sent it, its animation, and the commands that change it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../../api/http.ts";
import { type Details, isDealt, type Message, type TableSnapshot, type View } from "../../api/protocol.ts";
import { type SocketState, TableSocket } from "../../api/socket.ts";
import { createStore, type Store } from "../../lib/store.ts";
import { framesOf, speedUp } from "../model/animationQueue.ts";
import { isOpeningUnfinished, openingFrames } from "../model/opening.ts";
import { gameOf } from "../model/registry.ts";
import { applyFrame, INITIAL_STATE, isSafeToRetry, outcomeOf, type TableState } from "../model/tableState.ts";
import { showPoint } from "./pointing.ts";

/** Redraws are held back this long while a move is in flight, since its answer usually arrives by then. */
const ANSWER_MS = 100;
const LONGEST_REPLAY_MS = 30_000;

/** Says whether the command succeeded. A refusal is reported. */
export type Send = (command: string, body?: Details) => Promise<boolean>;

/** What a part needs that the lobby and the game share. */
export type AtTable = { snapshot: TableSnapshot; send: Send };

export type Connection = TableState & {
  link: SocketState;
  problem: Message | null;
  /** Whether a move is under way. */
  sending: Store<boolean>;
  report(problem: Message | null): void;
  send: Send;
  /** Sends a command against the current version. Only one is in flight at a time. */
  move: Send;
  /** Sends a command whose answer does not matter. */
  notify(command: string, body: Details): void;
  skip(): void;
  /** Animates what a seat that takes the screen has missed. */
  recap(): void;
  /** Animates the log from this index on, starting at the view before it. */
  replay(view: View, from: number): void;
  reconnect(): void;
};

/** The socket is opened afresh whenever `attempt` changes. */
export function useTable(id: string, attempt: number): Connection {
  const latest = useRef(INITIAL_STATE);
  const [state, setState] = useState(INITIAL_STATE);
  const [link, setLink] = useState<SocketState>({ state: "connecting" });
  const [problem, report] = useState<Message | null>(null);
  const socket = useRef<TableSocket | null>(null);
  const [sending] = useState(() => createStore(false));
  const holding = useRef(false);

  function change(changes: Partial<TableState>): void {
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  }

  useEffect(() => {
    change(INITIAL_STATE);
    setLink({ state: "connecting" });
    socket.current = new TableSocket(id, {
      seat: () => latest.current.snapshot?.seat ?? null,
      receive(frame) {
        if (frame.type === "point") return showPoint(frame);
        const old = latest.current.snapshot;
        const next = applyFrame(latest.current, frame, sending.get());
        latest.current = next;
        if (!holding.current) setState(next);
        if (!old) report(frame.notice ?? null);
        const outcome = old && next.snapshot && outcomeOf(old, next.snapshot);
        if (outcome) report(outcome);
      },
      changed(next) {
        setLink(next);
        if (next.state === "open") report((old) => (old?.code === "error.connection" ? null : old));
      },
    });
    return () => socket.current?.close();
  }, [attempt]);

  const [frame] = state.animationQueue;
  useEffect(() => {
    if (!frame) return;
    const timer = setTimeout(() => {
      if (latest.current.animationQueue[0] === frame)
        change({ animationQueue: latest.current.animationQueue.slice(1) });
    }, frame.ms);
    return () => clearTimeout(timer);
  }, [frame]);

  const request = async (command: string, body?: Details) =>
    socket.current?.send(command, { seat: state.snapshot?.seat ?? undefined, ...body });

  async function reported(answer: Promise<void>): Promise<boolean> {
    try {
      await answer;
      report(null);
      return true;
    } catch (error) {
      report(reasonOf(error));
      return false;
    }
  }

  const send: Send = (command, body) => reported(request(command, body));

  const move: Send = async (command, body) => {
    if (sending.get()) return false;
    const draw = () => {
      holding.current = false;
      change({});
    };
    sending.set(true);
    holding.current = true;
    const timer = setTimeout(draw, ANSWER_MS);
    const made = state.snapshot;
    const submit = (version?: number) => request(command, { version, ...body });
    const done = await reported(
      submit(made?.version).catch((error) => {
        const now = latest.current.snapshot;
        const overtaken = reasonOf(error).code === "table.stale";
        if (overtaken && made && now && isSafeToRetry(body, made, now)) return submit(now.version);
        throw error;
      }),
    );
    clearTimeout(timer);
    sending.set(false);
    draw();
    return done;
  };

  function recap(): void {
    const { snapshot } = latest.current;
    const game = snapshot && gameOf(snapshot.game);
    if (!snapshot || !game || !isDealt(snapshot)) return;
    const missed = game.recap?.(snapshot.view, snapshot.log);
    const replay = missed ? framesOf(game, missed.rewound, snapshot, missed.fresh, true) : [];
    change({ animationQueue: [...openingFrames(game, snapshot), ...replay] });
  }

  function replay(view: View, from: number): void {
    const { snapshot, animationQueue } = latest.current;
    const game = snapshot && gameOf(snapshot.game);
    if (!snapshot || !game || !isDealt(snapshot)) return;
    // The last bot's reason would be shown for every turn.
    const frames = framesOf(game, view, { ...snapshot, thought: null }, snapshot.log.length - from, false);
    const opening = animationQueue.filter((frame) => frame.opening);
    change({ animationQueue: [...opening, ...speedUp(frames, LONGEST_REPLAY_MS)] });
  }

  const notify = (command: string, body: Details) => void request(command, body).catch(() => {});

  function skip(): void {
    const { snapshot, animationQueue } = latest.current;
    // Whoever skips the opening wants to get on, and need not say so again.
    const opening = animationQueue.some((frame) => frame.opening);
    if (opening && snapshot && isDealt(snapshot) && !isOpeningUnfinished(snapshot)) notify("ready", {});
    change({ animationQueue: [] });
  }

  const reconnect = () => socket.current?.wake();
  return { ...state, link, problem, sending, report, send, move, notify, skip, recap, replay, reconnect };
}
