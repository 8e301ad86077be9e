from pandemic.support import SEVEN_YELLOWS, ruling, table


def test_the_archivist_keeps_eight_cards():
    game = table(f"archivist atlanta {SEVEN_YELLOWS}").play("pass")
    assert game.waiting == "discard"
    assert game.play("discard lima").turn == ("p2", 4)


def test_for_an_action_he_takes_the_card_of_his_city_and_no_other_from_the_discards():
    game = table("archivist lima", player_discards=["lima", "essen", "airlift"])
    assert game.moves("retrieve") == ["retrieve lima"]
    game.refuses("retrieve essen", "retrieve airlift")
    game.play("retrieve lima")
    assert (game.hand(), game["player_discards"], game.turn) == ("lima", ["essen", "airlift"], ("p1", 3))


def test_he_retrieves_once_a_turn():
    game = table("archivist atlanta lima").play("direct lima", "retrieve lima", "build")
    game.refuses("retrieve lima")
    assert "lima" in game.end_turn().end_turn().play("retrieve lima").hand()


@ruling(15)
def test_a_ninth_card_brings_in_the_limit_at_once():
    game = table(f"archivist paris {SEVEN_YELLOWS} essen", player_discards=["paris"]).play("retrieve paris")
    assert game.waiting == "discard"


@ruling(22)
def test_a_player_who_stops_being_the_archivist_drops_to_seven_at_once():
    game = table("medic lima new-assignment", f"archivist paris {SEVEN_YELLOWS} essen")
    assert game.play("new-assignment p2 scientist").waiting == "discard"
    assert game.play("p2: discard essen").turn == ("p1", 4)
