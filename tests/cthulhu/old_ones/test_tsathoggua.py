import pytest

from cthulhu.support import choice, table, waking

AFTER_THE_DRAW = {"waiting": "before-summoning", "cultists": {"theater": 3}, "sleeping": ["tsathoggua"]}


@choice(11)
def test_any_seat_pays_with_clues_or_relics_which_are_discarded_unplayed():
    game = waking("tsathoggua", "detective", "doctor cafe warded-box arkham")
    assert game.view["price"] == {"old_one": "tsathoggua", "unit": "card", "owed": 2, "seats": ["p1", "p2"]}
    game.refuses("p2: warded-box", "p1: discard arkham", "lose-sanity")
    game.play("discard warded-box", "discard kingsport")
    assert (game.hand("p1"), game.hand("p2"), game["warded_box"]) == ("kingsport", "arkham", None)


@choice(11)
@pytest.mark.parametrize("cards", ["", "arkham", "arkham dunwich"])
def test_a_price_that_takes_everything_is_paid_without_asking(cards):
    game = table(f"detective park {cards}", **AFTER_THE_DRAW)
    assert (game.turn, game["player_discards"]) == (("p2", 5), cards.split())


def test_nothing_is_asked_if_one_player_holds_all_the_cards_and_they_are_alike():
    assert table("detective park arkham*3", **AFTER_THE_DRAW).hand() == "arkham"
    assert table("detective park arkham*2 dunwich", **AFTER_THE_DRAW).waiting == "price"


def test_cards_paid_during_evil_stirs_count_toward_the_hand_limit():
    game = table(
        "detective park arkham*7", draws="evil-stirs", sleeping=["tsathoggua"], bottom="cafe", rolls="blank"
    )
    assert game.end_turn().play("discard arkham", "discard kingsport").turn == ("p2", 5)
