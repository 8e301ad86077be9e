/** Which sound goes with what the table shows. */
import { useEffect, useRef } from "preact/hooks";
import { type Happening, isOpponent, sideOf } from "../protocol.ts";
import { isYours, yourSeats } from "../seating.ts";
import { isOn } from "../settings.ts";
import type { Session } from "../table/session.tsx";
import { play, prepare, type Sound, weightiest } from "./synth.ts";

function soundOf({ game, room, view }: Session, { kind, cause, seat }: Happening): Sound | undefined {
  if (cause === "set-up") return undefined;
  if (kind === "over") {
    const side = room.seat && isOpponent(view, room.seat) ? room.seat : "team";
    return room.result?.winner === side ? "won" : "lost";
  }
  const company = yourSeats(room).length < room.seats.length;
  if (kind === "turn") return company && isYours(room, String(seat ?? cause)) ? "turn" : undefined;
  return game.sounds[kind];
}

/** Sounds keep step with the animation. Without one, a move makes one sound. */
export function useSounds(session: Session): void {
  const { room, view, log } = session;
  const side = sideOf(room, room.seat);
  const heard = useRef({ side, length: log.length });
  const audible = isOn("sound");
  useEffect(() => {
    if (audible) prepare();
  }, [audible]);
  useEffect(() => {
    const before = heard.current;
    heard.current = { side, length: log.length };
    // The team looks away while an opponent moves, but it could count his steps by ear.
    const secret = room.seat !== null && isOpponent(view, room.seat) && !room.result;
    if (before.side !== side || !audible) return;
    const fresh = log.slice(before.length).map((happening) => soundOf(session, happening));
    const sound = weightiest(secret ? fresh.filter((each) => each === "turn") : fresh);
    if (sound) play(sound);
  }, [side, log.length]);
}
