"""The same options, seed and moves give the same game in every release.

Each file of records/ is a random game from its deal. Replaying it checks its last position, which spells out
both decks. A record is never rewritten to make this pass, unless a rule was wrong.
"""

from pathlib import Path

import pytest

import stemtide

RECORDS = sorted((Path(__file__).parent / "records").glob("*.txt"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_stored_game_replays_from_its_seed_to_its_last_position(path):
    text = path.read_text(encoding="utf-8")
    assert "\nposition: " in text
    game = stemtide.from_record(text)
    assert (game.notice, game.waiting) == (None, "over")
