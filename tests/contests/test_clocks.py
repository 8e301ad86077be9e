"""The turn clock and the closing time."""

import pytest

from contests.teams import begin, close, column, enter, organise, page, play_turn, try_team
from server.people import error, lose, stored, wait_for
from stemtide.server.bots import driver
from stemtide.server.tables import contest as rules


def left(person, clock):
    return (person.look()["contest"]["turn_ends_at"] - clock.ms) // 1000


def test_each_turn_has_its_own_time_and_then_the_rest_is_passed(site, clock):
    ann = site.person()
    contest = organise(ann, turn_seconds=60)
    enter(ann, contest, 1)
    clock.run(20)
    assert left(begin(ann, contest, 1), clock) == 60
    clock.run(20)
    ann.play("drive chicago")
    ann.undo()
    ann.play("drive miami")
    clock.run(35)
    assert (left(ann, clock), ann.table["view"]["turn"]) == (5, 1)
    mover = int(ann.table["deciding"][1]) - 1
    clock.run(5)
    assert (left(ann, clock), ann.table["view"]["turn"]) == (60, 2)
    assert (ann.table["view"]["players"][mover]["at"], ann.table["chat"][-1]["code"]) == (
        "miami",
        "announce.time-up",
    )


def test_a_forced_choice_gets_a_quarter_of_the_time_and_is_then_made(site, clock):
    ann = site.person()
    begin(ann, organise(ann, options={"epidemics": 4, "events": []}, turn_seconds=40), 1)
    while ann.look()["view"]["waiting"] != "discard":
        assert not ann.table["result"]
        clock.run(5)
    turn = ann.table["view"]["turn"]
    assert left(ann, clock) == 10
    clock.run(10)
    assert ann.look()["view"]["turn"] == turn + 1


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("pandemic", {"hands": "hidden", "challenges": ["mutation", "virulent-strain"], "players": 3}),
        ("cthulhu", {"players": 2}),
        ("cthulhu", {"players": 4}),
    ],
)
def test_a_team_that_stays_away_loses_in_the_end(site, clock, game, options):
    ann = site.person()
    contest = organise(ann, game=game, options=options, turn_seconds=30, pace="days")
    begin(ann, contest, 1)
    site.restart()  # its table is no longer in memory
    for _ in range(100):
        clock.seconds += 30
        clock.tick()
        if not stored(site, "SELECT due FROM teams WHERE due"):
            break
    assert (ann.look()["phase"], ann.table["contest"]["turn_ends_at"]) == ("over", None)


def test_the_clock_stands_while_the_opponent_moves_who_plays_alike_at_every_table(site, clock, jobs):
    ann, ben = site.person(), site.person()
    contest = organise(ann, options={"challenges": ["bio-terrorist"], "events": []}, turn_seconds=30)
    for team, person in enumerate([ann, ben], 1):
        begin(person, contest, team)
        wait_for(lambda person=person: person.look()["deciding"] != "bt")
        assert left(person, clock) == 30
        person.play("pass")
        person.play("continue")
        assert person.table["contest"]["turn_ends_at"] is None or person.table["deciding"] != "bt"
        wait_for(lambda person=person: person.look()["deciding"] != "bt")
        assert left(person, clock) == 30
    assert close(ann, contest)["parting"] is None


def test_an_opponent_moves_after_a_restart_though_nobody_looks_and_the_clock_runs_again(
    site, clock, jobs, monkeypatch
):
    ann = site.person()
    contest = organise(ann, options={"challenges": ["bio-terrorist"], "events": []}, turn_seconds=30)
    monkeypatch.setattr(driver, "_UNWATCHED_SECONDS", 0)
    with monkeypatch.context() as stalled:
        stalled.setattr(driver.BotDriver, "consider", lambda _: None)
        begin(ann, contest, 1)
        while ann.table["deciding"] != "bt":
            ann.play(next(each for each in ann.offered() if each.endswith(("pass", "continue"))))
        site.stack.close()
    assert stored(site, "SELECT due FROM teams WHERE due") == []
    site.restart()
    assert wait_for(lambda: stored(site, "SELECT due FROM teams WHERE due")) == [clock.ms + 30_000]


def test_the_time_in_which_the_server_is_down_or_asleep_is_given_back(site, clock):
    ann = site.person()
    begin(ann, organise(ann, turn_seconds=60), 1)
    clock.run(20)
    clock.stay_down(3600)
    assert left(ann, clock) == 40
    clock.run(10)
    clock.seconds += 3600
    clock.tick()
    assert (left(ann, clock), ann.table["view"]["turn"]) == (30, 1)
    clock.run(30)
    assert ann.look()["view"]["turn"] == 2


@pytest.mark.parametrize(
    ("way", "seconds"), [("by hand", None), ("in time", None), ("in time", 60), ("while down", 60)]
)
def test_closing_ranks_games_as_they_stand_and_lets_them_go_on_as_known_deals(site, clock, way, seconds):
    ann, ben, cat, dan = (site.person() for _ in range(4))
    contest = organise(ann, "Red Blue Green Gold Grey", closes_at=clock.ms + 20_000, turn_seconds=seconds)
    lost_in = lose(begin(ann, contest, 1))["view"]["turn"]
    play_turn(begin(ben, contest, 2))
    begin(cat, contest, 3)
    enter(dan, contest, 4)
    assert error(ben.http.post(f"/api/contests/{contest}/close")) == (403, "table.organiser-only")
    {
        "by hand": lambda: close(ann, contest),
        "in time": lambda: clock.run(20),
        "while down": lambda: clock.stay_down(90),
    }[way]()
    assert (ben.look()["deal"]["kind"], ben.table["contest"]["turn_ends_at"]) == ("again", None)
    assert error(dan.get("")) == (404, "table.not-found")
    assert error(try_team(site.person(), contest, 5)) == (403, "table.contest-closed")
    lose(ben)
    shown = page(dan, contest)
    assert column(shown, "state") == ["finished", "unfinished", "unfinished", "absent", "absent"]
    assert column(shown, "turn") == [lost_in, 2, 1, None, None]
    assert column(shown, "place") == [1, 2, 3, None, None]
    assert [len(dan.ask(f"reviews/{each}")["turns"]) for each in column(shown, "review")[:3]] == [
        lost_in,
        1,
        0,
    ]
    assert [each["kind"] for each in ben.ask("results")["latest"]] == ["again"]


def test_no_move_counts_after_the_closing_time_even_before_the_contest_is_ended(site, clock):
    ann = site.person()
    begin(ann, organise(ann, closes_at=clock.ms + 20_000), 1)
    lock = site.app.state.contests.keeper.lock
    site.portal.call(lock.acquire)
    clock.seconds += 20
    assert error(ann.post("/moves", lines=["pass"])) == (403, "table.contest-closed")
    site.portal.call(lock.release)


def test_an_ending_that_is_cut_short_is_completed_after_a_restart(site, clock, monkeypatch):
    ann, ben = site.person(), site.person()
    contest = organise(ann)
    play_turn(begin(ann, contest, 1))
    lose(begin(ben, contest, 2))
    unseal = rules.unseal

    def fail_for_ben(table, club):
        if table.id == ben.table["id"]:
            raise rules.TableError(503, "storage-failed", text="disk full")
        unseal(table, club)

    with monkeypatch.context() as patched:
        patched.setattr(rules, "unseal", fail_for_ben)
        assert ann.http.post(f"/api/contests/{contest}/close").status_code == 503
        ann.look()
        ann.play("drive miami")
    clock.stay_down(5)
    shown = page(ann, contest)
    assert (column(shown, "place"), shown["parting"], len(ben.ask("results")["latest"])) == ([2, 1], None, 1)
