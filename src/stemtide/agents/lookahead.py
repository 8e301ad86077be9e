"""The master's second look: the best plans are played on in possible worlds, and halved until one is left."""

from dataclasses import dataclass, field
from math import ceil, log2
from statistics import fmean

from stemtide.agents.planner import Option, Planner
from stemtide.agents.search.beam import Breadth
from stemtide.agents.search.node import Node
from stemtide.core import referee


@dataclass(frozen=True)
class Foresight:
    nodes: int  # for one decision
    rivals: int
    margin: float  # in log-odds, below the best plan
    turns: int
    worlds: int  # sampled after a plan; one of them is played on
    later_worlds: int
    breadth: Breadth
    trust: float  # the network's own value counts as this many trials


@dataclass
class _Rival:
    option: Option
    trials: list[float] = field(default_factory=list)

    def chance(self, trust: float) -> float:
        return min(max((trust * self.option.chance + sum(self.trials)) / (trust + len(self.trials)), 0), 1)


def look_ahead(planner: Planner, options: list[Option], sign: float, sight: Foresight) -> list[Option]:
    """The same options, with the near-best in a new order."""
    top = options[0].end
    near = [each for each in options[: sight.rivals] if top.score - each.end.score <= sight.margin]
    if len(near) < 2 or top.state.is_over():
        return options
    rivals = [_Rival(option) for option in near]
    alive, rounds = len(rivals), ceil(log2(sight.rivals))
    while alive > 1:
        limit = planner.appraiser.nodes + sight.nodes // rounds
        while planner.appraiser.nodes < limit:
            batch = planner.batch()
            for rival in rivals[:alive]:
                rival.trials.append(_trial(planner, rival.option.end, batch, sight))
        rivals[:alive] = sorted(rivals[:alive], key=lambda rival: -sign * rival.chance(sight.trust))
        alive = ceil(alive / 2)
    # Those that were dropped early met other luck, so only their order is kept.
    chances = sorted([rival.chance(sight.trust) for rival in rivals], reverse=sign > 0)
    ranked = [Option(rival.option.end, chance) for rival, chance in zip(rivals, chances, strict=True)]
    return ranked + options[len(near) :]


def _trial(planner: Planner, end: Node, batch: int, sight: Foresight) -> float:
    """The mean over sampled draws, corrected by what playing one of them on shows. Its luck is left out."""
    outcomes = planner.sampler.outcomes(end, batch, sight.worlds)
    chance = fmean([outcome.chance() for outcome in outcomes])
    last_turn, node = end.state.turn + sight.turns, outcomes[batch % sight.worlds]
    while not node.state.is_over() and node.state.turn <= last_turn:
        best = planner.beam.search(node.state, referee.decider(node.state), sight.breadth).ends[0]
        batch = batch * 31 + 7
        outcomes = planner.sampler.outcomes(best, batch % (1 << 22), sight.later_worlds)
        chance += fmean([outcome.chance() for outcome in outcomes]) - node.chance()
        if node.state.turn == last_turn:
            break
        node = outcomes[batch // 32 % sight.later_worlds]
    return chance
