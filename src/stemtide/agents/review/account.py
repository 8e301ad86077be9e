"""Splits each turn's change in the chance to win into play, luck and the Bio-Terrorist's doing."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Any

from stemtide.agents.review.story import BT, Story

_DIGITS = 4
_NAMED = 3
_FULL_EFFORT_DECISIONS = 60


@dataclass(frozen=True)
class Verdict:
    chance: float | None = None  # with the best play; only a decision that opens a turn is sure to have it
    cost: float = 0.0
    played: list[dict[str, Any]] | None = None
    better: dict[str, Any] | None = None


def effort_for(story: Story) -> float:
    """A game of many decisions spends less on each."""
    return min(1.0, _FULL_EFFORT_DECISIONS / max(1, len(story.decisions)))


def sum_up(story: Story, verdicts: list[Verdict]) -> dict[str, Any]:
    """A turn's `chance`, `play`, `luck` and `opponent` add up to the next one's `chance`, or to `end`."""
    judged = list(zip(story.decisions, verdicts, strict=True))
    chances = [round(verdict.chance or 0, _DIGITS) for decision, verdict in judged if decision.opens_turn]
    if result := story.steps[-1].view["result"]:
        chances.append(float(result["winner"] == "team"))
    starts = [turn.step for turn in story.turns]
    mistakes: list[list[dict[str, Any]]] = [[] for _ in starts]
    for decision, verdict in judged:
        if verdict.cost:
            told = {"cost": round(verdict.cost, _DIGITS), "played": verdict.played, "better": verdict.better}
            mistakes[bisect_right(starts, decision.step) - 1].append({"step": decision.step, **told})
    turns = [
        _turn(chances[index], chances[index + 1], mistakes[index], is_his=turn.seat == BT)
        for index, turn in enumerate(story.turns)
    ]
    costly = sorted(
        (index for index, turn in enumerate(turns) if turn["play"]), key=lambda i: turns[i]["play"]
    )
    return {"turns": turns, "end": chances[-1], "costliest": costly[:_NAMED]}


def _turn(before: float, after: float, mistakes: list[dict[str, Any]], *, is_his: bool) -> dict[str, Any]:
    play = round(0.0 - sum(each["cost"] for each in mistakes), _DIGITS)
    rest = round(after - before - play, _DIGITS)
    luck, opponent = (0.0, rest) if is_his else (rest, 0.0)
    return {"chance": before, "play": play, "luck": luck, "opponent": opponent, "mistakes": mistakes}
