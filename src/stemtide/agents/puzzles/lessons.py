"""Finds the turns that teach a lesson on strategy.

Every good plan must show the theme's idea, and a plan that lacks it must be clearly worse. Where the cause of
that can be tested, a control tests it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from stemtide._api import games
from stemtide._api.opening import from_position
from stemtide.agents.explain.reasons import team
from stemtide.agents.explain.trace import Trace, View, trace
from stemtide.agents.puzzles.collection import Lesson, Puzzle
from stemtide.agents.puzzles.grading import Ladder
from stemtide.agents.puzzles.judge import EQUAL, loss_of, plan_of
from stemtide.agents.puzzles.mining import GAP, graded, is_fit, lines_of
from stemtide.agents.puzzles.scales import NARROW, WIDE, Scales
from stemtide.agents.review.completion import Plan
from stemtide.agents.roster import agent
from stemtide.messages.errors import IllegalMove
from stemtide.registry import plugin

Details = dict[str, Any]
_FULL = 3
_THIN_LAYER = 2  # in steps of the threat deck
_LAST_TURNS, _TIME_ENOUGH = 3, 6
_MOST_MOVES = 6
_LEAST_CHANCE = 0.3
_GOOD_PLANS, _TRAPS_WEIGHED = 12, 4
_PLAYOUTS, _OUT_OF_TIME = 12, 0.75


class Theme(ABC):
    def __init__(self, game: str) -> None:
        self.kit, self.deck = plugin(game).puzzles(), plugin(game).threat_deck

    @abstractmethod
    def idea(self, plan: Trace) -> Details | None:
        """The details of the moral, if the plan shows the idea."""

    @abstractmethod
    def lapse(self, trap: Trace, idea: Details) -> Details | None:
        """Any further details, if the trap makes the mistake that the lesson warns of."""

    def is_the_cause(self, solution: Trace, trap: Trace, details: Details) -> bool:
        return True

    def _relieved(self, plan: Trace) -> list[str]:
        before, after = self.kit.threats(plan.before), self.kit.threats(plan.after)
        return sorted(place for place, count in before.items() if after.get(place, 0) < count)

    def _builds_up(self, plan: Trace) -> bool:
        return bool(plan.emitted("shared") or plan.emitted(self.kit.goal_event))


class Layers(Theme):
    """The solution relieves a full place of the top layer. The trap relieves one of the discards."""

    def idea(self, plan: Trace) -> Details | None:
        view = plan.before
        top: list[str] = next(iter(view["known_layers"]), [])
        threats = self.kit.threats(view)
        places = [place for place in self._relieved(plan) if place in top and threats[place] == _FULL]
        is_thin = len(top) <= _THIN_LAYER * view[f"{self.deck}_rate"]
        is_shown = places and is_thin and self.kit.fights(plan)
        return {"place": places[0], "count": len(top)} if is_shown else None

    def lapse(self, trap: Trace, idea: Details) -> Details | None:
        relieved, threats = self._relieved(trap), self.kit.threats(trap.before)
        discards = trap.before[f"{self.deck}_discards"]
        others = [place for place in relieved if place in discards and threats[place] == _FULL]
        return {"other": others[0]} if others and idea["place"] not in relieved else None

    def is_the_cause(self, solution: Trace, trap: Trace, details: Details) -> bool:
        """With the two cards swapped, the trap is the better plan."""
        view, key = dict(solution.before), f"{self.deck}_discards"
        swap = {details["place"]: details["other"], details["other"]: details["place"]}
        view[key] = [swap.get(card, card) for card in view[key]]
        view["known_layers"] = [[swap.get(card, card) for card in layer] for layer in view["known_layers"]]
        scales = Scales(view)
        return scales.chance(plan_of(view, trap.lines)) > scales.chance(plan_of(view, solution.lines))


class HandOver(Theme):
    """The solution hands over the last card that a player needs. The trap hands over nothing."""

    def idea(self, plan: Trace) -> Details | None:
        for line in reversed(plan.played):
            for each in line.emitted("shared"):
                seat, card = each["to"], each["card"]
                if _lacks(plan.before, seat, card) and _lacks(plan.after, seat, card) == 0:
                    return {"seat": seat, "card": card, "place": line.pawns[seat]}
        return None

    def lapse(self, trap: Trace, idea: Details) -> Details | None:
        return {} if self.kit.fights(trap) and not trap.emitted("shared") else None


class Restraint(Theme):
    """With time enough, the solution leaves pieces that its pawn stands on, and the trap removes them."""

    def idea(self, plan: Trace) -> Details | None:
        view, left = plan.before, self.kit.threats(plan.after)
        spared = [line.pawns[view["seat"]] for line in plan.played]
        spared = [each for each in spared if left.get(each) and each not in self._relieved(plan)]
        if (
            not spared
            or view["turns_left"] < _TIME_ENOUGH
            or self.kit.fights(plan)
            or not self._builds_up(plan)
        ):
            return None
        place = max(spared, key=left.__getitem__)
        return {"place": place, "count": left[place]}

    def lapse(self, trap: Trace, idea: Details) -> Details | None:
        return {} if idea["place"] in self._relieved(trap) and self.kit.fights(trap) else None


class TurnsLeft(Theme):
    """The deck is nearly gone. The solution works towards a goal, and the trap only tends the board."""

    def idea(self, plan: Trace) -> Details | None:
        count = plan.before["turns_left"]
        is_late = 0 < count <= _LAST_TURNS and not plan.after["result"]
        return {"count": count} if is_late and self._builds_up(plan) else None

    def lapse(self, trap: Trace, idea: Details) -> Details | None:
        return {} if self.kit.fights(trap) and not self._builds_up(trap) else None

    def is_the_cause(self, solution: Trace, trap: Trace, details: Details) -> bool:
        """After the trap, the expert mostly loses because the deck runs out."""
        out_of_time = 0
        for seed in range(_PLAYOUTS):
            match = games.determinize(trap.before, seed)
            game, expert = from_position(match.rules.write_position(match.state)), agent("expert", seed)
            with suppress(IllegalMove):  # a roll can spoil it
                for line in trap.lines:
                    game.play(line)
            while not game.result:
                game.play(expert.choose(game))
            out_of_time += game.result.reason == "cards"
        return out_of_time >= _OUT_OF_TIME * _PLAYOUTS


THEMES: dict[str, type[Theme]] = {
    "layers": Layers,
    "hand-overs": HandOver,
    "restraint": Restraint,
    "turns-left": TurnsLeft,
}


def _is_simple(plan: Trace) -> bool:
    """It is short, plays no card for its text, and hands over only cards that serve a goal."""
    view, kit = plan.before, plugin(plan.before["game"]).puzzles()
    held = {card for each in team(view).values() for card in (*each["hand"], each.get("stored"))}
    return (
        kit.is_basic(view)
        and len(plan.played) <= _MOST_MOVES
        and not any(line.verb in held for line in plan.played)
        and all(_lacks(view, each["to"], each["card"]) is not None for each in plan.emitted("shared"))
    )


def lesson_in(scales: Scales, names: Iterable[str]) -> Puzzle | None:
    """The turn as a puzzle of the first of these lessons that it teaches."""
    view = scales.view
    glance = trace(view, lines_of(scales.plans(NARROW)[0]))
    if not _is_simple(glance) or scales.search(NARROW)[0].chance < _LEAST_CHANCE:
        return None
    themes = {name: THEMES[name](view["game"]) for name in names}
    found = (_as_lesson(scales, name, theme) for name, theme in themes.items() if theme.idea(glance))
    return next(filter(None, found), None)


def _as_lesson(scales: Scales, name: str, theme: Theme) -> Puzzle | None:
    view, ranked = scales.view, scales.best_plans(_GOOD_PLANS)
    best = ranked[0]
    solution = trace(view, lines_of(best))
    idea = theme.idea(solution)
    if idea is None or not _is_simple(solution) or not is_fit(scales, best) or scales.may_win():
        return None

    def solves(plan: Plan) -> bool:
        return scales.chance(best) - scales.chance(plan) <= EQUAL

    if any(theme.idea(trace(view, lines_of(each))) is None for each in filter(solves, ranked)):
        return None
    others = [*scales.plans(WIDE), *[each for move in best for each in scales.plans(NARROW, move)]]
    traced = {plan: trace(view, lines_of(plan)) for plan in [*Ladder(scales).tempting_plans(), *others]}
    lapses = {
        plan: found
        for plan, each in traced.items()
        if (found := theme.lapse(each, idea)) is not None and _is_simple(each) and not each.lines_of("pass")
    }
    # Even the best way to make the mistake must be clearly worse.
    ends = {plan: scales.end_of(plan) for plan in lapses}
    scales.planner.evaluator.evaluate(list(ends.values()))
    likeliest = sorted(ends, key=lambda plan: -ends[plan].value)[:_TRAPS_WEIGHED]
    trap = max(likeliest, key=scales.chance, default=None)
    if trap is None or loss_of(scales, trap, best) < GAP:
        return None
    details = idea | lapses[trap]
    if not theme.is_the_cause(solution, traced[trap], details):
        return None
    return {**graded("best", scales, best, trap, solves), "lesson": Lesson(theme=name, details=details)}


def _lacks(view: View, seat: str, card: str) -> int | None:
    """How many cards the seat is short of the goal that this card serves. None if it serves none."""
    yardstick = plugin(view["game"]).knowledge().explainer.yardstick
    suit = yardstick.suit_of(card)
    return yardstick.lacking(team(view)[seat], suit) if suit and suit in yardstick.open_goals(view) else None
