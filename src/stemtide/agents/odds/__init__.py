"""The odds of the coming draw, worked out from a view alone. docs/advice.md says what they leave out."""

from collections.abc import Mapping
from typing import Any

from stemtide._api.games import imagine
from stemtide.agents.odds import cthulhu, pandemic

_DIGITS = 6


def odds(view: Mapping[str, Any]) -> dict[str, Any]:
    """`hazard` is the chance of an epidemic or Evil Stirs. Each place has `drawn` and `outbreak`."""
    return odds_in(view, imagine(view, 0).state)


def odds_in(view: Mapping[str, Any], state: Any) -> dict[str, Any]:
    """For a caller that has a world of this view at hand. It is asked only who is protected."""
    hazard, places = (pandemic if view["game"] == "pandemic" else cthulhu).work_out(view, state)
    return {
        "hazard": round(hazard, _DIGITS),
        "places": {
            place: {"drawn": round(drawn, _DIGITS), "outbreak": round(outbreak, _DIGITS)}
            for place, (drawn, outbreak) in places.items()
        },
    }
