/** What the page knows of a table, and how each of the server's frames changes that. */
import { gameOf } from "../game.ts";
import type { Update, Whole } from "../online/socket.ts";
import { isDealt, type Room, sideOf, type Thought } from "../protocol.ts";
import { deadline, isYours, needsYou } from "../seating.ts";
import { type Frame, framesOf, hurried } from "./reel.ts";

export type Following = {
  room: Room | null;
  /** The server's clock less ours. */
  skew: number;
  /** What is still to be animated. The first frame is on show. */
  reel: Frame[];
  /** The bots' reasons so far. The server keeps only the last. */
  thoughts: Thought[];
};

export const NOTHING: Following = { room: null, skew: 0, reel: [], thoughts: [] };

const CHAT_KEPT = 200;
/** After a longer absence the table is shown as it stands, and the log tells the rest. */
const MOST_RETOLD = 40;
const LONGEST_REEL_MS = 40_000;
/** The share of a running clock that the animation may use up. */
const CLOCK_SHARE = 0.3;

const alike = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The table after a frame, how much of its log is as it was, and how much has just happened. */
function merge(old: Room | null, frame: Whole | Update): { room: Room; kept: number; fresh: number } {
  const before = old?.log ?? [];
  if (frame.type === "table" || !old) {
    const room = frame as Whole;
    const kept = alike(room.log.slice(0, before.length), before) ? before.length : 0;
    const missed = room.log.length - kept;
    return { room, kept, fresh: kept > 0 && missed <= MOST_RETOLD ? missed : 0 };
  }
  const kept = frame.log ? (frame.log_from ?? 0) : before.length;
  const log = frame.log ? [...before.slice(0, kept), ...frame.log] : before;
  const chat = frame.chat ? [...old.chat, ...frame.chat].slice(-CHAT_KEPT) : old.chat;
  return { room: { ...old, ...frame, log, chat }, kept, fresh: frame.fresh ?? 0 };
}

function withThought(thoughts: Thought[], { thought }: Room): Thought[] {
  return thought ? [...thoughts.filter(({ log }) => log !== thought.log), thought] : thoughts;
}

/** Whether a move of yours that waited for consent has been dropped unplayed. */
export function wasTurnedDown(old: Room, room: Room): boolean {
  const asking = (each: Room) => each.requests.some(({ seat }) => isYours(each, seat));
  return old.version === room.version && old.seat === room.seat && asking(old) && !asking(room);
}

/** `own` says that a move of this page's is under way. */
export function follow(state: Following, frame: Whole | Update, own: boolean): Following {
  const old = state.room;
  const { room, kept, fresh } = merge(old, frame);
  const skew = frame.now - Date.now();
  const game = gameOf(room.game);
  // Another side's view must not be drawn, even for one frame.
  const sameSide = old?.view && sideOf(old, old.seat) === sideOf(room, room.seat);
  if (!old?.view || !sameSide || !game || !isDealt(room)) {
    return { room, skew, reel: [], thoughts: withThought([], room) };
  }
  const standing = state.thoughts.filter(({ log }) => log < kept);
  const closes = needsYou(room) ? deadline(room) : null;
  const time = closes === null ? LONGEST_REEL_MS : Math.max(0, closes - room.now) * CLOCK_SHARE;
  const reel = [...state.reel, ...framesOf(game, old.view, room, fresh, own)];
  return { room, skew, reel: hurried(reel, time), thoughts: withThought(standing, room) };
}
