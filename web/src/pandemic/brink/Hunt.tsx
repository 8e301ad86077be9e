/** The Bio-Terrorist on the map: where he was seen, where he may be and, at the end, where he went. */
import "./terrorist.css";
import { explainedItem } from "../../shell/access/spoken.ts";
import { t } from "../../shell/catalogue.ts";
import { Words } from "../../shell/table/session.tsx";
import { Icon } from "../../shell/ui/Icon.tsx";
import { EMBLEMS } from "../art.ts";
import { arc, link } from "../map/geometry.ts";
import { BT, pawnsIn, usePandemic } from "../view.ts";
import { CITIES, type City } from "../world.ts";
import { type Stop, sightings, wholeRoute } from "./trail.ts";

export type Hunt = {
  revealed: boolean;
  stops: Stop[];
  /** Where he may be while he is hidden; empty if that is wherever the team is not. */
  hideouts: City[];
  hidden: boolean;
};

export function useHunt(): Hunt | null {
  const { view, table, log, happening } = usePandemic();
  const { bt } = view;
  if (!bt || view.waiting === "start") return null;
  if (table.result && !happening)
    return { revealed: true, stops: wholeRoute(log), hideouts: [], hidden: false };
  if (bt.gone) return null;
  const hidden = !bt.spotted && !bt.captured && !happening;
  const possible = CITIES.filter(({ id }) => !bt.ruled_out.includes(id));
  const narrowed = bt.ruled_out.some((id) => pawnsIn(view, id).length === 0);
  return { revealed: false, stops: sightings(log), hideouts: hidden && narrowed ? possible : [], hidden };
}

export function Trail({ hunt, shading }: { hunt: Hunt; shading: boolean }) {
  const legs = hunt.stops.flatMap((stop, index) => {
    const from = hunt.stops[index - 1]?.city;
    return from ? [{ ...stop, path: (stop.drove ? link : arc)(from, stop.city) }] : [];
  });
  return (
    <g class="trail" data-revealed={hunt.revealed}>
      {shading &&
        hunt.hideouts.map(({ id, x, y }) => <circle key={id} data-hideout={id} cx={x} cy={y} r="19" />)}
      {legs.map(({ number, path, drove }) => (
        <path key={number} d={path} data-drove={drove} />
      ))}
    </g>
  );
}

type KeyProps = { hunt: Hunt; shading: boolean; shade(on: boolean): void };

export function HuntKey({ hunt: { revealed, stops, hideouts, hidden }, shading, shade }: KeyProps) {
  const { table, view } = usePandemic();
  const reader = table.seat === BT ? "own" : "team";
  const last = stops.at(-1);
  // A game that began at a position has no log of how he was spotted.
  const unseen = view.bt?.spotted ? "bt.spotted" : "hunt.unseen";
  return (
    <ul class="notice hunt" data-piece="notice">
      <li class="heading">
        <Icon path={EMBLEMS[BT]} />
        {t(revealed ? "hunt.route" : `hunt.title.${reader}`)}
      </li>
      {revealed && <li>{t("hunt.route.key")}</li>}
      {!revealed && (
        <li {...explainedItem(t("hunt.sightings.about"))}>
          {last && <i>{last.number}</i>}
          <Words text={last ? "hunt.last" : unseen} details={{ city: last?.city.id }} />
        </li>
      )}
      {hidden && hideouts.length === 0 && <li>{t(`hunt.anywhere.${reader}`)}</li>}
      {hideouts.length > 0 && (
        <li>
          <label>
            <input type="checkbox" checked={shading} onChange={() => shade(!shading)} />
            {t(`hunt.hideouts.${reader}`, { count: hideouts.length })}
          </label>
        </li>
      )}
    </ul>
  );
}
