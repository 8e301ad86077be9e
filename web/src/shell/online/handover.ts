/** To whom you may give a seat that is not your own. */
import type { Room, Seat } from "../protocol.ts";
import { mayReassign, yourSeats } from "../seating.ts";

/** Whether the table has waited so long for this seat that its player counts as absent. */
export function isOverdue(room: Room, { seat }: Seat): boolean {
  return room.waiting.overdue?.includes(seat) ?? false;
}

/** Only the host gives seats to people, or empties them for anyone to take. */
export const mayGiveToAnyone = (room: Room, seat: Seat): boolean =>
  room.you === room.host && (mayReassign(room, seat) || isOverdue(room, seat));

export const mayGiveToBot = (room: Room, seat: Seat): boolean =>
  mayGiveToAnyone(room, seat) ||
  (!seat.bot && (mayReassign(room, seat) || (isOverdue(room, seat) && yourSeats(room).length > 0)));
