from cthulhu import box
from cthulhu.support import waking


def test_cthulhu_ends_the_game_in_the_middle_of_whatever_woke_him():
    game = waking("dagon", awake=box.ONGOING, cultists={"hospital": 3})
    assert (tuple(game.game.result), game["sleeping"]) == (("nobody", "cthulhu", 0), [])
    assert (game.cultists("park"), game.cultists("old-mill"), game["summoning_discards"]) == (
        1,
        0,
        ["theater"],
    )
