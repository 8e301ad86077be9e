from cthulhu.support import choice, insane, player, table, waking


@choice(3)
def test_the_magician_trades_relics_for_free_in_his_own_turn_but_pays_for_clues():
    game = table("magician park arkham mi-go-eye", "doctor park warded-box")
    assert game.play("give p2 mi-go-eye", "take p2 warded-box").turn == ("p1", 4)
    assert game.play("give p2 arkham").turn == ("p1", 3)


@choice(3)
def test_another_players_trade_with_him_costs_the_action():
    game = table("doctor park mi-go-eye", "magician park arkham")
    assert game.play("give p2 mi-go-eye", "take p2 mi-go-eye").turn == ("p1", 3)
    game.refuses("p2: give p1 arkham")


@choice(3)
def test_he_may_take_a_relic_off_a_player_who_is_over_the_limit():
    game = table("doctor park arkham*7 elder-sign", "magician park", waiting="discard")
    assert game.play("p2: take p1 elder-sign").turn == ("p2", 4)


@choice(3)
def test_under_yog_sothoth_he_can_still_hand_the_current_player_a_relic_before_the_draw():
    game = table("doctor park", "magician park alien-carving", awake=["yog-sothoth"], rolls="blank").play(
        "pass"
    )
    assert game.moves() == ["continue", "p2: give p1 alien-carving"]
    assert game.play("p2: give p1 alien-carving", "alien-carving").turn == ("p1", 3)


@choice(3)
def test_a_free_trade_opens_no_later_window_but_is_allowed_in_one_that_is_open():
    assert table("doctor park elder-sign", "magician park").play("pass", "continue").turn == ("p2", 4)
    game = table("doctor park warded-box", "magician park").play("pass").until("before-summoning")
    assert game.play("p2: take p1 warded-box").hand("p2") == "warded-box"


def test_he_trades_with_nobody_at_a_distance_and_not_during_a_choice():
    table("doctor park mi-go-eye", "magician cafe").refuses("p2: take p1 mi-go-eye")
    waking("atlach-nacha", "doctor park mi-go-eye", "magician park").refuses("p2: take p1 mi-go-eye")


def test_going_insane_with_eight_cards_he_discards_once_the_summoning_card_is_resolved():
    facts = {"shoggoths": ["cafe"], "summons": "woods", "rolls": "lose-1"}
    game = table("doctor", player("magician church arkham*8", 1), **facts).end_turn()
    assert (game.moves(), game["summoning_discards"]) == (["p2: discard arkham"], ["woods"])


@choice(26)
def test_insane_he_pays_to_take_a_relic_and_cannot_give_one_though_others_may_take():
    game = table(insane("magician park elder-sign"), "doctor park seal-of-leng")
    game.refuses("give p2 elder-sign")
    assert game.play("take p2 seal-of-leng").turn == ("p1", 2)
    game.end_turn().refuses("p1: take p2 elder-sign")
    assert game.play("take p1 elder-sign").turn == ("p2", 4)


@choice(4)
def test_insane_he_may_pass_but_not_draw_while_he_owes_a_relic():
    game = table(insane("magician park mi-go-eye warded-box"), rolls="cultists").play("pass")
    assert game.refuses("continue") == "The insane Magician must play a relic before drawing."
    assert game.view["must_play_relic"]
    assert game.play("mi-go-eye").moves() == ["continue", "warded-box"]
    assert (game["rolls"], game.view["must_play_relic"]) == (["cultists"], False)


@choice(4)
def test_a_relic_that_he_played_while_still_sane_counts_and_one_of_anothers_does_not():
    game = table(player("magician park mi-go-eye warded-box", 1), rolls="lose-1").play("mi-go-eye", "pass")
    assert "continue" in game.moves()
    game = table(insane("magician park mi-go-eye"), "doctor cafe warded-box").play("warded-box", "pass")
    assert game.moves() == ["mi-go-eye"]


def test_a_relic_that_cannot_be_played_does_not_hold_him_up():
    assert table(insane("magician park elder-sign")).play("pass").turn == ("p2", 5)


@choice(31)
def test_he_makes_no_roll_for_a_relic_whose_effect_drove_him_insane():
    game = table(player("magician park silver-key", 1), shoggoths=["docks"], rolls="lose-1 cultists")
    assert game.play("silver-key docks")["rolls"] == ["cultists"]
