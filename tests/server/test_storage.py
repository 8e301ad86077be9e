"""Every move is saved, and what is saved comes to no harm."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

import stemtide
from api.games import SAMPLES, typed
from server.people import Site, error
from stemtide.cli import main
from stemtide.server import schema
from stemtide.server.errors import TableError
from stemtide.server.storage import DATABASE_NAME, Storage


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()


def test_a_new_server_resumes_the_game_with_its_undo(browser, site):
    start = browser.deal(seed=1)
    table = browser.play("drive miami", "drive bogota")
    site.restart()
    assert [each["id"] for each in browser.http.get("/api/tables").json()] == [table["id"]]
    assert browser.look() == table
    assert browser.undo()["view"] == start["view"]
    table = browser.play("drive chicago")
    site.restart()
    assert browser.look() == table


def test_a_restart_keeps_the_lobby_the_chat_and_every_open_question(site):
    players = [{"role": "dispatcher", "hand": ["airlift"]}, {"role": "medic", "hand": ["forecast"]}]
    ann, ben = site.gather(typed(players=players))
    waiting = site.person()
    waiting.open(online=True, name="Wim", options={"roles": ["medic", "random"], "seed": 5})
    ann.do("say", text="Shall I?")
    ann.play("drive p2 miami")
    ben.took(ben.post("/propose", lines=["drive chicago"]))
    before = [person.look() for person in (ann, ben, waiting)]
    site.restart()
    assert [person.look() for person in (ann, ben, waiting)] == before
    ben.do("answer", request=ben.table["requests"][0]["id"], allow=True)
    ann.look()
    assert ann.play("pass", "continue")["waiting"]["seats"] == ["p2"]
    site.restart()
    assert ann.look()["waiting"]["seats"] == ["p2"]


def test_a_move_is_in_the_file_when_it_is_acknowledged(browser, site):
    browser.set_up(typed())
    browser.play("drive miami")
    with closing(sqlite3.connect(site.storage.path)) as db:
        assert db.execute("SELECT line FROM moves").fetchall() == [("p1: drive miami",)]
    assert site.storage._writer.execute("PRAGMA synchronous").fetchone() == (2,)


def test_of_simultaneous_moves_one_is_played_and_the_rest_are_refused(browser):
    browser.set_up(typed())
    cities = ["miami", "chicago", "washington"] * 3
    with ThreadPoolExecutor(len(cities)) as pool:
        replies = list(pool.map(lambda city: browser.post("/moves", lines=[f"drive {city}"]), cities))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 8
    assert browser.look()["view"]["actions_left"] == 3


def test_a_locked_database_refuses_the_move_and_keeps_the_game(browser, site):
    start = browser.deal()
    socket = browser.listen()
    start = browser.look()
    with closing(sqlite3.connect(site.storage.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        reply = browser.post("/moves", lines=["drive miami"])
        assert error(reply) == (503, "table.storage-failed")
        assert "locked" in reply.json()["error"]["text"]
        assert error(browser.http.post("/api/tables", json={})) == (503, "table.storage-failed")
        assert (browser.look(), socket.drain()[1:]) == (start, [])
    assert browser.play("drive miami")["view"]["actions_left"] == 3
    assert len(browser.http.get("/api/tables").json()) == 1


def test_a_full_disk_refuses_the_move_and_keeps_the_game(browser, site):
    kept = browser.set_up(typed())
    db = site.storage._writer
    db.execute("VACUUM")
    db.execute("PRAGMA max_page_count = 1")  # SQLite reads this as "no more than now"
    with suppress(sqlite3.OperationalError):  # use up the room that is left just where the move would go
        for number in range(-5000, 0):
            db.execute("INSERT INTO moves VALUES (?, ?, '')", (kept["id"], number))
    reply = browser.post("/moves", lines=["drive miami"])
    assert error(reply) == (503, "table.storage-failed")
    assert "full" in reply.json()["error"]["text"]
    assert browser.look() == kept
    db.execute("DELETE FROM moves WHERE number < 0")
    site.restart()
    assert browser.look() == kept
    assert browser.play("drive miami")["view"]["actions_left"] == 3


def test_one_tables_fault_does_not_fail_the_others_in_its_commit(site):
    people = [site.person() for _ in range(6)]
    for person in people:
        person.deal()
    faulty = people[0].table["id"]
    execute(
        site.storage.path,
        f"CREATE TRIGGER t BEFORE INSERT ON moves WHEN new.id = '{faulty}' BEGIN SELECT RAISE(FAIL, ''); END",
    )
    with ThreadPoolExecutor(len(people)) as pool:
        replies = list(pool.map(lambda person: person.post("/moves", lines=["drive miami"]), people))
    assert [reply.status_code for reply in replies] == [503] + [200] * 5


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET opening = 'junk'",
        "UPDATE games SET facts = '{'",
        "UPDATE games SET facts = replace(facts, '\"p2\"', '\"p4\"')",
        'UPDATE games SET facts = replace(facts, \'"host":"m1"\', \'"host":"m9"\')',
        "UPDATE moves SET line = CAST(x'ff00' AS TEXT)",
        "UPDATE progress SET position = x'00', summary = '{'",
        "DELETE FROM progress",
        "DELETE FROM moves",
    ],
)
def test_one_damaged_game_does_not_stop_the_others_and_can_be_deleted(browser, site, damage):
    browser.deal()
    browser.play("drive miami")
    damaged = browser.path()
    execute(site.storage.path, damage)
    site.restart()
    browser.deal()
    assert len(browser.http.get("/api/tables").json()) == 2
    assert error(browser.http.get(damaged)) == (422, "table.damaged")
    assert error(site.person().http.delete(damaged)) == (404, "table.not-found")
    assert browser.http.delete(damaged).status_code == 204
    assert browser.play("drive miami")["view"]["actions_left"] == 3
    assert len(browser.http.get("/api/tables").json()) == 1


def test_damage_to_what_a_game_can_do_without_does_not_stop_it(site):
    ann, _ = site.gather(typed())
    view = ann.play("drive miami")["view"]
    execute(site.storage.path, "UPDATE progress SET state = '[', summary = 7; UPDATE chat SET entry = ''")
    site.restart()
    assert ann.look()["view"] == view
    ann.play("drive bogota")
    assert not ann.http.get("/api/tables").json()[0]["damaged"]


def test_a_game_whose_moves_a_corrected_rule_forbids_goes_on_from_its_position(browser, site):
    browser.deal(seed=1)
    view = browser.play("drive miami")["view"]
    execute(
        site.storage.path,
        "UPDATE moves SET line = 'p1: drive tokyo';"
        "UPDATE games SET opening = replace(opening, 'rules: ', 'rules: 0 # ')",
    )
    site.restart()
    assert (browser.look()["view"], browser.table["notice"]["code"]) == (view, "notice.rules-corrected")
    table = browser.play("drive bogota")
    site.restart()
    assert browser.look() == table


def test_idle_tables_leave_memory_and_come_back_whole(tmp_path):
    with Site(tmp_path, open_tables=2) as site:
        people = [site.person() for _ in range(4)]
        tables = [person.deal() and person.play("drive miami") for person in people]
        assert [person.look() for person in people] == tables
        assert len(site.lobby._open) == 2
        people[0].listen(), people[1].listen()
        assert error(people[2].get("")) == (429, "table.busy")
        assert people[0].play("drive bogota")["view"]["actions_left"] == 2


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
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_second_server_on_the_same_folder_is_refused(site):
    with pytest.raises(TableError, match="already serving"):
        Storage(site.folder)


def restore(folder, version):
    execute(folder / DATABASE_NAME, (SAMPLES / f"database-{version}.sql").read_text(encoding="utf-8"))


def test_a_database_of_schema_one_opens_whole(tmp_path):
    restore(tmp_path, 1)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db:
        records = dict(db.execute("SELECT id, record FROM tables"))
    with Site(tmp_path) as site:
        browser = site.person("t" * 43)
        cthulhu, pandemic = browser.http.get("/api/tables").json()
        for browser.table in cthulhu, pandemic:
            table = browser.look()
            assert table["view"] == stemtide.from_record(records[table["id"]]).view(table["seat"])
            assert error(site.person().http.get(browser.path())) == (404, "table.not-found")
        assert (table["view"]["turn"], table["view"]["actions_left"], table["notice"]) == (2, 2, None)
        assert [each["pauses"] for each in table["seats"]] == ["usual", "always"]
        assert (pandemic["roles"], pandemic["host"], table["deal"]["known"]) == (
            ["medic", "scientist"],
            True,
            True,
        )
        assert browser.undo()["view"]["actions_left"] == 4


def test_a_database_of_schema_two_opens_whole(tmp_path):
    restore(tmp_path, 2)
    with Site(tmp_path) as site:
        ann, ben, tom = [site.person(letter * 43) for letter in "abt"]
        ann.table, game = ann.http.get("/api/tables").json()
        assert [(each["role"], each["bot"]) for each in ann.look()["seats"]] == [
            ("hunter", None),
            (None, "expert"),
        ]
        ann.table = ben.table = tom.table = game
        assert (tom.look()["view"]["bt"]["at"] is None, ben.look()["view"]["bt"]["at"]) == (False, None)
        assert (ben.news()[-1], ben.table["seats"][1]["pauses"]) == ("Grüße", "always")
        assert ann.look()["proposals"][0]["lines"] == ["p1: drive montreal"]
        table = ben.do("answer", request=ben.table["requests"][0]["id"], allow=True)
        assert [each["at"] for each in table["view"]["players"]] == ["chicago", "miami"]


def test_a_damaged_game_does_not_stop_the_migration_and_keeps_its_text(tmp_path):
    restore(tmp_path, 1)
    damage = "UPDATE tables SET record = 'junk', summary = '{', undo_marks = '' WHERE id LIKE 's%'"
    execute(tmp_path / DATABASE_NAME, damage)
    with Site(tmp_path) as site:
        browser = site.person("t" * 43)
        damaged, browser.table = browser.http.get("/api/tables").json()
        assert (damaged["damaged"], browser.look()["view"]["turn"]) == (True, 2)
    assert any("'junk'" in line for line in dump(tmp_path / DATABASE_NAME)[0])


def test_a_migration_that_fails_leaves_the_old_version(tmp_path, monkeypatch):
    restore(tmp_path, 1)
    before = dump(tmp_path / DATABASE_NAME)
    monkeypatch.setattr(
        "stemtide.server.storage.MIGRATIONS", [*schema.MIGRATIONS, lambda db: db.execute("no")]
    )
    with pytest.raises(TableError, match="cannot open"):
        Storage(tmp_path)
    assert dump(tmp_path / DATABASE_NAME) == before


def test_a_backup_of_a_live_database_opens_as_it_was(site, tmp_path_factory, capsys):
    ann, _ = site.gather(typed())
    table = ann.play("drive miami")
    folder = tmp_path_factory.mktemp("copy")
    command = ["backup", str(folder / DATABASE_NAME), "--data", str(site.folder)]
    assert (main(command), capsys.readouterr().out.split(" to ")[0]) == (0, "Copied 1 game")
    ann.play("drive bogota")
    assert (main(command), "exists already" in capsys.readouterr().err) == (2, True)
    assert [path.name for path in folder.iterdir()] == [DATABASE_NAME]
    with Site(folder) as restored:
        later = restored.person(ann.http.cookies["stemtide-token"])
        later.table = table
        assert later.look() == table


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(site, tmp_path_factory, capsys):
    folder = tmp_path_factory.mktemp("empty")
    assert main(["backup", str(folder / "copy"), "--data", str(folder)]) == 2
    assert main(["backup", str(folder / "missing" / "copy"), "--data", str(site.folder)]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert ("no saved games" in first, "no copy was made" in second, list(folder.iterdir())) == (
        True,
        True,
        [],
    )
