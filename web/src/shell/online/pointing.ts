/** The places that people point at. They live outside the session, so that a point redraws little. */
import { shared } from "../advice/shared.ts";
import type { Pointing } from "./socket.ts";

export type Point = Pointing & { serial: number };

const SHOWN_MS = 6000;
let serial = 0;

/** Each member's latest, for a few seconds. */
export const points = shared<Point[]>([]);
/** Whether the next click on a place points at it. */
export const aiming = shared(false);

export function showPoint(frame: Pointing): void {
  const point = { ...frame, serial: ++serial };
  points.set([...points.get().filter(({ member }) => member !== point.member), point]);
  setTimeout(() => points.set(points.get().filter((other) => other !== point)), SHOWN_MS);
}
