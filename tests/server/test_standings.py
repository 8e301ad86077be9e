"""How others did at a shared deal: who is told, in which order, and at what cost."""

import json
import sqlite3
import threading
from contextlib import closing

import pytest

from api.games import typed
from server.people import PATIENCE_SECONDS, error, execute, lose, stored
from server.test_results import BLUE, THREE_CURES
from stemtide.server.store import deals, participation, standings


def test_others_results_show_only_after_ones_own_and_name_only_those_who_sign(site, finisher):
    ann, deal, ben = finisher, finisher.share(), site.person()
    ben.open(deal=deal, online=True, name="Benjamin")
    ben.sit("p2")
    ben.do("start")
    sign = f"/api/deals/{deal}/sign"
    before = ben.ask(f"deals/{deal}")
    assert (before["finished"], before["won"], before["standings"]) == (1, None, None)
    assert error(ben.http.post(sign, json={"name": "Ben"})) == (409, "table.nothing-to-sign")
    lose(ben)
    shown = ann.http.get(f"/api/deals/{deal}").text
    assert [word for word in (ben.table["id"], "Benjamin") if word in shown] == []
    assert error(ben.http.post(sign, json={"name": "\u202e"})) == (422, "table.name-needed")
    assert ben.http.post(sign, json={"name": " <b>Ben' "}).json()["name"] == "<b>Ben'"
    standings = ann.ask(f"deals/{deal}")["standings"]
    assert [(each["place"], each["yours"], each["names"]) for each in standings] == [
        (1, True, []),
        (1, False, ["<b>Ben'"]),
    ]
    assert ben.http.post(sign, json={"name": None}).json()["standings"][1]["names"] == []


def add_tries(site, endings):
    """Copies of the one result, with other endings."""
    site.stack.close()
    (outcome,) = map(json.loads, stored(site, "SELECT outcome FROM results"))
    with closing(sqlite3.connect(site.storage.path)) as db, db:
        for winner, turn in endings:
            other = {**outcome, "turn": turn, "result": {**outcome["result"], "winner": winner}}
            db.execute(
                "INSERT INTO results SELECT random(), random(), seed, '', ?, 'shared', 0, 0, NULL, ?, NULL"
                " FROM deals",
                (json.dumps(other), participation.ranking_of(turn, other["result"])),
            )
    site.restart()
    return outcome["turn"]


def test_standings_put_quick_wins_first_and_always_hold_ones_own(site, finisher, monkeypatch):
    deal = finisher.share()
    turn = add_tries(site, [("nobody", 90), ("team", 20), ("bt", 91), ("team", 19), ("team", 20)])
    monkeypatch.setattr("stemtide.server.store.standings._SHOWN", 4)
    page = finisher.ask(f"deals/{deal}")
    assert (page["finished"], page["won"]) == (6, 3)
    places = [(each["place"], each["turn"]) for each in page["standings"]]
    assert places == [(1, 19), (2, 20), (2, 20), (4, 91), (6, turn)]


def test_a_win_comes_before_a_loss_and_a_table_of_two_is_one_entry(site, finisher):
    """No script wins a fresh deal, so a position that one move wins takes this deal's place."""
    deal, seed = finisher.share(), finisher.table["deal"]["seed"]
    ann, ben = site.gather(typed(*BLUE, cures=THREE_CURES, seed=seed))
    execute(
        site.storage.path, """UPDATE games SET facts = replace(facts, '"source":null', '"source":"shared"')"""
    )
    site.restart()
    ann.look()
    ann.play(f"cure blue {' '.join(BLUE)}")
    ann.http.post(f"/api/deals/{deal}/sign", json={"name": "Ann"})
    page = ben.ask(f"deals/{deal}")
    assert (page["finished"], page["won"], page["name"]) == (2, 1, None)
    assert [(each["place"], each["yours"], each["names"], each["people"]) for each in page["standings"]] == [
        (1, True, ["Ann"], 2),
        (2, False, [], 1),
    ]


def test_a_popular_deal_has_only_the_results_that_are_shown_read(site, finisher):
    finisher.share()
    add_tries(site, [("team", 10 + n % 7) for n in range(500)])
    read = []
    with closing(sqlite3.connect(site.storage.path)) as db:
        deal = deals.SharedDeal(*db.execute("SELECT * FROM deals").fetchone())
        (holder,) = db.execute("SELECT holder FROM members").fetchone()
        db.text_factory = lambda data: read.append(data) or data.decode()
        page = standings.page(db, deal, holder)
    assert (page.finished, len(page.standings), page.standings[-1].place) == (501, 51, 501)
    assert sum(b"winner" in each for each in read) == 51 + len(page.yours)


def test_no_table_waits_while_results_are_read(site, finisher):
    site.restart()
    begun, done = threading.Event(), threading.Event()
    held = site.portal.start_task_soon(
        site.storage.survey, lambda _: (begun.set(), done.wait(PATIENCE_SECONDS))
    )
    try:
        assert begun.wait(PATIENCE_SECONDS)
        assert (finisher.look()["phase"], finisher.deal()["phase"], held.done()) == ("over", "playing", False)
    finally:
        done.set()


@pytest.mark.parametrize("damage", ["outcome = '{'", "bots = 'x'", "name = x'ff'", "ranking = 'x'"])
def test_a_damaged_result_takes_nobody_elses_standings(site, finisher, damage):
    deal = finisher.share()
    other = "INSERT INTO results SELECT '', '', seed, '', outcome, kind, 0, 0, NULL, ranking, 0 FROM results"
    execute(site.storage.path, f"{other}; UPDATE results SET {damage} WHERE id = ''")  # noqa: S608
    assert [each["yours"] for each in finisher.ask(f"deals/{deal}")["standings"]] == [True]
