"""A server in this process, and the people who use it."""

import json
import sqlite3
import time
from contextlib import ExitStack, closing
from dataclasses import replace

from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from stemtide.server.app import create_app
from stemtide.server.limits import Limits, Rate
from stemtide.server.notices.channels import Channel
from stemtide.server.protocol import tables as protocol
from stemtide.server.store.storage import Storage

ENDLESS = Rate(1e9, 10**9)
# Tests ask faster than people do. Whoever has no socket is away at once, and no other time runs out.
HOURS = dict.fromkeys(["think_seconds", "absent_seconds", "long_absent_seconds", "patience_seconds"], 10_000)
ROOMY = Limits(
    token_requests=ENDLESS, talk=ENDLESS, hints=ENDLESS, away_seconds=0, review_seconds=None, **HOURS
)
TABLE = TypeAdapter(protocol.Table)
PATIENCE_SECONDS = 120
QUICK = {"epidemics": 7, "events": []}  # soon lost, and without windows


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def stored(site, query):
    with closing(sqlite3.connect(site.storage.path)) as db:
        return [value for (value,) in db.execute(query)]


def error(reply):
    return reply.status_code, reply.json()["error"]["code"]


def said(table):
    """A table or a frame without what is drawn at random or read from the clock."""
    varying = ("id", "deal", "now", "at", "closes_at")
    if isinstance(table, list):
        return [said(each) for each in table]
    if not isinstance(table, dict):
        return table
    # A view and a move have an `at` and an `id` of their own, which do count.
    whole = ("view", "log", "moves", "steps")
    return {key: value if key in whole else said(value) for key, value in table.items() if key not in varying}


def table_view(game, seat):
    """The seat's view at a table where it has not asked to see any hidden hand."""
    view, watched = game.view(seat), game.view(None)
    pairs = zip(view["players"], watched["players"], strict=True)
    return {**view, "players": [open_to_all if own.get("checked") else own for own, open_to_all in pairs]}


def lose(*people):
    """They do as little as they can, to the end."""
    while not people[0].table["result"]:
        person = next(each for each in people if each.table["moves"] or each.look()["moves"])
        whole = [move for move in person.table["moves"] if not move["unfinished"]]
        lazy = [move for move in whole if move["verb"] in ("pass", "continue", "discard")]
        person.play((lazy or whole)[0]["text"])
        for other in people:
            if other is not person:
                other.look()
    return people[0].table


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Site:
    def __init__(self, folder, addresses=None, password=None, notify=(), **limits):
        self.password, self.notify = password, notify
        self.folder, self.addresses, self.limits = folder, addresses, replace(ROOMY, **limits)
        self.people = []

    def __enter__(self):
        self.stack = ExitStack()
        self.storage = Storage(self.folder)
        self.stack.callback(self.storage.close)
        channels = [Channel(url, 1, "--notify") for url in self.notify]
        self.app = create_app(self.storage, None, self.addresses, self.limits, self.password, channels)
        self.lobby = self.app.state.lobby
        self.portal = self.stack.enter_context(TestClient(self.app)).portal
        return self

    def __exit__(self, *_):
        self.stack.close()

    def restart(self):
        self.stack.close()
        self.__enter__()
        for person in self.people:
            person.connect(dict(person.http.cookies))

    def person(self, token=None, address="127.0.0.1"):
        self.people.append(Person(self, token, address))
        return self.people[-1]

    def gather(self, source, names="Ann Ben", bots=None, pauses=None, **settings):
        """A started online table, from options or a position, whose seats these people hold in order."""
        host, *guests = people = [self.person() for _ in names.split()]
        if isinstance(source.get("players"), list):
            host.set_up(source, online=True, name=names.split()[0])
        else:
            options = {key: value for key, value in source.items() if key != "game"}
            host.open(
                game=source.get("game", "pandemic"), options=options, online=True, name=names.split()[0]
            )
        host.do("configure", settings={"window_seconds": None, "bot_seconds": 0, **settings})
        seats = [each["seat"] for each in host.table["seats"]][1:]
        for guest, name in zip(guests, names.split()[1:], strict=True):
            guest.join(host, name)
            if seats:
                guest.sit(seats.pop(0))
        for seat in seats:
            host.do("seat", target=seat, bot=(bots or {}).get(seat, "random"))
        for seat in host.look()["seats"] if pauses else []:
            for person in people:
                if person.table["you"] == seat["member"]:
                    person.do("pauses", target=seat["seat"], pauses=pauses)
        host.do("start")
        for guest in guests:
            guest.look()
        return people


class Person:
    """One browser, at the table that it last opened."""

    def __init__(self, site, token, address):
        self.site, self.address, self.table = site, address, None
        self.connect(token and {"stemtide-token": token})

    def connect(self, cookies):
        self.http = TestClient(self.site.app, "http://localhost", client=(self.address, 1))
        for name, value in (cookies or {}).items():
            self.http.cookies.set(name, value, "localhost.local")
        self.http.portal = self.site.portal  # one event loop for everybody, as in a real server

    def took(self, reply):
        """Holds the table against its published shape. Without the clock, two can be compared."""
        assert reply.status_code == 200, reply.text
        assert reply.json().keys() == protocol.Table.__required_keys__
        TABLE.validate_json(reply.content, strict=True)
        self.table = {**reply.json(), "now": 0}
        return self.table

    def open(self, **body):
        return self.took(self.http.post("/api/tables", json=body))

    def deal(self, **options):
        return self.open(game="pandemic", options=options)

    def set_up(self, position, **query):
        return self.took(self.http.post("/api/tables/import", content=json.dumps(position), params=query))

    def path(self, rest=""):
        return f"/api/tables/{self.table['id']}{rest}"

    def look(self, **query):
        return self.took(self.http.get(self.path(), params=query))

    def get(self, rest, **query):
        return self.http.get(self.path(rest), params=query)

    def post(self, rest, **body):
        """A command that is made on the version that this person last saw."""
        return self.http.post(
            self.path(rest), json={"version": self.table["version"], "seat": self.table["seat"], **body}
        )

    def attempt(self, command, **body):
        return self.http.post(self.path(f"/{command}"), json=body)

    def do(self, command, **body):
        return self.took(self.attempt(command, **body))

    def join(self, other, name):
        self.table = other.table
        return self.do("join", name=name)

    def sit(self, seat):
        return self.do("seat", target=seat, member=self.table["you"])

    def ask_always(self, target, **body):
        return self.attempt("pauses", target=target, pauses="always", **body)

    def play(self, *lines):
        return self.took(self.post("/moves", lines=list(lines)))

    def undo(self):
        return self.took(self.post("/undo"))

    def offered(self):
        return [move["text"] for move in self.table["moves"]]

    def pair(self, other):
        """Try to become a device of the other's."""
        return self.http.post("/api/me/pair", json={"key": other.http.post("/api/me/link").json()["key"]})

    def share(self):
        reply = self.http.post(self.path("/share"))
        assert reply.status_code == 200, reply.text
        return reply.json()["id"]

    def ask(self, path, **query):
        reply = self.http.get(f"/api/{path}", params=query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def news(self):
        return [entry["text"] for entry in self.look()["chat"]]

    def listen(self, query="", *, page=True, **headers):
        """A socket like our page's, or with `page=False` one that keeps to the documented protocol."""
        address = f"ws://localhost{self.path('/socket')}{query}"
        if page:
            address += "&page=true" if query else "?page=true"
        return Socket(
            self.site.stack.enter_context(stack := ExitStack()).enter_context(
                self.http.websocket_connect(address, headers=headers)
            ),
            stack,
        )


class Socket:
    """Keeps the table as a client would, from the frames alone."""

    def __init__(self, session, stack):
        self.session, self.close = session, stack.close
        self.table, self.frames, self.sent = None, [], 0
        self.receive()

    def receive(self):
        text = self.session.receive_text()
        protocol.Frame.model_validate_json(text, strict=True)
        frame = json.loads(text)
        fields = {key: value for key, value in frame.items() if key not in ("type", "log_from", "fresh")}
        if "view_patch" in fields:
            fields["view"] = self.table["view"] | fields.pop("view_patch")
        if frame["type"] == "table":
            self.table = {**fields, "now": 0}
        elif frame["type"] == "update":
            log = self.table["log"][: frame.get("log_from")] + frame.get("log", [])
            chat = (self.table["chat"] + frame.get("chat", []))[-200:]
            self.table = {**self.table, **fields, "log": log, "chat": chat, "now": 0}
        if frame["type"] != "done":
            self.frames.append(frame)
        return frame

    def send(self, command, **body):
        """The answer, once everything before it has been read."""
        self.sent += 1
        self.session.send_json({"do": command, "id": self.sent, **body})
        while (frame := self.receive())["type"] not in ("done", "error", "closed"):
            pass
        return frame

    def play(self, *lines):
        answer = self.send("moves", version=self.table["version"], lines=list(lines))
        assert answer == {"type": "done", "id": self.sent}

    def drain(self):
        """The frames since the last call."""
        self.send("ping")
        frames, self.frames = self.frames, []
        return frames
