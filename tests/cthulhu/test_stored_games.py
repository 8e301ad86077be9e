"""The same options, seed and moves give the same game in every release. No record is ever rewritten."""

from pathlib import Path

import pytest

import stemtide

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize("name", ["two-drafted", "three-listed", "four-drafted"])
def test_a_stored_game_replays_from_its_seed_to_its_last_position(name):
    text = (RECORDS / f"{name}.txt").read_text(encoding="utf-8")
    assert "\nposition: " in text
    game = stemtide.from_record(text)
    assert (game.notice, game.waiting) == (None, "over")
