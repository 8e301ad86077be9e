"""What the puzzles and lessons of Reign of Cthulhu need."""

from stemtide.agents.explain.trace import Trace, View
from stemtide.agents.puzzles.kit import PuzzleKit


class CthulhuPuzzles(PuzzleKit):
    options = [
        {"players": players, "difficulty": difficulty}
        for players in (2, 3, 4)
        for difficulty in ("introductory", "standard")
    ]
    goal_event = "sealed"

    def threats(self, view: View) -> dict[str, int]:
        return dict(view["cultists"])

    def fights(self, plan: Trace) -> bool:
        """What a sealed gate removes comes by itself."""
        return bool(plan.lines_of("defeat", "lure", "alhazreds-flame"))


KIT = CthulhuPuzzles()
