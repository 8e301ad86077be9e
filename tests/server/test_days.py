"""Over days no short clock decides, seats are kept, and whoever comes back learns what they missed."""

import pytest

from api.games import typed
from server.people import Site, error, execute, said, stored, wait_for
from server.test_absence import HOST_ONLY, host_of
from server.test_seats import holders
from server.test_standing import QUIET_DRAW, end_turn
from server.test_your_move import TERRORIST, due, pair
from stemtide.server.limits import LONGEST_NOTE, MOST_NOTES

SEAT_KEPT = (409, "table.seat-kept")
NOT_FREED = (409, "table.secrets-not-freed")
HASTY = {"absent_seconds": 0, "long_absent_seconds": 0, "patience_seconds": 0}
THREE = [{"role": role} for role in ("medic", "scientist", "researcher")]
DAY = 86_400_000


def let_days_pass(site, days):
    since = "'$.traces.waiting_since'"
    earlier = f"json_extract(state, {since}) - {days * DAY}"
    execute(site.storage.path, f"UPDATE progress SET state = json_set(state, {since}, {earlier})")  # noqa: S608
    site.restart()


def missed(person):
    return person.get("/days/missed").json()


def test_a_request_and_a_window_have_no_clock_until_the_table_is_live_again(site):
    ann, ben = site.gather(pair(["atlanta"], ["airlift"], player_deck=QUIET_DRAW), window_seconds=3000)
    assert ann.play("give p2 atlanta")["requests"][0]["closes_at"]
    assert error(ben.attempt("configure", settings={"pace": "days"})) == HOST_ONLY
    (request,) = ann.do("configure", settings={"pace": "days"})["requests"]
    site.restart()
    assert (request["closes_at"], ben.look()["requests"]) == (None, [request])
    ben.do("answer", request=request["id"], allow=True)
    assert end_turn(ann)["waiting"] == {"seats": ["p2"], "window": True, "closes_at": None, "overdue": []}
    assert ann.do("configure", settings={"pace": "live"})["waiting"]["closes_at"]


def test_a_bot_does_not_call_a_player_back_to_ask_about_its_own_card(site, script):
    script += [["p2: government-grant lima"]]
    hand = ["government-grant", "one-quiet-night"]
    (ann,) = site.gather(pair([], hand, player_deck=QUIET_DRAW, actions_left=0), "Ann", pace="days")
    ann.play("continue")  # the bot asks only now, and Ann may be gone
    wait_for(lambda: ann.look()["view"]["turn"] > 1)
    assert "lima" in ann.table["view"]["stations"]


def test_being_away_costs_neither_a_seat_nor_the_hosts_role(tmp_path):
    with Site(tmp_path, **HASTY) as site:
        ann, ben, cat = site.gather(typed(players=THREE), "Ann Ben Cat", pace="days")
        socket = ben.listen()
        socket.drain()
        assert (host_of(ben), ben.table["waiting"]["overdue"]) == ("Ann", [])
        assert error(ben.attempt("seat", target="p1", bot="random")) == HOST_ONLY
        assert error(ann.attempt("seat", target="p3", bot="random")) == SEAT_KEPT
        assert error(ann.attempt("remove", member=cat.table["you"])) == SEAT_KEPT
        cat.do("seat", target="p3")
        assert holders(ben.do("seat", target="p3", bot="random")) == ["Ann", "Ben", "random"]


def test_after_three_days_the_others_go_on_without_the_host_who_may_yet_return(site):
    ann, ben, cat = site.gather(typed(players=THREE), "Ann Ben Cat", pace="days", bot_seconds=10)
    let_days_pass(site, 2)
    assert ben.do("say", text="Ann?")["waiting"]["overdue"] == []
    let_days_pass(site, 1)
    assert ben.look()["waiting"]["overdue"] == ["p1"]
    assert error(ben.attempt("seat", target="p3", bot="random")) == HOST_ONLY
    ben.listen().send("seat", target="p1", bot="random")
    wait_for(lambda: host_of(cat) == "Ben")
    ann.listen()
    wait_for(lambda: (host_of(cat), holders(cat.table)[0]) == ("Ann", "Ann"))
    assert cat.table["waiting"]["overdue"] == []


def test_secrets_pass_on_only_from_a_seat_that_was_overdue(site):
    position = typed(options=TERRORIST, current="bt", bt={"at": "cairo"})
    ann, ben, tom, wim = site.gather(position, "Ann Ben Tom Wim", pace="days", bot_seconds=10)
    gift = {"target": "bt", "member": wim.table["you"]}
    assert error(ann.attempt("seat", **gift)) == SEAT_KEPT
    tom.do("seat", target="bt", bot="random")
    assert error(ann.attempt("seat", **gift)) == NOT_FREED
    ann, ben, tom, wim = site.gather(position, "Ann Ben Tom Wim", pace="days")
    let_days_pass(site, 2)
    tom.play("drive riyadh")  # which must not restart a clock that the team can read
    let_days_pass(site, 1)
    socket = tom.listen()
    assert error(ann.attempt("seat", **gift)) == NOT_FREED
    socket.close()
    wait_for(lambda: not ann.look()["members"][2]["present"])
    ann.do("configure", settings={"bot_seconds": 10})
    ben.do("seat", target="bt", bot="random")
    site.restart()
    assert holders(ann.do("seat", **gift))[2] == "Wim"


def test_a_secret_request_to_a_player_who_has_gone_does_not_hold_the_game_for_ever(site, script):
    script += [["p1: give p2 atlanta"]]
    players = [{"role": "scientist", "hand": ["atlanta"]}, *THREE[::2]]
    ann, ben, cat = site.gather(
        typed(players=players, options={"hands": "hidden"}), "Ann Ben Cat", pace="days"
    )
    ann.do("seat", target="p1", bot="random")
    wait_for(lambda: due(ben) == [True])
    let_days_pass(site, 3)
    assert cat.look()["waiting"]["overdue"] == ["p2"]


def test_whoever_is_asked_in_secret_has_three_days_and_the_asker_keeps_their_seat(site):
    ann, ben, wim = site.gather(pair(["atlanta"], options={"hands": "hidden"}), "Ann Ben Wim", pace="days")
    let_days_pass(site, 2)
    listed = wim.ask("tables")
    ann.play("give p2 atlanta")
    let_days_pass(site, 2)
    assert (wim.look()["waiting"]["overdue"], wim.ask("tables")) == ([], listed)
    let_days_pass(site, 1)
    assert error(ben.attempt("seat", target="p1", bot="random")) == HOST_ONLY
    assert holders(ann.do("seat", target="p2", bot="random")) == ["Ann", "random"]


def test_bots_play_while_nobody_is_there_and_after_a_restart(site, script, monkeypatch):
    monkeypatch.setattr("stemtide.server.bots.driver._UNWATCHED_SECONDS", 0)
    (ann,) = site.gather(pair(player_deck=QUIET_DRAW), "Ann", pace="days")
    end_turn(ann)
    wait_for(lambda: due(ann) == [True])
    ann.do("configure", settings={"bot_seconds": 10})
    assert (end_turn(ann)["view"]["current"], due(ann)) == ("p2", [False])
    execute(site.storage.path, "UPDATE games SET facts = json_set(facts, '$.settings.bot_seconds', 0)")
    site.restart()
    wait_for(lambda: due(ann) == [True])


def test_a_bot_does_not_move_on_while_a_person_waits_for_an_answer(site, script):
    players = [{"role": "scientist"}, {"role": "medic", "hand": ["airlift"]}, {"role": "researcher"}]
    ann, ben, cat = site.gather(typed(players=players), "Ann Ben Cat", pace="days")
    (request,) = ben.play("airlift p3 lima")["requests"]
    ann.do("seat", target="p1", bot="random")
    wait_for(site.lobby._open[ann.table["id"]].live.is_idle)
    assert (script.asked, due(ben, cat)) == ([], [False, True])
    cat.do("answer", request=request["id"], allow=True)
    wait_for(lambda: due(ben) == [True])


def test_what_was_missed_begins_at_the_last_move_or_look_and_is_stored(site):
    ann, ben = site.gather(pair(player_deck=QUIET_DRAW), pace="days")
    first = ben.table
    assert missed(ben) == {"log_from": len(first["log"]), "view": None}
    ann.play("drive miami")
    ben.do("seen", version=first["version"])  # outdated
    site.restart()
    assert (missed(ben), missed(ann)["view"]) == (
        {"log_from": len(first["log"]), "view": first["view"]},
        None,
    )
    listed = ben.ask("tables")
    ben.do("seen", version=ben.look()["version"])
    assert (missed(ben)["view"], ben.ask("tables")) == (None, listed)
    ann.look(), ann.undo(), ann.play("drive chicago")
    assert missed(ben)["view"] == first["view"]


def test_what_was_missed_holds_no_secret(site):
    told = []
    for card, drives in ("atlanta", []), ("paris", ["drive riyadh", "drive karachi"]):
        options = {**TERRORIST, "hands": "hidden"}
        position = pair([], [card], options=options, current="bt", bt={"at": "cairo"})
        ann, _, tom, wim = site.gather(position, "Ann Ben Tom Wim", pace="days")
        for line in drives:
            tom.play(line)
        during = [missed(ann), missed(wim)]
        ann.do("seen", version=ann.table["version"])
        tom.play("pass")
        told.append([*during, missed(ann), missed(wim)])
    assert told[0] == told[1]
    assert [each["view"] is None for each in told[0]] == [True, True, False, False]


def test_a_note_reaches_only_its_own_camp_any_of_whom_removes_it(site):
    ann, ben, tom, wim = site.gather(pair(options={**TERRORIST, "hands": "hidden"}), "Ann Ben Tom Wim")
    sockets = [person.listen() for person in (tom, wim)]
    before = [(socket.drain(), tom.ask("tables")) for socket in sockets]
    ann.do("note", place="Paris", text="old")
    (note,) = ann.do("note", place="paris", text=" <b>Cure</b>\n here\u202e")["notes"]
    assert said(note) == {"member": "m1", "place": "paris", "text": "<b>Cure</b> here", "turn": 1}
    assert [(socket.drain(), tom.ask("tables")) for socket in sockets] == [([], each) for _, each in before]
    assert error(tom.attempt("erase", note=note["id"])) == (409, "table.no-note")
    assert error(wim.attempt("note", place="lima", text="Hi")) == (403, "table.no-seat")
    own = tom.do("note", place="lima", text="Next")["notes"]
    site.restart()
    assert (ben.look()["notes"], tom.look()["notes"], wim.look()["notes"]) == ([note], own, [])
    assert ben.do("erase", note=note["id"])["notes"] == []


@pytest.mark.parametrize("bad", [{"text": "x" * (LONGEST_NOTE + 1)}, {"text": " "}, {"place": "arkham"}])
def test_a_bad_note_is_refused(browser, bad):
    browser.deal()
    assert browser.attempt("note", **{"place": "lima", "text": "Hi", **bad}).status_code == 422


def test_a_player_who_deletes_what_is_theirs_takes_their_notes(site):
    ann, ben = site.gather(pair(), pace="days")
    ben.do("note", place="lima", text="Mine")
    assert ben.http.delete("/api/me").is_success
    assert (ann.look()["notes"], "Mine" in stored(site, "SELECT state FROM progress")[0]) == ([], False)


def test_notes_are_limited_and_leave_with_their_writer(site):
    ann, ben = site.gather(pair(), pace="days")
    *places, last = ben.get("/days/choices").json()["places"][: MOST_NOTES + 1]
    for place in places:
        ben.do("note", place=place, text="Here")
    assert error(ann.attempt("note", place=last, text="Here")) == (429, "table.too-many-notes")
    ben.http.delete(ben.path())
    assert len(ann.do("note", place=last, text="Here")["notes"]) == 1
