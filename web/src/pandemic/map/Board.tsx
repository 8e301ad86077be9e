import "./board.css";
import { t } from "../../shell/catalogue.ts";
import { seatAt } from "../../shell/protocol.ts";
import { FareButton, PawnButton, PlaceButton } from "../../shell/table/pieces.tsx";
import { type PandemicView, usePandemic } from "../view.ts";
import { CITIES, cityOf } from "../world.ts";
import { Chart } from "./Chart.tsx";
import { CityMarker } from "./CityMarker.tsx";
import { Preview, Ripple, Spotlight } from "./Effects.tsx";
import { HEIGHT, WIDTH } from "./geometry.ts";

/** The same element every time, which Preact does not draw again. */
const CHART = <Chart />;
const PAWN_WIDTH = 14;

function contents(view: PandemicView, id: string): string {
  const cubes = Object.entries(view.cubes[id] ?? {}).filter(([, count]) => count > 0);
  const lines = cubes.map(([colour, count]) => t("pandemic.cubes", { colour, count }));
  return [...lines, ...(view.stations.includes(id) ? [t("pandemic.station")] : [])].join("\n");
}

function Pawns() {
  const { players } = usePandemic().view;
  return players.map((player, index) => {
    const city = cityOf(player.at);
    const company = players.filter((other) => other.at === player.at);
    const offset = (company.indexOf(player) - (company.length - 1) / 2) * (PAWN_WIDTH + 0.5);
    const seat = seatAt(index);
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
  return (
    <>
      {CHART}
      <svg class="overlay" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <radialGradient id="danger">
          <stop offset=".3" stop-color="#ff4a26" stop-opacity=".7" />
          <stop offset="1" stop-color="#ff4a26" stop-opacity="0" />
        </radialGradient>
        <Spotlight />
        <Preview />
        <Ripple />
        {CITIES.map((city) => (
          <CityMarker key={city.id} city={city} />
        ))}
      </svg>
      {CITIES.map(({ id, x, y }) => (
        <PlaceButton key={id} id={id} x={x} y={y} about={contents(view, id)} />
      ))}
      {CITIES.map(({ id, x, y }) => (
        <FareButton key={id} id={id} x={x - (view.stations.includes(id) ? 34.5 : 19)} y={y} />
      ))}
      <Pawns />
      <small class="map-credit">{t("pandemic.map-credit")}</small>
    </>
  );
}
