"""Hazards: the player cards that are resolved when drawn. The base game has one, the epidemic."""

from typing import Final

from mypy_extensions import i64

from stemtide.pandemic import happenings
from stemtide.pandemic.cards import NO_CARD
from stemtide.pandemic.cubes import MOST_IN_A_CITY
from stemtide.pandemic.event import EVENTS, Window
from stemtide.pandemic.infection import discard_bottom_city, infect
from stemtide.pandemic.kinds import TurnStep
from stemtide.pandemic.state import State
from stemtide.pandemic.world import CITY_COUNT, colour_of


class Hazard:
    def __init__(self, name: str) -> None:
        self.name = name
        self.card: i64 = NO_CARD  # the roster numbers it

    def resolve(self, state: State) -> None:
        raise NotImplementedError


HAZARDS: Final[list[Hazard]] = []  # in the order of their cards


def is_hazard(card: i64) -> bool:
    return card >= CITY_COUNT + len(EVENTS)


def hazard_of(card: i64) -> Hazard:
    return HAZARDS[card - CITY_COUNT - len(EVENTS)]


def is_epidemic(card: i64) -> bool:
    return is_hazard(card) and isinstance(hazard_of(card), Epidemic)


class Epidemic(Hazard):
    def resolve(self, state: State) -> None:
        state.epidemics_drawn += 1
        state.tell(happenings.EPIDEMIC_STRUCK, self.card, state.epidemics_drawn, state.infection_rate())
        city = discard_bottom_city(state)
        if city != NO_CARD:
            infect(state, city, colour_of(city), MOST_IN_A_CITY, "epidemic")
        state.push(INTENSIFY)


class Intensify(Window):
    def is_inside_epidemic(self) -> bool:
        return True

    def run(self, state: State, detail: i64) -> None:
        state.tell(happenings.INTENSIFIED, state.infection_discards.size)
        state.shuffle_onto(state.infection_discards, state.infection_deck)


def _is_hazard_card(card: i64) -> bool:
    return is_hazard(card) and card < CITY_COUNT + len(EVENTS) + len(HAZARDS)


class FirstHazard(TurnStep):
    """The detail is a card that has been drawn and is not yet resolved."""

    def run(self, state: State, detail: i64) -> None:
        hazard_of(detail).resolve(state)

    def accepts(self, state: State, detail: i64) -> bool:
        return _is_hazard_card(detail)


class SecondHazard(Window):
    def run(self, state: State, detail: i64) -> None:
        hazard_of(detail).resolve(state)

    def accepts(self, state: State, detail: i64) -> bool:
        return _is_hazard_card(detail)


EPIDEMIC: Final = Epidemic("epidemic")
INTENSIFY: Final = Intensify("intensify", "before-intensify")
FIRST_HAZARD: Final = FirstHazard("first-hazard")
SECOND_HAZARD: Final = SecondHazard("second-hazard", "between-draws")
