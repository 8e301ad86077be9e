"""Setting a game up. The order in which chance is used here is part of every released deal."""

from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import bit, count, lowest
from stemtide.core.chance import PLAYER_DECK_STREAM, ROLE_STREAM, THREAT_DECK_STREAM, Chance, Seed
from stemtide.core.decks import cut_evenly, stack_piles
from stemtide.core.journal import Journal
from stemtide.core.moves import plus
from stemtide.core.pile import Pile
from stemtide.pandemic import happenings
from stemtide.pandemic.hands import tell_new_cards
from stemtide.pandemic.hazard import EPIDEMIC
from stemtide.pandemic.infection import place_cubes
from stemtide.pandemic.options import Options
from stemtide.pandemic.role import Role
from stemtide.pandemic.roles.roster import BASE_ROLES
from stemtide.pandemic.state import State, empty_table
from stemtide.pandemic.turn import begin_turn
from stemtide.pandemic.world import CITY_COUNT, EVERY_CITY, colour_of, population

_OPENING_CITIES: Final = 9


def deal(options: Options, seed: Seed, journal: Journal | None) -> State:
    state = empty_table(options, seed, options.roles or _random_roles(options, seed))
    state.journal = journal
    _infect_opening_cities(state)
    _deal_player_cards(state)
    first = _first_player(state)
    state.tell(happenings.STARTS, first)
    begin_turn(state, first)
    return state


def starting_hand(players: i64) -> i64:
    return max(6 - players, 2)


def piles_at_set_up(options: Options) -> list[int]:
    """The size of each pile of the player deck, with its epidemic."""
    cards = CITY_COUNT + count(options.events) - options.players * starting_hand(options.players)
    return [size + 1 for size in cut_evenly(cards, options.epidemics)]


def _random_roles(options: Options, seed: Seed) -> list[Role]:
    order = Chance(seed, ROLE_STREAM).shuffled(list(range(len(BASE_ROLES))))
    return [BASE_ROLES[order[seat]] for seat in range(options.players)]


def _shuffle_into(pile: Pile, cards: i64, chance: Chance) -> None:
    while cards:
        pile.put(lowest(cards))
        cards &= cards - 1
    pile.shuffle_top(pile.size, chance)


def _infect_opening_cities(state: State) -> None:
    _shuffle_into(state.infection_deck, EVERY_CITY, Chance(state.seed, THREAT_DECK_STREAM))
    for drawn in range(i64(_OPENING_CITIES)):
        city = state.infection_deck.take()
        state.infection_discards.put(city)
        place_cubes(state, city, colour_of(city), 3 - drawn // 3, "set-up")


def _deal_player_cards(state: State) -> None:
    options, cards = state.options, state.player_deck
    chance = Chance(state.seed, PLAYER_DECK_STREAM)
    _shuffle_into(cards, EVERY_CITY | options.events, chance)
    for player in state.players:
        dealt: i64 = 0
        for _ in range(starting_hand(options.players)):
            card = cards.take()
            player.hand |= bit(card)
            dealt = plus(dealt, card)
        tell_new_cards(state, player.seat, dealt, happenings.DEALT, happenings.DEALT_UNSEEN)
    state.player_deck = stack_piles(cards, [int(EPIDEMIC.card)] * options.epidemics, chance)


def _first_player(state: State) -> i64:
    """Whoever holds the most populous city; the earlier seat in a tie."""
    first: i64 = 0
    largest: i64 = 0
    for player in state.players:
        cities = player.city_cards()
        while cities:
            if population(lowest(cities)) > largest:
                first, largest = player.seat, population(lowest(cities))
            cities &= cities - 1
    return first
