import "./board.css";
import { useState } from "preact/hooks";
import { type Place, Places } from "../../shell/access/Places.tsx";
import { Marks } from "../../shell/advice/Marks.tsx";
import { PlanLines } from "../../shell/advice/PlanLines.tsx";
import { Pinned } from "../../shell/board/Pinned.tsx";
import { t } from "../../shell/catalogue.ts";
import { FareButton, PawnButton } from "../../shell/table/pieces.tsx";
import { type Hunt, HuntKey, Trail, useHunt } from "../brink/Hunt.tsx";
import { InForce, Looks } from "../brink/Notices.tsx";
import { type PandemicView, pawnsIn, placeOf, usePandemic } from "../view.ts";
import { CITIES, type City, cityOf, neighboursOf } from "../world.ts";
import { Chart } from "./Chart.tsx";
import { CityMarker } from "./CityMarker.tsx";
import { CubeButtons } from "./CubeButtons.tsx";
import { FULL } from "./CubePile.tsx";
import { Preview, Ripple, Spotlight } from "./Effects.tsx";
import { Flags } from "./Flags.tsx";
import { arc, HEIGHT, link, PAWN_WIDTH, WIDTH } from "./geometry.ts";

/** The same element every time, which Preact does not draw again. */
const CHART = <Chart />;

function placeAt(view: PandemicView, hunt: Hunt | null, city: City): Place {
  const { id, x, y } = city;
  const cubes = Object.entries(view.cubes[id] ?? {}).filter(([, count]) => count > 0);
  const lines = [
    ...cubes.map(([colour, count]) => t("pandemic.cubes", { colour, count })),
    view.stations.includes(id) && t("pandemic.station"),
    hunt?.hideouts.includes(city) && t("access.hideout"),
  ];
  const about = lines.filter(Boolean).join("\n");
  const critical = cubes.some(([, count]) => count === FULL);
  return {
    id,
    x,
    y,
    about,
    critical,
    pawns: pawnsIn(view, id),
    neighbours: neighboursOf(city).map((other) => other.id),
  };
}

/** `lair` is where the Bio-Terrorist turns out to have been when the game ended. */
function Pawns({ lair }: { lair?: string }) {
  const { view: seen, table } = usePandemic();
  const view = lair && seen.bt && !seen.bt.gone ? { ...seen, bt: { ...seen.bt, at: lair } } : seen;
  return table.seats.map(({ seat }) => {
    const city = cityOf(placeOf(view, seat));
    const company = city ? pawnsIn(view, city.id) : [];
    const offset = (company.indexOf(seat) - (company.length - 1) / 2) * (PAWN_WIDTH + 0.5);
    return (
      city && (
        <PawnButton
          key={seat}
          seat={seat}
          width={PAWN_WIDTH}
          x={city.x + offset}
          y={city.y - (company.length > 1 ? 12 : 9.5)}
        />
      )
    );
  });
}

export function Board() {
  const { view } = usePandemic();
  const hunt = useHunt();
  const [shading, shade] = useState(true);
  return (
    <>
      {CHART}
      <svg class="overlay" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <radialGradient id="danger">
          <stop offset=".3" stop-color="#ff4a26" stop-opacity=".7" />
          <stop offset="1" stop-color="#ff4a26" stop-opacity="0" />
        </radialGradient>
        {hunt && <Trail hunt={hunt} shading={shading} />}
        <Spotlight />
        <PlanLines placeOf={cityOf} road={link} leap={arc} ring={13} />
        <Preview />
        <Ripple />
        {CITIES.map((city) => (
          <CityMarker key={city.id} city={city} />
        ))}
        <Flags stops={hunt?.stops ?? []} />
      </svg>
      <Places places={CITIES.map((city) => placeAt(view, hunt, city))} />
      {CITIES.map(({ id, x, y }) => (
        <FareButton key={id} id={id} x={x - (view.stations.includes(id) ? 34.5 : 19)} y={y} />
      ))}
      {CITIES.map((city) => (
        <CubeButtons key={city.id} city={city} />
      ))}
      <Pawns lair={hunt?.revealed ? hunt.stops.at(-1)?.city.id : undefined} />
      <Pinned>
        <InForce />
        <Looks />
        {hunt && <HuntKey hunt={hunt} shading={shading} shade={shade} />}
      </Pinned>
      <small class="map-credit">{t("pandemic.map-credit")}</small>
      <Marks places={CITIES} />
    </>
  );
}
