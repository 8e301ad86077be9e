"""Plays seeded random games through the public interface, and checks every decision.

    python tests/harness.py --games 1000 [--game pandemic] [--seed 0] [--jobs 2] [--share 1]

Pieces, cards and dead ends are checked at every decision. The dear checks (round trip, replay, undo, secrets,
samples, illegal lines) run at `--share` of them, and a game that had any also has its logs checked.
The share changes neither a seed's game nor what is tried at a decision, so `--share 1` repeats any fault.

A game takes part by having `tests/<game>/plugin.py`, which holds:

    MIXES                           options of `new_game`; game after game takes the next
    vary(options, rng)              one of those, with any further options chosen
    easy_position(options, rng)     a typed position from which random play can get far
    census(position)                asserts what must always hold; returns what must never change
    reshuffle(position, view, rng)  changes the position in all that this seat's view does not know
    FORMS, WORDS                    moves such as "drive CITY", and the ids that each capital word stands for
    FAVOURED                        optional: verbs that are seldom legal, and so taken eagerly
"""

import argparse
import sys
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import stemtide
from random_play.playthrough import Fault, Tally, play_games

GAMES = sorted(path.parent.name for path in Path(__file__).parent.glob("*/plugin.py"))
GAMES_IN_DEPTH = 300
BATCH = 250
PROGRESS_EVERY = 5000


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="how many of each game (100)")
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--seed", type=int, default=0, help="the first seed (0)")
    parser.add_argument("--jobs", type=int, default=1, help="processes (1)")
    parser.add_argument("--share", type=float, help=f"by default {GAMES_IN_DEPTH} / games, at most 1")
    arguments = parser.parse_args()
    if arguments.share is None:
        arguments.share = GAMES_IN_DEPTH / max(arguments.games, GAMES_IN_DEPTH)
    if arguments.games < 1 or arguments.jobs < 1 or arguments.seed < 0 or not 0 <= arguments.share <= 1:
        parser.error("--games and --jobs are at least 1, --seed at least 0, and --share is from 0 to 1")
    return arguments


def listed(counts: Counter):
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


def run(name, arguments, pool):
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    batches = [seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH)]
    total, started = Tally(), time.monotonic()
    for tally in pool.imap(partial(play_games, name, share=arguments.share), batches):
        total.add(tally)
        games = total.endings.total()
        if games % PROGRESS_EVERY == 0 or games == len(seeds):
            print(
                f"{name}: {games} games, {total.verbs.total()} decisions ({total.examined} in depth), "
                f"no fault, {time.monotonic() - started:.0f} s",
                flush=True,
            )
    print(f"Endings: {listed(total.endings)}\nMoves: {listed(total.verbs)}", flush=True)


def main():
    arguments = read_arguments()
    print(f"The engine is {'compiled' if stemtide.COMPILED else 'interpreted'}.", flush=True)
    with Pool(arguments.jobs) as pool:
        try:
            for name in [arguments.game] if arguments.game else GAMES:
                run(name, arguments, pool)
        except Fault as fault:
            print(fault)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
