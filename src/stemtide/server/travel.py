"""The price of a move, and the cheapest ways for a pawn to go. Both are found by trying moves."""

import heapq
from itertools import count
from typing import Any, NamedTuple

from stemtide.core.journal import Journal
from stemtide.core.match import Match
from stemtide.core.rules import Rules
from stemtide.core.state import BaseState
from stemtide.server.wording import Price, Wording, wording


class Route(NamedTuple):
    pawn: str
    path: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    cost: int = 0
    spends: tuple[str, ...] = ()

    def then(self, words: Wording, price: Price) -> "Route":
        verbs, lines = (*self.verbs, words.verb.name), (*self.lines, words.line)
        return Route(self.pawn, self.path + words.places, verbs, lines, self.cost + price[0], price[1])


def price_of(rules: Rules[Any], state: BaseState, words: Wording) -> Price:
    return (0, ()) if words.priceless else _carry_out(rules, state, state.copy(), words)


def _carry_out(rules: Rules[Any], state: BaseState, after: BaseState, words: Wording) -> Price:
    words.verb.carry_out(after, words.move)
    cost = max(0, state.actions_left - after.actions_left)
    spends, kept = rules.hand(state, words.form[0]), rules.hand(after, words.form[0])
    if spends == kept:
        return cost, ()
    for card in kept:
        if card in spends:
            spends.remove(card)
    return cost, tuple(spends)


def free_routes(world: Match, pawn: str) -> list[Route]:
    """The cheapest way to each place that spends no card."""
    rules, start, probe, order = world.rules, world.state, world.copy(), count()
    # For each place, the best way found so far: its cost, and whether it has to end there.
    best = {rules.pawns(start)[pawn]: (0, False)}
    paid: set[tuple[int, int, int]] = set()
    found: list[Route] = []
    queue = [(0, False, next(order), Route(pawn), start)]
    while queue:
        cost, halted, _, route, state = heapq.heappop(queue)
        if route.path:
            if best[route.path[-1]] != (cost, halted):
                continue
            found.append(route)
        if halted or state.waiting() != "action":
            continue
        probe.state = state
        for words in map(wording, probe.legal_moves(1 << state.acting_seat())):
            if words.traveller != pawn or words.form in paid:
                continue
            known = best.get(words.places[-1])
            if known is not None and known <= (cost + 1, False):
                continue
            price, after, halts = _try(rules, state, words)
            rank = (cost + price[0], halts)
            if price[1]:
                paid.add(words.form)
            elif known is None or rank < known:
                best[words.places[-1]] = rank
                heapq.heappush(queue, (*rank, next(order), route.then(words, price), after))
    return found


def _try(rules: Rules[Any], state: BaseState, words: Wording) -> tuple[Price, BaseState, bool]:
    """A move's price, the state after it, and whether a route has to end there."""
    after = state.copy()
    after.journal = journal = Journal()
    after.before_move()
    price = _carry_out(rules, state, after, words)
    after.run_to_decision()
    moved_on = after.turn != state.turn or after.acting_seat() != state.acting_seat()
    return price, after, moved_on or journal.halts()
