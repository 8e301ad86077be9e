/** How On the Brink's own happenings are shown. */
import type { Beat } from "../../shell/game.ts";
import type { Happening } from "../../shell/protocol.ts";
import { BT, type Fields, type PandemicView, type Terrorist } from "../view.ts";

/** A card whose text few players know by heart. */
export const explained = (card: string): Beat => ({
  ms: 2600,
  announce: "alarm",
  cards: [card],
  note: `about.${card}`,
});

export function brinkBeat(happening: Happening): Beat {
  const { kind, cause, card } = happening as Happening & Fields;
  switch (kind) {
    case "mutation-event":
      return explained(card);
    case "strain":
    case "strain-returns":
    case "cubes-lost":
    case "bt-sighted":
    case "bt-spotted":
    case "bt-infected":
      return { ms: 1400, announce: "alarm" };
    case "strain-effect":
      return { ms: 1300, announce: "alarm", cards: [card] };
    case "no-effect":
    case "effect-ended":
      return { ms: 1100, announce: "plain", cards: [card] };
    case "one-more-card":
    case "mutation-fizzled":
    case "bt-drew-unseen":
    case "bt-vanished":
      return { ms: 1100, announce: "plain" };
    case "bt-drew":
    case "bt-discarded":
      return { ms: 1000, announce: "plain", cards: [card], pile: "infection" };
    case "bt-moved":
      return { ms: 170 };
    case "bt-captured":
    case "bt-left":
      return { ms: 1400, announce: "triumph" };
    case "turn":
      return cause === BT ? { ms: 900, announce: "plain" } : { ms: 0 };
    case "station-removed":
      return cause === "sabotage" ? { ms: 1400, announce: "alarm" } : { ms: 0 };
    default:
      return { ms: 0 };
  }
}

function changeHim(view: PandemicView, change: (bt: Terrorist) => Partial<Terrorist>): PandemicView {
  return { ...view, bt: view.bt && { ...view.bt, ...change(view.bt) } };
}

export function brinkAdvance(view: PandemicView, happening: Happening): PandemicView {
  const { kind, cause, city, to, card, colour, count } = happening as Happening & Fields;
  switch (kind) {
    case "strain":
      return { ...view, strain: colour };
    case "strain-effect":
      return { ...view, strain_effects: [...view.strain_effects, card] };
    case "strain-returns":
      return { ...view, cures: { ...view.cures, [colour]: "cured" } };
    case "cubes-lost":
      return {
        ...view,
        supply: { ...view.supply, [colour]: (view.supply[colour] ?? 0) - count },
        removed_cubes: { [colour]: count },
      };
    case "station-removed":
      return { ...view, stations: view.stations.filter((other) => other !== city) };
    case "turn":
      return cause === BT ? { ...view, current: BT, actions_left: null } : view;
    case "bt-moved":
      return changeHim(view, () => ({ at: to, captured: false }));
    case "bt-spotted":
      return changeHim(view, () => ({ at: city, spotted: true }));
    case "bt-vanished":
      return changeHim(view, ({ at }) => ({ at: at === city ? null : at, spotted: false }));
    case "bt-captured":
      return changeHim(view, () => ({ captured: true, spotted: false }));
    case "bt-drew":
      return changeHim(view, ({ hand, hand_size }) => ({ hand: [...hand, card], hand_size: hand_size + 1 }));
    case "bt-drew-unseen":
      return changeHim(view, ({ hand_size }) => ({ hand_size: hand_size + 1 }));
    case "bt-discarded":
      return changeHim(view, ({ hand, hand_size }) => ({
        hand: hand.filter((other) => other !== card),
        hand_size: hand_size - 1,
        ...(cause === "escape" && { captured: false, at: null }),
      }));
    default:
      return view;
  }
}

/** The team's view before one of the happenings of his turn. */
function rewind(view: PandemicView, happening: Happening): PandemicView {
  const { kind, cause, city, colour, count, total } = happening as Happening & Fields;
  const withCubes = (added: number) => ({
    ...view,
    cubes: { ...view.cubes, [city]: { ...view.cubes[city], [colour]: total - added } },
    supply: { ...view.supply, [colour]: (view.supply[colour] ?? 0) + added },
  });
  switch (kind) {
    case "cubes-placed":
      return withCubes(count);
    case "cubes-removed":
      return withCubes(-count);
    case "outbreak":
      return { ...view, outbreaks: total - 1 };
    case "station-removed":
      return { ...view, stations: [...view.stations, city] };
    case "bt-spotted":
      return changeHim(view, () => ({ at: null, spotted: false }));
    case "bt-vanished":
      return changeHim(view, () => ({ at: city, spotted: true }));
    case "bt-drew-unseen":
      return changeHim(view, ({ hand_size }) => ({ hand_size: hand_size - 1 }));
    case "bt-discarded":
      return changeHim(view, ({ hand_size, captured }) => ({
        hand_size: hand_size + 1,
        captured: captured || cause === "escape",
      }));
    default:
      return view;
  }
}

/** What may follow the start of a turn before anyone has moved. */
const OPENING = ["effect-ended", "looked"];

/** The team looked away for his turn. It is retold from the team's own view, which holds no secret of his. */
export function recap(view: PandemicView, log: Happening[]) {
  const his = log.findLastIndex(({ kind, cause }) => kind === "turn" && cause === BT);
  const next = log.findIndex(({ kind }, index) => kind === "turn" && index > his);
  if (his < 0 || next < 0 || !log.slice(next + 1).every(({ kind }) => OPENING.includes(kind)))
    return undefined;
  return { fresh: log.length - his, rewound: log.slice(his).reduceRight(rewind, view) };
}

/** Before a New Assignment a seat goes by its role of the time. */
export function retell(log: Happening[]): Happening[] {
  const former = new Map<unknown, unknown>();
  const told = log.toReversed().map((happening) => {
    if (happening.kind === "reassigned") former.set(happening.seat, happening.from);
    const fields = Object.entries(happening).map(([field, value]) => [field, former.get(value) ?? value]);
    return Object.fromEntries(fields) as Happening;
  });
  return told.reverse();
}
