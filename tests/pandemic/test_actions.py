"""The eight actions."""

import pytest

from pandemic.support import FIVE_BLUES, FOUR_BLUES, SIX_STATIONS, choice, ruling, table


def test_a_turn_has_four_actions_and_they_may_repeat():
    game = table().play("drive miami", "drive atlanta", "drive miami")
    assert game.turn == ("p1", 1)
    assert game.play("drive atlanta").turn == ("p2", 4)


def test_only_the_current_player_acts():
    game = table("scientist", "medic", blue={"atlanta": 1})
    game.refuses("p2: drive miami", "p2: treat blue", "p2: pass", "drive p2 miami")


def test_a_drive_reaches_the_neighbours_and_costs_no_card():
    game = table("scientist atlanta miami")
    assert game.moves("drive") == ["drive chicago", "drive miami", "drive washington"]
    game.play("drive miami")
    assert (game.at(), game.hand(), game.turn) == ("miami", "miami", ("p1", 3))


def test_a_direct_flight_spends_the_card_of_its_destination():
    game = table("scientist atlanta lima osaka airlift")
    assert game.moves("direct") == ["direct lima", "direct osaka"]
    game.play("direct lima")
    assert (game.at(), game.hand(), game["player_discards"]) == ("lima", "airlift osaka", ["lima"])


def test_a_charter_flight_spends_the_card_of_the_city_left_and_goes_anywhere():
    game = table("scientist lima lima essen")
    assert len(game.moves("charter")) == 47
    game.play("charter osaka")
    assert (game.at(), game.hand(), game.moves("charter")) == ("osaka", "essen", [])


def test_a_shuttle_flight_needs_a_station_at_both_ends():
    game = table(stations=["atlanta", "lima", "osaka"])
    assert game.moves("shuttle") == ["shuttle lima", "shuttle osaka"]
    assert game.play("shuttle lima", "drive santiago").moves("shuttle") == []


@choice(8)
def test_no_move_ends_where_it_began_and_no_city_gets_a_second_station():
    game = table("dispatcher atlanta atlanta airlift government-grant", "medic")
    game.refuses(*(f"{verb} atlanta" for verb in ("drive", "direct", "charter", "shuttle", "airlift p1")))
    game.refuses("dispatch p2 atlanta", "direct p2 atlanta", "build", "government-grant atlanta")


def test_building_spends_the_card_of_the_city():
    table("scientist lima essen").refuses("build")
    game = table("scientist lima lima")
    game.refuses("build atlanta")
    game.play("build")
    assert (sorted(game["stations"]), game.hand(), game.turn) == (["atlanta", "lima"], "", ("p1", 3))


def test_a_seventh_station_is_one_of_the_six_moved():
    game = table("scientist essen essen", stations=SIX_STATIONS)
    game.refuses("build", "build paris")
    assert set(game.play("build lima")["stations"]) == {*SIX_STATIONS, "essen"} - {"lima"}


def test_treating_returns_one_cube_of_any_colour_there_to_the_supply():
    game = table(blue={"atlanta": 3}, yellow={"atlanta": 2, "miami": 1})
    assert game.moves("treat") == ["treat blue", "treat yellow"]
    game.play("treat yellow")
    assert (game["cubes"]["atlanta"], game["supply"]["yellow"]) == ({"blue": 3, "yellow": 1}, 22)


@ruling(57)
def test_treating_a_cured_colour_takes_all_its_cubes_but_one_colour_an_action():
    cures = {"blue": "cured", "yellow": "cured"}
    game = table(blue={"atlanta": 3}, yellow={"atlanta": 2}, cures=cures).play("treat blue")
    assert (game["cubes"], game.turn) == ({"atlanta": {"yellow": 2}}, ("p1", 3))


@ruling(42)
def test_the_card_of_the_city_passes_either_way_for_one_action_of_the_current_player():
    game = table("scientist lima lima essen airlift", "medic lima paris forecast")
    game.refuses("give p2 essen", "give p2 airlift", "take p2 paris", "take p2 forecast", "give p1 lima")
    assert (game.play("give p2 lima").hand("p2"), game.turn) == ("forecast lima paris", ("p1", 3))
    assert (game.play("take p2 lima").hand(), game.turn) == ("airlift essen lima", ("p1", 2))


def test_sharing_needs_both_players_in_the_city():
    table("scientist lima lima", "medic santiago").refuses("give p2 lima")
    table("scientist lima", "medic santiago lima santiago").refuses("take p2 lima", "take p2 santiago")


@ruling(58)
def test_five_cards_of_a_colour_cure_it_at_a_station_of_any_colour():
    game = table(f"researcher lima {FIVE_BLUES} osaka", stations=["lima"], blue={"paris": 1}).play(
        "cure blue"
    )
    assert (game["cures"], game.hand(), game.turn) == ({"blue": "cured"}, "osaka", ("p1", 3))
    assert sorted(game["player_discards"]) == FIVE_BLUES.split()


@pytest.mark.parametrize(
    ("curer", "cures"),
    [
        (f"researcher miami {FIVE_BLUES}", {}),
        (f"researcher atlanta {FOUR_BLUES} lima airlift", {}),
        (f"researcher atlanta {FIVE_BLUES}", {"blue": "cured"}),
    ],
)
def test_there_is_no_cure_without_a_station_or_with_too_few_cards_or_for_a_second_time(curer, cures):
    game = table(curer, cures=cures, blue={"paris": 1})
    assert game.moves("cure") == []
    game.refuses("cure blue")


def test_with_cards_to_spare_the_curer_names_exactly_five():
    game = table(f"researcher atlanta {FIVE_BLUES} paris")
    assert len(game.moves("cure")) == 6
    game.refuses("cure blue", f"cure blue {FIVE_BLUES} paris", f"cure blue {FOUR_BLUES} essen")
    assert game.play(f"cure blue paris {FOUR_BLUES}").hand() == "milan"


@ruling(55)
def test_a_cured_colour_is_eradicated_as_its_last_cube_goes():
    game = table(blue={"atlanta": 1, "chicago": 1}, cures={"blue": "cured"})
    assert game.play("treat blue")["cures"] == {"blue": "cured"}
    assert game.play("drive chicago", "treat blue")["cures"] == {"blue": "eradicated"}


@ruling(55)
def test_curing_a_colour_that_has_no_cube_on_the_board_eradicates_it():
    assert table(f"researcher atlanta {FIVE_BLUES}").play("cure blue")["cures"] == {"blue": "eradicated"}


@ruling(56)
def test_a_cleared_colour_that_is_uncured_and_a_cured_one_that_is_not_cleared_both_come_back():
    game = table(blue={"atlanta": 1}, yellow={"lima": 1}, cures={"yellow": "cured"}, infections="paris lagos")
    game.play("treat blue").end_turn()
    assert (game.cubes("blue"), game.cubes("yellow")) == ({"paris": 1}, {"lima": 1, "lagos": 1})
    assert game["cures"] == {"yellow": "cured"}
