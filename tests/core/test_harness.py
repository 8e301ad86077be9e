"""The harness notices the faults that it is there for."""

import subprocess
import sys
from pathlib import Path

import pytest

import stemtide
from random_play.playthrough import Fault, play_games

Game = stemtide.Game


def leak_the_top_card(view):
    return lambda game, seat=None: {**view(game, seat), "turn": game.position()["infection_deck"][0]}


def forget_a_discard(position):
    return lambda game: {**position(game), "infection_discards": position(game)["infection_discards"][1:]}


def never_undo(undo):
    return lambda game: undo(game) if game.waiting == "part" else None


def run_out_of_moves(legal_moves):
    return lambda game, seat=None: legal_moves(game, seat) if len(game.moves()) < 3 else []


def record_another_deal(record):
    return lambda game: record(stemtide.new_game(seed=99))


@pytest.mark.parametrize(
    ("method", "spoil", "complaint"),
    [
        ("view", leak_the_top_card, "depends on a secret"),
        ("position", forget_a_discard, "in census"),
        ("undo", never_undo, "undo"),
        ("legal_moves", run_out_of_moves, "dead end"),
        ("record", record_another_deal, "replays otherwise"),
    ],
)
def test_a_spoilt_engine_is_caught_and_the_seed_and_move_are_named(monkeypatch, method, spoil, complaint):
    monkeypatch.setattr(Game, method, spoil(getattr(Game, method)))
    with pytest.raises(Fault, match=complaint) as fault:
        play_games("pandemic", [0])
    assert "seed 0, decision" in str(fault.value)


def test_the_harness_runs_by_hand():
    harness = Path(__file__).parents[1] / "harness.py"
    flags = ["--game", "pandemic", "--games", "3", "--seed", "5", "--jobs", "2", "--share", "0"]
    assert "pandemic: 3 games" in subprocess.check_output([sys.executable, harness, *flags], text=True)
