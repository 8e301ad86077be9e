"""Describes a seat's moves so that the client can offer them without knowing a rule.

Prices and routes are found by trying moves on a world dealt from the seat's view, so they show no secret.
"""

import heapq
from dataclasses import dataclass
from itertools import count
from typing import Any

from stemtide.core import referee
from stemtide.core.flow import CONTINUE, PASS
from stemtide.core.journal import Journal
from stemtide.core.match import Match
from stemtide.core.moves import Moves, arguments, is_unfinished, seat_of
from stemtide.core.names import SEATS
from stemtide.core.notation import NO_SEAT, spell
from stemtide.core.state import BaseState
from stemtide.core.verbs import verb_of
from stemtide.messages.errors import IllegalMove, refusal


@dataclass(frozen=True)
class _Route:
    pawn: str
    path: tuple[str, ...] = ()
    moves: tuple[int, ...] = ()
    cost: int = 0
    spends: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "pawn": self.pawn,
            "to": self.path[-1],
            "path": list(self.path),
            "verbs": [verb_of(move).name for move in self.moves],
            "lines": [spell(move, NO_SEAT) for move in self.moves],
            "cost": self.cost,
            "spends": list(self.spends),
        }


class Offers:
    """`seats` is the set of those whose moves the viewer may see."""

    def __init__(self, world: Match, seats: int) -> None:
        self._world = world
        self._rules = world.rules
        self._seats = seats
        self._legal = world.legal_moves(seats)

    def moves(self) -> list[dict[str, Any]]:
        return [self._describe(move) for move in self._legal]

    def next_parts(self, part: int) -> list[dict[str, Any]]:
        moves = Moves()
        referee.list_next_parts(self._world.state, part, moves)
        return [self._describe(moves.at(index)) for index in range(moves.size)]

    def _describe(self, move: int) -> dict[str, Any]:
        verb = verb_of(move)
        named = _named_arguments(move)
        if verb.suffix:
            named.append({"slot": verb.suffix, "kind": "word", "id": verb.suffix})
        cost, spends = self._price(self._world.state, move)
        return {
            "seat": SEATS.id(seat_of(move)),
            "text": spell(move, NO_SEAT),
            "verb": verb.name,
            "args": named,
            "unfinished": is_unfinished(move),
            "cost": cost,
            "spends": spends,
        }

    def _price(self, state: BaseState, move: int) -> tuple[int, list[str]]:
        """The actions and the cards that a move takes."""
        verb = verb_of(move)
        if is_unfinished(move) or verb is PASS or verb is CONTINUE:
            return 0, []
        after = state.copy()
        verb.carry_out(after, move)
        spends = self._rules.hand(state, seat_of(move))
        for card in self._rules.hand(after, seat_of(move)):
            if card in spends:
                spends.remove(card)
        return max(0, state.actions_left - after.actions_left), spends

    def routes(self) -> list[dict[str, Any]]:
        """Every single move of a pawn, and the cheapest longer way to each place that needs no card."""
        state = self._world.state
        singles = [
            self._extend(_Route(_pawn_of(move)), state, move) for move in self._legal if _travels(move)
        ]
        longer = [
            route for pawn in sorted({each.pawn for each in singles}) for route in self._free_routes(pawn)
        ]
        return [route.to_json() for route in singles + [each for each in longer if len(each.moves) > 1]]

    def _extend(self, route: _Route, state: BaseState, move: int) -> _Route:
        cost, spends = self._price(state, move)
        places = [each["id"] for each in _named_arguments(move) if each["kind"] == "place"]
        return _Route(
            route.pawn, (*route.path, *places), (*route.moves, move), route.cost + cost, tuple(spends)
        )

    def _free_routes(self, pawn: str) -> list[_Route]:
        start, order = self._world.state, count()
        reached = {self._rules.pawns(start)[pawn]}
        found: list[_Route] = []
        # Of equally cheap routes, one that can be walked on from comes first.
        queue = [(0, False, next(order), _Route(pawn), start)]
        while queue:
            _, halted, _, route, state = heapq.heappop(queue)
            if route.path:
                if route.path[-1] in reached:
                    continue
                reached.add(route.path[-1])
                found.append(route)
            for move in [] if halted else _travel_moves(state, pawn):
                longer = self._extend(route, state, move)
                if not longer.spends and longer.path[-1] not in reached:
                    after, halts = _try(state, move)
                    heapq.heappush(queue, (longer.cost, halts, next(order), longer, after))
        return found

    def unavailable(self, viewer: int) -> dict[str, dict[str, Any]]:
        """Why each of the viewer's buttons, and each card in sight, cannot be used now."""
        state = self._world.state
        wanted = {name: (name, viewer) for name in self._rules.buttons(state, viewer)}
        for seat in self._world.seats():
            number = SEATS.find(seat)
            if self._seats >> number & 1:
                wanted |= {
                    f"{seat}:{card}": (card, number) for card in self._rules.playable_cards(state, number)
                }
        usable = {(verb_of(move).name, seat_of(move)) for move in self._legal}
        reasons = {key: self._why_not(*use) for key, use in wanted.items() if use not in usable}
        return {key: {"code": f"refusal.{why.code}", "details": why.details} for key, why in reasons.items()}

    def _why_not(self, name: str, seat: int) -> IllegalMove:
        state = self._world.state
        if state.is_over():
            return refusal("game-over")
        forms = self._rules.notation.forms(name)
        verb = next((form for form in forms if form.is_for(state, seat)), forms[0])
        return verb.why_not_now(state, seat) or verb.why_no_move(state, seat) or refusal("not-possible")


def _named_arguments(move: int) -> list[dict[str, str]]:
    slots = [(verb_of(move).slot(index), value) for index, value in enumerate(arguments(move))]
    return [{"slot": slot.name, "kind": slot.kind, "id": slot.names.id(value)} for slot, value in slots]


def _travels(move: int) -> bool:
    return verb_of(move).travels() and not is_unfinished(move)


def _pawn_of(move: int) -> str:
    named = [each["id"] for each in _named_arguments(move) if each["slot"] == "pawn"]
    return named[0] if named else SEATS.id(seat_of(move))


def _travel_moves(state: BaseState, pawn: str) -> list[int]:
    moves = Moves()
    referee.list_moves(state, moves)
    listed = [moves.at(index) for index in range(moves.size)]
    return [move for move in listed if _travels(move) and _pawn_of(move) == pawn]


def _try(state: BaseState, move: int) -> tuple[BaseState, bool]:
    """The state after a move, and whether a route has to end there."""
    after = state.copy()
    after.journal = journal = Journal()
    referee.play(after, move)
    moved_on = (after.turn, after.acting_seat()) != (state.turn, state.acting_seat())
    return after, moved_on or journal.halts()
