import "./styles.css";
import { boxes } from "../../api/boxes.ts";
import type { Options, PandemicView, Result } from "../../api/protocol.ts";
import { nameOf, t } from "../../lib/i18n/catalogue.ts";
import { alphabetically } from "../../lib/i18n/formats.ts";
import type { CardProps, Game } from "../../table/model/game.ts";
import { advance, animation, beforeSetUp, displayLog, pieceChanges, SOUNDS } from "./animation.ts";
import { Belongings, Card, Token } from "./Card.tsx";
import { activeChallenges, CHALLENGES, EMBLEMS, firstAnswer, opponentIn } from "./challenges/index.ts";
import { COLOURS, DISEASES, ROLE_COLOURS } from "./common/art.ts";
import { instructions } from "./common/instructions.ts";
import { threats } from "./common/reading.ts";
import { TURN_STARTERS } from "./common/turn.ts";
import { challengesOf } from "./common/view.ts";
import { cityOf } from "./common/world.ts";
import { Board } from "./map/Board.tsx";
import { Poster } from "./map/WorldMap.tsx";
import { moment } from "./moments.ts";
import { PandemicOptions, rolesOf, seatsOf } from "./Options.tsx";
import { Diseases, Tracks } from "./Tracks.tsx";

const PILES: Record<string, string> = {
  retrieve: "player-discards",
  "resilient-population": "infection-discards",
  "re-examined-research": "player-discards",
  "new-assignment": "roles",
  resolve: "drawn",
};

const ASKED: Record<string, string> = {
  "player-card": "player",
  ...Object.fromEntries(
    ["top", "bottom", "look", "opponent-card", "opponent-place"].map((what) => [what, "infection"]),
  ),
};

const SEAT_COLOURS: Record<string, string> = {
  ...ROLE_COLOURS,
  ...Object.fromEntries(
    CHALLENGES.flatMap(({ opponent }) => (opponent ? [[opponent.seat, opponent.colour]] : [])),
  ),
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
  const contained = reason === "cures" && Object.keys(view.supply).some((colour) => !view.cures[colour]);
  const cause = contained ? "contained" : reason;
  const special = firstAnswer(activeChallenges(view.options), (challenge) =>
    challenge.verdict?.(cause, winner),
  );
  return special ?? [`end.pandemic.${cause}`];
}

export const game: Game<PandemicView> = {
  id: "pandemic",
  defaults() {
    const { players, epidemics, hands } = boxes.pandemic.defaults;
    return { players, epidemics, hands };
  },
  emblems: EMBLEMS,
  chapters: () => ({
    pandemic: { roles: boxes.pandemic.roles, events: boxes.pandemic.events },
    brink: { roles: boxes.pandemic.brink_roles, events: boxes.pandemic.brink_events },
    ...Object.fromEntries(CHALLENGES.map(({ id, cards }) => [id, cards ? { [cards.list]: cards.ids } : {}])),
  }),
  references: (options) => (options.brink ? ["brink", ...challengesOf(options)] : []),

  Board,
  Goals: Diseases,
  Tracks,
  Card,
  Token,
  Belongings,
  opponentPanel: (options) => opponentIn(options)?.Panel,
  Options: PandemicOptions,
  Poster,

  spotOf: cityOf,
  threats,
  placeRadius: 10,
  tint: (id) => SEAT_COLOURS[id] ?? DISEASES[cityOf(id)?.colour ?? id]?.light,
  regionOf: (id) => cityOf(id)?.colour,
  suitOf: (id) => cityOf(id)?.colour,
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
  pileAsked: (what) => ASKED[what],
  instructions,

  cardPlayed: "event",
  placeField: "city",
  sounds: SOUNDS,
  animation,
  advance,
  beforeSetUp,
  moment,
  pieceChanges,
  turnStarters: TURN_STARTERS,
  recap: (view, log) => firstAnswer(activeChallenges(view.options), ({ recap }) => recap?.(view, log)),
  displayLog,
};

export const loadKit = async () => (await import("./editor/kit.tsx")).kit;
export const loadLesson = async () => (await import("./lesson.json")).default;
