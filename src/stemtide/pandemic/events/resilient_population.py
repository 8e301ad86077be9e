from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import bit
from stemtide.core.journal import Happening
from stemtide.core.moves import Moves, argument
from stemtide.messages.errors import IllegalMove, refusal
from stemtide.pandemic.cards import INFECTION_CARD, INFECTION_CARDS
from stemtide.pandemic.event import Event
from stemtide.pandemic.happenings import A_CITY
from stemtide.pandemic.state import State
from stemtide.pandemic.world import CITY_COUNT, EVERY_CITY

_REMOVED: Final = Happening("infection-card-removed", {"city": A_CITY})


class ResilientPopulation(Event):
    """One city's card leaves the infection discards, and the game."""

    def __init__(self) -> None:
        super().__init__("resilient-population", [INFECTION_CARD])

    def obstacle(self, state: State) -> str:
        return "" if _discarded_cities(state) else "no-infection-discards"

    def fits_inside_epidemic(self) -> bool:
        return True

    def list_plays(self, state: State, move: i64, moves: Moves) -> None:
        moves.add_each(move, _discarded_cities(state))

    def take_effect(self, state: State, move: i64) -> None:
        city = argument(move, 0)
        state.infection_discards.remove(city)
        state.removed_infection_cards |= bit(city)
        state.tell(_REMOVED, city)

    def why_not(self, state: State, move: i64) -> IllegalMove | None:
        card = argument(move, 0)
        code = "not-in-infection-discards" if card < CITY_COUNT else "only-city-cards"
        return refusal(code, card=INFECTION_CARDS.id(card))


def _discarded_cities(state: State) -> i64:
    return state.infection_discards.as_set() & EVERY_CITY
