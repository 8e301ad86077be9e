import "./card.css";
import { nameOf, t } from "../shell/catalogue.ts";
import type { CardProps } from "../shell/game.ts";
import { playerOf } from "../shell/protocol.ts";
import { HandCard } from "../shell/table/HandCard.tsx";
import { Icon } from "../shell/ui/Icon.tsx";
import { DISEASES, EMBLEMS } from "./art.ts";
import { Mark } from "./Cube.tsx";
import { LAND } from "./map/Chart.tsx";
import { usePandemic } from "./view.ts";
import { type City, cityOf } from "./world.ts";

/** The city's own corner of the map. */
function Vignette({ city: { x, y } }: { city: City }) {
  return (
    <svg
      class="vignette"
      viewBox={`${x - 80} ${y - 80} 160 160`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <use href={`#${LAND}`} />
    </svg>
  );
}

export function Card({ id, pile }: CardProps) {
  const city = cityOf(id);
  const disease = city && DISEASES[city.colour];
  const kind = city
    ? pile?.startsWith("infection")
      ? "infection"
      : "city"
    : id === "epidemic"
      ? id
      : "event";
  return (
    <span
      class="card"
      data-face={kind}
      style={disease && { "--fill": disease.fill, "--on-fill": disease.ink }}
    >
      <span class="face">
        <span class="picture">
          {city && <Vignette city={city} />}
          {city ? <Mark colour={city.colour} /> : <Icon path={EMBLEMS[id]} />}
        </span>
        <span class="title" data-long={/\S{10}/.test(nameOf(id))}>
          {nameOf(id)}
        </span>
      </span>
    </span>
  );
}

export function Belongings({ seat }: { seat: string }) {
  const stored = playerOf(usePandemic().view, seat)?.stored;
  if (!stored) return null;
  return (
    <span class="stored">
      <HandCard seat={seat} id={stored} note={t("pandemic.stored.about")} />
      <small>{t("pandemic.stored")}</small>
    </span>
  );
}
