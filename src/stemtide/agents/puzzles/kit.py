"""What a game provides for its puzzles. Each has a kit in its `ai/puzzles.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from stemtide.agents.explain.trace import Trace, View


class PuzzleKit(ABC):
    options: Sequence[Mapping[str, Any]]  # of the games to mine, which must keep no secrets between seats
    goal_event: str  # the kind of the log's entry for a goal that is met

    def is_basic(self, view: View) -> bool:
        """Whether the game has only the rules that a lesson can take as known."""
        return True

    @abstractmethod
    def threats(self, view: View) -> dict[str, int]:
        """How many pieces each place has towards an overflow."""

    @abstractmethod
    def fights(self, plan: Trace) -> bool:
        """Whether the plan spends a move on enemy pieces."""
