from cthulhu.support import table


def test_only_the_current_player_plays_relics_and_the_others_open_no_window():
    game = table("detective", "doctor cafe warded-box", awake=["yog-sothoth"])
    assert game.refuses("warded-box").startswith("Yog-Sothoth is awake")
    assert game.play("pass").play("warded-box")["warded_box"] == "p2"


def test_another_player_over_the_limit_can_only_discard():
    game = table("detective park arkham", "doctor park dunwich*6 warded-box", awake=["yog-sothoth"])
    assert game.play("give p2 arkham").moves() == [
        f"p2: discard {card}" for card in ["arkham", "dunwich", "warded-box"]
    ]
