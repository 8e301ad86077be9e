"""What players do to the board. Every pawn move and every removal goes through here."""

from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import bit
from stemtide.core.state import NOBODY_WINS, TEAM_WINS
from stemtide.pandemic import happenings
from stemtide.pandemic.state import Player, State
from stemtide.pandemic.world import ORDINARY_COLOURS

_FEWEST_EPIDEMICS: Final = 4


def move_pawn(state: State, mover: i64, pawn: Player, city: i64, how: str) -> None:
    state.tell(happenings.MOVED, mover, pawn.seat, pawn.at, city, cause=how)
    pawn.at = city
    pawn.role.after_entering(state, pawn)


def build_station(state: State, seat: i64, city: i64) -> None:
    state.stations |= bit(city)
    state.tell(happenings.BUILT, seat, city)


def remove_station(state: State, city: i64, cause: str) -> None:
    state.stations &= ~bit(city)
    state.tell(happenings.STATION_REMOVED, city, cause=cause)


def remove_cubes(state: State, seat: i64, city: i64, colour: i64, cubes: i64, cause: str) -> None:
    state.cubes.remove(city, colour, cubes)
    left = state.cubes.in_city(city, colour)
    state.tell(happenings.CUBES_REMOVED, city, colour, cubes, left, seat, cause=cause)
    check_eradication(state, colour)


def discover_cure(state: State, seat: i64, colour: i64) -> None:
    state.cured |= bit(colour)
    state.tell(happenings.CURED, seat, colour)
    check_eradication(state, colour)
    for player in state.players:
        player.role.hold_ground(state, player)
    check_win(state)


def check_eradication(state: State, colour: i64) -> None:
    if state.is_cured(colour) and not state.is_eradicated(colour) and not state.cubes.cities_with(colour, 1):
        state.eradicated |= bit(colour)
        state.tell(happenings.ERADICATED, colour)


def check_win(state: State) -> None:
    if state.cured & ORDINARY_COLOURS == ORDINARY_COLOURS:
        state.end(TEAM_WINS, "cures", _score(state))


def lose(state: State, reason: str) -> None:
    state.end(NOBODY_WINS, reason)


def _score(state: State) -> i64:
    """1, and four times as much for each further epidemic."""
    return bit(2 * (state.options.epidemics - _FEWEST_EPIDEMICS))
