"""One random game from its start to its end, and what a run of them has covered."""

import random
import traceback
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from importlib import import_module

import stemtide
from random_play import checks, secrets

MOST_DECISIONS = 5000


class Fault(Exception):
    """A failed check, with all that it takes to see it again."""


@dataclass
class Tally:
    endings: Counter = field(default_factory=Counter)
    verbs: Counter = field(default_factory=Counter)
    examined: int = 0

    def add(self, other):
        self.endings += other.endings
        self.verbs += other.verbs
        self.examined += other.examined


def plugin_of(name):
    return import_module(f"{name}.plugin")


def begin(name, seed, rng):
    """Seeds go through the mixes in order; about half of the games start from an easy position."""
    plugin = plugin_of(name)
    options = plugin.vary(dict(plugin.MIXES[seed % len(plugin.MIXES)]), rng)
    if rng.random() < 0.5:
        return stemtide.new_game(name, seed=seed, **options)
    return stemtide.from_position({"game": name, "seed": seed, **plugin.easy_position(options, rng)})


@lru_cache(maxsize=100_000)
def verb_of(line):
    return line.rpartition(": ")[2].partition(" ")[0]


def any_move(moves, played, rng, favoured=()):
    return rng.choice(moves)


def rare_verb(moves, played, rng, favoured=()):
    """Flights swamp a uniform choice, so pick the verb first: the less it has been played, the likelier."""
    by_verb = {}
    for move in moves:
        by_verb.setdefault(verb_of(str(move)), []).append(move)
    weights = [
        (20 if verb in favoured else 0.2 if verb == "pass" else 1) / (1 + played[verb]) for verb in by_verb
    ]
    return rng.choice(rng.choices(list(by_verb.values()), weights)[0])


class Playthrough:
    def __init__(self, name, seed, share):
        self.name, self.seed, self.share = name, seed, share
        self.plugin = plugin_of(name)
        self.tally = Tally()
        self.played = []
        self.move = None
        self.game = None
        self.reloaded = []  # games read back from a position, each with the number of moves before it

    def run(self):
        try:
            self._play()
        except Exception:  # noqa: BLE001 - a crash of the engine is a fault like any other
            raise Fault(self._describe()) from None
        return self.tally

    def _play(self):
        rng = random.Random(self.seed)
        game = self.game = begin(self.name, self.seed, rng)
        choose = rng.choice([any_move, rare_verb, rare_verb])
        favoured = getattr(self.plugin, "FAVOURED", ())
        census = self.plugin.census(game.position())
        while game.result is None:
            moves = game.legal_moves()
            assert moves, f"dead end at {game.waiting}"
            assert len(self.played) < MOST_DECISIONS, "the game does not end"
            self.move = choose(moves, self.tally.verbs, rng, favoured)
            if rng.random() < self.share:
                self._examine()
            game.play(self.move)
            self.played.append(self.move)
            self.tally.verbs[verb_of(str(self.move))] += 1
            assert self.plugin.census(game.position()) == census, "pieces or cards are not conserved"
        self.move = None
        if rng.random() < self.share:
            self._examine()
        self._check_end()

    def _examine(self):
        game, move = self.game, self.move
        rng = random.Random(f"{self.seed} {len(self.played)}")
        position = game.position()
        self.reloaded.append((checks.round_trip(game), len(self.played)))
        checks.replay(game)
        checks.seats_share_the_moves(game)
        checks.illegal_lines(game, self.plugin, rng)
        for seat in [*game.seats, None]:
            secrets.reshuffling_shows_nothing(game, seat, self.plugin, rng)
            secrets.sample_looks_the_same(game, seat, self.plugin, rng)
        if move is not None:
            checks.text_is_the_move(game, move)
            if checks.undo(game, move):
                secrets.nothing_was_revealed(game, move, self.plugin, rng)
        assert game.position() == position, "looking at the game, or playing on a copy, changed it"
        self.tally.examined += 1

    def _check_end(self):
        game = self.game
        assert (game.waiting, game.legal_moves()) == ("over", [])
        if self.tally.examined:
            checks.replay(game)
            checks.logs(game, [*game.seats, None] if self.share == 1 else game.seats[-1:])
        for twin, since in self.reloaded:
            for move in self.played[since:]:
                twin.play(move)
            assert twin.position() == game.position(), f"read back at decision {since}, it has another future"
        self.tally.endings[f"{game.result.winner}/{game.result.reason}"] += 1

    def _describe(self):
        lines = [
            traceback.format_exc(),
            f"FAULT in {self.name}, seed {self.seed}, decision {len(self.played)}, move {self.move!r}",
            f"Moves so far: {'; '.join(map(str, self.played))}",
            f"Again: python tests/harness.py --game {self.name} --seed {self.seed} --games 1",
        ]
        return "\n".join(lines)


def play_games(name, seeds, share=1):
    total = Tally()
    for seed in seeds:
        total.add(Playthrough(name, seed, share).run())
    return total


def transcripts(name):
    """For each mix, all that one game shows: its record, a log, and a possible world at its start."""
    told = []
    for seed in range(len(plugin_of(name).MIXES)):
        game, agent = begin(name, seed, random.Random(seed)), stemtide.agent("random", seed=seed)
        sample = game.sample("p1", seed=2**127 + seed).position()
        while game.result is None:
            game.play(agent.choose(game))
        told.append([game.record(), game.log("p1"), sample])
    return told
