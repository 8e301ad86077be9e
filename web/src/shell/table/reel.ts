/** Turns new happenings into the frames that show them, from the view before them onwards. */
import type { Beat, Game } from "../game.ts";
import type { Happening, Table, Thought, View } from "../protocol.ts";
import { PACES, pace } from "../settings.ts";

/** What is announced: its place in the log, and how. */
export type News = { index: number; beat: Beat };

export type Frame = {
  view: View;
  happening: Happening;
  /** The log so far. */
  log: Happening[];
  /** An announcement stays up while its consequences are shown. */
  news: News | undefined;
  /** Why a bot does what is being shown. */
  thought: Thought | null;
  ms: number;
};

/** One's own moves need no time to be understood, but those of others do. */
const WATCHED_MS = 480;
const WATCHED_CARD_MS = 1400;
const CARD_PLAYS = ["event", "relic"];

function watched(happening: Happening, beat: Beat): Beat {
  const { kind, card, seat, pawn } = happening;
  if (CARD_PLAYS.includes(kind)) return { ms: WATCHED_CARD_MS, announce: "plain", cards: [String(card)] };
  const deed = kind !== "turn" && (seat ?? pawn) !== undefined;
  return deed ? { ...beat, ms: Math.max(beat.ms, WATCHED_MS) } : beat;
}

/** The frames of a table's last `fresh` happenings. They are `own` if a move made here led to them. */
export function framesOf(game: Game, before: View, table: Table, fresh: number, own: boolean): Frame[] {
  // Nobody watches a hidden page, and its timers crawl.
  const speed = document.hidden ? 0 : PACES[pace()];
  const { log, thought } = table;
  const start = log.length - fresh;
  // No happening tells what an action cost, so within a turn the count is the table's at once.
  const { turn, current, actions_left } = table.view;
  let view = turn === before.turn && current === before.current ? { ...before, actions_left } : before;
  let news: News | undefined;
  return log.slice(start).flatMap((happening, offset) => {
    const index = start + offset;
    const beat = own ? game.beat(happening) : watched(happening, game.beat(happening));
    view = game.advance(view, happening);
    if (beat.announce) news = { index, beat };
    const ms = beat.ms * speed;
    return ms > 0 ? [{ view, happening, log: log.slice(0, index + 1), news, thought, ms }] : [];
  });
}

/** The same frames, quick enough to be over within `ms`. */
export function hurried(frames: Frame[], ms: number): Frame[] {
  const length = frames.reduce((sum, frame) => sum + frame.ms, 0);
  if (length <= ms) return frames;
  // The first is on show already.
  return frames.map((frame, index) => (index === 0 ? frame : { ...frame, ms: (frame.ms * ms) / length }));
}
