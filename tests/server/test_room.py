"""What one address may store, what expires, and `stemtide prune`."""

import pytest

import stemtide
from api.games import typed
from server.people import QUICK, Site, error, execute, lose, stored, wait_for
from server.test_database_files import dump, restore
from server.test_identity import id_of, remove
from stemtide.cli import main
from stemtide.server.limits import Rate
from stemtide.server.store.database import DATABASE_NAME
from stemtide.server.store.schema import TABLE_ROWS

GREEDY, MODEST = "192.0.2.1", "192.0.2.2"
SPENT = (429, "table.stored-too-much")
AGE_TABLES = "UPDATE progress SET updated = '2020-01-01T00:00:00.000+00:00'"


def until_refused(ask):
    return next(reply for reply in (ask() for _ in range(500)) if reply.status_code != 200)


def age(path):
    execute(path, AGE_TABLES)
    execute(path, "UPDATE reviews SET created = '2020-01-01'")


@pytest.mark.parametrize("text", ["x" * 300, "\U0001f600" * 300], ids=["narrow", "wide"])
def test_the_file_grows_by_no_more_than_an_address_may_store(tmp_path, text):
    def size():
        return stored(site, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0]

    with Site(tmp_path, address_bytes=Rate(1e-6, 80_000)) as site:
        empty, greedy = size(), site.person(address=GREEDY)
        greedy.open(online=True, name="Eve")
        assert error(until_refused(lambda: greedy.attempt("say", text=text))) == SPENT
        assert 40_000 < size() - empty <= 80_000
        assert greedy.listen().send("say", text=text)["error"]["code"] == SPENT[1]
        assert error(site.person(address=GREEDY).http.post("/api/tables", json={})) == SPENT
        for address in MODEST, "127.0.0.1":  # each pays for their own words, even at this table
            guest = site.person(address=address)
            guest.join(greedy, address)
            guest.do("say", text=text)
        assert greedy.http.delete(greedy.path()).status_code == 204


def test_games_go_on_after_new_tables_and_uploads_have_stopped_but_not_for_ever(tmp_path):
    with Site(tmp_path, address_bytes=Rate(1e-6, 40_000)) as site:
        ann = site.person(address=GREEDY)
        ann.set_up(typed())
        assert error(until_refused(lambda: ann.http.post("/api/tables", json={}))) == SPENT
        assert ann.http.post("/api/reviews", content=stemtide.new_game(seed=1).record()).status_code == 200
        assert ann.ask("reviews") == []
        ann.play("drive miami")

        def move_again():
            ann.undo()
            reply = ann.post("/moves", lines=["drive miami"])
            ann.look()
            return reply

        assert error(until_refused(move_again)) == SPENT
        assert ann.table["view"]["actions_left"] == 4


@pytest.mark.usefixtures("jobs_in_process")
def test_only_what_nobody_played_expires(site):
    def of_bots():
        person = site.person()
        person.open(options=QUICK, bots={"p1": "random", "p2": "random"}, settings={"bot_seconds": 0})
        wait_for(lambda: person.look()["result"])
        return person

    lobby, dealt, moved, undone, position, record, watched, recent = [site.person() for _ in range(8)]
    bots, shared = of_bots(), of_bots()
    assert shared.http.post(f"/api/reviews/{shared.table['id']}/link").status_code == 200
    lobby.open(online=True, name="Ann")
    for person in dealt, moved, undone, watched:
        person.deal(**QUICK)
    moved.play("drive miami"), undone.play("drive miami"), undone.undo()
    position.set_up(typed())
    record.took(record.http.post("/api/tables/import", content=bots.get("/record").text))
    site.restart()
    watched.listen()
    site.portal.call(site.storage.survey, lambda _: None)  # the round at the start has ended
    age(site.storage.path)
    recent.deal()
    assert site.portal.call(site.lobby.expire) == 3
    kept = {each.table["id"] for each in (moved, undone, position, record, watched, recent, shared)}
    for name in TABLE_ROWS:
        assert set(stored(site, f"SELECT id FROM {name}")) <= kept  # noqa: S608
    assert set(stored(site, "SELECT id FROM games")) == kept
    assert error(lobby.get("")) == (404, "table.not-found")
    site.restart()  # nobody is at the watched table now
    wait_for(lambda: watched.table["id"] not in stored(site, "SELECT id FROM games"))


def test_no_table_of_an_earlier_release_expires(tmp_path):
    restore(tmp_path, 4)
    execute(tmp_path / DATABASE_NAME, "DELETE FROM moves; DELETE FROM results")
    with Site(tmp_path, unplayed_days=-10_000) as site:
        assert site.portal.call(site.lobby.expire) == 0
        assert stored(site, "SELECT id FROM games")


def test_prune_counts_beside_a_server_and_deletes_only_without_one(tmp_path, capsys):
    prune = ["prune", "--older-than", "30", "--data", str(tmp_path)]
    counts = "finished games: 1\n  unfinished games: 1\n  lobbies: 1\n  uploaded records: 1\n"
    with Site(tmp_path) as site:
        ann, path = site.person("a" * 43), site.storage.path
        ann.deal(**QUICK)
        lose(ann)
        deal = ann.share()
        ann.http.post("/api/reviews", content=ann.get("/record").text)
        ann.deal()
        ann.open(online=True, name="Ann")
        for _ in range(30):
            ann.do("say", text="\U0001f600" * 300)
        age(path)
        recent, before = ann.deal()["id"], dump(path)
        assert (main([*prune, "--dry-run"]), counts in capsys.readouterr().out) == (0, True)
        assert (main(prune), "Stop it first" in capsys.readouterr().err) == (2, True)
        assert dump(path) == before
    size = path.stat().st_size
    assert (main(prune), counts in capsys.readouterr().out) == (0, True)
    assert path.stat().st_size < size - 100_000
    with Site(tmp_path) as site:
        ann = site.person("a" * 43)
        assert ([each["id"] for each in ann.ask("tables")], ann.ask("reviews")) == ([recent], [])
        page = ann.ask(f"deals/{deal}")
        assert (page["seen"], page["finished"], len(stored(site, "SELECT id FROM sittings"))) == (True, 1, 2)


def test_prune_forgets_only_the_players_who_have_nothing_and_stay_away(tmp_path, capsys):
    with Site(tmp_path) as site:
        lost, kept, idle, recent = people = [site.person(letter * 43) for letter in "abcd"]
        lost.deal()
        kept.pair(lost)
        remove(kept, lost)
        idle.http.post("/api/me/link"), idle.http.post("/api/me/recovery")
        for person in kept, idle, recent:
            person.http.post("/api/me", json={"name": "Ann"})
        path, own = site.storage.path, id_of(recent)
    execute(path, f"UPDATE devices SET used = 0 WHERE token != '{own}'; UPDATE passes SET made = 0")  # noqa: S608
    assert main(["prune", "--older-than", "30", "--data", str(tmp_path)]) == 0
    assert "players who have nothing: 1\n" in capsys.readouterr().out
    with site:
        site.restart()
        found = [(each.ask("me")["name"], len(each.ask("tables"))) for each in people]
        assert found == [(None, 0), ("Ann", 1), (None, 0), ("Ann", 0)]
        assert stored(site, "SELECT hash FROM passes") == []


def test_prune_leaves_an_earlier_release_its_version(tmp_path):
    restore(tmp_path, 4)
    execute(path := tmp_path / DATABASE_NAME, AGE_TABLES)
    _, version = dump(path)
    assert main(["prune", "--older-than", "1", "--data", str(tmp_path)]) == 0
    lines, after = dump(path)
    assert (after, [line for line in lines if line.startswith('INSERT INTO "games"')]) == (version, [])


@pytest.mark.parametrize(
    ("days", "content", "cause"),
    [("0", None, "--older-than"), ("5", None, "no saved games"), ("5", b"x" * 999, "nothing was deleted")],
)
def test_prune_names_what_is_wrong(tmp_path, capsys, days, content, cause):
    if content:
        (tmp_path / DATABASE_NAME).write_bytes(content)
    assert main(["prune", "--older-than", days, "--data", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
