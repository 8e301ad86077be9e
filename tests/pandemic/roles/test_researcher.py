from pandemic.support import ruling, table


def test_the_researcher_gives_any_city_card_in_her_turn():
    game = table("researcher lima essen paris airlift", "medic lima")
    assert game.moves("give") == ["give p2 essen", "give p2 paris"]
    assert (game.play("give p2 essen").hand("p2"), game.turn) == ("essen", ("p1", 3))


@ruling(42)
def test_a_teammate_takes_any_city_card_from_her_at_an_action_each():
    game = table("medic lima", "researcher lima essen paris airlift")
    game.refuses("take p2 airlift")
    assert (game.play("take p2 essen", "take p2 paris").hand(), game.turn) == ("essen paris", ("p1", 2))


@ruling(41)
def test_a_card_that_goes_to_her_must_match_the_city():
    assert table("researcher lima", "medic lima essen lima").moves("take") == ["take p2 lima"]
    assert table("medic lima essen lima", "researcher lima").moves("give") == ["give p2 lima"]


def test_she_must_be_in_the_same_city():
    table("researcher lima essen", "medic santiago").refuses("give p2 essen")
