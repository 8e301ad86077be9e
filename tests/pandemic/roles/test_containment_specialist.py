import pytest

from pandemic.support import ruling, table


def test_entering_a_city_takes_one_cube_from_each_colour_that_has_two_or_more():
    game = table("containment-specialist", blue={"miami": 3}, yellow={"miami": 2}, red={"miami": 1})
    assert game.play("drive miami")["cubes"] == {"miami": {"blue": 2, "yellow": 1, "red": 1}}
    assert (game.turn, game["supply"]["blue"]) == (("p1", 3), 22)


def test_he_does_it_each_time_he_enters_and_never_by_staying():
    game = table("containment-specialist", blue={"atlanta": 3}, yellow={"miami": 3}).end_turn().end_turn()
    assert game.cubes("blue") == {"atlanta": 3}
    game.play("drive miami", "drive atlanta", "drive miami")
    assert (game.cubes("blue"), game.cubes("yellow")) == ({"atlanta": 2}, {"miami": 1})


def test_a_cured_colour_loses_only_one_cube_too():
    game = table("containment-specialist atlanta lima", yellow={"lima": 3}, cures={"yellow": "cured"})
    assert game.play("direct lima").cubes("yellow") == {"lima": 2}


@ruling(36)
@pytest.mark.parametrize("line", ["drive p2 miami", "airlift p2 miami"])
def test_he_does_it_when_others_move_him(line):
    game = table("dispatcher essen airlift", "containment-specialist", yellow={"miami": 2})
    assert game.play(line).cubes("yellow") == {"miami": 1}


@ruling(36)
def test_a_pawn_that_he_moves_does_not():
    game = table("containment-specialist essen special-orders", "scientist", yellow={"miami": 2})
    assert game.play("special-orders p2", "drive p2 miami").cubes("yellow") == {"miami": 2}
