import "./card.css";
import { nameOf, t } from "../shell/catalogue.ts";
import type { CardProps } from "../shell/game.ts";
import { playerOf } from "../shell/protocol.ts";
import { HandCard } from "../shell/table/HandCard.tsx";
import { Icon } from "../shell/ui/Icon.tsx";
import { DISEASES, EMBLEMS, ROLE_COLOURS } from "./art.ts";
import { MUTATION_EMBLEMS, STRAIN_EMBLEMS } from "./brink/art.ts";
import { Samples } from "./brink/Samples.tsx";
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

function faceOf({ id, pile }: CardProps): string {
  if (cityOf(id)) return pile?.startsWith("infection") ? "infection" : "city";
  if (id in ROLE_COLOURS) return "role";
  if (id in STRAIN_EMBLEMS) return "strain";
  if (id in MUTATION_EMBLEMS) return "mutation";
  return id === "epidemic" ? id : "event";
}

export function Card({ id, pile }: CardProps) {
  const city = cityOf(id);
  const disease = city && DISEASES[city.colour];
  return (
    <span
      class="card"
      data-face={faceOf({ id, pile })}
      style={{ "--fill": disease?.fill ?? ROLE_COLOURS[id], "--on-fill": disease?.ink }}
    >
      <span class="face">
        <span class="picture">
          {city && <Vignette city={city} />}
          {city ? <Mark colour={city.colour} /> : <Icon path={EMBLEMS[id]} />}
        </span>
        <span class="title" data-long={/\S{10}/.test(nameOf(id))} data-wordy={nameOf(id).length >= 20}>
          {nameOf(id)}
        </span>
      </span>
    </span>
  );
}

export function Belongings({ seat }: { seat: string }) {
  const stored = playerOf(usePandemic().view, seat)?.stored;
  if (!stored) return <Samples seat={seat} />;
  return (
    <span class="stored">
      <HandCard seat={seat} id={stored} note={t("pandemic.stored.about")} />
      <small>{t("pandemic.stored")}</small>
    </span>
  );
}
