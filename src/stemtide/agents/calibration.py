"""Where the network's value may be stated as a chance to win, as measured in docs/researchers/agents.md."""

from collections.abc import Mapping
from typing import Any

from stemtide.registry import plugin

ALWAYS = "always"
LAST_TURNS = 4
_DIGITS = 4
LEAST_CHANCE = 0.0001
CERTAINTY = 1e-9  # a game that is over is valued nearer than this to 0 or 1


def is_calibrated(view: Mapping[str, Any], level: str = "expert") -> bool:
    """Whether games like this one are won about as often as this agent would say."""
    # The novice's score is hand-written.
    return level != "novice" and plugin(view["game"]).knowledge().is_calibrated(view["options"])


def situations(view: Mapping[str, Any], level: str = "expert") -> list[str]:
    """The names under which a weights file may hold corrections for this position."""
    game = plugin(view["game"])
    kinds = game.knowledge().situations(view["options"])
    kinds += ["master"] * (level == "master") + ["opponent"] * (view["seat"] in game.rules().opponents)
    late = [f"{name}-late" for name in kinds] + ["last-turns"]
    return [ALWAYS, *kinds, *late * (view["turns_left"] <= LAST_TURNS)]


def rounded(chance: float) -> float:
    """The chance to four digits. Only certainty becomes 0 or 1."""
    if min(chance, 1 - chance) < CERTAINTY:
        return float(round(chance))
    return round(min(max(float(chance), LEAST_CHANCE), 1 - LEAST_CHANCE), _DIGITS)


def points(chance: float) -> int:
    """The chance in whole percentage points, as a page rounds it: halves go up."""
    return (round(chance / LEAST_CHANCE) + 50) // 100
