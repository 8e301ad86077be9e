import { nameOf, t } from "../shell/catalogue.ts";
import type { CardProps, Game } from "../shell/game.ts";
import { alphabetically } from "../shell/language/formats.ts";
import type { Options, Result } from "../shell/protocol.ts";
import { advance, beat, SOUNDS } from "./animation.ts";
import { COLOURS, DISEASES, EMBLEMS, ROLE_COLOURS } from "./art.ts";
import { recap, retell } from "./brink/animation.ts";
import { MUTATION_EMBLEMS, STRAIN_EMBLEMS } from "./brink/art.ts";
import { TerroristPanel } from "./brink/TerroristPanel.tsx";
import { Belongings, Card } from "./Card.tsx";
import { Token } from "./Cube.tsx";
import { Board } from "./map/Board.tsx";
import { Poster } from "./map/Chart.tsx";
import { PandemicOptions, rolesOf, seatsOf } from "./Options.tsx";
import { Diseases, Tracks } from "./Tracks.tsx";
import { challengesOf, type PandemicView } from "./view.ts";
import { cityOf } from "./world.ts";

const PILES: Record<string, string> = {
  retrieve: "player-discards",
  "resilient-population": "infection-discards",
  "re-examined-research": "player-discards",
  "new-assignment": "roles",
  resolve: "drawn",
};

/** City cards by colour, then events. */
function rank(card: string): number {
  const city = cityOf(card);
  return city ? COLOURS.indexOf(city.colour) : COLOURS.length;
}

function aboutCard({ id, pile }: CardProps, held: boolean): string | undefined {
  const colour = cityOf(id)?.colour;
  const kind = pile?.startsWith("infection") ? (held ? "terrorist" : "infection") : "city";
  return colour && t(`explain.${kind}`, { city: id, colour });
}

function describe(options: Options): string {
  const challenges = challengesOf(options);
  const extras = options.brink && challenges.length === 0 ? ["brink"] : challenges;
  return [t("pandemic.summary", options), ...extras.map(nameOf)].join(" · ");
}

function verdict(view: PandemicView, { winner, reason }: Result): string[] {
  const contained = reason === "cures" && "purple" in view.supply && !view.cures.purple;
  const cause = contained ? "contained" : reason;
  return view.bt
    ? [`end.hunt.${cause}`, `end.hunt.winner.${winner}`, "end.hunt.route"]
    : [`end.pandemic.${cause}`];
}

export const pandemic: Game<PandemicView> = {
  id: "pandemic",
  defaults: { players: 2, epidemics: 5, hands: "open" },
  emblems: EMBLEMS,
  chapters: ({ roles, events, brink_roles, brink_events }) => ({
    pandemic: { roles, events },
    brink: { roles: brink_roles, events: brink_events },
    mutation: { mutations: Object.keys(MUTATION_EMBLEMS) },
    "virulent-strain": { strains: Object.keys(STRAIN_EMBLEMS) },
    "bio-terrorist": {},
  }),
  references: (options) => (options.brink ? ["brink", ...challengesOf(options)] : []),

  Board,
  Goals: Diseases,
  Tracks,
  Card,
  Token,
  Belongings,
  Opponent: TerroristPanel,
  Options: PandemicOptions,
  Poster,

  spotOf: cityOf,
  tint: (id) => ROLE_COLOURS[id] ?? DISEASES[cityOf(id)?.colour ?? id]?.light,
  regionOf: (id) => cityOf(id)?.colour,
  aboutCard,
  seatsOf,
  rolesOf,
  describe,
  verdict,
  tally: (view) => [
    ["end.cures", Object.keys(view.cures).length],
    ["track.outbreaks", view.outbreaks],
    ["end.epidemics", view.epidemics_drawn],
  ],
  sortHand: (cards) => cards.toSorted((a, b) => rank(a) - rank(b) || alphabetically(nameOf(a), nameOf(b))),
  actions: ["treat", "build", "give", "take", "cure", "draw", "infect", "sabotage", "escape"],
  choices: ["start", "remove", "resolve"],
  travel: ["drive", "direct", "charter", "shuttle", "dispatch"],
  pileOf: (verb) => PILES[verb],
  ordering: (view) => ({ cards: view.forecast, pile: "infection" }),

  sounds: SOUNDS,
  beat,
  advance,
  recap,
  retell,
};
