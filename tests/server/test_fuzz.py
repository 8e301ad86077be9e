"""Nothing that is sent to the server crashes it, and what it refuses changes nothing.

These are seeded and short. `scripts/check-release server-fuzz` runs them for longer, on fresh seeds.
"""

import json
import os
import random

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from api.games import typed
from server.nonsense import damaged_files, damaged_turns, values, wild_commands
from server.people import QUICK, Site, error, lose
from server.surface import EVERYTHING
from server.test_frames import some_line
from server.test_your_move import due
from stemtide.agents.puzzles.collection import shipped

TIMES = int(os.environ.get("STEMTIDE_FUZZ", "1"))
TERRORIST = {"challenges": ["bio-terrorist"]}


def fuzzing(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=TIMES == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("fuzz"), token_tables=10**6) as site:
        yield site


@pytest.fixture(scope="module")
def veteran(site):
    """Somebody with a finished table, its id, and that of its deal."""
    ann = site.person()
    ann.deal(**QUICK)
    return ann, lose(ann)["id"], ann.share()


SCHEMA = schemathesis.openapi.from_dict(EVERYTHING)
OPERATIONS = {each.ok().label: each.ok() for each in SCHEMA.get_all_operations()}


@pytest.mark.parametrize("label", OPERATIONS)
@fuzzing(3)
@given(data=st.data())
def test_every_route_answers_as_openapi_says(site, veteran, label, data):
    """At a real table, or nearly every request would end at "no such table"."""
    case = data.draw(st.one_of([OPERATIONS[label].as_strategy(mode) for mode in schemathesis.GenerationMode]))
    ann = site.person()
    ids = case.path_parameters or {}
    if any(word in label for word in ("/share", "/record", "/deals/", "GET /api/results", "/retry")):
        ann, table_id, deal_id = veteran
        ids |= {name: deal_id if name == "deal_id" else table_id for name in ids}
    elif "table_id" in ids:
        (ann,) = site.gather(typed("airlift", actions_left=0), "Ann", bot_seconds=10)
        ids["table_id"] = ann.table["id"]
    elif "puzzle_id" in ids:
        ids["puzzle_id"] = next(each["id"] for each in shipped("cthulhu").values() if each["kind"] == "win")
    elif "review_id" in ids:
        review = ann.http.post("/api/reviews", json=typed(outbreaks=8))  # over, so that nothing is searched
        ids["review_id"] = review.json()["id"]
    request = case.as_transport_kwargs(base_url="http://localhost")
    body = request.get("data")
    if "json" in request:
        body = json.dumps(request["json"])
    reply = ann.http.request(
        request["method"],
        request["url"],
        params=request.get("params"),
        content=body.encode(errors="surrogatepass") if isinstance(body, str) else body or None,
        headers={"content-type": case.media_type} if case.media_type else {},
    )
    checks = [
        not_a_server_error,
        status_code_conformance,
        content_type_conformance,
        response_schema_conformance,
    ]
    case.validate_response(reply, checks=checks)


@fuzzing(20)
@given(st.lists(wild_commands() | values, max_size=8))
def test_every_socket_message_gets_one_answer(site, messages):
    ann = site.person()
    ann.open(online=True, name="Ann")
    socket = ann.listen()
    for message in messages:
        before = ann.look()
        socket.session.send_text(json.dumps(message))
        while (frame := socket.receive())["type"] not in ("done", "error"):
            pass
        assert frame["type"] == "done" or ann.look() == before
    socket.drain()
    assert socket.table == ann.look()
    socket.close()


def likely_command(person, table, chance):
    """One that fits the table, so that long runs reach its corners."""
    seat = chance.choice(table["seats"])["seat"]
    member = chance.choice([None, table["you"], table["you"], chance.choice(table["members"])["id"]])
    version = {"version": table["version"]}
    commands = [
        ("seat", {"target": seat, "member": member}),
        ("seat", {"target": seat, "member": table["you"]}),
        ("role", {"target": seat, "role": chance.choice([None, "dispatcher", "researcher", "magician"])}),
        ("configure", {"options": {"players": chance.choice([2, 3]), "seed": 1}}),
        ("configure", {"settings": {"consent": chance.random() < 0.7}}),
        ("pauses", {"target": seat, "pauses": chance.choice(["timely", "usual", "always", "never"])}),
        ("configure", {"settings": {"pace": chance.choice(["live", "days", "days"])}}),
        ("standing", {"answers": {chance.choice(["move", "give", "discard"]): chance.random() < 0.8}}),
        ("standing", {"answers": {"other_cards": chance.choice(["hazard", "never", "lend", "lend", None])}}),
        ("standing", {"answers": {"take": [chance.choice(["blue", "red", "arkham"])]}}),
        ("note", {"place": chance.choice(["lima", "paris", "diner"]), "text": "Here"}),
        ("erase", {"note": chance.choice([*table["notes"], {"id": "none"}])["id"]}),
        ("seen", version),
        ("start", {}),
        ("undo", version),
        ("look", {"seat": seat}),
        (
            "propose",
            {**version, "lines": chance.choice([["pass"], ["pass", "continue"], ["drive miami"], []])},
        ),
    ]
    commands += [
        ("answer", {"request": e["id"], "allow": chance.random() < 0.7, "always": chance.random() < 0.3})
        for e in table["requests"]
    ] * 9
    commands += [("accept", {**version, "proposal": each["id"]}) for each in table["proposals"]] * 5
    if table["moves"]:
        lines = [some_line(person, table, chance) for _ in range(chance.choice([1, 1, 2]))]
        commands += [("moves", {**version, "lines": lines})] * 20
    return chance.choice(commands)


@fuzzing(4)
@given(
    st.sampled_from([{}, TERRORIST, {"hands": "hidden", "brink": True}, {"game": "cthulhu"}]),
    st.integers(0, 10**9),
)
def test_whatever_people_do_sockets_memory_and_disk_agree(site, options, seed):
    chance = random.Random(seed)
    people = site.gather({**options, "seed": seed}, "Ann Ben Cat")
    if seed % 3 == 0:  # from the lobby on
        people[0].open(
            online=True, name="Ann", game=people[0].table["game"], settings={"window_seconds": None}
        )
        people[1].join(people[0], "Ben"), people[2].join(people[0], "Cat")
    sockets = [person.listen() for person in people]
    sides = [set() for _ in people]
    for _ in range(60):
        index = chance.randrange(len(people))
        sockets[index].drain()
        table = sockets[index].table
        name, body = likely_command(people[index], table, chance)
        if sockets[index].send(name, **body)["type"] == "error":
            assert sockets[index].table == table
        if table["phase"] == "playing":
            assert table["waiting"]["seats"]
            sides[index] |= {each["side"] for each in table["seats"] if each["member"] == table["you"]}
    assert all(len(seen) <= 1 or "bt" not in seen for seen in sides)
    for socket in sockets:
        socket.drain()
    del site.lobby._open[people[0].table["id"]]  # so that it is read from the disk
    for person, socket in zip(people, sockets, strict=True):
        if socket.table["phase"] == "playing" and not socket.table["secrets"] and due(person) == [True]:
            assert socket.table["moves"] or socket.table["requests"]
        assert person.get("/days/missed").status_code == (409 if socket.table["phase"] == "lobby" else 200)
        stored = person.look(**({"seat": socket.table["seat"]} if socket.table["seat"] else {}))
        unstored = dict.fromkeys(["members", "handover", "unavailable"])
        assert socket.table | unstored == stored | unstored
    for socket in sockets:
        socket.close()


@fuzzing(40)
@given(damaged_files())
def test_a_damaged_file_is_refused_or_gives_a_table_that_can_be_played_and_stored(site, file):
    ann = site.person()
    reply = ann.http.post("/api/tables/import", content=file)
    if reply.status_code != 200:
        assert (reply.status_code, ann.http.get("/api/tables").json()) == (422, [])
        return
    if ann.took(reply)["result"] is None:
        ann.play(some_line(ann, ann.table, random.Random(0)))
    table = ann.look()
    del site.lobby._open[table["id"]]
    assert (ann.look()["view"], ann.table["log"]) == (table["view"], table["log"])


@fuzzing(15)
@given(damaged_files(), st.integers(0, 60))
def test_a_damaged_file_is_refused_or_can_be_reviewed_and_tried_again(site, file, step):
    ann = site.person()
    reply = ann.http.post("/api/reviews", content=file)
    assert reply.status_code in (200, 422)
    if reply.status_code == 200:
        path, steps = f"/api/reviews/{reply.json()['id']}", len(reply.json()["steps"])
        again = ann.http.post(f"{path}/retry", json={"step": step % steps})
        assert again.status_code == 200 or error(again) == (422, "table.review-no-step")
        if step == 0:  # seldom, since it searches
            assert ann.http.get(f"{path}/analysis").json()["progress"] == 1


@fuzzing(15)
@given(damaged_files(), st.integers(0, 9))
def test_a_damaged_position_is_refused_or_can_be_checked_dealt_and_played(site, file, roll):
    ann = site.person()
    read, check, deal = [
        ann.http.post(f"/api/positions/{name}", content=file) for name in ("read", "check", "deal")
    ]
    assert {read.status_code, check.status_code, deal.status_code} <= {200, 422}
    if deal.status_code == 200:
        ann.set_up(deal.json()["position"])
    if roll == 0 and check.status_code == 200:  # seldom, since it searches
        advice = ann.http.post("/api/positions/advice", content=file)
        assert advice.status_code == (422 if check.json()["problems"] or check.json()["runs_on"] else 200)


@fuzzing(40)
@given(damaged_turns())
def test_a_damaged_view_is_refused_or_can_be_played_on(site, turn):
    headers = {"content-type": "application/json"}
    reply = site.person().http.post("/api/puzzles/preview", content=json.dumps(turn), headers=headers)
    assert reply.status_code in (200, 422)
