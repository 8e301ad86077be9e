/** Moves the cards of the infection or summoning deck. A pile of `null` is the deck, below its layers. */
import { t } from "../catalogue.ts";
import type { Kit, Pile } from "./kit.ts";
import { DISCARDS } from "./playerCards.ts";
import { forgetMidTurn, get, listAt, type Position, put, REST } from "./position.ts";

export const OUT = "out";

type Deck = { layers: string[][]; rest: string[] };

export const layerId = (index: number): string => `layer-${index + 1}`;

function deckOf(position: Position, { deck }: Kit): Deck {
  const rest = [...get(position, `${deck}_deck`, [REST])];
  const named = () => (rest.includes(REST) ? rest.indexOf(REST) : rest.length);
  const sizes = get<number[]>(position, `${deck}_layers`, []);
  const layers = sizes.map((size) => rest.splice(0, Math.min(size, named())));
  return { layers: layers.filter((layer) => layer.length > 0), rest };
}

function stack(draft: Position, kit: Kit, { layers, rest }: Deck): void {
  draft[`${kit.deck}_deck`] = [...layers.flat(), ...rest];
  draft[`${kit.deck}_layers`] = layers.map((layer) => layer.length).filter(Boolean);
  forgetMidTurn(draft, kit.deck);
}

/** Those that are lists of their own in a position. */
function openPiles(position: Position, kit: Kit): Pile[] {
  const where = `${kit.deck}_discards`;
  const discards = { id: DISCARDS, where, label: t(`editor.${where}`), cards: listAt(position, where) };
  return [discards, ...(kit.otherThreatPiles?.(position) ?? [])];
}

function namedNowhere(position: Position, kit: Kit): string[] {
  const piles = openPiles(position, kit).flatMap(({ cards }) => cards);
  const named = [...piles, ...listAt(position, `${kit.deck}_deck`), ...listAt(position, "resume.turned_up")];
  return kit.places.filter((card) => !named.includes(card));
}

/** The last layer is always an empty one, to be filled. */
export function threatPiles(position: Position, kit: Kit): Pile[] {
  const { layers, rest } = deckOf(position, kit);
  const [discards, ...others] = openPiles(position, kit) as [Pile, ...Pile[]];
  const known = [...layers, []].map((cards, index) => ({
    id: layerId(index),
    where: `${kit.deck}_deck`,
    offset: layers.slice(0, index).flat().length,
    label: t("editor.layer", { number: index + 1 }),
    cards,
  }));
  const out = rest.includes(REST) ? [] : namedNowhere(position, kit);
  return [discards, ...known, ...others, { id: OUT, where: OUT, label: t("editor.out"), cards: out }];
}

/** Without `from`, a card comes from as high in the deck as it lies, or else from wherever it is. */
export function moveThreatCard(draft: Position, kit: Kit, card: string, to: string | null, from?: string) {
  const deck = deckOf(draft, kit);
  const alike = kit.alike.includes(card);
  // Only a deck that lists its cards can lack one.
  if (to === OUT && !alike) {
    const others = namedNowhere(draft, kit);
    deck.rest = deck.rest.flatMap((each) => (each === REST ? others : each));
  }
  deck.layers.push([]);
  const inDeck = [
    ...deck.layers.map((cards, index) => ({ id: layerId(index), cards })),
    { id: null, cards: deck.rest },
  ];
  const open = openPiles(draft, kit).map((pile) => ({ ...pile, cards: [...pile.cards] }));
  const piles = [...inDeck, ...open];
  const sources = from ? piles.filter(({ id }) => id === from) : alike ? inDeck : piles;
  const source = sources.find(({ cards }) => cards.includes(card));
  source?.cards.splice(source.cards.indexOf(card), 1);
  const isInRest = !alike && (deck.rest.includes(REST) || deck.rest.includes(card));
  if (to !== null || !isInRest) piles.find(({ id }) => id === to)?.cards.push(card);
  for (const { where, cards } of open) put(draft, where, cards);
  stack(draft, kit, deck);
}

/** The discards become the top layer. */
export function restack(draft: Position, kit: Kit): void {
  const { layers, rest } = deckOf(draft, kit);
  stack(draft, kit, { layers: [listAt(draft, `${kit.deck}_discards`), ...layers], rest });
  draft[`${kit.deck}_discards`] = [];
}

/** Takes every copy of a card out of the game. */
export function removeThreatCard(draft: Position, kit: Kit, card: string): void {
  const { layers, rest } = deckOf(draft, kit);
  const others = (cards: string[]) => cards.filter((each) => each !== card);
  stack(draft, kit, { layers: layers.map(others), rest: others(rest) });
  draft[`${kit.deck}_discards`] = others(listAt(draft, `${kit.deck}_discards`));
}
