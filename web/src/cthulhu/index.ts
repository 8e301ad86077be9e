import "./night.css";
import { nameOf, t } from "../shell/catalogue.ts";
import type { CardProps, Game } from "../shell/game.ts";
import { alphabetically } from "../shell/language/formats.ts";
import { playerOf, teamSeats } from "../shell/protocol.ts";
import { advance, beat, SOUNDS } from "./animation.ts";
import { EMBLEMS, OLD_ONES, RELICS } from "./art/emblems.ts";
import { LIVERIES, OLD_ONE_COLOUR, RELIC_COLOUR, ROLE_COLOURS, TOWNS } from "./art/palette.ts";
import { Board } from "./board/Board.tsx";
import { Poster } from "./board/Scenery.tsx";
import { Card, Token } from "./Card.tsx";
import { hazardOf, holderOf, offer, status } from "./choices.ts";
import { Sanity } from "./Investigator.tsx";
import { Ledger, Seals } from "./Ledger.tsx";
import { CthulhuOptions } from "./Options.tsx";
import { placeOf } from "./towns.ts";
import type { CthulhuView } from "./view.ts";

/** Clues by town, then relics. */
const rank = (card: string) => (TOWNS.includes(card) ? TOWNS.indexOf(card) : TOWNS.length);

function tint(id: string): string | undefined {
  if (id in RELICS) return RELIC_COLOUR;
  if (id in OLD_ONES) return OLD_ONE_COLOUR;
  return ROLE_COLOURS[id] ?? LIVERIES[placeOf(id)?.town ?? id]?.light;
}

function aboutCard({ id }: CardProps): string | undefined {
  const place = placeOf(id);
  if (place)
    return t(place.shoggoth_icon ? "explain.summoning.shoggoth" : "explain.summoning", { place: id });
  return TOWNS.includes(id) ? t("explain.clue", { town: id }) : undefined;
}

export const cthulhu: Game<CthulhuView> = {
  id: "cthulhu",
  defaults: { players: 2, difficulty: "standard" },
  emblems: EMBLEMS,
  chapters: ({ roles, relics, old_ones }) => ({ cthulhu: { investigators: roles, relics, old_ones } }),

  Board,
  Goals: Seals,
  Tracks: Ledger,
  Card,
  Token,
  Badge: Sanity,
  Options: CthulhuOptions,
  Poster,

  spotOf: placeOf,
  tint,
  regionOf: (id) => placeOf(id)?.town,
  aboutCard,
  seatsOf: teamSeats,
  rolesOf: (_, { roles = [] }) => roles,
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
  offer,
  holderOf,
  hazardOf,
  status,

  sounds: SOUNDS,
  beat,
  advance,
};
