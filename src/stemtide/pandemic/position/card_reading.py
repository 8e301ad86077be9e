"""Reads where a position's cards are, and deals those that it leaves to "..."."""

from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import bit, has, members, set_of
from stemtide.core.chance import PLAYER_DECK_STREAM, THREAT_DECK_STREAM, Chance
from stemtide.core.decks import REST, Tally, fill, hide_hazards, open_rest, piles_left, read_deck, read_sizes
from stemtide.core.fields import Field, Fields
from stemtide.core.pile import pile_of
from stemtide.pandemic.box import MOST_EPIDEMICS
from stemtide.pandemic.cards import HAND_CARDS, INFECTION_CARDS, PLAYER_CARDS
from stemtide.pandemic.event import every_event
from stemtide.pandemic.hazard import EPIDEMIC, is_epidemic, is_hazard
from stemtide.pandemic.position.layout import RESUME_KEYS
from stemtide.pandemic.setup import piles_at_set_up
from stemtide.pandemic.state import Player, State
from stemtide.pandemic.world import CITIES, EVERY_CITY

_INFECTION_TRACK_END: Final = 7


def read_cards(state: State, position: Fields, team: list[Fields]) -> None:
    # A typed position may both have drawn every epidemic and name more, so a saved one can count further.
    most_drawn = _INFECTION_TRACK_END * (2 if position["resume"].given() else 1)
    state.epidemics_drawn = position["epidemics_drawn"].otherwise(0).number(0, most_drawn)
    absent = EVERY_CITY & ~_PlayerCards(state).read(position, team)
    absent_infection_cards = EVERY_CITY & ~_read_infection_cards(state, position)
    if position["resume"].given():
        resume = position["resume"].keyed(RESUME_KEYS)
        removed = set_of(resume["removed_player_cards"].names(HAND_CARDS))
        state.removed_player_cards = removed & (absent | every_event())
        state.removed_infection_cards = absent_infection_cards & set_of(
            resume["removed_infection_cards"].names(CITIES)
        )
    else:
        # Knowing which cards are out of the game would tell which ones are in a hidden hand.
        state.removed_player_cards = 0 if state.options.hidden_hands else absent
        state.removed_infection_cards = absent_infection_cards


class _PlayerCards:
    def __init__(self, state: State) -> None:
        self._state = state
        self._tally = Tally(PLAYER_CARDS, {EPIDEMIC.name: MOST_EPIDEMICS})

    def read(self, position: Fields, team: list[Fields]) -> i64:
        """Returns the cities and events that are in the game."""
        state = self._state
        for player in state.players:
            self._read_hand(player, team[player.seat])
        for item in position["player_discards"].items():
            card = self._note(item, item.name(PLAYER_CARDS))
            if is_epidemic(card):
                raise item.error("epidemic-discarded")
            state.player_discards.put(card)
        self._read_deck(position["player_deck"], position["player_piles"])
        return self._tally.named() | state.player_deck.as_set()

    def _note(self, field: Field, card: i64) -> i64:
        self._tally.note(field, card)
        if not is_hazard(card) and has(every_event() & ~self._state.options.events, card):
            raise field.error("event-not-in-options", card=PLAYER_CARDS.id(card))
        return card

    def _read_hand(self, player: Player, entry: Fields) -> None:
        for item in entry["hand"].items():
            card = item.name(PLAYER_CARDS)
            if is_hazard(card):
                raise item.error("not-for-a-hand", card=PLAYER_CARDS.id(card))
            player.hand |= bit(self._note(item, card))
        stored = entry["stored"]
        if stored.given():
            player.stored = self._note(stored, stored.name(HAND_CARDS))
            if not player.role.stores_events() or not has(every_event(), player.stored):
                raise stored.error("cannot-store")

    def _read_deck(self, field: Field, piles_field: Field) -> None:
        state = self._state
        typed = read_deck(field, PLAYER_CARDS)
        for index, item in enumerate(field.items()):
            if typed[index] != REST:
                self._note(item, typed[index])
        epidemics = [card for card in typed if is_epidemic(card)]
        unnamed: list[int] = []
        to_hide: list[int] = []
        if REST in typed:
            cards = EVERY_CITY if field.given() else EVERY_CITY | state.options.events
            unnamed = list(members(cards & ~self._tally.named()))
            to_come = state.options.epidemics - state.epidemics_drawn
            to_hide = [int(EPIDEMIC.card)] * (to_come - len(epidemics))
        deck = open_rest(typed, len(unnamed) + len(to_hide))
        if piles_field.given():
            piles = read_sizes(piles_field, len(deck), whole=True)
        else:
            piles = piles_left(piles_at_set_up(state.options), len(deck), len(epidemics) + len(to_hide))
        chance = Chance(state.seed, PLAYER_DECK_STREAM)
        hide_hazards(deck, piles, to_hide, epidemics + to_hide, chance)
        state.player_deck = pile_of(fill(deck, chance.shuffled(unnamed)), piles)


def _read_infection_cards(state: State, position: Fields) -> i64:
    """Returns the cities whose cards are in the game."""
    tally = Tally(INFECTION_CARDS, {})
    for item in position["infection_discards"].items():
        state.infection_discards.put(tally.note(item, item.name(INFECTION_CARDS)))
    typed = read_deck(position["infection_deck"], INFECTION_CARDS)
    for index, item in enumerate(position["infection_deck"].items()):
        if typed[index] != REST:
            tally.note(item, typed[index])
    unnamed = Chance(state.seed, THREAT_DECK_STREAM).shuffled(list(members(EVERY_CITY & ~tally.named())))
    deck = fill(open_rest(typed, len(unnamed)), unnamed)
    state.infection_deck = pile_of(deck, read_sizes(position["infection_layers"], len(deck), whole=False))
    return tally.named() | state.infection_deck.as_set()
