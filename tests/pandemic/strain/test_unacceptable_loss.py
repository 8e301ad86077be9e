import pytest

from pandemic.support import ruling, strain_table


def struck(**facts):
    return strain_table(draws="unacceptable-loss", quiet_night=True, **{"bottom": "lima", **facts}).end_turn()


def test_four_strain_cubes_leave_the_supply_for_good():
    game = struck(blue={"moscow": 1}).play("treat blue")
    assert (game["supply"]["blue"], game["removed_cubes"], game["supply"]["red"]) == (20, {"blue": 4}, 24)


@ruling(69)
@pytest.mark.parametrize("left", [3, 6])
def test_it_takes_what_its_own_epidemic_has_left_and_cannot_itself_lose(left):
    cities = ["osaka", "tokyo", "seoul", "taipei", "manila", "sydney", "jakarta"][: (24 - left) // 3]
    game = struck(blue=dict.fromkeys(cities, 3), bottom="paris")
    assert (game.result, game["supply"]["blue"], game["removed_cubes"].get("blue", 0)) == (None, 0, left - 3)
    assert game.end_turn().result == ("nobody", "cubes", 0)
