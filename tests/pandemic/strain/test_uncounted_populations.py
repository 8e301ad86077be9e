from pandemic.support import strain_table


def struck(**facts):
    return strain_table(draws="uncounted-populations", bottom="milan", quiet_night=True, **facts).end_turn()


def test_each_city_with_exactly_one_strain_cube_gets_a_second():
    game = struck(blue={"paris": 1, "essen": 2, "london": 3, "lima": 1}, yellow={"lagos": 1, "lima": 1})
    assert game.cubes("blue") == {"paris": 2, "essen": 2, "london": 3, "lima": 2, "milan": 3}
    assert (game.cubes("yellow"), game["outbreaks"]) == ({"lagos": 1, "lima": 1}, 0)


def test_it_counts_the_cubes_that_its_own_epidemic_has_spread():
    assert struck(blue={"milan": 1}).cubes("blue") == {"milan": 3, "paris": 2, "essen": 2, "istanbul": 2}


def test_it_can_exhaust_the_supply():
    cities = ["osaka", "tokyo", "seoul", "taipei", "manila", "sydney"]
    game = struck(blue={**dict.fromkeys(cities, 3), "lima": 1, "lagos": 1})
    assert game.result == ("nobody", "cubes", 0)
