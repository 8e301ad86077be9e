"""Standing answers spare a visit, spend no card without leave, and give no hidden hand away."""

import pytest

from api.games import typed
from server.people import error, said, wait_for
from server.test_your_move import FULL_HAND, due, pair

QUIET_DRAW, EPIDEMIC = ["lima", "osaka", "..."], ["epidemic", "osaka", "..."]
NOT_YOURS = (403, "table.not-your-seat")


def leave(person, **answers):
    return person.do("standing", answers=answers)


def end_turn(person):
    person.look(), person.play("pass")
    return person.play("continue")


def hand(person, index):
    return person.look()["view"]["players"][index]["hand"]


@pytest.mark.parametrize("pace", ["live", "days"])
@pytest.mark.parametrize(
    ("line", "first", "second", "answer", "other"),
    [
        ("p1: drive p2 miami", [], [], {"move": True}, {"give": True, "take": ["blue"]}),
        ("p1: give p2 atlanta", ["atlanta"], [], {"give": True}, {"move": True, "take": ["blue"]}),
        ("p1: take p2 atlanta", [], ["atlanta"], {"take": ["Blue"]}, {"give": True, "take": ["red"]}),
    ],
)
def test_an_answer_allows_its_own_kind_of_move_and_no_other(site, pace, line, first, second, answer, other):
    ann, ben = site.gather(pair(first, second), pace=pace)
    leave(ben, **other)
    version = ann.table["version"]
    assert (len(ann.play(line)["requests"]), ann.table["version"]) == (1, version)
    assert leave(ben, **answer)["requests"] == []  # it answers the request that waits
    assert ann.look()["version"] > version
    ann.undo()
    site.restart()
    version = ann.look()["version"]
    assert (ann.play(line)["requests"], ann.table["version"]) == ([], version + 1)


def test_a_yes_can_stand_for_the_like_but_for_no_more(site):
    ann, ben = site.gather(pair([], ["atlanta"]), pace="days")
    for line, allow in ("drive p2 miami", False), ("take p2 atlanta", True), ("give p2 atlanta", True):
        ann.look()
        ben.do("answer", request=ann.play(line)["requests"][0]["id"], allow=allow, always=True)
    assert [ben.table["standing"][key] for key in ("move", "give", "take")] == [False, True, ["blue"]]


def test_a_yes_does_not_stand_for_a_colour_that_was_never_named(site):
    ann, ben = site.gather(pair([], ["lima"], options={"hands": "hidden"}), pace="days")
    request = ann.play("take p2 atlanta")["requests"][0]["id"]
    assert ben.do("answer", request=request, allow=True, always=True)["standing"]["take"] == []


def test_bad_answers_are_refused_and_nobody_else_is_told_of_good_ones(site):
    ann, ben, wim = site.gather(pair(), "Ann Ben Wim")
    before, socket = ann.ask("tables"), ann.listen()
    socket.drain()
    for answers in {"take": ["green"]}, {"cards": {"paris": "lend"}}, {"move": 1}, {"other": True}:
        assert ben.attempt("standing", answers=answers).status_code == 422
    assert error(wim.attempt("standing", answers={"move": True})) == (403, "table.no-seat")
    leave(ben, move=True, cards={"One Quiet Night": "never"})
    answers = leave(ben, take=["red", "blue", "red"])["standing"]
    assert [answers[key] for key in ("move", "take", "cards")] == [
        True,
        ["blue", "red"],
        {"one-quiet-night": "never"},
    ]
    assert (socket.drain(), ann.ask("tables")) == ([], before)


@pytest.mark.parametrize(
    ("answer", "deck", "waiting"),
    [
        ("ask", QUIET_DRAW, "before-draw"),
        ("hazard", QUIET_DRAW, "action"),
        ("hazard", EPIDEMIC, "before-infection"),
        ("never", EPIDEMIC, "action"),
    ],
)
def test_a_window_waits_for_a_card_as_its_holder_has_said(site, answer, deck, waiting):
    ann, ben = site.gather(pair([], ["one-quiet-night"], player_deck=deck), pace="days")
    leave(ben, cards={"one-quiet-night": answer}, other_cards="ask")
    table = end_turn(ann)
    assert (table["view"]["waiting"], table["waiting"]["seats"]) == (waiting, ["p2"])


@pytest.mark.parametrize(("pace", "waiting"), [("live", "before-infection"), ("days", "action")])
def test_over_days_a_browser_is_at_first_asked_only_at_a_hazard(site, pace, waiting):
    danger = {"cubes": {"paris": {"blue": 3}}, "player_deck": QUIET_DRAW}
    ann, _ = site.gather(pair([], ["one-quiet-night"], **danger), pace=pace, pauses="timely")
    assert end_turn(ann)["view"]["waiting"] == waiting


def test_over_days_a_card_that_is_played_before_the_draw_does_not_call_the_player_back(site):
    position = pair([], ["forecast", "borrowed-time"], options={"brink": True}, player_deck=QUIET_DRAW)
    ann, ben = site.gather(position, pace="days")
    end_turn(ann), ben.look()
    cards = ben.play("forecast")["log"][-1]["cards"]
    ben.play(f"order {' '.join(cards)}")
    assert due(ann, ben) == [False, True]
    ben.play("borrowed-time")  # this one gives her more to do
    ann.look(), ann.play("pass")
    assert due(ann, ben) == [True, False]


def test_evil_stirs_is_a_hazard_too(site):
    players = [{"role": "doctor"}, {"role": "driver", "hand": ["bizarre-statue"]}]
    for card, waiting in ("arkham", "action"), ("evil-stirs", "before-summoning"):
        position = {"game": "cthulhu", "players": players, "player_deck": [card, "dunwich", "..."], "seed": 1}
        ann, ben = site.gather(position, pace="days")
        leave(ben, other_cards="hazard")
        assert end_turn(ann)["view"]["waiting"] == waiting


def test_the_player_in_turn_plays_a_lent_card_and_no_other(site):
    players = [
        {"role": "scientist"},
        {"role": "medic", "hand": ["airlift", "forecast"]},
        {"role": "researcher"},
    ]
    ann, ben, cat = site.gather(typed(players=players), "Ann Ben Cat", pace="days")
    assert error(ann.post("/moves", lines=["p2: airlift p1 lima"])) == NOT_YOURS
    leave(ben, cards={"airlift": "lend"})
    assert {move["verb"] for move in ann.look()["moves"] if move["seat"] == "p2"} == {"airlift"}
    assert error(ann.post("/moves", lines=["p2: forecast"])) == NOT_YOURS
    assert error(cat.post("/moves", lines=["p2: airlift p3 lima"])) == NOT_YOURS
    assert error(ann.post("/moves", lines=["pass", "p2: airlift p1 lima"])) == (422, "table.lent-line-alone")
    assert ann.play("p2: airlift p1 lima")["view"]["players"][0]["at"] == "lima"
    assert (ann.table["can_undo"], ann.news()[-1]) == (True, "Ann made a move for Player 2, with leave.")
    assert "airlift" in ann.undo()["view"]["players"][1]["hand"]
    # The card is lent, but not the pawn.
    (request,) = ann.play("p2: airlift p2 lima")["requests"]
    assert (request["seat"], request["asks"][0]["seat"]) == ("p1", "p2")
    assert (leave(ben, cards={}, move=True)["requests"], hand(ben, 1)) == ([], ["airlift", "forecast"])


def test_the_player_in_turn_can_undo_a_lent_card_under_later_moves_or_after_asking(site):
    ann, ben = site.gather(pair([], ["airlift", "government-grant"]), pace="days")
    leave(ben, other_cards="lend")
    start = ann.look()["view"]
    ann.play("p2: government-grant lima"), ann.play("drive miami"), ann.play("p2: airlift p2 paris")
    assert leave(ben, move=True)["view"]["players"][1]["at"] == "paris"
    assert ben.news().count("Ann made a move for Player 2, with leave.") == 2
    site.restart()
    ann.look(), ann.undo(), ann.undo()
    assert (ann.undo()["view"], ann.table["can_undo"]) == (start, False)
    ben.look(), ben.play("government-grant lima")
    assert ann.look()["can_undo"] is False


def test_a_request_for_a_lent_card_ends_with_the_askers_turn(site):
    players = [{"role": "scientist"}, {"role": "medic", "hand": ["airlift"]}, {"role": "researcher"}]
    players[2]["hand"] = ["government-grant"]
    position = typed(players=players, actions_left=0, player_deck=QUIET_DRAW)
    ann, ben, cat = site.gather(position, "Ann Ben Cat", pace="days")
    leave(ben, other_cards="lend")
    ann.play("p2: airlift p3 lima")
    assert len(ann.play("continue")["requests"]) == 1
    for person in cat, cat, ann:  # before the draw, and before the infection
        person.look(), person.play("continue")
    assert (ann.table["view"]["current"], ann.table["requests"], hand(ben, 1)) == ("p2", [], ["airlift"])


def investigators(first, second):
    players = [{"role": "doctor", "hand": first}, {"role": "driver", "hand": second}]
    return {"game": "cthulhu", "players": players, "seed": 1}


def test_a_lent_mirror_does_not_lend_the_clue_that_it_swaps(site):
    ann, ben = site.gather(investigators(["arkham"], ["xaos-mirror", "dunwich"]), pace="days")
    leave(ben, other_cards="lend")
    (request,) = ann.play("p2: xaos-mirror dunwich p1 arkham")["requests"]
    assert [(ask["seat"], ask["kind"], ask["card"]) for ask in request["asks"]] == [("p2", "take", "dunwich")]
    leave(ben, take=["dunwich"])
    assert hand(ann, 0) == ["dunwich"]


def test_a_swap_needs_leave_both_to_give_and_to_take_that_clue(site):
    ann, ben = site.gather(investigators(["arkham", "xaos-mirror"], ["dunwich"]), pace="days")
    ann.play("xaos-mirror arkham p2 dunwich")
    assert leave(ben, give=True, take=["arkham"])["requests"]
    assert leave(ben, give=False, take=["dunwich"])["requests"]
    assert (leave(ben, give=True)["requests"], hand(ben, 1)) == ([], ["arkham"])


def test_a_relic_can_be_taken_unasked_only_if_it_is_lent(site):
    ann, ben = site.gather(investigators([], ["silver-key"]), pace="days")
    leave(ben, take=ben.get("/days/choices").json()["suits"])
    assert ann.play("take p2 silver-key")["requests"]
    leave(ben, cards={"silver-key": "lend"})
    assert hand(ann, 0) == ["silver-key"]


def test_a_change_of_pace_at_once_closes_a_window_that_no_longer_waits(site):
    position = pair([], ["one-quiet-night"], cubes={"paris": {"blue": 3}}, player_deck=QUIET_DRAW)
    ann, _ = site.gather(position, pauses="timely")
    end_turn(ann)
    table = ann.do("configure", settings={"pace": "days"})
    assert (table["view"]["current"], table["waiting"]["closes_at"]) == ("p2", None)


def test_a_lent_forecast_stops_the_player_in_turn_who_also_orders_it(site):
    ann, ben = site.gather(pair([], ["forecast"], player_deck=QUIET_DRAW), pace="days")
    leave(ben, other_cards="lend")
    assert (end_turn(ann)["view"]["waiting"], due(ann, ben)) == ("before-infection", [True, False])
    cards = ann.play("p2: forecast")["log"][-1]["cards"]
    site.restart()
    assert (due(ann, ben), ann.get("/parts", line=f"p2: order {cards[0]} ...").status_code) == (
        [True, False],
        200,
    )
    assert ann.play(f"p2: order {' '.join(cards)}")["view"]["current"] == "p2"


def test_a_forecast_that_its_holder_plays_is_theirs_to_order(site):
    ann, ben = site.gather(pair([], ["forecast"]))
    leave(ben, other_cards="lend")
    ben.play("forecast")
    assert (due(ann, ben), ann.look()["moves"], ann.table["can_undo"]) == ([False, True], [], False)


def test_with_leave_the_giver_chooses_the_discard(site):
    ann, ben = site.gather(pair(["atlanta"], ["airlift", *FULL_HAND[1:]]), pace="days")
    leave(ben, give=True)
    ann.play("give p2 atlanta")
    assert (due(ann, ben), error(ann.post("/moves", lines=["p2: discard tokyo"]))) == (
        [False, True],
        NOT_YOURS,
    )
    leave(ben, discard=True)
    assert (due(ann, ben), error(ann.post("/moves", lines=["p2: airlift p1 lima"]))) == (
        [True, False],
        NOT_YOURS,
    )
    assert ann.play("p2: discard tokyo")["view"]["waiting"] == "action"


def test_with_leave_the_player_in_turn_pays_an_old_ones_price_for_all(site):
    players = [{"role": "doctor"}, {"role": "driver"}]
    decks = {"player_deck": ["evil-stirs", "dunwich", "..."], "sleeping": ["atlach-nacha", "..."]}
    ann, ben = site.gather({"game": "cthulhu", "players": players, "seed": 1, **decks}, pace="days")
    leave(ben, discard=True)
    end_turn(ann), ann.play("add-cultist")
    assert (ann.table["deciding"], due(ann, ben)) == ("p2", [True, False])
    assert ann.play("p2: add-cultist")["view"]["current"] == "p2"


def test_a_bot_heeds_the_answers_but_plays_nobodys_card(site, script):
    script += [["p1: drive p2 miami"], ["p1: pass"]]
    ann, ben = site.gather(pair([], ["one-quiet-night"], player_deck=EPIDEMIC), pace="days")
    leave(ben, move=True, other_cards="lend")
    ann.do("seat", target="p1", bot="random")
    wait_for(lambda: due(ben) == [True])
    view = ben.look()["view"]
    assert (view["waiting"], view["players"][1]["at"]) == ("before-infection", "miami")


@pytest.mark.parametrize("others", [None, "ask", "hazard", "never"])
def test_with_hidden_hands_no_answer_tells_what_is_held(site, others):
    told = []
    for card in (cards := ["one-quiet-night", "atlanta", "paris"]):
        deck = ["epidemic", "osaka", *[each for each in cards if each != card], "..."]
        position = pair([], [card], options={"hands": "hidden"}, player_deck=deck, seed=1)
        ann, ben = site.gather(position, pace="days")
        leave(ben, take=["blue"], other_cards=others)
        asked = ann.play("take p2 atlanta")
        assert len(asked["requests"]) == 1
        leave(ben, take=["blue", "red"])
        told.append(said([asked, ann.look(), end_turn(ann)]))
    assert told[0] == told[1] == told[2]


def test_with_hidden_hands_nothing_is_lent_even_if_it_was_said_in_the_lobby(site):
    ann, ben = site.person(), site.person()
    ann.open(online=True, name="Ann")
    ben.join(ann, "Ben"), ben.sit("p2")
    wishes = {"cards": {"airlift": "lend"}, "other_cards": "lend", "discard": True}
    leave(ben, **wishes)
    ann.do("configure", options={"hands": "hidden", "seed": 1})
    ann.do("start")
    end_turn(ben)
    while ann.look()["view"]["current"] == "p2":
        (ann if ann.table["moves"] else ben).play("continue"), ben.look()
    assert "airlift" in hand(ben, 1)
    assert {move["seat"] for move in ann.look()["moves"]} == {"p1"}
    assert error(ann.post("/moves", lines=["p2: airlift p1 lima"])) == NOT_YOURS
    for key, value in wishes.items():
        assert error(ben.attempt("standing", answers={key: value})) == (422, "table.would-show-hand")
    assert ben.get("/days/choices").json()["cards"] == []


def test_answers_do_not_outlast_a_change_of_the_game(browser):
    browser.open(online=True, name="Ann")
    leave(browser, take=["blue"])
    assert browser.do("configure", options={"players": 3})["standing"]["take"] == ["blue"]
    assert browser.do("configure", game="cthulhu")["standing"]["take"] == []


def test_a_shown_card_can_be_taken_unasked(site):
    ann, ben = site.gather(pair([], ["atlanta"], options={"hands": "hidden"}))
    leave(ben, take=["blue"])
    ann.play("ask-to-see p2")
    ben.do("answer", request=ben.look()["requests"][0]["id"], allow=True)
    ann.look()
    assert ann.play("take p2 atlanta")["view"]["players"][0]["hand"] == ["atlanta"]
