"""What the puzzles and lessons of Pandemic and On the Brink need."""

from typing import Any

from stemtide.agents.explain.trace import Trace, View
from stemtide.agents.puzzles.kit import PuzzleKit
from stemtide.games.pandemic.ai.suits import COLOUR_OF

_VARIANTS: list[dict[str, Any]] = [
    *[{"epidemics": 5}, {"epidemics": 6}] * 4,
    {"brink": True},
    {"challenges": ["mutation"]},
    {"challenges": ["virulent-strain"]},
]


class PandemicPuzzles(PuzzleKit):
    options = [{"players": players, "epidemics": 5, **more} for players in (2, 3, 4) for more in _VARIANTS]
    goal_event = "cured"

    def is_basic(self, view: View) -> bool:
        return not view["options"]["brink"] and not view["options"]["challenges"]

    def threats(self, view: View) -> dict[str, int]:
        return {city: cubes.get(COLOUR_OF[city], 0) for city, cubes in view["cubes"].items()}

    def fights(self, plan: Trace) -> bool:
        return bool(plan.lines_of("treat"))


KIT = PandemicPuzzles()
