"""What a bot can bind itself to, and how firmly."""

from collections.abc import Sequence
from math import inf
from typing import Any, Literal, NamedTuple

from stemtide.core.state import BaseState
from stemtide.schema import Message

Kind = Literal["meet", "clear", "goal", "give", "take", "keep", "collect", "spare"]
ERRANDS = ("meet", "clear", "goal", "give", "take")  # each is done in one turn; the others guard cards

# How much of the chance to win a bot gives up, rather than go back on its word.
INSISTED = inf
AGREED = 1.0  # all of it, unless the game is won or lost on the spot
OFFERED = 0.1
INTENDED = 0.02
COURTESY = 0.005


class Wish(NamedTuple):
    """`value` is a place for `meet` and `clear`, a card for `give`, `take` and `keep`, and else a suit.

    `meet` ends the turn there. `goal` meets the suit's goal. `collect` and `spare` keep its cards, and
    `collect` seeks more.
    """

    seat: str
    kind: Kind
    value: str
    firmness: float
    turn: int | None = None  # in which an errand is due
    place: str | None = None  # where an errand is done
    partner: str | None = None  # the other end of a hand-over, or who may be given a kept card


class Reply(NamedTuple):
    """The answer to a wish or to a proposed plan."""

    answer: Literal["agrees", "objects", "cannot", "overruled"]
    says: list[Message]
    cost: float | None = None  # where the chance to win is calibrated
    displaces: Sequence[Wish] = ()  # the intentions or promises that cannot stand beside it


class Statement(NamedTuple):
    """A `wish` of the bot's own binds it. One of the partner's is a request, and binds nobody."""

    wish: Wish
    says: list[Message]


class Aside(NamedTuple):
    """What the bot says as it plays a `line`, or at once. It may say why a wish is `broken`."""

    says: list[Message]
    line: str | None = None
    broken: Wish | None = None


def next_turn_of(state: BaseState, seat: int, players: int) -> int:
    """The number of the turn in which the seat next has an action."""
    if state.acting_seat() == seat and state.actions_left:
        return state.turn
    return state.turn + (seat - state.current - 1) % players + 1


def sentence(code: str, **details: Any) -> Message:
    return Message(code=f"mate.{code}", details=details)
