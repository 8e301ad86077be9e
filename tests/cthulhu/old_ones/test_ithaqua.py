from cthulhu.support import choice, table

CROWD = {"awake": ["ithaqua"], "cultists": {"cafe": 3, "diner": 2, "park": 2}}


@choice(16)
def test_the_defeat_must_be_made_since_arriving_and_in_this_turn():
    game = table("doctor cafe", **CROWD).play("defeat cultist", "walk church", "walk cafe")
    assert (
        game.refuses("walk church") == "Ithaqua is awake: defeat a cultist at the Cafe before you walk away."
    )
    table("doctor cafe", **CROWD).play("defeat cultist").end_turn().end_turn().refuses("walk church")


@choice(16)
def test_only_the_defeat_of_a_cultist_satisfies_ithaqua():
    game = table("doctor cafe alhazreds-flame", shoggoths=["cafe"], rolls="blank", **CROWD)
    game.play("alhazreds-flame cafe", "defeat shoggoth").refuses("walk church")
    table("occultist cafe", **CROWD).play("lure cultist cafe church").refuses("walk church")


def test_a_single_cultist_holds_nobody():
    assert (
        table("occultist diner", **CROWD).play("lure cultist diner junkyard", "walk junkyard").at()
        == "junkyard"
    )


def test_the_bus_and_the_gates_are_not_walking():
    game = table("doctor diner arkham", rolls="blank", **CROWD)
    assert game.play("bus park arkham", "gate hospital").at() == "hospital"
