"""Plays many games on consecutive seeds. The totals are the same for any number of jobs."""

import math
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from typing import Any

from stemtide._api import games
from stemtide.core.chance import Seed
from stemtide.core.fields import Field
from stemtide.core.match import Deal, Origin, Position
from stemtide.lab.playout import RandomPlayer, Tally

_MOST_GAMES_A_BATCH = 5000
_BATCHES_A_JOB = 4
_Z_95 = 1.959964


@dataclass(frozen=True)
class Experiment:
    """What to play: fresh deals with these options, or this position with each seed in turn."""

    game: str
    options: dict[str, Any] = field(default_factory=dict)
    position: dict[str, Any] | None = None

    def check(self) -> None:
        """Report bad input now, and not from a worker."""
        self.origins()(Seed(0))

    def origins(self) -> Callable[[Seed], Origin]:
        rules, position = games.rules_of(Field(self.game, "game")), self.position
        if position is not None:
            return lambda seed: Position(rules, Field({**position, "seed": seed.value}), [])
        setup = rules.read_setup(Field(self.options))
        return lambda seed: Deal(rules, setup, seed)


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    decisions: int = 0
    reasons: Counter[str] = field(default_factory=Counter)
    seconds: float = 0.0

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.wins += other.wins
        self.decisions += other.decisions
        self.reasons += other.reasons

    def interval(self) -> list[float]:
        """Wilson's 95% interval for the win rate."""
        rate, spread = self.wins / self.games, _Z_95**2 / self.games
        half = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4)
        low, high = ((rate + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
        return [low if self.wins else 0.0, high if self.wins < self.games else 1.0]

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.wins / self.games,
            "interval": self.interval(),
            "reasons": dict(sorted(self.reasons.items())),
            "decisions": self.decisions,
            "seconds": self.seconds,
        }


def simulate(experiment: Experiment, seeds: range, jobs: int) -> Totals:
    games_wanted = seeds.stop - seeds.start
    jobs = min(jobs, games_wanted)
    size = max(1, min(_MOST_GAMES_A_BATCH, games_wanted // (jobs * _BATCHES_A_JOB)))
    batches = (range(first, min(first + size, seeds.stop)) for first in range(seeds.start, seeds.stop, size))
    if jobs == 1:
        return _total(_play_batch(experiment, batch) for batch in batches)
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _prepare_worker, (experiment,))
    try:
        # Workers start on demand; give each a moment's work so that their start-up is not timed.
        list(pool.map(time.sleep, [0.05] * jobs))
        return _total(_in_parallel(pool, experiment, batches, jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def _total(results: Iterator[Totals]) -> Totals:
    totals, started = Totals(), time.perf_counter()
    for result in results:
        totals.add(result)
    totals.seconds = time.perf_counter() - started
    return totals


def _in_parallel(
    pool: ProcessPoolExecutor, experiment: Experiment, batches: Iterator[range], jobs: int
) -> Iterator[Totals]:
    """Only a few batches are out at a time, so that memory stays flat however long the run."""
    running = []
    for batch in batches:
        running.append(pool.submit(_play_batch, experiment, batch))
        if len(running) > 2 * jobs:
            yield running.pop(0).result()
    for future in running:
        yield future.result()


def _prepare_worker(experiment: Experiment) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    experiment.origins()


def _play_batch(experiment: Experiment, seeds: range) -> Totals:
    origin_of, tally = experiment.origins(), Tally()
    player = RandomPlayer(tally)
    for number in seeds:
        seed = Seed(number)
        player.play(origin_of(seed), seed)
    return Totals(tally.games, tally.wins, tally.decisions, Counter(tally.reasons))
