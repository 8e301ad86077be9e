from cthulhu.support import insane, player, table


def test_everyone_regains_one_sanity_up_to_four_and_the_insane_stay_where_they_are():
    game = table("detective cafe song-of-kadath", insane("doctor park"), player("driver", 2)).play(
        "song-of-kadath"
    )
    assert (game.sanity, game.at("p2"), game.told("rolled"), game.can_undo()) == ([4, 1, 3], "park", [], True)


def test_one_player_regains_all():
    game = table(player("detective cafe song-of-kadath", 1), insane("doctor"))
    game.refuses("song-of-kadath p3")
    assert game.play("song-of-kadath p2").sanity == [1, 4]
