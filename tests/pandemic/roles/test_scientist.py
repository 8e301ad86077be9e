from pandemic.support import FIVE_BLUES, FOUR_BLUES, table


def test_the_scientist_cures_with_four_cards_and_not_with_three():
    table("scientist atlanta chicago essen london lima").refuses("cure blue")
    game = table(f"scientist atlanta {FOUR_BLUES}", blue={"paris": 1}).play("cure blue")
    assert (game["cures"], game.hand()) == ({"blue": "cured"}, "")


def test_she_never_pays_a_fifth_card():
    game = table(f"scientist atlanta {FIVE_BLUES}")
    game.refuses(f"cure blue {FIVE_BLUES}")
    assert game.play(f"cure blue {FOUR_BLUES}").hand() == "milan"


def test_her_teammates_still_need_five():
    table(f"medic atlanta {FOUR_BLUES}", "scientist").refuses("cure blue")
