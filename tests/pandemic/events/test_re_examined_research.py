from pandemic.support import SEVEN_YELLOWS, ruling, table

PLAY = "re-examined-research"


def test_any_player_anywhere_takes_a_city_card_from_the_discards():
    game = table(f"scientist lima {PLAY}", "medic osaka", player_discards=["essen", "airlift"])
    assert game.moves(PLAY) == [f"{PLAY} p1 essen", f"{PLAY} p2 essen"]
    game.refuses(f"{PLAY} p2 paris")
    game.play(f"{PLAY} p2 essen")
    assert (game.hand("p2"), game["player_discards"], game.turn) == ("essen", ["airlift", PLAY], ("p1", 4))


def test_it_cannot_be_played_with_no_city_in_the_discards():
    assert table(f"scientist lima {PLAY}", player_discards=["airlift"]).play("pass").turn == ("p2", 4)


@ruling(15)
def test_the_hand_limit_applies_at_once_even_between_infection_cards():
    game = table(f"scientist lima {PLAY}", f"medic osaka {SEVEN_YELLOWS}", player_discards=["essen"])
    game.play("pass", "continue", "continue", f"{PLAY} p2 essen")
    assert (game.waiting, len(game["infection_discards"])) == ("discard", 1)
    assert (game.play("p2: discard lima").turn, len(game["infection_discards"])) == (("p2", 4), 2)


def test_its_player_has_room_for_the_card_in_place_of_the_event():
    game = table(f"scientist lima {PLAY} bogota lagos lima milan paris london", player_discards=["essen"])
    assert game.play(f"{PLAY} p1 essen").turn == ("p1", 4)
