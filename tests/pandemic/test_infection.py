"""Infect Cities, outbreaks and epidemics."""

import pytest

from pandemic.support import choice, ruling, table


@pytest.mark.parametrize(("epidemics", "rate"), list(enumerate([2, 2, 2, 3, 3, 4, 4, 4])))
def test_as_many_cities_get_a_cube_as_the_infection_rate_says(epidemics, rate):
    cities = ["paris", "essen", "milan", "london", "madrid"]
    game = table(epidemics=7, epidemics_drawn=epidemics, infections=" ".join(cities)).end_turn()
    assert (game.cubes("blue"), game["infection_discards"]) == (
        dict.fromkeys(cities[:rate], 1),
        cities[:rate],
    )


def test_a_fourth_cube_is_an_outbreak_that_gives_each_neighbour_one():
    game = table(yellow={"lima": 3, "bogota": 1}, infections="lima").end_turn()
    assert game.cubes("yellow") == {"lima": 3, "bogota": 2, "santiago": 1, "mexico-city": 1}
    assert game["outbreaks"] == 1


def test_cubes_of_other_colours_do_not_fill_a_city():
    game = table(blue={"lima": 3}, yellow={"lima": 2}, infections="lima").end_turn()
    assert (game["cubes"]["lima"], game["outbreaks"]) == ({"blue": 3, "yellow": 3}, 0)


@ruling(50)
def test_an_outbreak_spreads_its_own_colour_and_can_set_off_a_city_of_another():
    game = table(blue={"milan": 3, "istanbul": 3}, infections="milan").end_turn()
    around = ["essen", "paris", "st-petersburg", "moscow", "baghdad", "cairo", "algiers"]
    assert game.cubes("blue") == {"milan": 3, "istanbul": 3, **dict.fromkeys(around, 1)}
    assert (game.cubes("black"), game["outbreaks"]) == ({}, 2)


@ruling(47, 48)
def test_in_a_ring_of_full_cities_each_has_one_outbreak_and_each_moves_the_marker():
    ring = dict.fromkeys(["johannesburg", "kinshasa", "khartoum"], 3)
    game = table(yellow=ring, infections="johannesburg").end_turn()
    assert (game.cubes("yellow"), game["outbreaks"]) == ({**ring, "lagos": 2, "cairo": 1}, 3)


@ruling(48)
def test_the_next_infection_card_starts_a_chain_afresh():
    game = table(yellow={"santiago": 3, "lima": 3}, infections="santiago lima").end_turn()
    assert game.cubes("yellow") == {"santiago": 3, "lima": 3, "bogota": 2, "mexico-city": 2}
    assert game["outbreaks"] == 4


@ruling(49)
def test_two_outbreaks_of_a_chain_can_push_a_third_city_into_its_own():
    game = table(
        yellow={"johannesburg": 3, "kinshasa": 3, "khartoum": 2}, infections="johannesburg"
    ).end_turn()
    assert game.cubes("yellow") == {"johannesburg": 3, "kinshasa": 3, "khartoum": 3, "lagos": 2, "cairo": 1}
    assert game["outbreaks"] == 3


def test_the_card_of_an_eradicated_colour_is_drawn_and_discarded_but_places_nothing():
    game = table(cures={"blue": "eradicated"}, infections="paris lima").end_turn()
    assert (game["cubes"], game["infection_discards"]) == ({"lima": {"yellow": 1}}, ["paris", "lima"])


@ruling(18)
def test_an_epidemic_raises_the_rate_fills_the_bottom_city_and_puts_the_discards_back_on_top():
    discards = ["essen", "lagos", "paris"]
    game = table(draws="epidemic", bottom="lima", infection_discards=discards, quiet_night=True).end_turn()
    assert (game["epidemics_drawn"], game["cubes"], game["outbreaks"]) == (1, {"lima": {"yellow": 3}}, 0)
    assert (sorted(game["infection_deck"][:4]), game["infection_discards"]) == (
        sorted([*discards, "lima"]),
        [],
    )
    assert (game.hand(), game["player_discards"]) == ("algiers", [])


def test_intensify_shuffles():
    facts = {
        "draws": "epidemic",
        "bottom": "lima",
        "infection_discards": ["essen", "paris"],
        "quiet_night": True,
    }
    orders = {tuple(table(seed=seed, **facts).end_turn()["infection_deck"][:3]) for seed in range(40)}
    assert len(orders) == 6


def test_the_raised_rate_holds_for_the_turn_of_the_epidemic():
    game = table(draws="epidemic", bottom="lima", epidemics_drawn=2).end_turn()
    assert len(game["infection_discards"]) == 3


@ruling(51)
@pytest.mark.parametrize("cubes", [1, 2, 3])
def test_an_epidemic_in_an_infected_city_fills_it_and_causes_exactly_one_outbreak(cubes):
    game = table(yellow={"santiago": cubes}, draws="epidemic", bottom="santiago", quiet_night=True).end_turn()
    assert (game.cubes("yellow"), game["outbreaks"]) == ({"santiago": 3, "lima": 1}, 1)


@ruling(52)
def test_an_epidemic_of_an_eradicated_colour_places_nothing_but_still_increases_and_intensifies():
    game = table(cures={"yellow": "eradicated"}, draws="epidemic", bottom="lima", quiet_night=True).end_turn()
    assert (game["cubes"], game["epidemics_drawn"], game["infection_deck"][0]) == ({}, 1, "lima")


@ruling(53)
def test_after_two_epidemics_the_second_city_lies_alone_on_top_and_so_has_an_outbreak():
    for seed in range(5):
        facts = {"bottom": "santiago essen", "infection_discards": ["paris", "cairo"], "seed": seed}
        game = table(draws="epidemic epidemic", **facts).end_turn()
        assert (game["infection_discards"][0], game["epidemics_drawn"], game.hand()) == ("santiago", 2, "")
        assert game.cubes("yellow") == {"santiago": 3, "lima": 1}


@choice(1)
def test_an_empty_infection_deck_is_made_anew_from_its_discards_when_a_card_is_needed():
    game = table(infection_deck=["paris"], infection_discards=["essen", "milan"]).end_turn()
    assert (sum(game.cubes("blue").values()), len(game["infection_deck"])) == (2, 2)
    game = table(
        infection_deck=[], infection_discards=["lima"], draws="epidemic", quiet_night=True
    ).end_turn()
    assert game.cubes("yellow") == {"lima": 3}


@choice(1)
def test_an_infection_deck_that_has_just_run_out_is_left_empty():
    game = table(infection_deck=["paris", "essen"]).end_turn()
    assert (game["infection_deck"], game["infection_discards"]) == ([], ["paris", "essen"])
