"""What a game must provide for two plans to be compared, and the claims that a comparison makes."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from enum import Flag, auto
from functools import cached_property
from typing import Any, NamedTuple

from stemtide.agents.explain.reasons import Roads, team
from stemtide.agents.explain.trace import GameEvent, Played, Trace, View
from stemtide.agents.suits import Suits
from stemtide.schema import Step


class Aspect(Flag):
    """The parts of a position. A claim is about one or more, and counts as much as they do."""

    BOARD = auto()
    PAWNS = auto()
    CARDS = auto()  # and whatever else is neither of the others
    DICE = auto()  # the rolls on the way, which no position shows


class Claim(NamedTuple):
    """True of one plan and false of the other. `details["other"]`, if given, is the other plan's figure."""

    weight: float  # meeting a goal weighs 100
    kind: str  # of the mistake that the other plan makes
    aspect: Aspect
    code: str
    details: dict[str, Any]
    follow_up: Sequence[Step] = ()


def claim(weight: float, kind: str, aspect: Aspect, code: str, /, **details: Any) -> Claim:
    return Claim(weight, kind, aspect, code, details)


class Pieces(NamedTuple):
    """The enemy pieces of one colour at one place."""

    place: str
    colour: str | None = None


class Yardstick(Suits):
    """A goal is one of the things that the team must achieve to win. It goes by the id of its suit."""

    roads: Roads
    full: int  # one piece more than this overflows a place
    board_keys: Sequence[str]  # the keys of a view that make up `Aspect.BOARD`
    tally_keys: Sequence[str] = ("supply",)  # these change too when pieces are cleared
    needed_colours: Collection[str] = ()  # a goal may need a piece of these on the board
    last_verbs: Collection[str]  # these meet a goal or gain a card for it
    idle_verbs: Collection[str]  # these never help with either

    @abstractmethod
    def open_goals(self, view: View) -> list[str]:
        """Those that are met with cards of their own."""

    @abstractmethod
    def goals_in(self, game_events: Iterable[GameEvent]) -> list[str]:
        """The goals that these have met."""

    @abstractmethod
    def sites(self, view: View, goal: str) -> Collection[str]:
        """Where the goal can be met."""

    @abstractmethod
    def meeting_places(self, giver: Any, taker: Any, card: str) -> Collection[str]:
        """Where the card can change hands."""

    @abstractmethod
    def pieces(self, view: View) -> dict[Pieces, int]: ...

    def only_clears_more(self, view: View, other: View) -> bool:
        """Whether the first view has fewer pieces, none that the other lacks, and is the same otherwise."""
        left, others = Counter(self.pieces(view)), Counter(self.pieces(other))
        return (
            left < others
            and not any(each.colour in self.needed_colours for each in others - left)
            and all(view[key] == other[key] for key in view.keys() - {*self.board_keys, *self.tally_keys})
        )

    def is_wasted(self, line: Played) -> bool:
        """Whether the line plays a card that does nothing."""
        return False

    def hubs(self, view: View) -> Collection[str]:
        """The places that are one free move from each other."""
        return ()

    def slack(self, player: Any) -> int:
        """How many cards for a goal the player's role may save in a turn, or gain in a way of its own."""
        return 0

    def foresees(self, view: View) -> bool:
        """Whether the view shows enough to tell all that the team can do in its next turns."""
        return True

    @abstractmethod
    def end_turn(self, state: Any) -> None:
        """Begin the next player's turn, in a state that has no step pending."""

    @abstractmethod
    def claims(self, better: "End", other: "End") -> Iterable[Claim]:
        """The game's own, beside those of `differences`."""


class End:
    """Where a plan leaves the game. It has only cards that the seat knew of before, so it holds no guess."""

    def __init__(self, plan: Trace, yardstick: Yardstick, revealing_verbs: Collection[str]) -> None:
        self.plan, self.view, self.yardstick = plan, plan.after, yardstick
        self.game: str = plan.before["game"]
        known = _cards_of(plan.before["players"]).union(plan.before["player_discards"])
        self.plays = [line for line in plan.played if line.verb in known]
        # A card that turns up others is the plan's last, and `after` is from just before it.
        self.looks = {line.verb for line in plan.played[-1:]}.intersection(revealing_verbs)
        self.players = {
            seat: {**player, "hand": [card for card in player["hand"] if card in known - self.looks]}
            for seat, player in team(plan.after).items()
        }
        self.cards = _cards_of(self.players.values()) - self.looks
        # A plan that stops at a look or a guess leaves actions, with which it could still do anything.
        self.actions_left: int = plan.after["actions_left"] or 0
        self.passed: int = sum(each["count"] for each in plan.emitted("passed"))
        self.goals = yardstick.open_goals(plan.after)
        self.pieces = yardstick.pieces(plan.after)
        self.found: dict[object, Any] = {}  # what is expensive to work out, for the next comparison

    def held(self, seat: str, goal: str) -> int:
        return self.yardstick.held(self.players[seat], goal)

    def price(self, seat: str, goal: str) -> int:
        return self.yardstick.price(self.players[seat], goal)

    def lacks(self, seat: str, goal: str) -> int:
        return self.yardstick.lacking(self.players[seat], goal)

    def least_lack(self, goal: str) -> int:
        return min(self.lacks(seat, goal) for seat in self.players)

    def shows_hand(self, seat: str) -> bool:
        """Whether the seat's cards for the goals can be counted."""
        player = team(self.plan.before)[seat]
        return bool(len(player["hand"]) == player["hand_size"])

    def at(self, seat: str) -> str:
        return str(self.players[seat]["at"])

    @cached_property
    def moves(self) -> dict[str, dict[str, int]]:
        """For each seat, the moves to each place that spend no card."""
        roads, hubs = self.yardstick.roads, self.yardstick.hubs(self.view)
        return {seat: roads.distances(self.at(seat), hubs) for seat in self.players}

    def nearest(self, place: str) -> int:
        return min(moves[place] for moves in self.moves.values())


def _cards_of(players: Iterable[Any]) -> set[str]:
    return {card for each in players for card in (*each["hand"], each.get("stored")) if card}
