/** Plays a reply's new happenings one by one, from the view before them to the server's view. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../game.ts";
import { type Happening, sideOf, type Table, type View } from "../protocol.ts";
import { PACES, pace } from "../settings.ts";

type Frame = { view: View; happening: Happening; told: number; ms: number };

export type Playback = {
  view: View;
  /** What is being shown, or null once the table is at rest. */
  happening: Happening | null;
  /** The log so far. */
  log: Happening[];
  skip(): void;
};

function framesOf(game: Game, before: View, { log, fresh }: Table): Frame[] {
  const start = log.length - fresh;
  let view = before;
  return log.slice(start).flatMap((happening, index) => {
    view = game.advance(view, happening);
    const ms = game.beat(happening).ms * PACES[pace()];
    return ms > 0 ? [{ view, happening, told: start + index + 1, ms }] : [];
  });
}

export function usePlayback(game: Game, table: Table): Playback {
  const last = useRef<Table | null>(null);
  const frames = useMemo(() => {
    const previous = last.current;
    last.current = table;
    // Another side's view must not be drawn, even for one frame.
    const sameSide = previous && sideOf(table, previous.seat) === sideOf(table, table.seat);
    const before = table.rewound ?? (sameSide && previous.view);
    return before ? framesOf(game, before, table) : [];
  }, [table]);
  const [progress, setProgress] = useState({ frames, index: 0 });
  const index = progress.frames === frames ? progress.index : 0;
  const frame = frames[index];

  useEffect(() => {
    if (!frame) return;
    const timer = setTimeout(() => setProgress({ frames, index: index + 1 }), frame.ms);
    return () => clearTimeout(timer);
  }, [frame]);

  return {
    view: frame?.view ?? table.view,
    happening: frame?.happening ?? null,
    log: frame ? table.log.slice(0, frame.told) : table.log,
    skip: () => setProgress({ frames, index: frames.length }),
  };
}
