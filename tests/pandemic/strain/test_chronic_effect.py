from pandemic.support import ruling, strain_table

CARD = "chronic-effect"


def test_a_strain_city_with_no_strain_cube_gets_two_and_any_other_gets_one():
    facts = {"blue": {"essen": 1}, "yellow": {"paris": 1}, "epidemics_drawn": 3}
    game = strain_table(effects=CARD, infections="paris essen lima", **facts).end_turn()
    assert (game.cubes("blue"), game.cubes("yellow")) == ({"paris": 2, "essen": 2}, {"paris": 1, "lima": 1})


def test_outbreaks_and_epidemics_place_what_they_always_do():
    game = strain_table(effects=CARD, blue={"milan": 3}, infections="milan").end_turn()
    assert game.cubes("blue") == {"milan": 3, "essen": 1, "paris": 1, "istanbul": 1}
    game = strain_table(effects=CARD, draws="rate-effect", bottom="milan", quiet_night=True).end_turn()
    assert (game.cubes("blue"), game["outbreaks"]) == ({"milan": 3}, 0)


def test_it_works_from_the_turn_in_which_it_is_drawn():
    game = strain_table(draws=CARD, bottom="lima", infections="paris").end_turn()
    assert (game["strain_effects"], game.cubes("blue")) == ([CARD], {"paris": 2})


@ruling(65)
def test_it_goes_on_when_the_strain_is_cured_but_places_nothing_once_it_is_eradicated():
    game = strain_table(effects=CARD, blue={"essen": 1}, cures={"blue": "cured"}, infections="paris")
    assert game.end_turn().cubes("blue") == {"essen": 1, "paris": 2}
    assert (
        strain_table(effects=CARD, cures={"blue": "eradicated"}, infections="paris").end_turn().cubes("blue")
        == {}
    )
