from cthulhu.support import table


def test_nobody_travels_by_gate_but_gates_can_still_be_sealed():
    game = table("detective park arkham*4", awake=["nyarlathotep"])
    assert game.refuses("gate hospital") == "Nyarlathotep is awake: nobody travels by gate."
    assert game.play("seal")["sealed"] == ["arkham"]


def test_shoggoths_still_leave_by_the_gates():
    game = table(awake=["nyarlathotep"], sleeping=["yig"], shoggoths=["park"], summons="woods").end_turn()
    assert game["awake"] == ["nyarlathotep", "yig"]
