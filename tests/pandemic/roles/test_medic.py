import pytest

from pandemic.support import FIVE_BLUES, FOUR_BLUES, ruling, table

CURED = {"blue": "cured"}


def test_the_medic_treats_every_cube_of_one_colour():
    game = table("medic", blue={"atlanta": 3}, yellow={"atlanta": 2}).play("treat blue")
    assert (game["cubes"], game.turn) == ({"atlanta": {"yellow": 2}}, ("p1", 3))


def test_cured_cubes_vanish_for_free_where_the_medic_arrives_and_others_stay():
    game = table("medic", blue={"miami": 3}, yellow={"miami": 2}, cures=CURED).play("drive miami")
    assert (game["cubes"], game.turn) == ({"miami": {"yellow": 2}}, ("p1", 3))
    assert game["cures"] == {"blue": "eradicated"}


@ruling(23, 36)
@pytest.mark.parametrize(
    ("mover", "lines"),
    [
        ("dispatcher miami", ["dispatch p2 miami"]),
        ("dispatcher essen", ["drive p2 miami"]),
        ("scientist essen airlift", ["airlift p2 miami"]),
        ("scientist essen special-orders", ["special-orders p2", "drive p2 miami"]),
    ],
)
def test_the_medic_clears_cured_cubes_whoever_moves_him(mover, lines):
    assert table(mover, "medic", blue={"miami": 2}, cures=CURED).play(*lines).cubes("blue") == {}


@ruling(24)
def test_a_cure_clears_the_city_of_the_medic_at_once_whoever_finds_it():
    game = table(f"scientist atlanta {FOUR_BLUES}", "medic paris", blue={"paris": 3, "atlanta": 1})
    assert game.play("cure blue").cubes("blue") == {"atlanta": 1}
    game = table(f"medic atlanta {FIVE_BLUES}", blue={"atlanta": 2})
    assert game.play("cure blue")["cures"] == {"blue": "eradicated"}


@ruling(25)
@pytest.mark.parametrize(
    "cause", [{"infections": "paris"}, {"infections": "milan"}, {"draws": "epidemic", "bottom": "paris"}]
)
def test_no_card_outbreak_or_epidemic_brings_a_cured_colour_to_the_medic_but_an_uncured_one_comes(cause):
    assert "paris" not in table("medic paris", blue={"milan": 3}, cures=CURED, **cause).end_turn()["cubes"]
    assert "paris" in table("medic paris", blue={"milan": 3}, **cause).end_turn()["cubes"]


def test_the_medic_does_not_guard_his_neighbours():
    game = table("medic paris", blue={"milan": 1}, cures=CURED, infections="essen").end_turn()
    assert game.cubes("blue") == {"milan": 1, "essen": 1}
