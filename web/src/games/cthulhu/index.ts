import "./styles.css";
import { boxes } from "../../api/boxes.ts";
import { type CthulhuView, playerOf, teamSeats } from "../../api/protocol.ts";
import { logKey, nameOf, t } from "../../lib/i18n/catalogue.ts";
import { alphabetically } from "../../lib/i18n/formats.ts";
import type { CardProps, Game } from "../../table/model/game.ts";
import { advance, animation, beforeSetUp, pieceChanges, SOUNDS } from "./animation.ts";
import { EMBLEMS, OLD_ONES, RELICS } from "./art/emblems.ts";
import { Portrait } from "./art/Portrait.tsx";
import { OLD_ONE_COLOUR, RELIC_COLOUR, ROLE_COLOURS, TOWN_STYLES, TOWNS } from "./art/palette.ts";
import { Board } from "./board/Board.tsx";
import { Sanity } from "./board/Investigator.tsx";
import { Poster } from "./board/Scenery.tsx";
import { Card, Token } from "./Card.tsx";
import { hazardOf, holderOf, offer, status } from "./common/choices.ts";
import { threats } from "./common/threats.ts";
import { placeOf } from "./common/towns.ts";
import { moment } from "./moments.ts";
import { CthulhuOptions } from "./Options.tsx";
import { Seals, Tracks } from "./Tracks.tsx";

/** Clues by town, then relics. */
const rank = (card: string) => (TOWNS.includes(card) ? TOWNS.indexOf(card) : TOWNS.length);

function tint(id: string): string | undefined {
  if (id in RELICS) return RELIC_COLOUR;
  if (id in OLD_ONES) return OLD_ONE_COLOUR;
  return ROLE_COLOURS[id] ?? TOWN_STYLES[placeOf(id)?.town ?? id]?.light;
}

function aboutCard({ id }: CardProps): string | undefined {
  const place = placeOf(id);
  if (place)
    return t(place.shoggoth_icon ? "explain.summoning.shoggoth" : "explain.summoning", { place: id });
  return TOWNS.includes(id) ? t("explain.clue", { town: id }) : undefined;
}

export const game: Game<CthulhuView> = {
  id: "cthulhu",
  defaults() {
    const { players, difficulty } = boxes.cthulhu.defaults;
    return { players, difficulty };
  },
  emblems: EMBLEMS,
  chapters() {
    const { roles, relics, old_ones } = boxes.cthulhu;
    return { cthulhu: { investigators: roles, relics, old_ones } };
  },

  Board,
  Goals: Seals,
  Tracks,
  Card,
  Token,
  Portrait,
  Badge: Sanity,
  Options: CthulhuOptions,
  Poster,

  spotOf: placeOf,
  threats,
  placeRadius: 54,
  tint,
  regionOf: (id) => placeOf(id)?.town,
  suitOf: (id) => (id in RELICS ? undefined : id),
  aboutCard,
  seatsOf: teamSeats,
  rolesOf: () => boxes.cthulhu.roles,
  describe: (options) => t("cthulhu.summary", options),
  unscored: true,
  tally: (view) => [
    ["cthulhu.end.sealed", view.sealed.length],
    ["cthulhu.end.awake", view.awake.length],
    ["cthulhu.end.sane", view.players.filter((player) => !player.insane).length],
  ],
  faceOf: (view, seat) => (playerOf(view, seat)?.insane ? "insane" : undefined),
  sortHand: (cards) => cards.toSorted((a, b) => rank(a) - rank(b) || alphabetically(nameOf(a), nameOf(b))),
  actions: ["defeat", "bus", "gate", "give", "take", "seal"],
  choices: ["pick", "steer", "recover", "lose-sanity", "add-cultist"],
  travel: ["walk"],
  pileOf: (verb) => (["retrieve", "last-hourglass"].includes(verb) ? "clue-discards" : undefined),
  ordering: (view) => ({ cards: view.to_order, pile: "player" }),
  pileAsked: (what) => (what === "die" ? what : ["old-one", "role"].includes(what) ? undefined : "cards"),
  instructions: (log) =>
    log
      .filter(({ kind }) => !["turn", "drew", "dealt", "rolled", "summoning-card"].includes(kind))
      .map((details) => ({ code: logKey(details), details })),
  offer,
  holderOf,
  hazardOf,
  status,

  cardPlayed: "relic",
  placeField: "place",
  sounds: SOUNDS,
  animation,
  advance,
  beforeSetUp,
  moment,
  pieceChanges,
};

export const loadKit = async () => (await import("./editor/kit.tsx")).kit;
export const loadLesson = async () => (await import("./lesson.json")).default;
