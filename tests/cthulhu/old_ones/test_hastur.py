from cthulhu.support import waking


def test_the_new_shoggoth_is_met_where_it_is_placed_and_again_where_it_steps():
    game = waking("hastur", "detective cafe", "doctor church", bottom="cafe", rolls="lose-1 lose-2")
    assert (game["shoggoths"], game.sanity) == (["church"], [3, 2])


def test_a_shoggoth_placed_on_an_open_gate_leaves_at_once_with_a_ritual():
    game = waking("hastur yig", bottom="park")
    assert (game["shoggoths"], game["awake"]) == ([], ["hastur", "yig"])


def test_hastur_loses_the_game_without_a_shoggoth_in_the_supply_even_if_one_is_about_to_leave():
    assert waking("hastur", shoggoths=["park", "docks", "docks"]).ending == "shoggoths"


def test_the_others_move_even_if_the_elder_sign_blocks_the_new_one():
    game = waking("hastur", shoggoths=["swamp"], bottom="diner", sealed=["arkham"], elder_sign="arkham")
    assert game["shoggoths"] == ["farmstead"]
