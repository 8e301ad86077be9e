import pytest

from pandemic.support import SEVEN_YELLOWS, choice, ruling, table

TEAM = "epidemiologist lima", "medic lima essen paris"
EDITIONS = pytest.mark.parametrize("edition", [2009, 2013])


@pytest.mark.parametrize(("options", "left"), [({}, 3), ({"edition": 2009}, 3), ({"edition": 2013}, 4)])
def test_her_request_costs_an_action_except_in_the_later_edition(options, left):
    game = table(*TEAM, **options).play("request p2 essen")
    assert (game.hand(), game.hand("p2"), game.turn) == ("essen", "paris", ("p1", left))


@EDITIONS
def test_she_requests_once_a_turn_and_only_in_her_own(edition):
    game = table(*TEAM, edition=edition).play("request p2 essen")
    game.refuses("request p2 paris")
    game.end_turn().refuses("p1: request p2 paris")
    assert "paris" in game.end_turn().play("request p2 paris").hand()


@EDITIONS
def test_she_requests_only_city_cards_from_players_in_her_city(edition):
    game = table(
        "epidemiologist lima lagos", "medic lima airlift", "scientist santiago essen", edition=edition
    )
    game.refuses("request p2 airlift", "request p3 essen", "request p1 lagos", "give p2 lagos")


@EDITIONS
def test_an_ordinary_take_does_not_use_her_request_up(edition):
    game = table("epidemiologist lima", "medic lima lima essen", edition=edition)
    assert game.play("take p2 lima", "request p2 essen").hand() == "essen lima"


def test_the_free_request_holds_the_draw_back_after_her_last_action():
    team = "epidemiologist santiago", "medic lima essen"
    assert table(*team, actions_left=1).play("drive lima").turn == ("p2", 4)
    game = table(*team, actions_left=1, edition=2013).play("drive lima")
    assert game.waiting == "before-draw"
    assert game.play("request p2 essen").turn == ("p2", 4)


@ruling(15)
def test_a_requested_eighth_card_brings_in_the_limit_at_once():
    game = table(f"epidemiologist lima {SEVEN_YELLOWS}", "medic lima essen", edition=2013)
    assert game.play("request p2 essen").waiting == "discard"
    assert game.play("discard lima").turn == ("p1", 4)


@choice(29)
def test_the_free_request_is_not_made_while_someone_discards():
    game = table(f"epidemiologist lima {SEVEN_YELLOWS}", "medic lima essen", edition=2013).end_turn()
    assert game.waiting == "discard"
    game.refuses("request p2 essen")


@choice(29)
def test_the_free_request_can_be_made_in_a_later_window_that_is_open_but_not_inside_an_epidemic():
    team = "epidemiologist lima resilient-population", "medic lima essen"
    game = table(*team, edition=2013, draws="epidemic").play("pass").until("before-intensify")
    game.refuses("request p2 essen")
    assert "essen" in game.until("before-infection").play("request p2 essen").hand()


@choice(29)
def test_the_free_request_opens_no_window_after_the_draw():
    assert table(*TEAM, edition=2013).play("pass").close_windows() == ["before-draw"]
