"""Agents as users write them. The tests copy this file into their current folder."""

import os
import random
import sys
import time
from contextlib import suppress
from pathlib import Path

import stemtide

asked = []


class Curer:
    """Cures if it can. Otherwise it uses the shared generator, as people do."""

    def choose(self, game, seat):
        moves = game.legal_moves(seat)
        return next((move for move in moves if str(move).startswith("cure")), None) or random.choice(moves)


class Passer:
    def choose(self, game, seat):
        print("thinking")
        if game.waiting == "discard" and game.view(seat)["players"][int(seat[1]) - 1]["hand_size"] > 7:
            return next(move for move in game.legal_moves(seat) if "discard" in str(move))
        return "Pass" if game.waiting == "action" and game.view(seat)["current"] == seat else None


class Spy:
    def __init__(self, seed):
        self.seed, self.agent = seed, stemtide.agent("random", seed)

    def choose(self, game, seat):
        move = self.agent.choose(game, seat)
        asked.append((self, seat, game.copy(), move))
        while game.result is None:  # spoiling its sample must do no harm
            game.play(game.legal_moves()[0])
        return move


class Staller:
    """Plays at random. A process hangs in the game that $STALL_AT counts; with $ONCE, only the first does."""

    games = 0

    def __init__(self, seed):
        self.agent, self.counted = stemtide.agent("random", seed), False

    def choose(self, game, seat):
        if seat == "p1" and not self.counted and "STALL_AT" in os.environ:
            self.counted = True
            Staller.games += 1
            left = int(os.environ["STALL_AT"]) - Staller.games
            if left == 2:
                time.sleep(float(os.environ.get("SLOW", "0")))
            if left == 0:
                with suppress(FileExistsError):
                    Path(os.environ.get("ONCE", f"turn-{os.getpid()}")).mkdir()
                    Path(f"stalled-{os.getpid()}").touch()
                    time.sleep(600)
        return self.agent.choose(game, seat)


class Wrong:
    """Passes, until as the Medic in Player 2's seat and the second turn it does what $WRONG says."""

    def choose(self, game, seat):
        view = game.view(seat)
        if (
            "WRONG" in os.environ
            and view["current"] == seat == "p2"
            and (view["turn"], view["players"][1]["role"]) == (2, "medic")
        ):
            return eval(os.environ["WRONG"], {"os": os, "sys": sys})  # noqa: S307
        return next(
            (move for move in game.legal_moves(seat) if str(move) == "pass"), game.legal_moves(seat)[0]
        )


class Needy:
    def __init__(self, depth):
        self.depth = depth
