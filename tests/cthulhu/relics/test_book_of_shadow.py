import pytest

from cthulhu.support import table


def opened(**facts):
    return table("detective", "doctor cafe book-of-shadow", rolls="lose-1", **facts).play("book-of-shadow")


def test_its_player_orders_the_cards_and_rolls_afterwards():
    game = opened(draws="arkham silver-key arkham dunwich")
    assert (game.view["to_order"], game.sanity) == (["arkham", "silver-key", "arkham", "dunwich"], [4, 4])
    assert not game.can_undo()
    game.refuses(
        "p1: order arkham arkham dunwich silver-key",
        "order arkham dunwich",
        "order arkham arkham arkham dunwich",
    )
    game.play("order dunwich arkham arkham silver-key")
    assert (game["player_deck"][:4], game.sanity) == (["dunwich", "arkham", "arkham", "silver-key"], [4, 3])


@pytest.mark.parametrize("deck", [[], ["arkham"], ["arkham"] * 4 + ["dunwich"]])
def test_nothing_is_asked_where_the_order_makes_no_difference(deck):
    game = opened(player_deck=deck)
    assert (game.waiting, game.sanity, game.view["known_cards"]) == ("action", [4, 3], deck[:4])


def test_a_shorter_deck_is_ordered_whole():
    assert opened(player_deck=["arkham", "dunwich"]).play("order dunwich arkham")["player_deck"] == [
        "dunwich",
        "arkham",
    ]


def test_the_cards_stay_known_until_drawn_and_tell_where_the_other_evil_stirs_are():
    deck = [
        "arkham",
        "dunwich",
        "evil-stirs",
        "silver-key",
        *["innsmouth"] * 3,
        *["kingsport"] * 3,
        "evil-stirs",
    ]
    game = opened(player_deck=deck, player_piles=[2, 5, 4], evil_stirs_drawn=2)
    game.play("order dunwich arkham silver-key evil-stirs").end_turn()
    assert game.view["known_cards"] == ["silver-key", "evil-stirs"]
    for sample in game.samples():
        assert sample["player_deck"][:2] == ["silver-key", "evil-stirs"]
        assert "evil-stirs" in sample["player_deck"][5:]
