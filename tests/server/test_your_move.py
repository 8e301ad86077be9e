"""The list of tables says which of them wait for you, and betrays no secret by that."""

import pytest

from api.games import typed
from server.people import QUICK, execute, lose

TERRORIST = {"challenges": ["bio-terrorist"]}
FULL_HAND = ["lima", "tokyo", "paris", "essen", "milan", "cairo", "seoul"]


def pair(first=(), second=(), **facts):
    """A position in which the Dispatcher is to move, beside the Medic."""
    players = [{"role": "dispatcher", "hand": list(first)}, {"role": "medic", "hand": list(second)}]
    return typed(players=players, **facts)


def entry(person):
    return next(each for each in person.ask("tables") if each["id"] == person.table["id"])


def due(*people):
    return [entry(person)["your_move"] for person in people]


@pytest.mark.parametrize("pace", ["live", "days"])
def test_a_turn_a_request_a_discard_and_a_window_are_each_somebodys_move(site, pace):
    position = pair(["atlanta"], ["one-quiet-night", *FULL_HAND[1:]], player_deck=["lima", "osaka", "..."])
    ann, ben, wim = people = site.gather(position, "Ann Ben Wim", pace=pace)
    assert due(*people) == [True, False, False]
    assert [entry(wim)[key] for key in ("pace", "friends", "waiting_for")] == [pace, ["Ann", "Ben"], ["Ann"]]
    ann.play("give p2 atlanta")
    assert due(*people) == [False, True, False]
    ben.do("answer", request=ben.look()["requests"][0]["id"], allow=True)
    assert (due(*people), ben.table["view"]["waiting"]) == ([False, True, False], "discard")
    ben.play("discard tokyo")
    ann.look(), ann.play("pass")
    assert due(*people) == [True, False, False]  # her turn has yet to be ended
    ann.play("continue")
    site.restart()
    assert (due(*people), entry(ann)["waiting_for"]) == ([False, True, False], ["Ben"])
    if pace == "live":  # over days, a notice that is still owed may load the table
        assert site.lobby._open == {}


def test_a_finished_game_and_a_lobby_wait_for_nobody_unless_it_is_ready_over_days(site):
    ann, ben = site.gather(QUICK)
    lose(ann, ben)
    assert due(ann, ben) == [False, False]
    ann.open(online=True, name="Ann", settings={"pace": "days"})
    ben.join(ann, "Ben")
    assert due(ann, ben) == [False, False]
    ben.sit("p2")
    assert due(ann, ben) == [True, False]


def test_a_game_over_days_that_waits_for_you_is_listed_first(site):
    ann, ben = site.gather(pair(), pace="days")
    waiting = ann.table["id"]
    later = [person.deal()["id"] for person in (ann, ben)]
    assert [[each["id"] for each in person.ask("tables")] for person in (ann, ben)] == [
        [waiting, later[0]],
        [later[1], waiting],
    ]


@pytest.mark.parametrize("hands", ["open", "hidden"])
def test_a_request_between_two_others_leaves_it_your_move(site, hands):
    players = [{"role": "scientist"}, {"role": "medic", "hand": ["airlift"]}, {"role": "researcher"}]
    people = site.gather(typed(players=players, options={"hands": hands}), "Ann Ben Cat", pace="days")
    before = entry(people[0])
    people[1].play("airlift p3 lima")
    assert due(*people) == [True, False, True]
    assert entry(people[0]) == before | {"waiting_for": ["Cat"] if hands == "open" else []}


def test_with_hidden_hands_only_the_one_who_is_asked_learns_of_it(site):
    ann, ben, wim = site.gather(pair(["atlanta"], options={"hands": "hidden"}), "Ann Ben Wim")
    before = entry(wim)
    ann.play("give p2 atlanta")
    assert (due(ann, ben), entry(wim)) == ([False, True], before)


def test_the_bio_terrorists_steps_do_not_show_in_the_teams_list(site):
    ann, _, tom = site.gather(typed(options=TERRORIST, current="bt", bt={"at": "cairo"}), "Ann Ben Tom")
    before = entry(ann)
    tom.play("drive riyadh"), tom.play("drive karachi")
    assert (entry(ann), before["waiting_for"], due(tom)) == (before, ["Tom"], [True])


def test_a_row_of_the_last_release_waits_for_the_player_in_turn(site):
    ann, ben = site.gather(pair(current="p2"))
    script = "UPDATE progress SET summary = json_remove(summary, '$.awaited', '$.openly_awaited')"
    execute(site.storage.path, script)
    assert due(ann, ben) == [False, True]
