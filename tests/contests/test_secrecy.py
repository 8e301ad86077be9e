"""Until a contest ends, no route and no frame tells of its deal or of a rival's game."""

import json
import re
from datetime import date

from contests.teams import begin, close, column, enter, organise, page, play_turn
from server.club import Club
from server.people import error, lose, stored, wait_for
from server.surface import EVERYTHING, operations

BODIES = {"retry": {"step": 0}, "sign": {"name": "Eve"}, "moves": {"version": -1, "lines": ["pass"]}}
BODIES |= {"judge": {"lines": []}, "answer": {"lines": []}}
VARYING = r'#key=[\w-]+|"(now|ends_in|qr|used)":[^,}]+'


def answers(person, ids):
    """What every route says, with each of these ids. Neither the contest nor its club is changed."""
    asked = [("POST", "/api/tables", {key: each}) for key in ("deal", "same_deal") for each in ids]
    for method, path, _ in operations(EVERYTHING):
        if method == "GET" or ("{" in path and not re.search(r"/close$|^/api/clubs", path)):
            body = BODIES.get(path.rpartition("/")[2], {})
            paths = dict.fromkeys(re.sub(r"{\w+}", each, path) for each in ids)
            asked += [(method, each, body) for each in paths]
    return {
        (method, path, str(body)): person.http.request(method, path, json=body)
        for method, path, body in asked
    }


def secrets_of(site):
    salts = [json.loads(facts)["salt"] for facts in stored(site, "SELECT facts FROM games")]
    return [*stored(site, "SELECT seed FROM contests"), *salts]


def test_no_route_tells_anybody_of_the_seed_or_of_a_rivals_game(site, monkeypatch):
    """Ann has finished. Ben plays on and finishes, which may show as that one word and in no other way."""
    monkeypatch.setattr("stemtide.server.deals.shared.today", lambda: date(2026, 3, 1))
    club, stranger = Club(site, "Olga Ann Ben Cat"), site.person()
    organiser, ann, ben, cat = club.people
    contest = organise(organiser, "Red Blue Green", club=club.id)
    lose(begin(ann, contest, 1))
    begin(ben, contest, 2, "Ben")
    enter(cat, contest, 3, "Cat")
    rival, own = ben.table["id"], ann.table["id"]
    review = f"team.{contest}.2"
    ids = [contest, club.id, rival, review, f"{rival}.0", f"{review}.0.line"]

    def heard():
        return {
            (index, *question): re.sub(VARYING, "", reply.text).replace('"finished"', '"playing"')
            for index, person in enumerate([organiser, ann, stranger])
            for question, reply in answers(person, ids).items()
        }

    before = heard()
    lose(ben)
    after = heard()
    assert {key: (text, after[key]) for key, text in before.items() if text != after[key]} == {}
    assert [key for key, text in after.items() if rival in key[2] and '"error"' not in text] == []
    told = [
        *after.values(),
        *[reply.text for reply in answers(ann, [own, f"{own}.0", f"{own}.0.line"]).values()],
    ]
    assert [text for text in told if any(each in text for each in secrets_of(site))] == []
    assert [text for text in told if rival in text] == []
    assert column(page(stranger, contest), "state") == ["finished", "finished", "waiting"]
    for name in "results", "sittings", "reviews", "mistakes", "club_tables", "club_games":
        assert stored(site, f"SELECT id FROM {name}") == []  # noqa: S608


def test_no_socket_link_or_invitation_leads_to_a_rivals_table(site):
    ann, ben = site.person(), site.person()
    contest = organise(ann)
    begin(ann, contest, 1)
    enter(ben, contest, 2, "Ben")
    key = ann.http.post(ann.path("/link")).json()["path"].partition("#key=")[2]
    for person in ben, site.person():
        person.table = ann.table
        for body in {"name": "Eve"}, {"key": key}:
            assert error(person.attempt("join", **body)) == (403, "table.team-table")
        (frame,) = person.listen().frames
        assert (frame["type"], frame["error"]["details"]) == ("closed", {"contest": contest, "team": 1})


def test_a_team_gets_no_hint_and_all_the_rest_when_the_contest_ends(site):
    ann, ben = site.person(), site.person()
    contest = organise(ann, options={"epidemics": 7, "events": [], "hands": "hidden"})
    begin(ann, contest, 1)
    assert (error(ann.get("/hint")), ann.get("/odds").status_code) == ((403, "table.contest-hints"), 200)
    socket = ann.listen()
    while not ann.table["result"]:
        offered = (move for seat in ("p1", "p2") for move in ann.look(seat=seat)["moves"])
        ann.play(next(move["text"] for move in offered if move["verb"] in ("pass", "continue", "discard")))
    frames, sealed_log = json.dumps(socket.drain()), socket.table["log"]
    assert not any(each in frames for each in secrets_of(site))
    assert [each["record"] for each in ann.ask("me/export")["tables"]] == [None]
    assert [each["contest"]["open"] for each in ann.ask("tables")] == [True]
    assert (error(ann.get("/record")), ann.ask("results")["latest"]) == ((403, "table.contest-open"), [])
    begin(ben, contest, 2)
    seed = close(ann, contest)["seed"]
    socket.drain()
    assert socket.table["deal"]["seed"] == seed
    assert sealed_log != socket.table["log"] == ann.look()["log"]
    assert f"seed: {seed}" in ann.get("/record").text
    assert seed in ann.ask("me/export")["tables"][0]["record"]
    (result,) = ann.ask("results")["latest"]
    assert (result["kind"], result["hints"], result["table"]) == ("fresh", False, ann.table["id"])
    assert site.person().join(ann, "Eve")["deal"]["seed"] == seed


def test_the_last_move_ends_the_contest_though_nobody_looks_at_its_page(site):
    ann, ben = site.person(), site.person()
    contest = organise(ann)
    play_turn(begin(ben, contest, 2))
    lose(begin(ann, contest, 1))
    lose(ben)
    assert wait_for(lambda: ann.look()["deal"]["seed"]) == wait_for(lambda: ben.look()["deal"]["seed"])


def test_rivals_cannot_become_one_player_until_the_contest_has_ended(site):
    organiser, ann, ben, phone = (site.person() for _ in range(4))
    contest = organise(organiser)
    begin(ann, contest, 1)
    enter(ben, contest, 2, "Ben")
    ben.http.delete(ben.path())
    assert error(ben.pair(ann)) == error(ann.pair(ben)) == (409, "table.me-rivals")
    assert ann.pair(phone).is_success
    assert organiser.pair(phone).is_success
    shown = page(phone, contest)
    assert (shown["team"], shown["table"], shown["organiser"]) == (1, ann.table["id"], True)
    close(phone, contest)
    assert ben.pair(ann).is_success


def test_a_contest_outlives_the_players_who_delete_themselves(site):
    ann, ben = site.person(), site.person()
    contest = organise(ann)
    play_turn(begin(ann, contest, 1))
    begin(ben, contest, 2, "Ben")
    assert ann.http.delete("/api/me").is_success
    shown = page(ben, contest)
    assert (column(shown, "players"), column(shown, "state")) == ([[], ["Ben"]], ["unfinished", "playing"])
    assert (shown["closes_at"] is not None, page(ann, contest)["organiser"]) == (True, False)
    lose(ben)
    shown = page(ben, contest)
    assert (column(shown, "place"), column(shown, "review")) == ([2, 1], [None, f"team.{contest}.2"])
    assert column(shown, "turn")[0] == 2
