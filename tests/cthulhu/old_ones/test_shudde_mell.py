from cthulhu.support import choice, player, waking


@choice(11)
def test_any_seat_pays_in_any_order_and_a_last_sanity_may_go():
    game = waking("shudde-mell", "detective", player("doctor", 1), "driver")
    game.play("p3: lose-sanity", "p2: lose-sanity")
    assert game.view["price"] == {
        "old_one": "shudde-mell",
        "unit": "sanity",
        "owed": 2,
        "seats": ["p1", "p3"],
    }
    game.refuses("p2: lose-sanity", "p1: add-cultist")
    assert game.play("p1: lose-sanity", "p3: lose-sanity").sanity == [3, 0, 2]


@choice(11)
def test_a_price_that_takes_everything_is_paid_without_asking_and_loses():
    game = waking("shudde-mell", player("detective", 2), player("doctor", 1))
    assert (game.sanity, game.ending) == ([0, 0], "insanity")


def test_nothing_is_asked_once_only_one_player_has_sanity_to_give():
    game = waking("shudde-mell", "detective", player("doctor", 1)).play("p2: lose-sanity")
    assert (game.sanity, game.turn) == ([2, 0], ("p2", 4))
