from pandemic.support import choice, ruling, strain_table


def struck(*team, **facts):
    given = {"cures": {"blue": "eradicated"}, "bottom": "lima", "quiet_night": True}
    return strain_table(*team, draws="hidden-pocket", **{**given, **facts}).end_turn()


def test_an_eradicated_strain_is_merely_cured_again_and_each_of_its_discarded_cities_gets_a_cube():
    game = struck(infection_discards=["paris", "lagos", "essen"])
    assert (game["cures"], game.cubes("blue")) == ({"blue": "cured"}, {"paris": 1, "essen": 1})
    assert (game.cubes("yellow"), game["strain_effects"]) == ({"lima": 3}, [])


def test_it_does_nothing_without_a_strain_card_in_the_discards():
    game = struck(infection_discards=["lagos"])
    assert (game["cures"], game.cubes("blue")) == ({"blue": "eradicated"}, {})


def test_it_does_nothing_to_a_strain_that_is_not_eradicated():
    assert struck(infection_discards=["paris"], cures={}).cubes("blue") == {}
    game = struck(infection_discards=["paris"], cures={"blue": "cured"}, blue={"essen": 1})
    assert game.cubes("blue") == {"essen": 1}


@ruling(68)
def test_the_bottom_card_of_its_own_epidemic_is_among_the_discards_and_gets_one_cube():
    assert struck(bottom="milan").cubes("blue") == {"milan": 1}


@ruling(25)
@choice(33)
def test_protected_cities_get_nothing_and_if_all_are_the_strain_stays_eradicated():
    team = "medic chicago", "quarantine-specialist milan"
    game = struck(*team, infection_discards=["chicago", "paris"])
    assert (game["cures"], game.cubes("blue")) == ({"blue": "eradicated"}, {})
    game = struck(*team, infection_discards=["chicago", "paris", "london"])
    assert (game["cures"], game.cubes("blue")) == ({"blue": "cured"}, {"london": 1})


@choice(30)
def test_it_strikes_before_resilient_population_can_be_played():
    facts = {"cures": {"blue": "eradicated"}, "infection_discards": ["paris"], "bottom": "lima"}
    game = strain_table("scientist lima resilient-population", draws="hidden-pocket", **facts)
    assert game.play("pass").until("before-intensify").cubes("blue") == {"paris": 1}
