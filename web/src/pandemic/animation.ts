import type { Beat, Game } from "../shell/game.ts";
import { type Happening, seatAt } from "../shell/protocol.ts";
import { brinkAdvance, brinkBeat, explained } from "./brink/animation.ts";
import type { Fields, PandemicView } from "./view.ts";

export const SOUNDS: Game["sounds"] = {
  cured: "triumph",
  eradicated: "triumph",
  "bt-captured": "triumph",
  epidemic: "dread",
  "mutation-event": "dread",
  outbreak: "alarm",
  "bt-sighted": "alarm",
  "bt-spotted": "alarm",
  built: "build",
  "cubes-removed": "relief",
  "cubes-placed": "threat",
  moved: "step",
  drew: "card",
  "drew-unseen": "card",
  discarded: "card",
  shared: "card",
  event: "card",
};

export function beat(happening: Happening): Beat {
  const { city, card, cards } = happening as Happening & Fields;
  switch (happening.kind) {
    case "moved":
      return { ms: 170 };
    case "drew":
      return { ms: 1100, announce: "plain", cards };
    case "epidemic":
      return card === "epidemic" ? { ms: 1400, announce: "alarm", cards: [card] } : explained(card);
    case "infection-card":
      if (city === "mutation") return explained(city);
      return { ms: 500, announce: "plain", cards: [city], pile: "infection" };
    case "cubes-placed":
      return { ms: happening.cause === "outbreak" ? 260 : 450 };
    case "cubes-removed":
      return { ms: ["treat", "sample", "medic"].includes(happening.cause ?? "") ? 0 : 350 };
    case "outbreak":
      return { ms: 1100, announce: "alarm", emblem: "outbreak" };
    case "prevented":
      return happening.cause === "chain" ? { ms: 0 } : { ms: 900, announce: "plain" };
    case "intensified":
    case "quiet-night":
      return { ms: 1000, announce: "plain" };
    case "cured":
    case "eradicated":
      return { ms: 1300, announce: "triumph", emblem: "cure" };
    default:
      return brinkBeat(happening);
  }
}

export function advance(view: PandemicView, happening: Happening): PandemicView {
  const { seat, pawn, to, city, colour, cards, count, total, number, rate } = happening as Happening & Fields;
  type Player = PandemicView["players"][number];
  const changing = (which: string, change: (player: Player) => Partial<Player>) => ({
    ...view,
    players: view.players.map((player, index) =>
      seatAt(index) === which ? { ...player, ...change(player) } : player,
    ),
  });
  const withCubes = (taken: number) => ({
    ...view,
    cubes: { ...view.cubes, [city]: { ...view.cubes[city], [colour]: total } },
    supply: { ...view.supply, [colour]: (view.supply[colour] ?? 0) - taken },
  });
  switch (happening.kind) {
    case "moved":
      return changing(pawn, () => ({ at: to }));
    case "discarded":
      return changing(seat, ({ hand, hand_size }) => ({
        hand: hand.filter((card) => !cards.includes(card)),
        hand_size: hand_size - cards.length,
      }));
    case "drew":
      return changing(seat, ({ hand, hand_size }) => ({
        hand: [...hand, ...cards],
        hand_size: hand_size + cards.length,
      }));
    case "passed":
      return { ...view, actions_left: 0 };
    case "cubes-placed":
      return withCubes(count);
    case "cubes-removed":
      return withCubes(-count);
    case "outbreak":
      return { ...view, outbreaks: total };
    case "epidemic":
      return {
        ...view,
        epidemics_drawn: number,
        epidemics_left: view.epidemics_left - 1,
        infection_rate: rate,
      };
    case "cured":
    case "eradicated":
      return { ...view, cures: { ...view.cures, [colour]: happening.kind } };
    default:
      return brinkAdvance(view, happening);
  }
}
