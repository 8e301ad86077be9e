from cthulhu.support import choice, insane, table, waking


@choice(17)
def test_played_in_anothers_turn_the_box_lasts_through_its_players_coming_turn():
    game = table("detective", "doctor cafe warded-box").play("warded-box")
    assert (game.end_turn()["warded_box"], game.end_turn()["warded_box"]) == ("p2", None)


@choice(17)
def test_played_in_his_own_turn_even_at_its_end_it_lasts_through_his_next():
    game = table("detective park warded-box").play("pass", "continue", "continue", "warded-box")
    assert (game.end_turn()["warded_box"], game.end_turn()["warded_box"]) == ("p1", None)


@choice(17)
def test_a_roll_not_made_uses_no_entry_of_rolls():
    game = table("detective park mi-go-eye", warded_box="p2", shoggoths=["hospital"], rolls="lose-2")
    assert (game.play("gate hospital", "mi-go-eye")["rolls"], game.can_undo()) == (["lose-2"], True)


@choice(17)
def test_it_stops_neither_an_old_ones_price_nor_the_insane_hunters_own_roll():
    assert waking("shudde-mell", warded_box="p2").waiting == "price"
    assert (
        table(insane("hunter cafe"), warded_box="p2", rolls="lose-1").play("walk church").cultists("church")
        == 1
    )


def test_a_typed_box_before_the_current_player_ends_with_this_turn():
    assert table(warded_box="p1").end_turn()["warded_box"] is None
