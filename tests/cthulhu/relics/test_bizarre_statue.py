from cthulhu.support import choice, table


def at_the_summoning():
    return table("detective park bizarre-statue", rolls="blank").play("pass").until("before-summoning")


@choice(18)
def test_played_before_the_first_card_the_statue_skips_this_step():
    game = at_the_summoning().play("bizarre-statue")
    assert (game.turn, game["cultists"], game["bizarre_statue"]) == (("p2", 5), {}, False)


@choice(18)
def test_played_later_it_never_cuts_the_step_short_but_skips_the_next():
    game = at_the_summoning().play("continue", "bizarre-statue")
    assert (game["cultists"], game["bizarre_statue"]) == ({"theater": 1, "wharf": 1}, True)
    assert (len(game.end_turn()["cultists"]), len(game.end_turn()["cultists"])) == (2, 4)


def test_evil_stirs_still_strikes():
    game = table(
        bizarre_statue=True, draws="evil-stirs", bottom="cafe", sleeping=["yig"], rolls="blank"
    ).end_turn()
    assert (game["shoggoths"], game["cultists"]) == (["cafe"], {})
