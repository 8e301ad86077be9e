"""A plan's purpose in one line, found by comparing the table before and after it."""

from collections.abc import Iterable
from typing import Any

from stemtide.agents.words import cthulhu, pandemic
from stemtide.agents.words.trace import Trace, View, trace

_WORTH_A_SECOND_LINE = 12


def why(plan: Trace) -> dict[str, Any] | None:
    """The weightiest reason, with the next on another topic under `also`."""
    if not plan.played:
        return None
    if plan.after["result"]:
        won = plan.after["result"]["winner"] == ("bt" if plan.played[0].seat == "bt" else "team")
        return {"code": "why.win", "details": {}} if won else None
    game = pandemic if plan.before["game"] == "pandemic" else cthulhu
    ranked = sorted(game.reasons(plan), key=lambda each: -each.weight)
    if not ranked:
        idle = {line.verb for line in plan.played} <= {"pass", "continue"}
        return {"code": f"why.{plan.played[0].verb}", "details": {}} if idle else None
    best = ranked[0]
    told: dict[str, Any] = {"code": best.code, "details": best.details}
    for other in ranked:
        if other.topic != best.topic and other.weight >= _WORTH_A_SECOND_LINE:
            return {**told, "also": {"code": other.code, "details": other.details}}
    return told


def public_why(view: View, lines: Iterable[str]) -> dict[str, Any] | None:
    """The purpose that a watcher would see in these lines. The Bio-Terrorist gives none."""
    if view["seat"] == "bt":
        return None
    plan = trace(view, lines)
    only_moves = plan.told("moved") and not plan.told("cubes-removed")
    if only_moves and len(plan.played) == 1 and plan.after["actions_left"]:
        return None  # the pawn is only on its way
    told = why(plan._replace(before=_as_watched(plan.before), after=_as_watched(plan.after)))
    return told and {"code": told["code"], "details": told["details"]}


def has_secrets(view: View) -> bool:
    """Whether a plan may have been made from more than a watcher knows."""
    return view["options"].get("hands") == "hidden" or bool(
        view.get("looks") or (view.get("bt") or {}).get("hand")
    )


def _as_watched(view: View) -> View:
    """A view does not say which of its secrets others share, so all of them go."""
    if view["game"] == "cthulhu":
        return view
    hidden = view["options"]["hands"] == "hidden"
    return {
        **view,
        "seat": None,
        "looks": [],
        "players": [{**each, "hand": [], "checked": None} if hidden else each for each in view["players"]],
        "bt": view["bt"] and {**view["bt"], "hand": []},
    }
