from cthulhu.support import choice, insane, player, waking


@choice(10)
def test_each_investigator_chooses_in_turn_from_the_current_player_on():
    game = waking("atlach-nacha", "detective park", "doctor cafe", current="p2")
    assert game.moves() == ["add-cultist", "lose-sanity"]
    assert game.view["price"] == {
        "old_one": "atlach-nacha",
        "unit": "sanity-or-cultist",
        "owed": 1,
        "seats": ["p2"],
    }
    assert game.play("add-cultist").moves() == ["p1: add-cultist", "p1: lose-sanity"]
    assert (game.play("lose-sanity").sanity, game.cultists("cafe")) == ([3, 4], 1)


@choice(10)
def test_at_one_sanity_or_none_the_cultist_is_automatic():
    game = waking("atlach-nacha", player("detective park", 1), insane("doctor park"))
    assert (game.cultists("park"), game.sanity, game.turn) == (2, [1, 0], ("p2", 4))


@choice(10)
def test_the_cultist_may_be_chosen_even_where_it_wakes_another_old_one():
    game = waking("atlach-nacha yig", "detective theater").play("add-cultist")
    assert (game["awake"], game.view["price"]["seats"]) == (["atlach-nacha", "yig"], ["p2"])
