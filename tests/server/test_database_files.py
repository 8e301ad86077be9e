"""Databases of other versions, a second server, and backups."""

import json
import sqlite3
from contextlib import closing

import pytest

import stemtide
from api.games import SAMPLES, typed
from server.people import Site, error, execute, stored
from stemtide.cli import main
from stemtide.server import schema
from stemtide.server.errors import TableError
from stemtide.server.storage import DATABASE_NAME, Storage


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()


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


def told(results):
    keys = "game", "kind", "won", "roles", "people", "bots"
    return [tuple(each[key] for key in keys) for each in results["latest"]]


def test_the_finished_games_of_schema_two_count_and_can_be_shared(tmp_path):
    """Tom watched the first game, and opened the record of Ann's win."""
    restore(tmp_path, "2-finished")
    rows = [line for line in dump(tmp_path / DATABASE_NAME)[0] if line.startswith("INSERT")]
    with Site(tmp_path) as site:
        assert set(rows) < set(dump(tmp_path / DATABASE_NAME)[0])
        ann, ben, tom = [site.person(letter * 43) for letter in "abt"]
        assert told(ann.ask("results", deals="fresh")) == [("pandemic", "fresh", False, ["medic"], 2, False)]
        assert told(ann.ask("results")) == [("pandemic", "chosen", True, ["medic", "scientist"], 1, False)]
        assert told(ben.ask("results")) == [
            ("cthulhu", "fresh", False, ["doctor"], 1, True),
            ("pandemic", "fresh", False, ["scientist"], 2, False),
        ]
        assert tom.ask("results")["counts"] == {"fresh": 0, "shared": 0, "known": 0}
        assert [each["kind"] for each in tom.ask("tables")] == ["chosen", "fresh"]
        tom.table = tom.ask("tables")[1]
        deal = tom.share()
        assert (ann.ask(f"deals/{deal}")["finished"], tom.open(deal=deal)["deal"]["kind"]) == (1, "again")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET facts = '{'",
        'UPDATE games SET facts = replace(facts, \'"holder":\', \'"holder":[],"was":\')',
        'UPDATE games SET facts = replace(facts, \'"seats":\', \'"seats":7,"was":\')',
        'UPDATE games SET facts = replace(facts, \'"holder":\', \'"holder":"\\ud800","was":\')',
        'UPDATE games SET facts = replace(facts, \'"holder":\', \'"holder":99999999999999999999,"was":\')',
        "UPDATE games SET facts = replace(hex(zeroblob(100000)), '0', '[')",
        "UPDATE games SET opening = x'ff'",
        "UPDATE progress SET summary = '[]'",
        "UPDATE progress SET summary = replace(summary, 'winner', 'x')",
    ],
)
def test_a_damaged_game_of_schema_two_stops_neither_the_migration_nor_the_results(tmp_path, damage):
    restore(tmp_path, "2-finished")
    execute(tmp_path / DATABASE_NAME, f"{damage} WHERE id IN (SELECT id FROM chat)")  # noqa: S608
    with Site(tmp_path) as site:
        assert [each["game"] for each in site.person("b" * 43).ask("results")["latest"]] == ["cthulhu"]


def test_the_latest_schema_has_a_sample_and_every_sample_is_brought_to_it(tmp_path_factory):
    def layout(version):
        folder = tmp_path_factory.mktemp("layout")
        if version:
            restore(folder, version)
        Storage(folder).close()
        return sorted(line for line in dump(folder / DATABASE_NAME)[0] if line.startswith("CREATE"))

    for version in range(1, len(schema.MIGRATIONS) + 1):
        assert [line.split() for line in layout(version)] == [line.split() for line in layout(None)]


@pytest.mark.parametrize("version", [3, 4])
def test_a_database_with_every_table_filled_opens_whole(tmp_path, on_day, version):
    """Ann shared a game and deleted it. Ben signed his try of that, and is playing a deal of the day."""
    restore(tmp_path, version)
    on_day(1)
    with Site(tmp_path) as site:
        names = stored(site, "SELECT name FROM sqlite_master WHERE type = 'table'")
        assert [name for name in names if not stored(site, f"SELECT 1 FROM {name}")] == []  # noqa: S608
        ann, ben, tom = people = [site.person(letter * 43) for letter in "abt"]
        opened = []
        for person in people:
            for listed in person.ask("tables"):
                table = person.ask(f"tables/{listed['id']}")
                (position,) = stored(site, f"SELECT position FROM progress WHERE id = '{table['id']}'")  # noqa: S608
                view = stemtide.from_position(json.loads(position)).view(table["seat"])
                assert (table["view"], table["notice"]) == (None if table["phase"] == "lobby" else view, None)
                opened.append(table)
        assert sorted(each["id"] for each in opened) == sorted(stored(site, "SELECT id FROM members"))
        online, daily, *_, against_bot, _ = opened
        assert online["chat"][-1]["text"] == "Grüße"
        assert online["proposals"][0]["lines"] == [f"{online['deciding']}: drive miami"]
        assert (daily["deal"]["kind"], daily["can_undo"], against_bot["thought"]["seat"]) == (
            "daily",
            True,
            "p1",
        )
        assert ben.ask("daily")["deals"][0]["table"] == daily["id"]

        (result,) = ann.ask("results")["latest"]
        assert (result["kind"], result["table"]) == ("fresh", None)
        standings = ann.ask(f"deals/{result['deal']}")["standings"]
        assert [(each["names"], each["yours"]) for each in standings] == [([], True), (["Ben"], False)]
        assert ben.ask("results")["counts"] == {"fresh": 0, "shared": 1, "known": 1}
        assert [(each["won"], each["hints"]) for each in tom.ask("results")["latest"]] == [
            (True, True),
            (False, False),
        ]
        kinds = [
            site.person().open(deal=each)["deal"]["kind"] for each in stored(site, "SELECT id FROM deals")
        ]
        assert sorted(kinds) == ["chosen", "daily", "daily", "shared"]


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


@pytest.mark.parametrize("name", [f"{DATABASE_NAME}-journal", "copies/"])
def test_a_backup_needs_a_name_of_its_own(site, name, capsys):
    assert main(["backup", f"{site.folder}/{name}", "--data", str(site.folder)]) == 2
    assert "a file's name" in capsys.readouterr().err
    assert not (site.folder / name).exists()


def test_a_backup_of_a_damaged_database_names_that(tmp_path, capsys):
    (tmp_path / DATABASE_NAME).write_text("not a database" * 100)
    assert main(["backup", str(tmp_path / "copy"), "--data", str(tmp_path)]) == 2
    assert f"{DATABASE_NAME}: no copy was made" in capsys.readouterr().err
