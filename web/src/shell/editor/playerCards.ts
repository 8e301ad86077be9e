/** Moves player cards between the hands, the discards and the deck. A pile of `null` is the deck. */
import { t } from "../catalogue.ts";
import { seatAt } from "../protocol.ts";
import type { Kit, Pile } from "./kit.ts";
import { forgetMidTurn, get, listAt, type Position, put, REST, without } from "./position.ts";

export const DISCARDS = "discards";

export function playerPiles(position: Position): Pile[] {
  const hands = position.players.map(({ role }, index) => ({
    id: seatAt(index),
    where: `players[${index}].hand`,
    label: t("editor.hand.of", { seat: role ?? seatAt(index) }),
  }));
  return [...hands, { id: DISCARDS, where: "player_discards", label: t("editor.player-discards") }].map(
    (pile) => ({ ...pile, cards: listAt(position, pile.where) }),
  );
}

/** The piles are worked out afresh from the deck's new size. */
function deckChanged(draft: Position, kit: Kit): void {
  delete draft.player_piles;
  forgetMidTurn(draft, kit.deck);
}

function draw(draft: Position, kit: Kit, card: string): void {
  const where = ["player_deck", "relic_deck"].find((key) => listAt(draft, key).includes(card));
  const deck = listAt(draft, "player_deck");
  const isSpecial = (each = REST) => ![REST, ...kit.ordinaryCards, ...kit.hazards(draft)].includes(each);
  if (where) put(draft, where, without(listAt(draft, where), card));
  else if (deck[0] === REST && isSpecial(card) && isSpecial(deck.at(-1))) {
    draft.player_deck = deck.slice(0, -1); // it was one of those that `countSpecials` had to guess
  }
  deckChanged(draft, kit);
}

function putBack(draft: Position, kit: Kit, card: string): void {
  const deck = get<string[] | null>(draft, "player_deck", null);
  const isInRest = deck?.includes(REST) && kit.ordinaryCards.includes(card);
  if (!isInRest && (kit.alike.includes(card) || !deck?.includes(card))) deck?.push(card);
  deckChanged(draft, kit);
}

/** Without `from`, a card of which there is only one comes from wherever it lies. */
export function movePlayerCard(draft: Position, kit: Kit, card: string, to: string | null, from?: string) {
  const piles = playerPiles(draft);
  const holds = ({ id, cards }: Pile) =>
    from ? id === from : !kit.alike.includes(card) && cards.includes(card);
  const [source, goal] = [piles.find(holds), piles.find(({ id }) => id === to)];
  const storer = draft.players.find(({ stored }) => stored === card);
  if (source) put(draft, source.where, without(source.cards, card));
  else if (storer) delete storer.stored;
  else draw(draft, kit, card);
  if (goal) put(draft, goal.where, [...listAt(draft, goal.where), card]);
  else putBack(draft, kit, card);
}

/** A deck that names its epidemics, or their like, keeps step with the count of those drawn. */
export function countHazards(draft: Position, kit: Kit, more: 1 | -1): void {
  const [deck, hazards] = [get<string[] | null>(draft, "player_deck", null), kit.hazards(draft)];
  draft[kit.drawn] = get(draft, kit.drawn, 0) + more;
  if (deck && more > 0) draft.player_deck = without(deck, deck.find((card) => hazards.includes(card)) ?? "");
  else if (deck && !deck.includes(REST)) {
    const seen = [...deck, ...listAt(draft, "strain_effects")];
    deck.unshift(hazards.find((card) => !seen.includes(card)) ?? String(hazards[0]));
  }
  deckChanged(draft, kit);
}

/**
 * Gives the deck these special cards. Nobody knows which they are, but the format has to name them: a view
 * shows only how many there are, and they are dealt afresh for playing on.
 */
export function countSpecials(draft: Position, kit: Kit, cards: string[]): void {
  draft.player_deck = [REST, ...cards];
  deckChanged(draft, kit);
}
