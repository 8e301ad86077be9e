from pandemic.support import bt_table, mutation_table, ruling, strain_table, table

GUARD = "quarantine-specialist milan"


def test_no_cube_is_placed_in_her_city_or_next_to_it_in_any_turn():
    game = table("scientist", GUARD, infections="milan paris london", epidemics_drawn=3).end_turn()
    assert (game["cubes"], len(game["infection_discards"])) == ({"london": {"blue": 1}}, 3)


@ruling(27)
def test_she_stops_the_cubes_of_an_epidemic_but_not_its_other_steps():
    game = table(GUARD, draws="epidemic", bottom="paris", quiet_night=True).end_turn()
    assert (game["cubes"], game["epidemics_drawn"], game["infection_deck"][0]) == ({}, 1, "paris")


@ruling(28)
def test_a_full_city_that_she_protects_has_no_outbreak():
    game = table(GUARD, blue={"paris": 3}, infections="paris").end_turn()
    assert (game.cubes("blue"), game["outbreaks"]) == ({"paris": 3}, 0)


@ruling(28, 29)
def test_an_outbreak_beyond_her_reach_counts_and_spares_only_the_cities_she_protects():
    game = table(GUARD, blue={"london": 3, "paris": 3}, infections="london").end_turn()
    assert game.cubes("blue") == {"london": 3, "paris": 3, "new-york": 1, "madrid": 1}
    assert game["outbreaks"] == 1


@ruling(30)
def test_she_stops_purple_the_bio_terrorist_and_the_strain():
    assert mutation_table(GUARD, infections="mutation", bottom="paris").end_turn().cubes("purple") == {}
    assert mutation_table(GUARD, draws="mutation-threatens", bottom="paris").end_turn().cubes("purple") == {}
    game = mutation_table(GUARD, draws="mutation-intensifies", purple={"paris": 2})
    assert game.end_turn().cubes("purple") == {"paris": 2}
    assert bt_table("paris essen", GUARD).play("infect", "infect essen")["cubes"] == {}
    game = strain_table(GUARD, draws="uncounted-populations", bottom="lima", blue={"paris": 1, "london": 1})
    assert game.end_turn().cubes("blue") == {"paris": 1, "london": 2}
