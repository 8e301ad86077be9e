"""Compares what was played with the best plan, using only what its player knew."""

from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from stemtide._api import games
from stemtide.agents.calibration import situations
from stemtide.agents.explain.contrast import contrast, end_of
from stemtide.agents.explain.steps import describe, steps_of
from stemtide.agents.explain.trace import Trace, trace
from stemtide.agents.lookahead import roll_out
from stemtide.agents.network import network_for
from stemtide.agents.planner import Planner
from stemtide.agents.plans import side_of
from stemtide.agents.review.accuracy import loss_between
from stemtide.agents.review.completion import Plan, PlanCompleter
from stemtide.agents.review.history import Decision
from stemtide.agents.review.verdict import Verdict
from stemtide.agents.search.beam import BeamWidth
from stemtide.agents.search.node import Node
from stemtide.core import referee
from stemtide.core.bits import has, set_of
from stemtide.core.chance import Seed
from stemtide.core.flow import CONTINUE, PASS
from stemtide.core.match import Match
from stemtide.core.moves import seat_of, verb_code_of
from stemtide.core.names import EVERYONE, SEATS
from stemtide.core.notation import NO_SEAT, spell
from stemtide.registry import plugin

_DETERMINIZATIONS = 8  # of what the sampler does not deal again, such as hidden hands
_CANDIDATES = 4
# The beam's width, and the samples in each determinization to pick a candidate and then to evaluate it.
_WIDTH, _DRAWS_TO_PICK, _DRAWS_TO_EVALUATE = 400, 6, 32
_ROLLOUTS, _NEXT_TURN = 12, BeamWidth(40, 1, 0.15)
_LEAST_COST = 0.005
_STANDARD_ERRORS = 2


def analyse(decisions: list[Decision], effort: float = 1.0) -> list[Verdict]:
    """A verdict for each decision, independent of the others. `effort`, up to 1, scales every budget."""
    return [_verdict(decision, effort) for decision in decisions]


def _verdict(decision: Decision, effort: float) -> Verdict:
    """The side's verdict. Its movers answer only for what they could have done with their own cards."""
    analysis = _Analysis(decision, effort)
    verdict = analysis.verdict()
    if verdict.seat is None or not analysis.counts_on_others:
        return verdict
    own = _Analysis(decision, effort, alone=True).verdict()
    return replace(verdict, loss=own.loss, kind=verdict.kind and own.kind)


class _Analysis:
    def __init__(self, decision: Decision, effort: float, *, alone: bool = False) -> None:
        self._decision, self._effort = decision, effort
        view = decision.view
        first, adapter = games.determinize(view, 0), plugin(view["game"]).knowledge().new_adapter()
        self._network = network_for(view["game"], adapter.layout)
        self._planner = Planner(adapter, self._network, Seed(0))
        self._seat = first.seat(view["seat"]) if view["seat"] else referee.decider(first.state)
        self._moves = _read(first, decision.lines)
        self._movers = _movers(self._moves) or [self._seat]
        self._side = set_of(self._movers) if alone else side_of(first, self._seat)
        self.counts_on_others = False  # whether a plan that was compared has the move of another seat
        self._planner.begin(first.state, self._side, [])
        self._determinizations = [first]
        self._completer = PlanCompleter(self._planner, self._seat, BeamWidth(self._share(_WIDTH), 5, 1.0))

    def verdict(self) -> Verdict:
        decision, completer, first = self._decision, self._completer, self._determinizations[0]
        if decision.view["seat"] is None:
            return Verdict(
                fmean(self._chances([Node(each.state, None, 0) for each in self._all_determinizations()]))
            )
        verdict = self._compared(completer.best_plans(first.state, _CANDIDATES))
        if not decision.lines:
            return replace(verdict, loss=None)
        seat, *partners = map(SEATS.id, self._movers)
        return replace(verdict, seat=seat, partners=tuple(partners))

    def _compared(self, candidates: list[Plan]) -> Verdict:
        completer, state, moves = self._completer, self._determinizations[0].state, self._moves
        played = completer.complete(state, moves, candidates[0])
        if completer.are_alike(state, played, candidates[0]):
            if not self._decision.opens_turn:
                return Verdict(is_sound=True)
            chance = fmean(self._chances(self._ends(played)))
            return Verdict(chance, is_sound=True, loss=loss_between(chance, chance))
        # The candidate is picked on other draws than it is evaluated on, to avoid maximization bias.
        ends = {candidate: self._ends(candidate) for candidate in candidates}
        stream = self._planner.next_stream()
        best = max(candidates, key=lambda each: fmean(self._chances(ends[each], _DRAWS_TO_PICK, stream)))
        stream = self._planner.next_stream()
        with_best = self._chances(ends[best], stream=stream)
        chance = fmean(with_best)
        if moves == best[: len(moves)]:  # they differ only where a later decision is analysed
            return Verdict(chance, is_sound=True, loss=loss_between(chance, chance))
        self.counts_on_others = not set(_movers(best + played)) <= {*self._movers, referee.decider(state)}
        played_ends = self._ends(played)
        as_played = self._chances(played_ends, stream=stream)
        leads = [one - other for one, other in zip(with_best, as_played, strict=True)]
        loss = loss_between(chance, fmean(as_played))
        if loss is not None:
            loss = loss_between(chance, fmean(as_played) + self._regained(ends[best], played_ends))
        if cost := _clear_lead(leads):
            return self._mistake(Verdict(chance, cost, loss=loss), best, played)
        wastes_actions = _passes(moves) and not _passes(best)
        is_sound = fmean(leads) < _LEAST_COST and not wastes_actions
        return Verdict(fmean(as_played), is_sound=is_sound, loss=loss)

    def _regained(self, best: list[Node], played: list[Node]) -> float:
        """How much of the best plan's lead the next turn takes back, so that a deeper plan is no loss."""
        planner, state = self._planner, self._determinizations[0].state
        planner.begin(state, EVERYONE, [])
        regained = 0.0
        for index in range(count := self._share(_ROLLOUTS)):
            stream, each = planner.next_stream(), index % _DETERMINIZATIONS
            regained += roll_out(planner, played[each], stream, _NEXT_TURN)[1]
            regained -= roll_out(planner, best[each], stream, _NEXT_TURN)[1]
        planner.begin(state, self._side, [])
        return regained / count

    def _mistake(self, verdict: Verdict, best: Plan, played: Plan) -> Verdict:
        """The reason sets the best plan against the whole of the other, with the best way to go on."""
        decision, better, other = self._decision, self._traced(best), self._traced(played)
        why, kind = contrast(end_of(better), end_of(other))
        rest = [line for line in other.played[len(decision.lines) :] if line.verb != "continue"]
        return replace(
            verdict,
            played=describe(decision.view, decision.lines),
            rest=steps_of(other._replace(played=rest)),
            compared=other.lines,
            better={"lines": better.lines, "steps": steps_of(better), "why": why},
            kind=kind,
        )

    def _share(self, budget: int) -> int:
        return max(1, round(budget * self._effort))

    def _all_determinizations(self) -> list[Match]:
        self._determinizations += [
            games.determinize(self._decision.view, n)
            for n in range(len(self._determinizations), _DETERMINIZATIONS)
        ]
        return self._determinizations

    def _ends(self, plan: Plan) -> list[Node]:
        return [self._completer.end_of(each.state, plan) for each in self._all_determinizations()]

    def _chances(self, ends: list[Node], draws: int = _DRAWS_TO_EVALUATE, stream: int = 0) -> list[float]:
        """The chance in each determinization. Plans on one `stream` get common random numbers."""
        sampler, count = self._planner.sampler, self._share(draws)
        found = [
            sampler.chances([end], stream * _DETERMINIZATIONS + index, count)[0]
            for index, end in enumerate(ends)
        ]
        # The same corrections for every seat, or the chance would jump at each of an opponent's turns.
        names = situations({**self._decision.view, "seat": None})
        return [self._network.stated(chance, names) for chance in found]

    def _traced(self, plan: Plan) -> Trace:
        """The plan, as far as it is this side's to play."""
        side = side_of(self._determinizations[0], self._seat)
        others = [index for index, move in enumerate(plan) if not has(side, seat_of(move))]
        return trace(
            self._decision.view, [spell(move, NO_SEAT) for move in plan[: min(others, default=None)]]
        )


def _read(determinization: Match, lines: list[str]) -> Plan:
    """The lines as moves. They are legal in any determinization, since none of them revealed anything."""
    trial = determinization.copy()
    for line in lines:
        trial.play(trial.read(line))
    return tuple(trial.played)


def _movers(plan: Plan) -> list[int]:
    """Closing a window is nobody's move in particular."""
    return list(dict.fromkeys(seat_of(move) for move in plan if verb_code_of(move) != CONTINUE.code))


def _passes(plan: Plan) -> bool:
    return any(verb_code_of(move) == PASS.code for move in plan)


def _clear_lead(leads: list[float]) -> float:
    """The mean, or 0 if it is within the sampling error."""
    mean, error = fmean(leads), stdev(leads) / sqrt(len(leads))
    return mean if mean >= max(_LEAST_COST, _STANDARD_ERRORS * error) else 0.0
