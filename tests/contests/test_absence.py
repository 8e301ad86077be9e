"""A team has one table and no bots, so its people must be able to go on without one of them."""

import pytest

from contests.teams import enter, organise
from server.people import QUICK, Site, error, wait_for


def gather(site, **wish):
    """Ann is the host, and has the first seat."""
    ann, ben = site.person(), site.person()
    contest = organise(ann, **wish)
    enter(ann, contest, 1)
    enter(ben, contest, 1, "Ben")
    ben.sit("p2")
    return ann, ben


def holders(person):
    return [(seat["member"], seat["kept_for"]) for seat in person.look()["seats"]]


def test_a_teammate_stands_in_for_a_host_who_has_gone_until_they_are_back(site):
    ann, ben = gather(site)
    ann.do("start")
    socket = ann.listen()
    assert error(ben.attempt("seat", target="p1", member="m2")) == (403, "table.host-only")
    socket.close()
    wait_for(lambda: ben.look()["handover"]["p1"]["members"])
    ben.sit("p1")
    assert holders(ben) == [("m2", "m1"), ("m2", None)]
    ben.listen()
    ben.do("seat", target="p1")
    assert holders(ben)[0] == (None, "m1")
    ben.sit("p1")
    ann.listen()
    wait_for(lambda: holders(ben) == [("m1", None), ("m2", None)])


@pytest.mark.parametrize("hands", ["open", "hidden"])
def test_half_way_through_the_turn_clock_a_teammate_can_step_in_and_the_player_can_come_back(
    site, clock, hands
):
    ann, ben = gather(site, options={**QUICK, "hands": hands}, pace="days", turn_seconds=86_400)
    seat = ann.do("start")["deciding"]
    sleeper, mate = (ann, ben) if seat == "p1" else (ben, ann)
    assert mate.attempt("seat", target=seat, member=mate.table["you"]).status_code in (403, 409)
    clock.seconds += 43_200
    mate.do("say", text="Are you there?")
    assert mate.table["waiting"]["overdue"] == [seat]
    mate.sit(seat)
    assert mate.look(seat=seat)["view"]["players"][int(seat[1]) - 1]["hand"]
    assert (mate.table["chat"][-1]["code"] == "announce.seat-taken.secrets") == (hands == "hidden")
    mate.play("drive miami")
    sleeper.sit(seat)
    assert holders(ann) == [("m1", None), ("m2", None)]


def test_an_absent_players_hand_stays_hidden_until_the_game_has_waited_for_them(site):
    ann, _ = gather(site, options={**QUICK, "hands": "hidden"})
    ann.do("start")
    assert error(ann.attempt("seat", target="p2", member="m1")) == (409, "table.contest-seat-kept")


def test_a_lobby_over_days_does_not_wait_for_whoever_came_first(tmp_path):
    with Site(tmp_path, absent_seconds=0) as site:
        _, ben = gather(site, pace="days")
        ben.listen()
        wait_for(lambda: ben.look()["host"] == "m2")
        ben.sit("p1")
        assert ben.do("start")["phase"] == "playing"
