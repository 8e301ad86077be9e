from pandemic.support import SEVEN_YELLOWS, player, ruling, table


@ruling(40)
def test_the_planner_spends_an_action_to_store_any_discarded_event_but_no_city():
    game = table("contingency-planner lima", player_discards=["airlift", "lima", "forecast"])
    assert game.moves("retrieve") == ["retrieve airlift", "retrieve forecast"]
    game.play("retrieve airlift")
    assert (game.player("p1")["stored"], game.hand(), game.turn) == ("airlift", "", ("p1", 3))
    assert game["player_discards"] == ["lima", "forecast"]


@ruling(40)
def test_an_event_that_was_discarded_unplayed_can_be_stored():
    game = table(f"medic lima {SEVEN_YELLOWS}", "contingency-planner", draws="airlift essen").play("pass")
    game.play("discard airlift", "discard essen", "retrieve airlift")
    assert game.player("p2")["stored"] == "airlift"


def test_the_planner_stores_one_event_at_a_time():
    game = table(player("contingency-planner", stored="airlift"), player_discards=["forecast"])
    game.refuses("retrieve forecast")
    assert game.play("airlift p1 lima", "retrieve forecast").player("p1")["stored"] == "forecast"


@ruling(39)
def test_a_stored_event_is_outside_the_hand_limit_and_cannot_be_discarded_for_it():
    game = table(f"contingency-planner lima {SEVEN_YELLOWS}", player_discards=["airlift"])
    assert game.play("retrieve airlift").turn == ("p1", 3)
    game.end_turn().refuses("discard airlift")
    assert game.play("airlift p1 paris", "discard lima").waiting == "discard"


@ruling(39)
def test_a_stored_event_is_played_in_any_turn_and_then_leaves_the_game():
    game = table("medic", player("contingency-planner", stored="airlift")).play("pass", "p2: airlift p1 lima")
    assert (game.at(), game.player("p2").get("stored"), game["player_discards"]) == ("lima", None, [])
    game.refuses("retrieve airlift")


def test_no_other_role_stores_events():
    table("scientist", player_discards=["airlift"]).refuses("retrieve airlift")
