from cthulhu.support import table


def test_the_key_moves_the_current_player_anywhere_else_even_away_from_ithaquas_cultists():
    game = table(
        "detective park", "doctor cafe silver-key", awake=["ithaqua"], cultists={"park": 2}, rolls="blank"
    )
    assert len(game.moves("silver-key")) == 23
    assert (game.play("silver-key cafe").at(), game.turn) == ("cafe", ("p1", 4))


def test_the_dies_cultists_come_to_where_the_key_has_taken_its_player():
    game = table("detective park silver-key", rolls="cultists").play("silver-key docks")
    assert game["cultists"] == {"docks": 2}
