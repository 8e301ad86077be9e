/** Finds room on a crowded board for a label beside a place. Lengths are board units. */

export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };

const STEP = 2;
const REACH = 64;
/** Among spots equally near, a label prefers the upper left, which both boards keep fairly clear. */
const PREFERRED = { x: -12, y: -12 };
const GAP = 1;
/** How many units further off a label would rather be than hide one square unit, or seem another place's. */
const HIDING = 1000;
const MISLEADING = 40;

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) + GAP;
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) + GAP;
  return across > 0 && down > 0 ? across * down : 0;
}

function distance({ x, y, width, height }: Box, to: Point): number {
  return Math.hypot(Math.max(x - to.x, 0, to.x - x - width), Math.max(y - to.y, 0, to.y - y - height));
}

/** The best box of this size for a label of `spot`, given what is `taken` and the other `spots`. */
export function roomFor(
  size: Omit<Box, "x" | "y">,
  spot: Point,
  spots: Point[],
  taken: Box[],
  board: Box,
): Box {
  const { width, height } = size;
  const area = {
    x: spot.x - REACH - width,
    y: spot.y - REACH,
    width: 2 * (REACH + width),
    height: 2 * REACH,
  };
  const near = taken.filter((box) => overlap(box, area) > 0);
  const rivals = spots.filter((other) => other !== spot && distance(area, other) < REACH);
  const wish = { x: spot.x + PREFERRED.x, y: spot.y + PREFERRED.y };
  let best = { box: { ...spot, width, height }, cost: Number.POSITIVE_INFINITY };
  const [right, bottom] = [
    Math.min(area.x + area.width, board.width),
    Math.min(area.y + area.height, board.height),
  ];
  for (let x = Math.max(0, area.x); x + width <= right; x += STEP) {
    for (let y = Math.max(0, area.y); y + height <= bottom; y += STEP) {
      const box = { x, y, width, height };
      const apart = distance(box, spot);
      let cost = apart + 0.2 * Math.hypot(x + width / 2 - wish.x, y + height / 2 - wish.y);
      if (cost >= best.cost) continue;
      for (const other of near) cost += HIDING * overlap(box, other);
      if (cost < best.cost && rivals.some((other) => distance(box, other) < apart * 1.3)) cost += MISLEADING;
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}
