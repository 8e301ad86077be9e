/** Who sits where, and whom the table waits for. */
import { t } from "../lib/i18n/catalogue.ts";
import {
  type ConsentRequest,
  type Flat,
  isOpponent,
  type Member,
  type Player,
  playerOf,
  type Seat,
  sideOf,
  type TableSnapshot,
  type View,
} from "./protocol.ts";

export type Bot = NonNullable<Seat["bot"]>;
export const BOT_LEVELS: Bot[] = ["novice", "expert", "master"];
export const USUAL_BOT = "expert";

export const seatOf = (snapshot: TableSnapshot, seat: string | null): Seat | undefined =>
  snapshot.seats.find((other) => other.seat === seat);

export const memberOf = (snapshot: TableSnapshot, id: string | null | undefined): Member | undefined =>
  snapshot.members.find((member) => member.id === id);

export const isYours = (snapshot: TableSnapshot, seat: string | null): boolean =>
  seatOf(snapshot, seat)?.member === snapshot.you;
export const yourSeats = (snapshot: TableSnapshot): Seat[] =>
  snapshot.seats.filter(({ member }) => member === snapshot.you);
/** Whether you have let the bots begin. */
export const isReady = (snapshot: TableSnapshot): boolean => memberOf(snapshot, snapshot.you)?.ready ?? true;
/** Whether you play several sides at this screen, which must then be handed over. */
export const sharesScreen = (snapshot: TableSnapshot): boolean =>
  new Set(yourSeats(snapshot).map(({ side }) => side)).size > 1 && !snapshot.result;
/** A watcher is with the team. */
export const hasWon = ({ seat, view, result }: TableSnapshot): boolean =>
  result?.winner === (seat && view && isOpponent(view, seat) ? seat : "team");
export const isEmpty = ({ member, bot }: Seat): boolean => member === null && bot === null;

/** Whether you hold a hidden hand or an opponent's seat. A stray ping could give either away. */
export const keepsSecrets = (snapshot: TableSnapshot): boolean =>
  !snapshot.result && yourSeats(snapshot).some(({ seat, side }) => side === seat);

export const watchersOf = (snapshot: TableSnapshot): Member[] =>
  snapshot.members.filter(({ id }) => !snapshot.seats.some(({ member }) => member === id));

/** The name of a seat's player or bot. People who share a screen have no names. */
export function occupant(snapshot: TableSnapshot, seat: string): string | undefined {
  const { member, bot } = seatOf(snapshot, seat) ?? {};
  if (bot) return t(`bot.${bot}`);
  if (!snapshot.online) return undefined;
  return memberOf(snapshot, member)?.name ?? t("seat.empty");
}

/** Your seat that has to act next, if any. One on the side that is shown comes first. */
export function dueSeat(snapshot: TableSnapshot): string | undefined {
  const due = snapshot.waiting.seats.filter((seat) => isYours(snapshot, seat));
  const shown = due.find((seat) => sideOf(snapshot, seat) === sideOf(snapshot, snapshot.seat));
  return due.find((seat) => seat === snapshot.deciding) ?? shown ?? due[0];
}

export const asksYou = (snapshot: TableSnapshot, { asks }: ConsentRequest): boolean =>
  asks.some(({ seat, allowed }) => !allowed && isYours(snapshot, seat));

/** With hidden hands the table does not list those who are asked for consent among those it waits for. */
export const needsYou = (snapshot: TableSnapshot): boolean =>
  dueSeat(snapshot) !== undefined ||
  Boolean(snapshot.seat && snapshot.talk.plan) ||
  snapshot.requests.some((request) => asksYou(snapshot, request));

/** When the table stops waiting, by the server's clock. */
export const deadline = (snapshot: TableSnapshot): number | null =>
  snapshot.requests[0]?.closes_at ?? snapshot.waiting.closes_at;

/** Whether the table has waited so long for this seat that its player counts as absent. */
export const isOverdue = (snapshot: TableSnapshot, { seat }: Seat): boolean =>
  snapshot.waiting.overdue.includes(seat);

export const maySit = (snapshot: TableSnapshot, { seat }: Seat): boolean =>
  snapshot.handover[seat]?.members.includes(snapshot.you) ?? false;

type StandIn = { bot: Bot } | { member: string };

/** Whom you may put in for somebody else: a bot, which can also fill an empty seat, or in a contest yourself. */
export function standInFor(snapshot: TableSnapshot, seat: Seat): StandIn | undefined {
  if (seat.member === snapshot.you || seat.bot) return undefined;
  if (snapshot.handover[seat.seat]?.bot) return { bot: USUAL_BOT };
  const isTaken = snapshot.contest?.open && seat.member && maySit(snapshot, seat);
  return isTaken ? { member: snapshot.you } : undefined;
}

/** A seat's pawn and hand. An opponent is not in `players`: the view has a field named after the seat. */
export const seatView = (view: View, seat: string): Flat<Player> =>
  playerOf(view, seat) ?? (view as Record<string, unknown>)[seat] ?? {};

/** The request that you must answer, else the one that you made. */
export const requestFor = (table: TableSnapshot): ConsentRequest | undefined =>
  table.requests.find((each) => asksYou(table, each)) ??
  table.requests.find(({ seat }) => isYours(table, seat));
