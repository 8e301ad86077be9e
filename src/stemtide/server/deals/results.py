"""One player's results, and their sums by game, difficulty and role."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable

from stemtide.core.rules import TEAM
from stemtide.registry import plugin
from stemtide.server.deals.trend import trend_of
from stemtide.server.protocol.deals import DifficultyTally, GameTally, Group, OwnResult, Results, RoleTally
from stemtide.server.protocol.tables import Kind
from stemtide.server.store import results

GROUPS: dict[Kind, Group] = {
    "fresh": "fresh",
    "shared": "shared",
    "daily": "shared",
    "again": "known",
    "chosen": "known",
    "cardboard": "cardboard",
}


def summed(own: list[OwnResult], puzzles: int, deals: Group | None, bots: bool, hints: bool) -> Results:
    """The results in one group of deals: by default, the group of the latest game."""
    every = [each for each in own if (bots or not each.bots) and (hints or not each.hints)]
    deals = deals or (GROUPS[every[0].kind] if every else "fresh")
    groups = _grouped(every, lambda each: [GROUPS[each.kind]])
    chosen = groups.get(deals, [])
    offered = [group for group in GROUPS.values() if group != "cardboard" or group in (*groups, deals)]
    return Results(
        deals=deals,
        counts={group: len(groups.get(group, [])) for group in offered},
        games=[_of_game(*each) for each in _grouped(chosen, lambda each: [each.game]).items()],
        latest=chosen[: results.LATEST],
        unanalysed=sum(each.judged_turns is None for each in chosen),
        puzzles=puzzles,
    )


def _grouped(
    played: list[OwnResult], keys: Callable[[OwnResult], Iterable[str]]
) -> dict[str, list[OwnResult]]:
    groups = defaultdict(list)
    for each in played:
        for key in keys(each):
            groups[key].append(each)
    return groups


def _of_game(game: str, played: list[OwnResult]) -> GameTally:
    hardness = plugin(game).hardness
    by_difficulty = _grouped(played, lambda each: [results.difficulty_of(game, each.options)])
    by_role = _grouped(played, lambda each: each.roles or [each.side])
    difficulties = [
        DifficultyTally(difficulty=json.loads(key), **_tally(some)) for key, some in by_difficulty.items()
    ]
    roles = [RoleTally(role=role, **_tally(some)) for role, some in by_role.items()]
    return GameTally(
        game=game,
        **_tally(played),
        difficulties=sorted(difficulties, key=lambda each: hardness(each.difficulty)),
        roles=sorted(roles, key=lambda each: (-each.played, -each.won, each.role)),
        trend=trend_of(played),
    )


def _tally(played: list[OwnResult]) -> dict[str, int]:
    scores = [each.result["score"] if each.side == TEAM else 0 for each in played]
    won = sum(each.won for each in played)
    return {"played": len(played), "won": won, "score": sum(scores), "best": max(scores)}
