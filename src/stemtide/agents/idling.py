"""Keeps a plan from giving up actions that could have cleared something.

A pawn may still wait where it is needed. But the network often prefers a pass for no such reason.
"""

from collections.abc import Iterator
from typing import Any

from stemtide.agents.planner import Planner, ScoredPlan
from stemtide.agents.refinement import in_order
from stemtide.agents.search.node import Node
from stemtide.core import referee
from stemtide.core.flow import PASS
from stemtide.core.moves import verb_code_of
from stemtide.core.rules import Rules
from stemtide.core.verbs import verb_of
from stemtide.registry import plugin

_ALIKE = 0.005  # plans whose chances are this near cannot be told apart
_ALIKE_IF_DESPERATE = 0.05  # as a share of the chance


def without_idling(planner: Planner, rules: Rules[Any], options: list[ScoredPlan]) -> list[ScoredPlan]:
    """Prefer to a pass a plan as good that clears more, and to any idling the same plan with more cleared."""
    best, turn = options[0], _Turn(planner, rules)
    if any(map(_is_pass, best.moves())):
        least = best.chance - min(_ALIKE, _ALIKE_IF_DESPERATE * best.chance)
        alike = [each for each in options if each.chance >= least]
        best = next((each for each in alike if turn.achieves_more(each.end, best.end)), best)
    if turn.idles(best.end) and (ends := turn.dominating(best.end)):
        planner.evaluator.evaluate(ends)
        best = ScoredPlan(min(ends, key=lambda end: (turn.pieces(end), -end.value)), best.chance)
    if best is options[0]:
        return options
    return in_order([best, *(each for each in options if each.moves() != best.moves())])


class _Turn:
    def __init__(self, planner: Planner, rules: Rules[Any]) -> None:
        self._knowledge = knowledge = plugin(rules.name).knowledge()
        self._planner, self._rules = planner, rules
        self._teamwork, self._yardstick = knowledge.teamwork, knowledge.explainer.yardstick

    def pieces(self, end: Node) -> int:
        return sum(self._yardstick.pieces(self._view(end)).values())

    def achieves_more(self, end: Node, other: Node) -> bool:
        keeps_goals = self._knowledge.goals_met(end.state) >= self._knowledge.goals_met(other.state)
        return keeps_goals and self.pieces(end) < self.pieces(other)

    def idles(self, end: Node) -> bool:
        """Whether the plan passes, or moves a pawn for nothing."""
        path = end.path()
        if any(node.guesses for node in path):
            return False  # it will be made again after the draw
        return any(
            _is_pass(node.move) or self._is_needless(node, path[index + 1 :])
            for index, node in enumerate(path)
        )

    def dominating(self, end: Node) -> list[Node]:
        """The ends of the plans that leave everything as this one does, but for fewer pieces."""
        planned = self._view(end)
        return [
            each for each in self._detours(end) if self._yardstick.only_clears_more(self._view(each), planned)
        ]

    def _is_needless(self, node: Node, rest: list[Node]) -> bool:
        """Whether the rest of the plan leads the pawns to the same places without this move."""
        if node.parent is None or not rest or not verb_of(node.move).travels:
            return False
        without = node.parent
        for later in rest:
            if not without.goes_on or not referee.is_legal(without.state, later.move):
                return False
            without = self._planner.beam.follow(without, later.move)
        return self._places(without) == self._places(rest[-1])

    def _detours(self, end: Node) -> Iterator[Node]:
        """Depth-first search for the plans that differ only by free moves, and end at the same places."""
        planner, path, places = self._planner, end.path(), self._places(end)
        assert path[0].parent is not None
        stack = [(path[0].parent, [node.move for node in path if not self._is_free(node.move)])]
        seen = set[tuple[int, ...]]()
        while stack:
            node, to_play = stack.pop()
            state, astray = node.state, sum(map(str.__ne__, self._places(node), places))
            key = (planner.adapter.position_hash(state), state.actions_left, node.rolls, *to_play)
            if key in seen or node.rolls > end.rolls or astray > state.actions_left + len(to_play):
                continue
            seen.add(key)
            if node.ends_plan and not to_play and not astray and _deferred(node) == _deferred(end):
                yield node
            if node.goes_on:
                planner.generator.fill(state, with_rare=bool(to_play), must_move=not node.ends_plan)
                stack += [
                    (planner.beam.follow(node, move), _without(to_play, move))
                    for move in map(planner.generator.moves.at, range(planner.generator.moves.size))
                    if move in to_play or self._is_free(move)
                ]

    def _is_free(self, move: int) -> bool:
        return _is_pass(move) or verb_of(move).name in self._teamwork.free_verbs

    def _places(self, node: Node) -> list[str]:
        state: Any = node.state
        return [self._teamwork.place_of(state, seat) for seat in range(len(state.players))]

    def _view(self, node: Node) -> dict[str, Any]:
        return self._rules.view(node.state, node.viewer)


def _is_pass(move: int) -> bool:
    return bool(verb_code_of(move) == PASS.code)


def _deferred(node: Node) -> tuple[int, int]:
    return node.deferred_rolls, node.deferred_draws


def _without(moves: list[int], move: int) -> list[int]:
    index = moves.index(move) if move in moves else len(moves)
    return moves[:index] + moves[index + 1 :]
