"""The count of visits in docs/players/days.md, on one short game of each kind."""

import pytest

from stemtide.registry import GAME_IDS
from tasks.visits import Group


@pytest.mark.parametrize("game", GAME_IDS)
def test_generous_answers_bring_a_game_near_one_visit_a_turn(game):
    few, many = (Group(game, habit, 1, "novice", {}).play().counts for habit in ("generous", "usual"))
    assert few["visits"] / few["turns"] < 2 < many["visits"] / many["turns"]
