from pandemic.support import choice, ruling, table

PLAY = "special-orders"


@choice(10)
def test_the_current_player_moves_one_other_pawn_with_his_own_actions_and_cards_whoever_plays_it():
    game = table("scientist essen lima", "medic atlanta paris", f"researcher osaka {PLAY}")
    game.refuses(f"{PLAY} p1")
    game.play(f"p3: {PLAY} p2", "drive p2 miami", "direct p2 lima", "drive milan")
    assert (game.at(), game.at("p2"), game.hand(), game.turn) == ("milan", "lima", "", ("p1", 1))
    game.refuses("direct p2 paris", "drive p3 tokyo", "dispatch p2 milan")


@choice(10)
def test_the_orders_last_one_turn_and_are_not_given_after_the_draw():
    game = table(f"scientist essen {PLAY}", "medic", "researcher").play(f"{PLAY} p3").end_turn()
    game.refuses("drive p3 miami")
    game.end_turn().end_turn().refuses("drive p3 miami")
    table(f"scientist essen {PLAY} airlift").play("pass").until("before-infection").refuses(f"{PLAY} p2")


@ruling(36, 37)
def test_the_troubleshooter_keeps_her_card_when_she_flies_another_pawn_but_not_when_she_is_flown():
    game = table(f"troubleshooter essen {PLAY} lima", "medic").play(f"{PLAY} p2", "direct p2 lima")
    assert (game.at("p2"), game.hand()) == ("lima", "lima")
    assert (
        table(f"medic essen {PLAY} lima", "troubleshooter").play(f"{PLAY} p2", "direct p2 lima").hand() == ""
    )


@ruling(36, 38)
def test_the_operations_expert_can_use_his_one_flight_on_the_other_pawn():
    game = table(f"operations-expert atlanta {PLAY} lima essen", "medic")
    assert game.play(f"{PLAY} p2", "ops-flight p2 osaka lima").at("p2") == "osaka"
    game.refuses("ops-flight osaka essen")
