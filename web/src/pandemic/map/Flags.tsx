import type { Stop } from "../brink/trail.ts";
import { pawnsIn, usePandemic } from "../view.ts";
import { CITIES } from "../world.ts";
import { PAWN_WIDTH } from "./geometry.ts";

/** A city that he came back to often shows his last visits only. */
const MOST_VISITS = 3;
const HEIGHT = 14;

/** Numbers pinned to a city's upper left: its place in the infection deck (square), and on the trail (round). */
export function Flags({ stops }: { stops: Stop[] }) {
  const { view, happening } = usePandemic();
  const looks = happening ? [] : view.looks;
  return CITIES.flatMap((city) => {
    const flags = Object.entries({
      look: looks.filter(({ card }) => card === city.id).map(({ depth }) => depth + 1),
      stop: stops.filter((stop) => stop.city === city).map((stop) => stop.number),
    }).filter(([, numbers]) => numbers.length > 0);
    let right = city.x - Math.max(9, (pawnsIn(view, city.id).length * PAWN_WIDTH) / 2 + 1);
    return flags.map(([kind, numbers]) => {
      const label = numbers.slice(-MOST_VISITS).join(", ");
      const width = Math.max(HEIGHT, 6 + label.length * 4.8);
      right -= width;
      return (
        <g key={`${city.id} ${kind}`} class="flag" data-flag={`${kind} ${city.id}`}>
          <rect
            x={right}
            y={city.y - 24}
            width={width}
            height={HEIGHT}
            rx={kind === "look" ? 2 : HEIGHT / 2}
          />
          <text x={right + width / 2} y={city.y - 13.2}>
            {label}
          </text>
        </g>
      );
    });
  });
}
