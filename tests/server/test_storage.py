"""Every move is saved, and what is saved comes to no harm."""

import sqlite3
from contextlib import closing

import pytest

from api.games import SAMPLES
from server.conftest import Browser
from server.test_play import error
from stemtide.server.errors import TableError
from stemtide.server.storage import DATABASE_NAME, Storage


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_a_new_server_resumes_the_game_with_its_undo(browser, storage):
    start = browser.deal(seed=1)
    table = browser.play("drive miami", "drive bogota")
    with closing(Storage(storage.path.parent)) as reopened:
        later = Browser(reopened, dict(browser.http.cookies))
        later.table = table
        assert [each["id"] for each in later.http.get("/api/tables").json()] == [table["id"]]
        assert later.look() == {**table, "fresh": 0}
        assert later.undo()["view"] == start["view"]


def test_a_move_that_cannot_be_saved_is_refused_and_not_played(browser, storage):
    start = browser.deal()
    execute(
        storage.path, "CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    )
    assert error(browser.post("/moves", lines=["drive miami"])) == (503, "table.storage-failed")
    assert browser.look() == start
    execute(storage.path, "DROP TRIGGER full")
    assert browser.play("drive miami")["view"]["actions_left"] == 3


def test_one_damaged_game_does_not_stop_the_others_and_can_be_deleted(browser, storage):
    browser.deal()
    execute(storage.path, "UPDATE tables SET record = 'junk', summary = '{', undo_marks = ''")
    damaged = browser.path()
    browser.deal()
    assert [each["damaged"] for each in browser.http.get("/api/tables").json()] == [False, True]
    assert error(browser.http.get(damaged)) == (422, "table.damaged")
    assert browser.http.delete(damaged).status_code == 204
    assert browser.play("drive miami")["view"]["actions_left"] == 3


@pytest.mark.parametrize("kind", ["newer", "foreign"])
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, kind):
    path = tmp_path / DATABASE_NAME
    if kind == "newer":
        execute(path, "PRAGMA user_version = 99")
    else:
        path.write_text("not a database at all, " * 50)
    before = path.read_bytes()
    with pytest.raises(TableError, match="newer Stemtide" if kind == "newer" else "cannot open"):
        Storage(tmp_path)
    assert path.read_bytes() == before


def test_a_database_of_schema_one_opens_whole(tmp_path):
    execute(tmp_path / DATABASE_NAME, (SAMPLES / "database-1.sql").read_text())
    with closing(Storage(tmp_path)) as storage:
        browser = Browser(storage, {"stemtide-token": "t" * 43})
        cthulhu, pandemic = browser.http.get("/api/tables").json()
        browser.table = cthulhu
        assert browser.look()["view"]["players"][0]["at"] == "cafe"
        browser.table = pandemic
        table = browser.look()
        assert (table["view"]["turn"], table["view"]["actions_left"], table["notice"]) == (2, 2, None)
        assert [each["ask_always"] for each in table["seats"]] == [False, True]
        assert browser.undo()["view"]["actions_left"] == 4
