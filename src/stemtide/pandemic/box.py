"""What is in the box, and which of it a game's options call for."""

from typing import Any, Final

from mypy_extensions import i64

from stemtide.core.bits import bit, has
from stemtide.core.fields import Field, keys
from stemtide.core.names import Names
from stemtide.pandemic.cards import HAND_CARDS, PLAYER_CARDS, ROLE_NAMES
from stemtide.pandemic.event import EVENTS
from stemtide.pandemic.events.roster import BASE_EVENTS
from stemtide.pandemic.hazard import EPIDEMIC, HAZARDS, Hazard
from stemtide.pandemic.options import Options
from stemtide.pandemic.role import ROLES, Role
from stemtide.pandemic.roles.roster import BASE_ROLES

FEWEST_PLAYERS: Final = 2
MOST_PLAYERS: Final = 4
FEWEST_EPIDEMICS: Final = 4
MOST_EPIDEMICS: Final = 6
OPTION_KEYS: Final = keys("players roles epidemics events hands confirm seed")
CARD_KEYS: Final = [key for event in EVENTS for key in event.position_keys()]
_HANDS: Final = Names("kind of hands", ["open", "hidden"])
_EVENT_NAMES: Final = Names("event", [event.name for event in EVENTS])


def _enlist(hazards: list[Hazard]) -> None:
    for hazard in hazards:
        hazard.card = PLAYER_CARDS.add(hazard.name)
        HAZARDS.append(hazard)


_enlist([EPIDEMIC])


def choices() -> dict[str, Any]:
    return {"roles": [role.name for role in BASE_ROLES], "events": HAND_CARDS.ids_in(BASE_EVENTS)}


def read_options(field: Field) -> Options:
    given = field.keyed(OPTION_KEYS)
    options = Options()
    if given["roles"].given():
        options.roles = read_roles(given["roles"], given["roles"].items())
    options.players = given["players"].otherwise(len(options.roles) or 2).number(FEWEST_PLAYERS, MOST_PLAYERS)
    if options.roles and options.players != len(options.roles):
        raise given["roles"].error("roles-mismatch", players=options.players, found=len(options.roles))
    options.epidemics = given["epidemics"].otherwise(5).number(FEWEST_EPIDEMICS, MOST_EPIDEMICS)
    options.hidden_hands = given["hands"].otherwise("open").choice(_HANDS) == "hidden"
    options.confirm = given["confirm"].flag()
    options.events_listed = given["events"].given()
    options.events = _read_events(given["events"]) if options.events_listed else BASE_EVENTS
    return options


def read_roles(team: Field, named: list[Field]) -> list[Role]:
    if not FEWEST_PLAYERS <= len(named) <= MOST_PLAYERS:
        raise team.error("team-size", least=FEWEST_PLAYERS, most=MOST_PLAYERS, found=len(named))
    taken: i64 = 0
    roles: list[Role] = []
    for field in named:
        number = field.name(ROLE_NAMES)
        if has(taken, number):
            raise field.error("named-twice", text=ROLE_NAMES.id(number))
        taken |= bit(number)
        roles.append(ROLES[number])
    return roles


def _read_events(field: Field) -> i64:
    cards: i64 = 0
    for number in field.distinct_names(_EVENT_NAMES):
        cards |= bit(EVENTS[number].card)
    return cards
