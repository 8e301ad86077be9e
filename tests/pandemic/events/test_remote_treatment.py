import pytest

from pandemic.support import choice, table

PLAY = "remote-treatment"
HOLDER = f"scientist atlanta {PLAY}"


@pytest.mark.parametrize(
    ("cubes", "left"),
    [
        ("paris blue paris blue", {"paris": {"blue": 1, "yellow": 1}, "lima": {"yellow": 1}}),
        ("paris yellow paris blue", {"paris": {"blue": 2}, "lima": {"yellow": 1}}),
        ("paris blue lima yellow", {"paris": {"blue": 2, "yellow": 1}}),
        ("lima yellow paris blue", {"paris": {"blue": 2, "yellow": 1}}),
    ],
)
def test_any_two_cubes_leave_the_board_and_no_more_for_being_cured(cubes, left):
    game = table(HOLDER, blue={"paris": 3}, yellow={"paris": 1, "lima": 1}, cures={"blue": "cured"})
    assert (game.play(f"{PLAY} {cubes}")["cubes"], game.turn) == (left, ("p1", 4))


def test_it_takes_two_cubes_that_are_there():
    game = table(HOLDER, blue={"paris": 1, "essen": 1})
    game.refuses(f"{PLAY} paris blue", f"{PLAY} paris blue paris blue", f"{PLAY} paris blue essen red")
    game.refuses(f"{PLAY} paris blue essen")


@choice(13)
def test_it_takes_a_lone_cube_and_cannot_be_played_on_an_empty_board():
    game = table(HOLDER, blue={"paris": 1}, cures={"blue": "cured"}).play(f"{PLAY} paris blue")
    assert (game["cubes"], game["cures"]) == ({}, {"blue": "eradicated"})
    assert table(HOLDER).moves(PLAY) == []
