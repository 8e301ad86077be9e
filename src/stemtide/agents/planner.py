"""Ranks the ways to go on from a decision, in one determinization."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from stemtide.agents.features.inputs import FeatureBatch
from stemtide.agents.search.adapter import SearchAdapter
from stemtide.agents.search.beam import Beam, BeamWidth
from stemtide.agents.search.evaluator import Evaluator
from stemtide.agents.search.move_generator import MoveGenerator
from stemtide.agents.search.node import Node
from stemtide.agents.search.sampler import Sampler
from stemtide.agents.search.win_search import WinSearch
from stemtide.core import referee
from stemtide.core.bits import has
from stemtide.core.chance import AGENT_STREAM, Chance, Seed
from stemtide.core.flow import CONTINUE
from stemtide.core.state import TEAM_WINS, BaseState

ValueFunction = Callable[[FeatureBatch], list[float]]
_EQUAL = 1e-12
_MOST_OPTIONS = 60


def is_won(state: BaseState) -> bool:
    return state.ending is not None and state.ending.winner == TEAM_WINS


@dataclass(frozen=True)
class ScoredPlan:
    """One way to go on: the node where it ends, and the team's chance to win after it."""

    end: Node
    chance: float
    preference: float = 0.0  # added to the chance when plans are ranked

    def moves(self) -> list[int]:
        """The moves up to the first guessed card, with the `continue` of a last window that would open."""
        moves = []
        for node in self.end.path():
            moves.append(node.move)
            if node.guesses:
                return moves
        state = self.end.state
        if self.end.closed and state.pending.step.asks(state, state.pending.detail):
            moves.append(CONTINUE.by(state.current))
        return moves


class Planner:
    """One game's beam search and sampler. They hold scratch space, so each thread needs its own."""

    def __init__(self, adapter: SearchAdapter[Any], value_function: ValueFunction, seed: Seed) -> None:
        self.adapter = adapter
        self.evaluator = Evaluator(adapter, value_function)
        self.generator = MoveGenerator(adapter, adapter.move_filters)
        self.beam = Beam(adapter, self.evaluator, self.generator)
        self.sampler = Sampler(adapter, self.evaluator, seed)
        self.win_search = WinSearch(adapter, self.beam)
        self._seed = seed
        self._streams = count()

    def begin(self, state: BaseState, allies: int, refused: list[int]) -> None:
        """Start a decision. Its result depends on these arguments, and on no earlier decision."""
        for generator in self.generator, self.win_search.generator:
            generator.allies = allies
            generator.refuse(refused)
        self._streams = count(state.turn << 12)

    def next_stream(self) -> int:
        return next(self._streams)

    def search(self, state: BaseState, seat: int, width: BeamWidth) -> list[ScoredPlan]:
        """The plans that beam search finds, best first."""
        ends = self.beam.search(state, seat, width).ends
        return [ScoredPlan(end, end.chance()) for end in ends[:_MOST_OPTIONS]]

    def try_each(
        self, state: BaseState, seat: int, samples: int, *, needs_chance: bool = False
    ) -> list[ScoredPlan]:
        """Flat Monte Carlo, for a decision that is not searched: each answer gets so many samples.

        A sole answer is sampled only if its chance is wanted (`needs_chance`).
        """
        ends = self.answers(state)
        chances = (
            self.sampler.chances(ends, self.next_stream(), samples)
            if needs_chance or len(ends) > 1
            else [0.5]
        )
        sign = -1 if self.adapter.opposes(state, seat) else 1
        # Where nothing tells the answers apart, as with a hiding place, none should be predictable.
        toss = Chance(self._seed, AGENT_STREAM, self.next_stream())
        order = [sign * chance + _EQUAL * int(toss.below(1000)) for chance in chances]
        ranked = sorted(range(len(ends)), key=order.__getitem__, reverse=True)
        return [ScoredPlan(ends[index], chances[index]) for index in ranked]

    def answers(self, state: BaseState) -> list[Node]:
        """A node for each move worth trying, left for the sampler to play, and one that closes a window."""
        root, is_window = Node(state, None, 0), state.pending.step.window and not state.part
        self.generator.fill(state, with_rare=True, must_move=not is_window)
        ends = [
            Node(state, root, self.generator.moves.at(index)) for index in range(self.generator.moves.size)
        ]
        for end in ends:
            end.peeking = True
        root.closed = is_window
        return [*ends, root] if is_window else ends

    def has_a_decision(self, state: BaseState, seat: int) -> bool:
        """Whether the seat must decide, or has a move worth weighing."""
        if referee.decider(state) == seat:
            return True
        self.generator.fill(state, with_rare=True, must_move=False)
        return has(self.generator.moves.seats, seat)
