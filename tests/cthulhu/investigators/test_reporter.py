from cthulhu import box
from cthulhu.support import choice, insane, table


def test_the_reporter_rides_between_stations_without_a_clue():
    assert table("reporter diner").moves("bus") == sorted(
        f"bus {each}" for each in box.BUS_STATIONS if each != "diner"
    )


def test_any_clue_takes_her_anywhere_but_only_from_a_station():
    assert table("reporter diner dunwich").play("bus graveyard dunwich").at() == "graveyard"
    table("reporter park dunwich").refuses("bus cafe dunwich", "bus diner")


def test_sane_she_retrieves_nothing():
    table("reporter diner", player_discards=["arkham"]).refuses("retrieve arkham")


@choice(26)
def test_insane_she_has_no_bus_but_retrieves_a_local_clue_once_each_turn():
    game = table(insane("reporter diner arkham"), player_discards=["arkham", "dunwich", "arkham"])
    assert (game.moves("bus"), game.moves("retrieve")) == ([], ["retrieve arkham"])
    game.play("retrieve arkham").refuses("retrieve arkham")
    assert game.end_turn().end_turn().play("retrieve arkham")["player_discards"] == ["dunwich"]
