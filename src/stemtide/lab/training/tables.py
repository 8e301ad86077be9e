"""The mix of games that a network is trained on."""

from random import Random
from typing import Any

_CHALLENGES: dict[tuple[str, ...], int] = {
    (): 62,
    ("mutation",): 13,
    ("virulent-strain",): 13,
    ("mutation", "virulent-strain"): 3,
    ("bio-terrorist",): 8,
    ("bio-terrorist", "virulent-strain"): 1,
}
_FIRST_GAME = ["operations-expert", "medic", "researcher", "scientist"]


def options_for(game: str, random: Random) -> dict[str, Any]:
    return _pandemic(random) if game == "pandemic" else _cthulhu(random)


def _pandemic(random: Random) -> dict[str, Any]:
    challenges = list(_weighted(random, _CHALLENGES))
    brink = bool(challenges) or random.random() < 0.1
    sizes = {2: 36, 3: 24, 4: 36, 5: 10 if brink and "bio-terrorist" not in challenges else 0}
    options: dict[str, Any] = {
        "players": _weighted(random, sizes),
        "epidemics": _weighted(random, {4: 40 if challenges else 20, 5: 50, 6: 26, 7: 6 if brink else 0}),
        "brink": brink,
        "challenges": challenges,
        "edition": _weighted(random, {2009: 4, 2013: 1}),
    }
    if not challenges and random.random() < 0.15:
        options["events"] = []
        if options["players"] == len(_FIRST_GAME):  # the team that published agents are measured with
            options["roles"] = random.sample(_FIRST_GAME, len(_FIRST_GAME))
    return options


def _cthulhu(random: Random) -> dict[str, Any]:
    return {
        "players": _weighted(random, {2: 3, 3: 4, 4: 3}),
        "difficulty": _weighted(random, {"introductory": 1, "standard": 2, "expert": 1}),
    }


def _weighted(random: Random, weights: dict[Any, int]) -> Any:
    return random.choices(list(weights), list(weights.values()))[0]
