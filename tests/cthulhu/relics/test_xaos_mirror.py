from cthulhu.support import insane, table


def test_the_mirror_swaps_its_players_clue_with_any_other_players_in_anyones_turn():
    game = table(
        "detective park arkham",
        "doctor cafe xaos-mirror dunwich",
        insane("driver docks innsmouth"),
        rolls="blank",
    )
    assert game.moves("xaos") == ["p2: xaos-mirror dunwich p1 arkham", "p2: xaos-mirror dunwich p3 innsmouth"]
    game.refuses(
        "xaos-mirror dunwich p2 dunwich", "xaos-mirror arkham p3 innsmouth", "xaos-mirror dunwich p4 arkham"
    )
    game.play("xaos-mirror dunwich p3 innsmouth")
    assert (game.hand("p2"), game.hand("p3"), game.turn) == ("innsmouth", "dunwich", ("p1", 4))
