from pandemic.support import mutation_table, ruling, table

HOLDER = "scientist atlanta resilient-population"


def test_one_card_leaves_the_infection_discards_for_good_and_its_cubes_stay():
    facts = {"infection_discards": ["paris", "essen"], "blue": {"paris": 2}, "draws": "epidemic"}
    game = table(HOLDER, bottom="lima", **facts)
    game.refuses("resilient-population lima")
    game.play("resilient-population paris").end_turn()
    assert "paris" not in game["infection_deck"] + game["infection_discards"]
    assert game.cubes("blue") == {"paris": 2, "essen": 1}


@ruling(4, 5)
def test_it_can_remove_the_city_that_an_epidemic_has_just_hit():
    game = table(HOLDER, draws="epidemic", bottom="lima").play("pass")
    assert (game.waiting, game.cubes("yellow")) == ("before-intensify", {"lima": 3})
    game.play("resilient-population lima")
    assert (game["outbreaks"], len(game["infection_deck"] + game["infection_discards"])) == (0, 47)


def test_it_cannot_be_played_on_empty_discards():
    table(HOLDER).refuses("resilient-population lima")


@ruling(70)
def test_it_cannot_remove_a_mutation_card():
    game = mutation_table(HOLDER, infection_discards=["mutation", "paris"])
    assert game.moves("resilient") == ["resilient-population paris"]
    game.refuses("resilient-population mutation")
