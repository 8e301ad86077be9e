"""Databases of other versions, a second server, backups, file modes, and faults of the disk."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

import stemtide
from api.games import SAMPLES, typed
from server.people import Site, error, execute, stored, table_view, wait_for
from stemtide.cli import main
from stemtide.server.errors import TableError
from stemtide.server.store import database, schema
from stemtide.server.store.storage import DATABASE_NAME, Storage


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()


@pytest.mark.parametrize(
    ("version", "reason"),
    [
        (99, "newer Stemtide"),
        *[(each, "before the first release") for each in (1, 2, 3)],
        (None, "cannot open"),
    ],
)
def test_a_database_of_another_version_or_program_is_refused_untouched(tmp_path, version, reason):
    path = tmp_path / DATABASE_NAME
    if version:
        execute(path, f"CREATE TABLE games (id); PRAGMA user_version = {version}")
    else:
        path.write_text("not a database at all, " * 50)
    before = path.read_bytes()
    with pytest.raises(TableError, match=reason):
        Storage(tmp_path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_second_server_on_the_same_folder_is_refused(site):
    with pytest.raises(TableError, match="already serving"):
        Storage(site.folder)


def restore(folder, version):
    execute(folder / DATABASE_NAME, (SAMPLES / f"database-{version}.sql").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", [4, 5])
def test_a_new_database_has_the_schema_of_an_upgraded_one(tmp_path_factory, version):
    def layout(folder):
        lines, stamp = dump(folder / DATABASE_NAME)
        return sorted(line.split() for line in lines if line.startswith("CREATE")), stamp

    new, released = tmp_path_factory.mktemp("new"), tmp_path_factory.mktemp("released")
    Storage(new).close()
    restore(released, version)
    Storage(released).close()
    assert layout(new) == layout(released)


def test_a_database_with_every_table_filled_opens_whole(tmp_path, on_day):
    """Ann shared a game and deleted it. Ben signed his try of that, and is playing a deal of the day."""
    restore(tmp_path, 4)
    on_day(1)
    with Site(tmp_path) as site:
        ann, ben, tom = people = [site.person(letter * 43) for letter in "abt"]
        opened = []
        for person in people:
            for listed in person.ask("tables"):
                table = person.ask(f"tables/{listed['id']}")
                (position,) = stored(site, f"SELECT position FROM progress WHERE id = '{table['id']}'")  # noqa: S608
                view = table_view(stemtide.from_position(json.loads(position)), table["seat"])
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


def test_a_database_with_reviews_and_puzzles_opens_whole(tmp_path):
    """Ben threw a win away, shared the review and missed the task. Ann solved a puzzle and sent a record."""
    restore(tmp_path, 5)
    assert all(contents(tmp_path / DATABASE_NAME)[1])
    with Site(tmp_path) as site:
        site.lobby.jobs.close()  # nothing is analysed again
        ann, ben = (site.person(letter * 43) for letter in "ab")
        (link,) = stored(site, "SELECT link FROM reviews WHERE link IS NOT NULL")
        (upload,) = ann.ask("reviews")
        for review in link, upload["id"]:
            turn = ann.ask(f"reviews/{review}/analysis")["analysis"]["turns"][1]
            assert turn["mistakes"][0]["better"]["why"]["code"] == "why.win"
        assert ben.ask("results")["games"][0]["trend"]["mistakes"] == {"win": 1}
        queue = ben.ask("puzzles")["mistakes"]
        assert queue["due"] + queue["later"] == 1
        assert ann.ask("puzzles")["games"][0]["rating"] > 1000
        (club,) = ben.ask("clubs")
        assert (club["tables"], ben.ask(f"clubs/{club['id']}/scores")["pairs"][0]["played"]) == (1, 1)


def contents(path, columns=None):
    """The names of each SQL table's columns, and its rows in those or in the given ones."""
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT t.name, group_concat(c.name) FROM sqlite_master t, pragma_table_info(t.name) c"
        columns = columns or dict(db.execute(f"{query} WHERE t.type = 'table' GROUP BY 1"))
        return columns, [set(db.execute(f"SELECT {columns[name]} FROM {name}")) for name in columns]  # noqa: S608


def test_an_upgrade_keeps_every_row_of_the_released_sample(tmp_path):
    restore(tmp_path, 4)
    columns, rows = contents(tmp_path / DATABASE_NAME)
    Storage(tmp_path).close()
    assert all(rows)
    assert contents(tmp_path / DATABASE_NAME, columns) == (columns, rows)
    assert dump(tmp_path / DATABASE_NAME)[1] == (schema.VERSION,)


CRASH = """
import os, pathlib, sys
from stemtide.server.store import database, schema
db = database.connect(path := pathlib.Path(sys.argv[1]))
db.executescript("PRAGMA journal_mode = WAL; PRAGMA cache_size = 1")  # so that changed pages reach the disk
db.create_function("crash", 0, lambda: os._exit(9))
schema.STEPS[schema.VERSION].append("SELECT crash()")
database.upgrade(db, path)
"""


def test_a_crash_during_an_upgrade_leaves_the_database_as_it_was(tmp_path):
    restore(tmp_path, 4)
    path = tmp_path / DATABASE_NAME
    before = dump(path)
    assert subprocess.run([sys.executable, "-c", CRASH, path], check=False).returncode == 9
    assert dump(path) == before
    Storage(tmp_path).close()
    assert dump(path)[1] == (schema.VERSION,)


def test_a_schema_that_cannot_be_created_whole_is_not_begun(tmp_path, monkeypatch):
    monkeypatch.setitem(schema.STEPS, schema.VERSION + 1, ["no"])
    with pytest.raises(TableError, match="cannot open"):
        Storage(tmp_path)
    assert dump(tmp_path / DATABASE_NAME) == (["BEGIN TRANSACTION;", "COMMIT;"], (0,))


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


def overwrite_page(folder, name):
    """Damage the first page of an SQL table or an index."""
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = db.execute(query, (name,)).fetchone()
    with (folder / DATABASE_NAME).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def back_up(folder):
    return main(["backup", str(folder / "copy"), "--data", str(folder)])


@pytest.mark.parametrize("name", ["progress", "moves", "members_by_holder"])
def test_a_database_with_a_damaged_page_is_not_backed_up(tmp_path, capsys, name):
    restore(tmp_path, 4)
    overwrite_page(tmp_path, name)
    assert (back_up(tmp_path), "the database is damaged" in capsys.readouterr().err) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == [DATABASE_NAME]


def test_a_backup_with_a_damaged_game_is_kept_and_names_it(site, browser, capsys):
    damaged = browser.deal()["id"]
    execute(site.storage.path, "UPDATE games SET facts = '{'")
    browser.deal()
    assert (back_up(site.folder), f"game {damaged} is damaged" in capsys.readouterr().err) == (2, True)
    assert dump(site.folder / "copy") == dump(site.storage.path)


@pytest.mark.parametrize("version", [4, schema.VERSION, schema.VERSION + 1])
def test_a_backup_of_an_earlier_this_or_a_later_schema_has_every_row(tmp_path, version):
    restore(tmp_path, 4)
    if version > 4:
        Storage(tmp_path).close()
    execute(tmp_path / DATABASE_NAME, f"PRAGMA user_version = {version}")
    assert (back_up(tmp_path), dump(tmp_path / "copy")) == (0, dump(tmp_path / DATABASE_NAME))


def test_a_backup_holds_nothing_that_an_earlier_release_deleted(tmp_path):
    restore(tmp_path, 4)
    execute(tmp_path / DATABASE_NAME, "PRAGMA secure_delete = OFF; DELETE FROM chat")
    assert back_up(tmp_path) == 0
    files = [(tmp_path / name).read_bytes() for name in (DATABASE_NAME, "copy")]
    assert ["Grüße".encode() in each for each in files] == [True, False]


def test_deleted_chat_leaves_the_file_however_sqlite_was_built(tmp_path, monkeypatch):
    def connect_carelessly(*arguments, connect=sqlite3.connect, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", connect_carelessly)
    with Site(tmp_path) as site:
        ann, _ = site.gather(typed())
        ann.do("say", text="Between ourselves")
        assert ann.http.delete(ann.path()).status_code == 204
    assert [path.name for path in tmp_path.iterdir() if b"Between ourselves" in path.read_bytes()] == []


def test_commits_ask_for_a_full_sync(tmp_path):
    with closing(database.connect(tmp_path / DATABASE_NAME)) as db:
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]


def test_a_stop_empties_the_wal_although_another_program_has_the_file_open(tmp_path):
    with Site(tmp_path) as site:
        site.person().deal()
        other = sqlite3.connect(site.storage.path)
        other.execute("SELECT * FROM games").fetchall()
    with closing(other):
        assert (tmp_path / f"{DATABASE_NAME}-wal").stat().st_size == 0


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
@pytest.mark.parametrize("is_new", [True, False])
def test_only_their_owner_can_read_the_files_in_an_existing_folder(tmp_path, is_new):
    tmp_path.chmod(0o755)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME if not is_new else ":memory:")) as earlier:
        earlier.executescript("PRAGMA journal_mode = WAL; CREATE TABLE other (id)")  # it keeps its side files
        for path in tmp_path.iterdir():
            path.chmod(0o644)
        with Site(tmp_path) as site:
            site.person().deal()
            assert back_up(tmp_path) == 0
            modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    names = [DATABASE_NAME, f"{DATABASE_NAME}-wal", f"{DATABASE_NAME}-shm", "stemtide.lock", "copy"]
    assert (modes, tmp_path.stat().st_mode & 0o777) == (dict.fromkeys(names, 0o600), 0o755)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_a_new_secret_does_not_go_into_a_file_that_all_can_read(tmp_path):
    restore(tmp_path, 4)
    (tmp_path / DATABASE_NAME).chmod(0o644)
    assert main(["replace-secret", "--data", str(tmp_path)]) == 0
    assert (tmp_path / DATABASE_NAME).stat().st_mode & 0o777 == 0o600


@pytest.fixture
def health(monkeypatch):
    monkeypatch.setattr("stemtide.server.store.health._REST_FACTOR", 0)

    def ask(site, status):
        http = site.person().http
        return wait_for(lambda: (reply := http.get("/healthz")).status_code == status and reply.text)

    return ask


def logged(caplog):
    return [message.partition(": ")[2] for message in caplog.messages]


def test_failing_writes_are_logged_once_and_fail_the_health_check_until_they_work(
    site, browser, health, caplog
):
    browser.deal()
    before = dump(site.storage.path)
    site.storage._writer.execute("PRAGMA max_page_count = 1")  # SQLite reads this as "no more than now"
    wait_for(lambda: site.person().http.post("/api/tables", json={}).status_code == 503)
    assert health(site, 503) == "Games cannot be saved (database or disk is full)."
    site.storage._writer.execute("PRAGMA max_page_count = 100000")
    assert health(site, 200) == "ok"  # with no move to show it
    assert logged(caplog) == [
        "Games cannot be saved (database or disk is full).",
        "Games can be saved again.",
    ]
    assert [line for line in dump(site.storage.path)[0] if "secrets" in line] == [
        line for line in before[0] if "secrets" in line
    ]


def test_a_full_disk_fails_the_health_check_and_a_nearly_full_one_is_logged(
    site, browser, health, caplog, monkeypatch
):
    disk = SimpleNamespace(total=10**9, free=0)
    monkeypatch.setattr("shutil.disk_usage", lambda _: disk)
    assert health(site, 503) == "The disk is full."
    disk.free = 10**7
    assert error(browser.http.post("/api/tables", json={})) == (503, "table.server-full")
    assert health(site, 200) == "ok"
    assert sorted(logged(caplog)) == [
        "The disk is full.",
        "The disk is nearly full, so new tables are refused.",
        "The disk is no longer full.",
    ]


def test_damage_is_logged_at_the_start_and_the_other_games_go_on(tmp_path, health, caplog):
    restore(tmp_path, 4)
    overwrite_page(tmp_path, "deals_by_seed")
    with Site(tmp_path) as site:
        assert "damaged" in wait_for(lambda: logged(caplog))[0]
        assert site.person("a" * 43).ask("tables")
        assert ("damaged" in health(site, 503), len(caplog.messages)) == (True, 1)


def test_the_health_check_finds_damage_that_no_player_has_met_and_sees_it_mended(site, browser, health):
    browser.deal()
    site.storage._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert health(site, 200) == "ok"
    whole = site.storage.path.read_bytes()
    overwrite_page(site.folder, "moves")
    assert "damaged" in health(site, 503)
    site.storage.path.write_bytes(whole)
    assert health(site, 200) == "ok"


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot delete an open file")
def test_a_database_that_is_deleted_under_the_server_fails_the_health_check(site, health):
    site.storage.path.unlink()
    assert "deleted" in health(site, 503)
