"""Measures the calibration of the advice's chance to win: predictions against results, by tenths.

Strong teams seldom reach the low chances. So positions are drawn from the records evenly over the tenths
(stratified sampling), and from each the agent plays on with the decks dealt anew.
"""

import argparse
import math
import os
import random
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

import stemtide
from stemtide.agents.calibration import CERTAINTY, LAST_TURNS, situations
from stemtide.agents.network import Network, layout_of, network_for
from stemtide.agents.planning_agent import PlanningAgent
from stemtide.agents.roster import LEARNED_AGENTS
from stemtide.core.chance import DETERMINIZATION_STREAM, Chance, Seed
from stemtide.core.journal import Journal
from stemtide.core.match import Match, Position, start
from stemtide.lab.luck import LuckMeter
from stemtide.lab.workers import open_workers
from stemtide.registry import plugin

_DECIDED = 0.02  # nothing is learnt from a start this near to 0 or 1
_RIDGE = 10.0  # keeps the correction of a situation with few cases small
_NEWTON_STEPS = 20
_FOLDS = 5


class Start(NamedTuple):
    record: Path
    moves: int  # how many of the record's lead here
    level: str
    seed: int


class Case(NamedTuple):
    """The beginning of a turn."""

    chance: float  # without corrections
    result: float  # 1 or 0, less the luck that was still to come where that can be measured
    situations: list[str]
    record: str  # the cases of one record are not independent


def starts_in(folder: Path, level: str, count: int, seed: int) -> list[Start]:
    """So many turns, as far as may be the same number of each tenth, early and late."""
    strata, chooser = defaultdict[tuple[int, bool], list[tuple[Path, int]]](list), random.Random(seed)
    for record in sorted(folder.glob("*.txt")):
        match = stemtide.load(record)._match
        replay, turn = start(match.origin), 0
        for index, move in enumerate(match.played):
            if replay.state.turn != turn and replay.state.waiting() == "action":
                turn, game = replay.state.turn, stemtide.Game(replay)
                [chance] = stemtide.evaluate([game])
                if _DECIDED < chance < 1 - _DECIDED:
                    strata[_tenth(chance), game.view()["turns_left"] <= LAST_TURNS].append((record, index))
            replay.play(move)
    turns = (
        [chooser.choice(each) for each in chooser.choices(list(strata.values()), k=count)] if strata else []
    )
    return [Start(record, moves, level, chooser.getrandbits(31)) for record, moves in turns]


def dealt_anew(match: Match, seed: int) -> Match:
    """The same hands and hiding place, since the moves so far say something of those, with new decks."""
    adapter = plugin(match.rules.name).knowledge().new_adapter()
    if not adapter.has_hidden_hands(match.state) and not _is_opposed(match):
        return match.sample(match.seat("p1"), Seed(seed))
    real: Any = match.state
    state, chance = real.copy(), Chance(Seed(seed), DETERMINIZATION_STREAM)
    adapter.redeal(state, chance, random.Random(seed).random())
    if real.terrorist:
        state.terrorist.at = real.terrorist.at
    state.seed, state.shuffles, state.journal = chance.next_seed(), real.shuffles, (log := Journal())
    return Position(match.rules, state, log, []).resume()


def _is_opposed(match: Match) -> bool:
    return any(seat in match.rules.opponents for seat in match.seats())


def cases_from(origin: Start) -> list[Case]:
    """Play on from a turn of a record, and note the chance at the beginning of every turn."""
    recorded = stemtide.load(origin.record)._match
    match = start(recorded.origin)
    for move in recorded.played[: origin.moves]:
        match.play(move)
    game = stemtide.Game(match := dealt_anew(match, origin.seed))
    agent, turn, turns = PlanningAgent(origin.level, Seed(origin.seed), None), (0, 0), []
    while game.result is None:
        state, choice = match.state, agent.choose(game)
        assert choice is not None
        if (state.turn, state.acting_seat()) != turn and state.waiting() == "action":
            turn = state.turn, state.acting_seat()
            view = match.rules.view(state, state.acting_seat())
            turns.append((agent.chance, match.moves_played(), situations(view, origin.level)))
        game.play(choice)
    lucks = [] if _is_opposed(match) else LuckMeter(match.rules.name, origin.seed).of_moves(match)
    won = game.result.winner == "team"
    return [Case(chance, won - sum(lucks[at:]), names, str(origin.record)) for chance, at, names in turns]


def _tenth(chance: float) -> int:
    return min(int(10 * chance), 9)


def calibration_table(cases: list[Case]) -> Iterator[str]:
    yield "Tenth        Cases  Stated     Won  95% interval"
    for tenth in range(10):
        some = [each for each in cases if _tenth(each.chance) == tenth]
        if some:
            stated, won = fmean(each.chance for each in some), fmean(each.result for each in some)
            errors = defaultdict[str, float](float)
            for each in some:
                errors[each.record] += each.result - won
            half = 1.96 * math.hypot(*errors.values()) / len(some)
            figures = f"{len(some):6,}  {stated:6.1%}  {won:6.1%}  {won - half:.1%} to {won + half:.1%}"
            yield f"{10 * tenth:2} to {10 * tenth + 10:3}%  {figures}"


def corrections(cases: list[Case]) -> dict[str, list[float]]:
    """Each situation's shift and slope, by ridge logistic regression."""
    cases = [each for each in cases if CERTAINTY < each.chance < 1 - CERTAINTY]
    names = sorted({name for each in cases for name in each.situations})
    chances, won = np.array([(each.chance, each.result) for each in cases]).T
    log_odds = np.log(chances / (1 - chances))
    applies = np.array([[name in each.situations for name in names] for each in cases])
    inputs = np.hstack([applies, applies * log_odds[:, None]])
    found = np.zeros(2 * len(names))
    for _ in range(_NEWTON_STEPS):
        stated = 1 / (1 + np.exp(-log_odds - inputs @ found))
        hessian = inputs.T * stated * (1 - stated) @ inputs + _RIDGE * np.eye(len(found))
        found += np.linalg.solve(hessian, inputs.T @ (won - stated) - _RIDGE * found)
    return dict(zip(names, found.reshape(2, -1).T.round(3).tolist(), strict=True))


def corrected(network: Network, cases: list[Case]) -> Network:
    return Network(network.layout, network.weights, {**network.about, "calibration": corrections(cases)})


def as_stated(network: Network, cases: Iterable[Case]) -> list[Case]:
    return [each._replace(chance=network.stated(each.chance, each.situations)) for each in cases]


def cross_validated(network: Network, cases: list[Case]) -> list[Case]:
    """The cases of each fifth of the records, as stated with corrections from the others."""
    folds = {record: index % _FOLDS for index, record in enumerate(sorted({each.record for each in cases}))}
    stated = []
    for fold in set(folds.values()):
        others = [each for each in cases if folds[each.record] != fold]
        stated += as_stated(
            corrected(network, others), (each for each in cases if folds[each.record] == fold)
        )
    return stated


def _arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/honesty", description=__doc__)
    parser.add_argument(
        "folders", nargs="+", metavar="DIR", help="of `simulate --records`; with master@DIR, master plays on"
    )
    parser.add_argument("--starts", type=int, default=1000, metavar="N", help="from each folder (1000)")
    parser.add_argument("--correct", type=Path, metavar="WEIGHTS", help="store corrections in this GAME.npz")
    parser.add_argument("--jobs", type=int, default=1, metavar="N")
    return parser


def measure(folders: list[str], count: int, jobs: int, weights: Path | None) -> list[Case]:
    """The cases, as they are stated. With `weights`, new corrections are stored there and cross-validated."""
    if weights:
        os.environ["STEMTIDE_WEIGHTS"] = str(weights.parent)
    starts = list[Start]()
    for seed, folder in enumerate(folders):
        level, _, path = folder.partition("@")
        level, path = (level, path) if level in LEARNED_AGENTS else ("expert", folder)
        starts += starts_in(Path(path), level, count, seed)
    records = {each.record for each in starts}
    games = {stemtide.load(record).view()["game"] for record in records}
    if len(records) < _FOLDS or len(games) > 1 or (weights and games != {weights.stem}):
        raise ValueError(f"the folders need {_FOLDS} or more records (*.txt), all of the weights' game")
    game = games.pop()
    network = network_for(game, layout_of(game))
    with open_workers(jobs) as workers:
        cases = [case for cases in workers.in_order(cases_from, starts) for case in cases]
    if weights is None:
        return as_stated(network, cases)
    weights.write_bytes(corrected(network, cases).to_bytes())
    return cross_validated(network, cases)


def main() -> int:
    parser = _arguments()
    given = parser.parse_args()
    try:
        cases = measure(given.folders, given.starts, given.jobs, given.correct)
    except ValueError as error:
        parser.error(str(error))
    for name in sorted({name for each in cases for name in each.situations}):
        print(
            f"{name}", *calibration_table([each for each in cases if name in each.situations]), "", sep="\n"
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
