"""Judges a turn that somebody has played, from what its seat knew."""

from contextlib import suppress
from typing import Any, Literal

from stemtide.agents.calibration import is_calibrated, rounded
from stemtide.agents.explain.trace import View
from stemtide.agents.planner import is_won
from stemtide.agents.puzzles.attempt import Attempt, attempt_of
from stemtide.agents.puzzles.proof import wins_surely
from stemtide.agents.puzzles.scales import Scales
from stemtide.agents.puzzles.task import Task
from stemtide.agents.review.completion import Plan
from stemtide.messages.errors import IllegalMove

EQUAL = 0.025  # a plan whose chance is within this of the solution's is as good
CLOSE = 0.05  # and one within this is no failure, though there is a better
_SHARE_OF_A_MISTAKE = 1 / 3  # of what it cost: an answer must win back the rest
_CANDIDATES = 6
_KINDEST_FIRST = "solved", "close", "wrong"
Verdict = Literal["solved", "close", "wrong", "same", "unsure", "early"]


def plan_of(view: View, lines: list[str]) -> Plan:
    """The lines, as far as the view can follow them. A search completes what is left of the turn."""
    return tuple(_followed(view, lines).moves)


def _followed(view: View, lines: list[str]) -> Attempt:
    attempt = Attempt(view)
    with suppress(IllegalMove):
        for line in lines:
            attempt.play(line)
    return attempt


def judge(task: Task, lines: list[str]) -> dict[str, Any]:
    """The `verdict`, with the plan's `risk` or the `chances` of it and of others, where they matter.

    A plan is the `same` if it repeats a mistake, and `unsure` if it wins but a roll can spoil that. It is
    `early` if it stops at a look with actions left, unless the solution does too.
    """
    attempt = attempt_of(task.view, lines)
    plan = tuple(attempt.moves)
    if wins_surely(task.view, plan):
        return _judgement("solved", chances={"yours": 1.0} if task.kind == "line" else {})
    if attempt.looks_early and task.kind != "line" and not _followed(task.view, task.solution).looks_early:
        return _judgement("early")
    if task.kind == "win":
        return _judgement("unsure" if is_won(attempt.match.state) else "wrong")
    scales = Scales(task.view)
    if task.kind == "survive":
        risk = scales.risk(plan)
        return _judgement("wrong" if risk else "solved", risk)
    if task.kind == "line":
        plans = {"yours": plan, "best": max(plan, best_plan(scales), key=scales.chance)}
        chances = {name: scales.chance(each) for name, each in plans.items()}
        return _stated(task, _by_loss(chances["best"] - chances["yours"], EQUAL / 2, CLOSE), chances)
    return _against_the_solution(task, scales, plan)


def _against_the_solution(task: Task, scales: Scales, plan: Plan) -> dict[str, Any]:
    """The kinder of two depths of search decides, and all the figures are of that depth."""
    plans = {"yours": plan}
    if task.kind == "mistake":
        plans["played"] = plan_of(task.view, task.trap)
    aim = "better" if task.kind == "mistake" else "solution"
    plans[aim] = plan_of(task.view, task.solution)
    depths = [{name: scales.chance(each) for name, each in plans.items()}]
    if "played" in plans and scales.are_alike(plan, plans["played"]):
        return _stated(task, "same", depths[0])
    if depths[0][aim] - depths[0]["yours"] > EQUAL:
        depths.append({name: min(max(scales.deep_chance(each), 0), 1) for name, each in plans.items()})
    chances = min(depths, key=lambda each: _KINDEST_FIRST.index(_verdict_of(each, aim)))
    return _stated(task, _verdict_of(chances, aim), chances)


def _verdict_of(chances: dict[str, float], aim: str) -> Verdict:
    loss = chances[aim] - chances["yours"]
    if "played" not in chances:
        return _by_loss(loss, EQUAL, CLOSE)
    allowed = max(chances[aim] - chances["played"], 0) * _SHARE_OF_A_MISTAKE
    return _by_loss(loss, min(allowed, EQUAL), 2 * allowed)


def _stated(task: Task, verdict: Verdict, chances: dict[str, float]) -> dict[str, Any]:
    shown = {name: rounded(each) for name, each in chances.items()}
    return _judgement(verdict, chances=shown if is_calibrated(task.view) else {})


def best_plan(scales: Scales) -> Plan:
    return scales.sure_win() or scales.best_plans(_CANDIDATES)[0]


def loss_of(scales: Scales, plan: Plan, solution: Plan) -> float:
    """How far a plan falls short. It has the benefit of the doubt between the two depths of search."""
    loss = scales.chance(solution) - scales.chance(plan)
    return loss if loss <= EQUAL else min(loss, scales.deep_chance(solution) - scales.deep_chance(plan))


def _by_loss(loss: float, equal: float, close: float) -> Verdict:
    return "solved" if loss <= equal else "close" if loss <= close else "wrong"


def _judgement(
    verdict: Verdict, risk: float | None = None, chances: dict[str, float] | None = None
) -> dict[str, Any]:
    return {"verdict": verdict, "risk": risk, "chances": chances or {}}
