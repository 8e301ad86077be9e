from cthulhu.support import choice, waking


@choice(28)
def test_dagon_visits_the_gates_of_arkham_innsmouth_dunwich_and_kingsport_in_that_order():
    game = waking("dagon", sealed=["dunwich"])
    assert game.told("cultists-placed", "place")[:4] == ["park", "hospital", "old-mill", "graveyard"]


def test_each_full_gate_is_a_ritual_of_its_own():
    assert len(waking("dagon yig ithaqua", cultists={"park": 3, "graveyard": 3})["awake"]) == 3
