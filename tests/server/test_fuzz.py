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

from api.games import played, typed
from server.people import Site
from server.test_frames import some_line
from stemtide.core.names import SEATS
from stemtide.server.app import create_app
from stemtide.server.commands import COMMANDS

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


SCHEMA = schemathesis.openapi.from_dict(create_app(None, None).openapi())
OPERATIONS = {each.ok().label: each.ok() for each in SCHEMA.get_all_operations()}


@pytest.mark.parametrize("label", OPERATIONS)
@fuzzing(3)
@given(data=st.data())
def test_every_route_answers_as_openapi_says(site, label, data):
    """At a real table, or nearly every request would end at "no such table"."""
    case = data.draw(st.one_of([OPERATIONS[label].as_strategy(mode) for mode in schemathesis.GenerationMode]))
    ann = site.person()
    if "table_id" in (case.path_parameters or {}):
        (ann,) = site.gather(typed("airlift", actions_left=0), "Ann", bot_seconds=10)
        case.path_parameters["table_id"] = ann.table["id"]
    if "deal_id" in (case.path_parameters or {}):
        case.path_parameters["deal_id"] = ann.ask("daily")["deals"][0]["id"]
    if "review_id" in (case.path_parameters or {}):
        review = ann.http.post("/api/reviews", json=typed(outbreaks=8))  # over, so that nothing is searched
        case.path_parameters["review_id"] = review.json()["id"]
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


WORDS = [
    *SEATS.ids,
    "m1",
    "m2",
    "medic",
    "hunter",
    "random",
    "never",
    "lima",
    "cthulhu",
    "hidden",
    "...",
    ":",
]
KEYS = sorted({"players", "roles", "seed", "hands", "window_seconds", "consent", "game", "at", "hand"})
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS)
scalars |= st.text(st.characters(exclude_categories=()), max_size=8)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
)


@st.composite
def wild_commands(draw):
    name = draw(st.sampled_from([*COMMANDS, "look", "ping"]))
    keys = [*COMMANDS.get(name, COMMANDS["start"]).model_fields, "id"]
    return {"do": name, **draw(st.dictionaries(st.sampled_from(keys), values))}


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
        ("pauses", {"target": seat, "pauses": chance.choice(["usual", "always", "never"])}),
        ("start", {}),
        ("undo", version),
        ("look", {"seat": seat}),
        (
            "propose",
            {**version, "lines": chance.choice([["pass"], ["pass", "continue"], ["drive miami"], []])},
        ),
    ]
    commands += [
        ("answer", {"request": e["id"], "allow": chance.random() < 0.7}) for e in table["requests"]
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
        stored = person.look(**({"seat": socket.table["seat"]} if socket.table["seat"] else {}))
        assert {**socket.table, "members": None, "unavailable": None} == {
            **stored,
            "members": None,
            "unavailable": None,
        }
    for socket in sockets:
        socket.close()


GAMES = [played(), played(challenges=["bio-terrorist"], hands="hidden"), played("cthulhu", decisions=12)]


def damage(draw, value):
    """The JSON value with one part of it replaced or left out."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 9)) == 0:
        return draw(st.integers(-1, 9) | values)
    value = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 3)):
        value[key] = damage(draw, value[key])
    else:
        del value[key]
    return value


@st.composite
def damaged_files(draw):
    game = draw(st.sampled_from(GAMES))
    if draw(st.booleans()):
        return json.dumps(damage(draw, game.position())).encode()
    lines = game.record().encode().splitlines()[: draw(st.integers(12, 60))]
    lines[draw(st.integers(0, len(lines) - 1))] = draw(st.sampled_from(lines) | st.binary(max_size=12))
    return b"\n".join(lines)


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
