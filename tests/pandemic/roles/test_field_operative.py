import pytest

from pandemic.support import ALL_BUT_BLUE, FIVE_BLUES, SEVEN_YELLOWS, choice, mutation_table, player, table

EDITIONS = pytest.mark.parametrize("edition", [2009, 2013])


def operative(rest="atlanta", **samples):
    return player(f"field-operative {rest}", samples=samples)


@EDITIONS
def test_once_a_turn_an_action_moves_a_cube_from_his_city_to_his_card(edition):
    game = table(operative(), blue={"atlanta": 3}, edition=edition)
    game.refuses("sample yellow")
    game.play("sample blue")
    assert (game.player("p1")["samples"], game.cubes("blue")) == ({"blue": 1}, {"atlanta": 2})
    assert (game["supply"]["blue"], game.turn) == (21, ("p1", 3))
    game.refuses("sample blue")
    game.play("treat blue").end_turn().end_turn().play("sample blue")
    assert game.player("p1")["samples"] == {"blue": 2}


@pytest.mark.parametrize(("edition", "left", "supply"), [(2009, {}, 23), (2013, {"atlanta": 2}, 21)])
def test_sampling_a_cured_colour_is_a_treat_only_in_the_earlier_edition(edition, left, supply):
    game = table(operative(), blue={"atlanta": 3}, cures={"blue": "cured"}, edition=edition).play(
        "sample blue"
    )
    assert (game.cubes("blue"), game["supply"]["blue"]) == (left, supply)


def test_three_samples_replace_two_cards_and_go_back_to_the_supply():
    game = table(operative("atlanta essen milan paris", blue=4, red=1), blue={"paris": 1})
    game.refuses("cure blue essen milan paris")
    game.play("cure blue samples")
    assert (game["cures"], game.hand()) == ({"blue": "cured"}, "")
    assert (game.player("p1")["samples"], game["supply"]["blue"]) == ({"blue": 1, "red": 1}, 22)


@pytest.mark.parametrize(
    "curer",
    [
        operative("atlanta essen milan paris london", blue=2),
        operative("atlanta essen milan paris", blue=2, red=3),
        operative("atlanta essen milan", blue=6),
        operative("miami essen milan paris", blue=3),
    ],
)
def test_it_takes_three_cards_and_three_samples_of_the_colour_at_a_station(curer):
    game = table(curer)
    assert game.moves("cure") == []
    game.refuses("cure blue samples")


def test_he_may_pay_five_cards_and_keep_his_samples():
    game = table(operative(f"atlanta {FIVE_BLUES}", blue=3)).play(f"cure blue {FIVE_BLUES}")
    assert (game.player("p1")["samples"], game.hand()) == ({"blue": 3}, "")


def test_purple_samples_help_to_cure_purple_if_a_card_names_a_purple_city():
    curer = operative("atlanta essen lima osaka", purple=3)
    mutation_table(curer, purple={"paris": 1}).refuses("cure purple samples")
    assert mutation_table(curer, purple={"lima": 1}).play("cure purple samples")["cures"] == {
        "purple": "cured"
    }


@choice(16)
@EDITIONS
def test_samples_block_neither_eradication_nor_the_win_over_purple(edition):
    game = table(operative(), blue={"atlanta": 1}, cures={"blue": "cured"}, edition=edition)
    assert game.play("sample blue")["cures"] == {"blue": "eradicated"}
    cures = {**ALL_BUT_BLUE, "blue": "eradicated"}
    game = mutation_table(operative(), purple={"atlanta": 1}, cures=cures, edition=edition)
    assert game.play("sample purple").result == ("team", "cures", 5)


@choice(16)
def test_samples_are_missing_from_the_supply_until_they_are_returned():
    facts = {"blue": {"paris": 1}, "infections": "essen"}
    assert table(operative(blue=23), **facts).end_turn().result == ("nobody", "cubes", 0)
    assert table(operative(blue=23), **facts).play("return-sample blue").end_turn().result is None


@choice(29)
def test_samples_are_returned_for_free_in_any_turn_but_not_inside_an_epidemic():
    holder = f"medic lima {SEVEN_YELLOWS}"
    game = table(holder, operative("paris resilient-population airlift", blue=4), draws="epidemic essen")
    game.refuses("p2: return-sample red")
    assert game.play("p2: return-sample blue").turn == ("p1", 4)
    game.play("pass").until("before-intensify").refuses("p2: return-sample blue")
    game.until("discard").play("p2: return-sample blue", "discard essen", "continue")
    assert game.waiting == "before-infection"
    game.play("p2: return-sample blue")
    assert game.player("p2")["samples"] == {"blue": 1}


@choice(29)
def test_samples_open_no_window():
    assert table(operative(blue=2)).play("pass").turn == ("p2", 4)
