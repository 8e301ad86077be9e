from cthulhu.support import choice, waking


@choice(29)
def test_the_bottom_four_cards_come_one_by_one_from_the_lowest_and_move_no_shoggoth():
    game = waking("shub-niggurath", shoggoths=["diner"], bottom="cafe docks swamp woods")
    assert game.told("cultists-placed", "place")[:4] == ["woods", "swamp", "docks", "cafe"]
    assert game["shoggoths"] == ["diner"]


@choice(13)
def test_a_deck_that_runs_out_midway_is_rebuilt_with_the_cards_already_discarded():
    game = waking("shub-niggurath", summoning_deck=["theater", "cafe", "diner"])
    assert game.told("cultists-placed", "place")[:2] == ["diner", "cafe"]
    assert sorted(game.told("cultists-placed", "place")[2:4]) == ["cafe", "diner"]
    assert game.told("summoning-rebuilt", "count")[0] == "2"
