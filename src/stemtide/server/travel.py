"""The price of a move, and the cheapest ways for a pawn to go. Both are found by trying moves."""

import heapq
from itertools import count
from typing import Any

from stemtide.core.journal import Journal
from stemtide.core.match import Match
from stemtide.core.rules import Rules
from stemtide.core.state import BaseState
from stemtide.server.wording import Price, Wording, wording

Route = dict[str, Any]
_NOWHERE: Route = {"path": (), "verbs": (), "lines": ()}


def single_route(words: Wording, price: Price) -> Route:
    return _extend(_NOWHERE, words, *price)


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
        return 0, ()
    after = state.copy()
    words.verb.carry_out(after, words.move)
    spends, kept = rules.hand(state, words.form[0]), rules.hand(after, words.form[0])
    for card in kept:
        if card in spends:
            spends.remove(card)
    return max(0, state.actions_left - after.actions_left), tuple(spends)


def longer_routes(world: Match, pawn: str) -> list[Route]:
    """The cheapest way to each place that spends no card, where that takes more than one move."""
    rules, start, probe, order = world.rules, world.state, world.copy(), count()
    mover = start.acting_seat()
    # For each place, the best way found so far: its cost, and whether it has to end there.
    best = {rules.pawns(start)[pawn]: (0, False)}
    is_free: dict[tuple[int, int, int], bool] = {}
    found: dict[str, Route] = {}
    queue = [(0, next(order), _NOWHERE, start)]
    while queue:
        cost, _, route, probe.state = heapq.heappop(queue)
        good_enough = (cost + 1, False)
        for words in map(wording, probe.legal_moves(1 << mover)):
            if words.traveller != pawn:
                continue
            place = words.places[-1]
            if place in best and best[place] <= good_enough:
                continue
            if words.form not in is_free:
                is_free[words.form] = not price_of(rules, probe.state, words)[1]
            if not is_free[words.form]:
                continue
            actions, after, halts = _try(probe.state, words)
            if place not in best or (cost + actions, halts) < best[place]:
                best[place] = cost + actions, halts
                found[place] = _extend(route, words, cost + actions, ())
                if not halts and after.waiting() == "action":
                    heapq.heappush(queue, (cost + actions, next(order), found[place], after))
    return [route for route in found.values() if len(route["lines"]) > 1]


def _try(state: BaseState, words: Wording) -> tuple[int, BaseState, bool]:
    """The actions that a move takes, the state after it, and whether a route has to end there."""
    after = state.copy()
    after.journal = journal = Journal()
    after.before_move()
    words.verb.carry_out(after, words.move)
    actions = max(0, state.actions_left - after.actions_left)
    after.run_to_decision()
    return actions, after, journal.halts() or after.turn != state.turn
