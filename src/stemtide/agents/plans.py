"""The best plans for one seat, searched in a determinization of its view."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stemtide._api import games
from stemtide.agents.calibration import situations
from stemtide.agents.idling import without_idling
from stemtide.agents.linear import linear_value
from stemtide.agents.lookahead import LookAhead, look_ahead
from stemtide.agents.network import network_for
from stemtide.agents.planner import Planner, ScoredPlan
from stemtide.agents.refinement import Sampling, best_win, in_order, is_win, refined, without_certain_loss
from stemtide.agents.search.beam import BeamWidth
from stemtide.core.bits import bit, has, members, set_of
from stemtide.core.chance import Seed
from stemtide.core.fields import Field
from stemtide.core.match import Match
from stemtide.core.moves import seat_of
from stemtide.core.names import EVERYONE, Names
from stemtide.core.notation import NO_SEAT, spell
from stemtide.registry import plugin


@dataclass(frozen=True)
class Level:
    """An agent's strength. Budgets count positions and not time, so that results repeat."""

    is_learned: bool
    width: BeamWidth
    samples: int  # for each answer to a decision that is not searched
    sampling: Sampling | None = None
    look_ahead: LookAhead | None = None


LEVELS = {
    "novice": Level(False, BeamWidth(40, 1, 0.1), 2),
    "expert": Level(True, BeamWidth(180, 4, 0.6), 32, Sampling(8, 0.15, 24)),
    "master": Level(
        True,
        BeamWidth(400, 5, 0.6),
        96,
        Sampling(16, 0.4, 24),
        LookAhead(10_000, 10, 0.4, BeamWidth(40, 1, 0.15)),
    ),
}
_LEVEL_NAMES = Names("agent", list(LEVELS))


@dataclass(frozen=True)
class Plan:
    lines: list[str]
    chance: float  # that the team wins


class Searcher:
    """The search of one level of agent for one game."""

    def __init__(self, game: str, level: str, seed: Seed, weights: Path | None = None) -> None:
        self._level = LEVELS[level]
        adapter = plugin(game).knowledge().new_adapter()
        self._novice = Planner(adapter, linear_value(game, adapter.layout), seed)
        self._network = network_for(game, adapter.layout, weights) if self._level.is_learned else None
        self._planner = Planner(adapter, self._network, seed) if self._network else self._novice

    def stated_chance(self, option: ScoredPlan, situations: list[str]) -> float:
        return self._network.stated(option.chance, situations) if self._network else option.chance

    def options(
        self, determinization: Match, seat: int, allies: int, refused: list[int], *, needs_chance: bool
    ) -> list[ScoredPlan]:
        """The ways to go on, best first. Unless `needs_chance`, a sole answer is not evaluated."""
        planner, state, level = self._planner, determinization.state.copy(), self._level
        planner.begin(state, allies, refused)
        planner.adapter.prepare(state, seat)
        is_planned = planner.adapter.is_planned(state)
        if is_planned:
            options = planner.search(state, seat, level.width)
        else:
            options = planner.try_each(state, seat, level.samples, needs_chance=needs_chance)
        # Determinizations keep what the team knows, and so would forget an opponent's secrets.
        if planner.adapter.opposes(state, seat):
            return options
        win = best_win(planner, state, seat, options)
        if win is not None:
            others = [each for each in options if each.moves() != win.moves()]
            if win.chance >= max((each.chance for each in others if not is_win(each)), default=0):
                return in_order([win, *others])
            options = [each for each in others if not is_win(each)]
        if not is_planned or level.sampling is None:
            return options
        self._novice.begin(state, allies, refused)
        options = refined(planner, self._novice, state, seat, options, level.sampling)
        if level.look_ahead is not None:
            planner.begin(state, EVERYONE, [])
            options = look_ahead(planner, options, level.look_ahead)
            planner.begin(state, allies, refused)
        options = without_idling(planner, determinization.rules, options)
        return without_certain_loss(planner, state, seat, options)

    def has_a_decision(self, determinization: Match, seat: int) -> bool:
        self._planner.begin(determinization.state, bit(seat), [])
        return self._planner.has_a_decision(determinization.state, seat)


def side_of(determinization: Match, seat: int) -> int:
    """The set of seats that share their secrets with this one."""
    rules, state = determinization.rules, determinization.state
    return set_of(
        [each for each in members(rules.seats(state)) if rules.side(state, each) == rules.side(state, seat)]
    )


def allied_moves(option: ScoredPlan, allies: int) -> list[int]:
    """The plan's moves, up to the first that is not an ally's."""
    moves = option.moves()
    return moves[: next((index for index, move in enumerate(moves) if not has(allies, seat_of(move))), None)]


def best_plans(
    view: Mapping[str, Any],
    *,
    level: str = "expert",
    seed: int = 0,
    count: int = 1,
    allies: Collection[str] | None = None,
    refused: Collection[str] = (),
) -> list[Plan]:
    """The best plans first; none if the allies should do nothing. A roll or a peek can spoil a plan."""
    determinization = games.determinize(view, seed)
    if view["seat"] is None or determinization.state.is_over():
        return []
    seat = determinization.seat(view["seat"])
    side = side_of(determinization, seat)
    if allies is not None:
        side &= set_of([seat, *map(determinization.seat, allies)])
    level = Field(level, "agent").choice(_LEVEL_NAMES)
    searcher = Searcher(determinization.rules.name, level, Seed(seed))
    if not any(searcher.has_a_decision(determinization, each) for each in members(side)):
        return []
    barred = [move for line in refused for move in determinization.rules.notation.read(line)]
    plans: dict[tuple[int, ...], Plan] = {}
    for option in searcher.options(determinization, seat, side, barred, needs_chance=True):
        moves = allied_moves(option, side)
        if not moves or len(plans) == count:
            break
        lines = [spell(move, NO_SEAT) for move in moves]
        plans.setdefault(tuple(moves), Plan(lines, searcher.stated_chance(option, situations(view, level))))
    return list(plans.values())
