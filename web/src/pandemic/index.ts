import { t } from "../shell/catalogue.ts";
import type { Game } from "../shell/game.ts";
import { advance, beat } from "./animation.ts";
import { COLOURS, DISEASES, EMBLEMS, ROLE_COLOURS } from "./art.ts";
import { Belongings, Card } from "./Card.tsx";
import { Token } from "./Cube.tsx";
import { Board } from "./map/Board.tsx";
import { Poster } from "./map/Chart.tsx";
import { PandemicOptions } from "./Options.tsx";
import { Tracks } from "./Tracks.tsx";
import type { PandemicView } from "./view.ts";
import { cityOf } from "./world.ts";

const PILES: Record<string, string> = {
  retrieve: "player-discards",
  "resilient-population": "infection-discards",
};

/** City cards by colour, then events. */
function rank(card: string): number {
  const city = cityOf(card);
  return city ? COLOURS.indexOf(city.colour) : COLOURS.length;
}

export const pandemic: Game<PandemicView> = {
  id: "pandemic",
  defaults: { players: 2, epidemics: 5, hands: "open" },
  emblems: EMBLEMS,
  chapters: ({ roles, events }) => ({ pandemic: { roles, events } }),

  Board,
  Tracks,
  Card,
  Token,
  Belongings,
  Options: PandemicOptions,
  Poster,

  tint: (id) => ROLE_COLOURS[id] ?? DISEASES[cityOf(id)?.colour ?? id]?.light,
  describe: (options) => t("pandemic.summary", options),
  tally: (view) => [
    ["end.cures", Object.keys(view.cures).length],
    ["track.outbreaks", view.outbreaks],
    ["end.epidemics", view.epidemics_drawn],
  ],
  sortHand: (cards) => cards.toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b)),
  actions: ["treat", "build", "give", "take", "cure"],
  choices: ["start", "remove", "resolve"],
  travel: ["drive", "direct", "charter", "shuttle", "dispatch"],
  pileOf: (verb) => PILES[verb],
  ordering: (view) => ({ cards: view.forecast, pile: "infection" }),

  beat,
  advance,
};
