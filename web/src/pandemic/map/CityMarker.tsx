/**
 * A city's cell: pawns above the disc, cubes to its right, the station and the fare to its left, the name below.
 * Nothing leaves its own part of the cell, so nothing hides anything else.
 */
import { nameOf } from "../../shell/catalogue.ts";
import { PLANE } from "../../shell/ui/Icon.tsx";
import { COLOURS, DISEASES } from "../art.ts";
import { Cube } from "../Cube.tsx";
import { type Cubes, usePandemic } from "../view.ts";
import type { City } from "../world.ts";

const FULL = 3;
const LEFT = 11.5;
const CUBES_WIDE = 30;
const CUBES_HIGH = 23;
/** The middle of the cubes' area lies above the disc's, to leave room for the name. */
const CUBES_Y = -0.5;

/** One colour is piled up large; two or three get a row each; more get one numbered cube each. */
function CubePile({ cubes }: { cubes: Cubes }) {
  const present = COLOURS.flatMap((colour) => (cubes[colour] ? [{ colour, count: cubes[colour] }] : []));
  return present.map(({ colour, count }, row) => {
    if (present.length > 3) {
      const [x, y] = [LEFT + 5 + (row % 3) * 10, CUBES_Y + (row < 3 ? -5.8 : 5.8)];
      return (
        <g key={colour} data-piece="cube" data-count={count}>
          <Cube colour={colour} x={x} y={y} size={9.2} />
          <text class="tally" x={x} y={y + 3} fill={DISEASES[colour]?.ink}>
            {count}
          </text>
        </g>
      );
    }
    const piled = present.length === 1;
    const pitch = piled
      ? count === FULL
        ? 11.7
        : 14
      : Math.min(CUBES_WIDE / FULL, CUBES_HIGH / present.length);
    return Array.from({ length: count }, (_, index) => {
      const heap = piled && count === FULL;
      const column = heap && index === 2 ? 0.5 : index;
      const line = heap ? (index === 2 ? -0.5 : 0.5) : row - (present.length - 1) / 2;
      return (
        <g key={`${colour} ${index}`} class="landed" data-piece="cube" data-count="1">
          <Cube
            colour={colour}
            x={LEFT + (column + 0.5) * pitch}
            y={CUBES_Y + line * pitch}
            size={pitch * 0.92}
          />
        </g>
      );
    });
  });
}

function Station() {
  return (
    <g class="station" data-piece="station" transform="translate(-19 0)">
      <path d="M-7 8V-2.5L0-9l7 6.5V8z" />
      <path class="cross" d="M0-2v7M-3.5 1.5h7" />
    </g>
  );
}

export function CityMarker({ city: { id, colour, x, y } }: { city: City }) {
  const { view, travel, picker } = usePandemic();
  const cubes = view.cubes[id] ?? {};
  const { free, paid } = travel.waysTo(id);
  const disease = DISEASES[colour];
  const target = picker.optionFor("place", id) !== undefined;
  const critical = Object.values(cubes).includes(FULL);
  return (
    <g class="city" data-city={id} data-critical={critical} transform={`translate(${x} ${y})`}>
      {critical && <ellipse class="danger" cx="12" rx="38" ry="27" />}
      {(target || travel.glanced === id) && <circle class="target" r="14" />}
      <g data-piece="disc" class="disc" data-reach={free ? "free" : paid.length > 0 ? "paid" : "none"}>
        <circle
          r={free ? 8.6 : 7}
          fill={free ? "#fff" : disease?.fill}
          stroke={free ? disease?.fill : "#fff"}
        />
        {free && <text y="4.3">{free.cost}</text>}
        {!free && paid.length > 0 && (
          <path d={PLANE} fill={disease?.ink} transform="scale(.5) translate(-12 -12)" />
        )}
      </g>
      {view.stations.includes(id) && <Station />}
      <CubePile cubes={cubes} />
      <text class="name" data-piece="name" y="23.5">
        {nameOf(id)}
      </text>
    </g>
  );
}
