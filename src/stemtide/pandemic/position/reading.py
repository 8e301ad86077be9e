"""Reads a position, typed or saved, and refuses an impossible one."""

from typing import Final

from stemtide.core.bits import bit, has, members, set_of
from stemtide.core.fields import Field, Fields
from stemtide.core.journal import Journal
from stemtide.core.names import SEATS, Names
from stemtide.core.notation import Notation
from stemtide.core.resume import FlowReader, check_format
from stemtide.pandemic.board import check_eradication, check_win, lose
from stemtide.pandemic.box import OPTION_KEYS, read_options, read_roles
from stemtide.pandemic.cards import HAND_CARDS
from stemtide.pandemic.cubes import MOST_IN_A_CITY, cubes_in_box
from stemtide.pandemic.event import EVENTS
from stemtide.pandemic.hands import HAND_LIMIT, enforce_hand_limit
from stemtide.pandemic.kinds import STEPS, VERBS
from stemtide.pandemic.position.card_reading import read_cards
from stemtide.pandemic.position.layout import CURE_STATES, PLAYER_KEYS, POSITION_KEYS, RESUME_KEYS
from stemtide.pandemic.role import ONCE_A_TURN
from stemtide.pandemic.state import LOSING_OUTBREAK, STATIONS, State, empty_table
from stemtide.pandemic.turn import ACTIONS, INFECT_CITIES, LASTING_STEPS
from stemtide.pandemic.world import CITIES, COLOURS, ORDINARY_COLOURS

_TYPED_STARTS: Final = Names("decision to start at", ["action", "discard", "before-infection"])
_REASONS: Final = Names("reason", ["cures", "outbreaks", "cubes", "cards"])
_FLOW: Final = FlowReader(STEPS, LASTING_STEPS, _REASONS, Notation(VERBS))


def read_position(field: Field, journal: Journal | None) -> State:
    position = field.keyed(POSITION_KEYS)
    check_format(position["format"])
    team = [item.keyed(PLAYER_KEYS) for item in position["players"].items()]
    state = _seat_team(position, team)
    _read_board(state, position)
    for event in EVENTS:
        event.read_position(state, position)
    read_cards(state, position, team)
    _read_turn(state, position)
    _settle(state)
    state.journal = journal
    if position["resume"].given():
        _resume(state, position)
    else:
        _start_typed(state, position["waiting"])
    _check_hand_limits(state, team)
    state.run_to_decision()
    return state


def _seat_team(position: Fields, team: list[Fields]) -> State:
    roles = read_roles(position["players"], [each["role"] for each in team])
    options, stated = read_options(position["options"]), position["options"].keyed(OPTION_KEYS)
    if options.roles and options.roles != roles:
        raise stated["roles"].error("disagrees-with-players")
    if stated["players"].given() and options.players != len(roles):
        raise stated["players"].error("disagrees-with-players")
    options.players = len(roles)
    seed = position["seed"] if position["seed"].given() else stated["seed"].otherwise(0)
    state = empty_table(options, seed.seed(), roles)
    for player in state.players:
        player.at = team[player.seat]["at"].otherwise("atlanta").name(CITIES)
    return state


def read_colours(state: State, field: Field) -> dict[int, Field]:
    entries = field.by_name(COLOURS)
    for colour, entry in entries.items():
        if not has(ORDINARY_COLOURS, colour):
            raise entry.error("needs-challenge", text=COLOURS.id(colour))
    return entries


def _read_board(state: State, position: Fields) -> None:
    for city, here in position["cubes"].by_name(CITIES).items():
        for colour, cubes in read_colours(state, here).items():
            state.cubes.place(city, colour, cubes.number(0, MOST_IN_A_CITY))
    for colour in members(ORDINARY_COLOURS):
        if state.cubes.supply(colour) < 0:
            most = cubes_in_box(colour)
            found = most - state.cubes.supply(colour)
            raise position["cubes"].error("too-many-cubes", colour=COLOURS.id(colour), most=most, found=found)
    stations = position["stations"].otherwise(["atlanta"]).distinct_names(CITIES)
    if len(stations) > STATIONS:
        raise position["stations"].error("too-many", most=STATIONS, found=len(stations))
    state.stations = set_of(stations)
    for colour, cure in read_colours(state, position["cures"]).items():
        if cure.choice(CURE_STATES) == "eradicated" and state.cubes.cities_with(colour, 1):
            raise cure.error("eradicated-with-cubes", colour=COLOURS.id(colour))
        state.cured |= bit(colour)
    state.outbreaks = position["outbreaks"].otherwise(0).number(0, LOSING_OUTBREAK)


def _read_turn(state: State, position: Fields) -> None:
    seat = position["current"].otherwise("p1").name(SEATS)
    if not state.in_team(seat):
        raise position["current"].error("no-such-seat", text=SEATS.id(seat))
    state.current = seat
    full_turn = state.player().role.actions()
    state.actions_left = position["actions_left"].otherwise(full_turn).number(0, full_turn)


def _settle(state: State) -> None:
    """Draw the consequences that a typed position may have left out."""
    if state.outbreaks >= LOSING_OUTBREAK:
        lose(state, "outbreaks")
    for player in state.players:
        player.role.hold_ground(state, player)
    for colour in members(state.cured):
        check_eradication(state, colour)
    check_win(state)


def _start_typed(state: State, waiting: Field) -> None:
    if state.is_over():
        return
    start = waiting.otherwise("action").choice(_TYPED_STARTS)
    if start == "action":
        state.push(ACTIONS)
        return
    state.actions_left = 0
    state.has_drawn = True
    state.push(INFECT_CITIES)
    if start == "discard":
        for later in range(len(state.players) - 1, -1, -1):
            enforce_hand_limit(state, state.players[(state.current + later) % len(state.players)])


def _resume(state: State, position: Fields) -> None:
    resume = position["resume"].keyed(RESUME_KEYS)
    state.has_drawn = resume["has_drawn"].flag()
    state.used = set_of(resume["used"].names(ONCE_A_TURN))
    for seat, shown in enumerate(resume["shown"].items()[: len(state.players)]):
        state.players[seat].shown = state.players[seat].hand & set_of(shown.names(HAND_CARDS))
    _FLOW.restore(state, resume, position["waiting"])


def _check_hand_limits(state: State, team: list[Fields]) -> None:
    for player in state.players:
        if player.is_over_limit() and not state.is_over() and not state.is_pending(HAND_LIMIT, player.seat):
            raise team[player.seat]["hand"].error("over-hand-limit", most=player.role.hand_limit())
