"""The price of a move, and the cheapest ways for a pawn to go. Both are found by trying moves."""

import heapq
from typing import Any, Final

from stemtide.core import referee
from stemtide.core.journal import Journal
from stemtide.core.match import Match
from stemtide.core.moves import Moves, seat_of
from stemtide.core.rules import Rules
from stemtide.core.state import BaseState
from stemtide.core.verbs import verb_of
from stemtide.server.wording import FREE, Price, Wording, wording

Route = dict[str, Any]
_NOWHERE: Final[Route] = {"path": (), "verbs": (), "lines": ()}


def single_route(words: Wording, price: Price) -> Route:
    return _extend(_NOWHERE, words, price[0], price[1])


def _extend(route: Route, words: Wording, cost: int, spends: tuple[str, ...]) -> Route:
    return {
        "pawn": words.traveller,
        "to": words.places[-1],
        "path": route["path"] + words.places,
        "verbs": route["verbs"] + (words.verb.name,),
        "lines": route["lines"] + (words.line,),
        "cost": cost,
        "spends": spends,
    }


def price_of(rules: Rules[Any], state: BaseState, words: Wording) -> Price:
    if words.priceless:
        return FREE
    after = state.copy()
    words.verb.carry_out(after, words.move)
    spends, kept = rules.hand(state, seat_of(words.move)), rules.hand(after, seat_of(words.move))
    for card in kept:
        if card in spends:
            spends.remove(card)
    return max(0, state.actions_left - after.actions_left), tuple(spends)


def longer_routes(world: Match, pawn: str) -> list[Route]:
    """The cheapest way to each place that spends no card, where that takes more than one move."""
    rules, start, legal = world.rules, world.state, Moves()
    # For each place, the best way found so far: twice its cost, and one more if it has to end there.
    best = {rules.pawns(start)[pawn]: 0}
    is_free: dict[int, bool] = {}
    found: dict[str, Route] = {}
    stops = [(_NOWHERE, start)]
    queue = [(0, 0)]  # a cost, and which stop
    while queue:
        cost, number = heapq.heappop(queue)
        route, state = stops[number]
        for words in _ways_on(state, pawn, legal):
            place = words.places[-1]
            if place in best and best[place] <= 2 * (cost + 1):
                continue
            if words.form not in is_free:
                is_free[words.form] = not price_of(rules, state, words)[1]
            if not is_free[words.form]:
                continue
            actions, after, halts = _try(state, words)
            rank = 2 * (cost + actions) + halts
            if place not in best or rank < best[place]:
                best[place], found[place] = rank, _extend(route, words, cost + actions, ())
                if not halts and after.waiting() == "action":
                    heapq.heappush(queue, (cost + actions, len(stops)))
                    stops.append((found[place], after))
    return [route for route in found.values() if len(route["lines"]) > 1]


def _ways_on(state: BaseState, pawn: str, legal: Moves) -> list[Wording]:
    referee.list_moves(state, legal)
    ways, mover = [], state.acting_seat()
    for index in range(legal.size):
        move = legal.at(index)
        if seat_of(move) == mover and verb_of(move).travels():
            words = wording(move)
            if words.traveller == pawn:
                ways.append(words)
    return ways


def _try(state: BaseState, words: Wording) -> tuple[int, BaseState, bool]:
    """The actions that a move takes, the state after it, and whether a route has to end there."""
    after = state.copy()
    after.journal = journal = Journal()
    after.before_move()
    words.verb.carry_out(after, words.move)
    actions = max(0, state.actions_left - after.actions_left)
    after.run_to_decision()
    return actions, after, journal.halts() or after.turn != state.turn
