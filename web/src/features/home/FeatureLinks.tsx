import { t } from "../../lib/i18n/catalogue.ts";
import { Emblem, ICONS } from "../../ui/Icon.tsx";
import { Link } from "../../ui/router.tsx";

/** Each page's icon, by its path. */
const DRAWINGS = {
  learn: "M2 9.5 12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15",
  daily: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M9.5 15.3l2 2 3.5-3.8",
  puzzles: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",
  companion: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  contests: "M5 21V4M5 4h14l-3 4.5 3 4.5H5",
  review: ICONS.graph,
  results: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
};

/** The home page's links to the other features. */
export function FeatureLinks() {
  return (
    <ul class="feature-links">
      {Object.entries(DRAWINGS).map(([name, drawing]) => (
        <li key={name} data-feature={name}>
          <Link to={`/${name}`}>
            <Emblem path={drawing} />
            <b>{t(`home.${name}`)}</b>
            <small>{t(`home.${name}.about`)}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
