/** The position being entered, with its history. The browser keeps the latest one of each game. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../settings.ts";
import type { Kit } from "./kit.ts";
import type { Edit, Position } from "./position.ts";

const STEPS_KEPT = 200;

type History = { past: Position[]; position: Position; future: Position[] };

export type Draft = {
  position: Position;
  /** The position with the edits that have not been drawn yet. */
  latest(): Position;
  edit(change: Edit): void;
  replace(position: Position): void;
  switchTo(game: string): void;
  undo?(): void;
  redo?(): void;
};

function kept(game: string, kits: Record<string, Kit>): Position {
  try {
    const position = JSON.parse(recall(`editor.${game}`) ?? "");
    if (position.game === game && Array.isArray(position.players)) return position;
  } catch {
    // There is none yet.
  }
  return (kits[game] as Kit).blank();
}

function after(history: History, ...steps: Position[]): History {
  const position = steps.at(-1) ?? history.position;
  if (JSON.stringify(position) === JSON.stringify(history.position)) return history;
  const past = [...history.past, history.position, ...steps.slice(0, -1)];
  return { past: past.slice(-STEPS_KEPT), position, future: [] };
}

function back(history: History): History {
  const { past, position, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), position: last, future: [position, ...future] } : history;
}

function forward(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.position], position: next, future } : history;
}

export function useDraft(kits: Record<string, Kit>, firstGame: string): Draft {
  const [shown, show] = useState<History>(() => {
    const game = Object.keys(kits).find((id) => id === recall("editor.game")) ?? firstGame;
    return { past: [], position: kept(game, kits), future: [] };
  });
  const { past, position, future } = shown;
  const current = useRef(shown);
  const setHistory = (change: (history: History) => History) => {
    current.current = change(current.current);
    show(current.current);
  };
  useLayoutEffect(() => {
    remember("editor.game", position.game);
    remember(`editor.${position.game}`, JSON.stringify(position));
  }, [position]);
  return {
    position,
    latest: () => current.current.position,
    edit: (change) =>
      setHistory((history) => {
        const draft = structuredClone(history.position);
        change(draft);
        return after(history, draft);
      }),
    // The other game's draft becomes a step too, so that Undo can bring it back.
    replace: (next) =>
      setHistory((history) =>
        after(history, ...(next.game === position.game ? [] : [kept(next.game, kits)]), next),
      ),
    switchTo: (game) => setHistory((history) => after(history, kept(game, kits))),
    undo: past.length > 0 ? () => setHistory(back) : undefined,
    redo: future.length > 0 ? () => setHistory(forward) : undefined,
  };
}
