"""Opening a contest, joining its teams, and what it stores."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from api.games import SAMPLES
from contests.teams import begin, close, column, enter, organise, page, try_team
from server.club import Club
from server.people import Site, error, execute, lose, stored
from stemtide.server.limits import Rate
from stemtide.server.store.database import DATABASE_NAME
from stemtide.server.store.pruning import prune

LONG_AGO = "2020-01-01T00:00:00.000+00:00"


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"options": {"seed": 7}}, "table.contest-seed"),
        ({"teams": ["Red", "RED"]}, "table.team-twice"),
        ({"teams": ["Red", " "]}, "table.name-needed"),
        ({"teams": ["Red"]}, "table.bad-request"),
        ({"teams": [str(n) for n in range(13)]}, "table.bad-request"),
        ({"turn_seconds": 5}, "table.bad-request"),
        ({"closes_at": 1}, "table.closing-time"),
        ({"closes_at": 10**30}, "table.closing-time"),
    ],
)
def test_a_bad_wish_is_refused_with_its_reason(site, wish, code):
    reply = site.person().http.post("/api/contests", json={"name": "Cup", "teams": ["Red", "Blue"], **wish})
    assert (error(reply), stored(site, "SELECT id FROM contests")) == ((422, code), [])


@pytest.mark.parametrize("game", ["pandemic", "cthulhu"])
def test_every_team_gets_the_same_deal_and_roles(site, game):
    ann = site.person()
    contest = organise(ann, options={"players": 3}, game=game, pace="days")
    one, two = begin(ann, contest, 1).table, begin(site.person(), contest, 2).table
    assert (one["view"], one["log"]) == (two["view"], two["log"])
    assert one["settings"]["pace"] == "days"
    assert all(player["role"] for player in one["view"]["players"])
    assert (one["contest"]["team_name"], one["fixed"], one["deal"]["known"]) == ("Red", True, False)
    assert [each["id"] for each in ann.ask("contests")] == [contest]
    assert site.person().ask("contests") == []


def test_a_person_is_on_one_team_for_good(site):
    ann, ben = site.person(), site.person()
    contest = organise(ann)
    enter(ann, contest, 1)
    assert error(try_team(ben, contest, 3)) == (422, "table.no-team")
    assert error(try_team(ben, contest, 1, "ann")) == (409, "table.name-taken")
    assert page(ben, contest)["team"] is None
    assert enter(ben, contest, 1, "Ben")["id"] == ann.table["id"]
    ben.do("join", name="Benny")
    ben.http.delete(ben.path())
    ann.http.delete(ann.path())
    for person in ann, ben:
        assert error(try_team(person, contest, 2)) == (409, "table.other-team")
    shown = page(ben, contest)
    assert (shown["team"], shown["table"], column(shown, "players")) == (1, None, [["Ann", "Benny"], []])
    assert enter(ben, contest, 1, "Ben")["id"] != ann.table["id"]  # nobody had seen a card at the first


def test_two_tabs_cannot_join_two_teams(site):
    ben = site.person("b" * 43)
    contest = organise(ben, "Red Blue Green")
    with ThreadPoolExecutor(3) as tabs:
        replies = list(tabs.map(lambda team: try_team(ben, contest, team), [1, 2, 3]))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
    assert len(stored(site, "SELECT id FROM games")) == 1


def test_a_team_has_one_try_and_takes_no_newcomer_after_the_deal(site):
    ann, ben = site.person(), site.person()
    contest = organise(ann)
    enter(ann, contest, 1)
    enter(ben, contest, 1, "Ben")
    ben.http.delete(ben.path())
    table = begin(ann, contest, 1).table["id"]
    assert error(try_team(site.person(), contest, 1, "Eve")) == (409, "table.team-begun")
    assert enter(ben, contest, 1, "Ben")["id"] == table
    for person in ann, ben:
        assert error(person.http.delete(person.path())) == (409, "table.contest-keeps")
    lose(ann)
    assert enter(ann, contest, 1)["id"] == table


def test_no_bot_plays_for_a_team_and_no_teammate_plays_its_opponent(site):
    ann = site.person()
    contest = organise(ann, options={"challenges": ["bio-terrorist"]})
    table = enter(ann, contest, 1)
    assert [seat["bot"] for seat in table["seats"]] == [None, None, "expert"]
    assert not any(each["bot"] for each in table["handover"].values())
    for wish in {"target": "p2", "bot": "master"}, {"target": "bt", "bot": "random"}, {"target": "bt"}:
        assert error(ann.attempt("seat", **wish)) == (403, "table.contest-seats")


def test_a_club_lists_its_contest_and_gains_the_finished_games_when_it_ends(site):
    club, guest = Club(site), site.person()
    ann, ben, cy = club.people
    wish = {"name": "Cup", "teams": ["Red", "Blue"], "club": club.id}
    assert error(guest.http.post("/api/contests", json=wish)) == (404, "table.no-club")
    contest = organise(ben, club=club.id)
    organise(ben)
    lose(begin(ann, contest, 1))
    begin(guest, contest, 2, "Gus")
    assert [(each["id"], each["open"]) for each in club.ask(person=cy)["contests"]] == [(contest, True)]
    assert (page(cy, contest)["club"], page(guest, contest)["club"]) == (club.id, None)
    close(ben, contest)
    guest.look()
    lose(guest)
    (game,) = club.ask("/games")["games"]
    assert ([seat["member"] for seat in game["seats"]], game["ranking"]) == ([1, 1], "solo")
    later = organise(ben, club=club.id)
    lose(begin(ann, later, 1))
    club.delete(ann)
    assert column(page(cy, contest), "state") == ["finished", "unfinished"]
    close(ben, later)
    assert ann.look()["club"] is None


def test_a_contests_link_carries_the_way_past_the_password(tmp_path):
    with Site(tmp_path, password="open sesame") as site:  # noqa: S106
        ann, ben = site.person(), site.person()
        ann.http.headers["Stemtide-Ticket"] = ann.http.post(
            "/api/gate", json={"password": site.password}
        ).json()["ticket"]
        contest = organise(ann)
        path, _, ticket = ann.ask(f"contests/{contest}/link")["path"].partition("#ticket=")
        assert (path, try_team(ben, contest, 1).status_code) == (f"/contest/{contest}", 401)
        ben.http.headers["Stemtide-Ticket"] = ticket
        assert enter(ben, contest, 1)["contest"]["id"] == contest


def test_contests_count_towards_what_an_address_stores(tmp_path):
    with Site(tmp_path, address_bytes=Rate(0.001, 20_000)) as site:
        body = {"name": "Cup", "teams": [f"Team {letter}" for letter in "abcdefghjkmn"]}
        replies = [site.person(address="192.0.2.1").http.post("/api/contests", json=body) for _ in range(3)]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert error(replies[-1]) == (429, "table.stored-too-much")


def age(site, *tables):
    execute(
        site.storage.path,
        f"UPDATE contests SET created = '{LONG_AGO}', ended = iif(ended IS NULL, NULL, '{LONG_AGO}');"  # noqa: S608
        f"UPDATE progress SET updated = '{LONG_AGO}' WHERE id IN {(*tables, '', '')}",
    )


def test_only_a_contest_in_which_no_team_began_expires(site, clock):
    ann, ben = site.person(), site.person()
    unplayed, later, begun = organise(ann), organise(ann, closes_at=clock.ms + 10**9), organise(ann)
    tables = enter(ann, unplayed, 1)["id"], begin(ann, begun, 1).table["id"], enter(ben, begun, 2)["id"]
    age(site, *tables)
    site.restart()
    site.portal.call(site.lobby.expire)
    clock.seconds += 3600
    clock.tick()
    assert sorted(stored(site, "SELECT id FROM contests")) == sorted([later, begun])
    assert stored(site, "SELECT id FROM games") == [ann.table["id"]]
    assert begin(ben, begun, 2).table["view"] == ann.look()["view"]


def test_pruning_takes_an_open_contest_whole_or_not_at_all_and_leaves_standings(site):
    ann, ben = site.person(), site.person()
    active, abandoned, ended = (organise(ann) for _ in range(3))
    old = [lose(begin(ann, contest, 1))["id"] for contest in (active, abandoned, ended)]
    begin(ben, active, 2)
    standings = close(ann, ended)["teams"]
    age(site, *old)
    site.stack.close()
    pruned = prune(site.storage.path, 7, dry_run=False)
    with closing(sqlite3.connect(site.storage.path)) as db:
        assert {
            each for (each,) in db.execute("SELECT contest FROM teams UNION SELECT contest FROM entrants")
        } == {active, ended}
    site.restart()
    assert (pruned.phases, pruned.contests) == (["over", "over"], 1)
    assert page(ben, ended)["teams"] == standings
    assert ben.ask(f"reviews/{standings[0]['review']}")["turns"]
    lose(ben)
    assert column(page(ben, active), "place") == [1, 1]


def test_a_stored_contest_opens_with_its_standings_and_reviews(tmp_path):
    """Cat lost, Eve had made one move when it closed, and both have deleted their tables since."""
    execute(tmp_path / DATABASE_NAME, (SAMPLES / "database-5.sql").read_text(encoding="utf-8"))
    with Site(tmp_path) as site:
        eve = site.person("e" * 43)
        (listed,) = eve.ask("contests")
        shown = page(eve, listed["id"])
        assert (column(shown, "place"), shown["team"], shown["parting"]["turn"]) == ([1, 2, None], 2, 1)
        assert len(eve.ask(f"reviews/{shown['teams'][1]['review']}")["steps"]) == 2
