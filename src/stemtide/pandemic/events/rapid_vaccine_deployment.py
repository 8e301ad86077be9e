from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import bit, has, members
from stemtide.core.moves import UNFINISHED, Moves, arguments, arguments_as_set, length, plus, seat_of
from stemtide.messages.errors import IllegalMove, refusal
from stemtide.pandemic.actions.treat import no_such_cube
from stemtide.pandemic.board import remove_cubes
from stemtide.pandemic.cards import CITY
from stemtide.pandemic.event import Event
from stemtide.pandemic.state import State
from stemtide.pandemic.world import EVERY_CITY, around

_MOST_CUBES: Final = 5


class RapidVaccineDeployment(Event):
    """Straight after a cure, up to five of its cubes leave a connected group of cities. One name a cube."""

    def __init__(self) -> None:
        super().__init__("rapid-vaccine-deployment", [CITY], repeats=True)

    def obstacle(self, state: State) -> str:
        if not state.just_cured:
            return "only-after-cure"
        return "" if state.cubes.cities_with(state.last_cure, 1) else "no-cubes-on-board"

    def list_plays(self, state: State, move: i64, moves: Moves) -> None:
        self.list_next_parts(state, move, moves)

    def list_next_parts(self, state: State, part: i64, moves: Moves) -> None:
        for city in members(_next_cities(state, part)):
            longer = plus(part, city)
            moves.add(longer)
            if _next_cities(state, longer):
                moves.add(longer | UNFINISHED)

    def take_effect(self, state: State, move: i64) -> None:
        named = arguments(move)
        for city in members(arguments_as_set(move)):
            remove_cubes(state, seat_of(move), city, state.last_cure, named.count(city), self.name)

    def tidy(self, state: State, move: i64) -> i64:
        """The cities may be typed in any order, but are listed so that each adjoins those before it."""
        tidied, left = self.by(seat_of(move)), arguments(move)
        while left:
            adjoining = [city for city in left if has(_reach(tidied), city)]
            city = (adjoining or left)[0]
            left.remove(city)
            tidied = plus(tidied, city)
        return tidied | (move & UNFINISHED)

    def why_not(self, state: State, move: i64) -> IllegalMove | None:
        if length(move) > _MOST_CUBES:
            return refusal("too-many-cubes", most=_MOST_CUBES)
        named = arguments(move)
        part = self.by(seat_of(move))
        for city in named:
            if named.count(city) > state.cubes.in_city(city, state.last_cure):
                return no_such_cube(city, state.last_cure)
            if not has(_reach(part), city):
                return refusal("not-connected")
            part = plus(part, city)
        return None


def _reach(part: i64) -> i64:
    return around(arguments_as_set(part)) if length(part) else EVERY_CITY


def _next_cities(state: State, part: i64) -> i64:
    if length(part) >= _MOST_CUBES:
        return 0
    cities, named = _reach(part) & state.cubes.cities_with(state.last_cure, 1), arguments(part)
    for city in named:
        if named.count(city) >= state.cubes.in_city(city, state.last_cure):
            cities &= ~bit(city)
    return cities
