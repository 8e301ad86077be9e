import pytest

from pandemic.support import bt_table, choice, mutation_table, ruling, strain_table, table

TEAM = "medic", "troubleshooter"
COMING = "paris lima essen lagos milan"


def test_she_keeps_the_card_of_a_direct_flight_however_often_she_flies():
    game = table("troubleshooter atlanta lima essen").play("direct lima", "direct essen", "direct lima")
    assert (game.at(), game.hand(), game["player_discards"], game.turn) == (
        "lima",
        "essen lima",
        [],
        ("p1", 1),
    )
    game.refuses("direct paris")


def test_she_pays_for_a_charter_and_a_station():
    game = table("troubleshooter lima lima essen").play("charter essen", "build")
    assert game.hand() == ""


def test_the_card_that_she_shows_is_known_though_hands_are_hidden():
    game = table("troubleshooter atlanta lima essen", hands="hidden").play("direct lima")
    assert game.game.view("p2")["players"][0]["hand"] == ["lima"]


@choice(35)
@pytest.mark.parametrize(("epidemics", "rate"), [(0, 2), (3, 3), (5, 4)])
def test_as_her_turn_starts_she_alone_sees_as_many_cards_as_the_rate_and_decides_nothing(epidemics, rate):
    game = table(*TEAM, infections=COMING, epidemics_drawn=epidemics, quiet_night=True).play("pass")
    assert (game.turn, game["infection_deck"][:5]) == (("p2", 4), COMING.split())
    assert game.foreseen("p2").split() == COMING.split()[:rate]
    assert game.foreseen("p1") == game.foreseen(None) == ""
    assert "paris" not in str(game.game.log("p1"))


def test_she_remembers_what_she_saw_under_cards_that_come_on_top():
    game = table(*TEAM, infections=COMING, bottom="bogota", draws="algiers cairo epidemic", quiet_night=True)
    game.end_turn().end_turn()
    assert (game["infection_discards"], game.foreseen("p2")) == (["bogota", "paris"], "lima")


@choice(35)
def test_taking_her_role_in_mid_turn_shows_nothing():
    assert table("medic lima new-assignment").play("new-assignment p1 troubleshooter").foreseen("p1") == ""


@choice(6)
def test_under_the_travel_ban_she_sees_one_card_but_the_full_rate_if_it_ends_as_she_starts():
    banned = table("medic lima commercial-travel-ban", "troubleshooter", infections=COMING)
    assert banned.play("commercial-travel-ban").end_turn().foreseen("p2") == "lima"
    freed = table("troubleshooter lima commercial-travel-ban", infections=COMING)
    assert freed.play("commercial-travel-ban").end_turn().end_turn().foreseen("p1") == "essen lagos"


@ruling(45)
def test_she_sees_no_extra_card_for_rate_effect():
    game = strain_table(*TEAM, effects="rate-effect", infections=COMING, quiet_night=True).end_turn()
    assert game.foreseen("p2") == "paris lima"


@ruling(46)
def test_a_mutation_card_does_not_show_her_the_bottom_card():
    game = mutation_table(*TEAM, infections="mutation paris", bottom="lima", quiet_night=True).end_turn()
    assert game.foreseen("p2") == "mutation paris"
    assert len({sample["infection_deck"][-1] for sample in game.samples("p2")}) > 1


@choice(1)
def test_her_look_at_a_short_deck_causes_no_shuffle():
    game = table(*TEAM, infection_deck=["paris"], infection_discards=["lima"], quiet_night=True).end_turn()
    assert (game["infection_deck"], game["infection_discards"]) == (["paris"], ["lima"])


def test_she_looks_once_the_bio_terrorist_has_drawn():
    game = bt_table("osaka", "troubleshooter", infections=COMING).play("draw", "pass")
    assert (game.foreseen("p1"), game.foreseen("bt")) == ("lima essen", "")
