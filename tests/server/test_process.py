"""The server as a process of its own, on loopback."""

import asyncio
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from socket import SO_RCVBUF, SOL_SOCKET, create_connection

import pytest
from websockets.sync.client import connect

from server.people import PATIENCE_SECONDS, QUICK, wait_for
from stemtide.server.store.database import DATABASE_NAME
from stemtide.worker_pool import WorkerPool

if sys.platform != "linux":
    pytest.skip("The soak reads /proc.", allow_module_level=True)

from tasks.common import SetupError
from tasks.server import Server
from tasks.soak.__main__ import Soak
from tasks.soak.party import Party

PROTOCOL = Path(__file__).parent.parent.parent / "docs/researchers/protocol.md"
ANN, BEN = "a" * 43, "b" * 43
# The command line, with signals as in a terminal and with waits that suit a test.
HASTY = """
import signal, sys
from stemtide.cli import main
from stemtide.server import process
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
process.PING_SECONDS, process.PONG_SECONDS, process.GRACE_SECONDS = 0.1, {pong}, 0.3
process.STOP_SECONDS = 60
sys.exit(main())
"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


def test_no_acknowledged_move_is_lost_to_a_kill(server):
    figures = asyncio.run(Soak(server, 6).run(seconds=1, kills=2))
    assert (figures["tables"], figures["kills"], figures["lost_moves"]) == (6, 2, 0)
    assert "Traceback" not in server.log.read_text()


def test_no_answered_wish_is_lost_to_a_kill(server):
    token = server.ask("/api/tokens", body={})["token"]
    options = {"seed": 1, "hands": "hidden"}
    table = server.ask("/api/tables", token, {"options": options, "bots": {"p2": "random"}, "ready": False})
    at = f"/api/tables/{table['id']}"
    for command, body in (
        ("tell", {}),
        ("nod", {"target": "p2", "go": False}),
        ("ask", {"target": "p2", "meet": "miami", "insist": True}),
    ):
        table = server.ask(f"{at}/{command}", token, body)
    server.kill()
    server.start()
    after = server.ask(at, token)
    assert [after[key] for key in ("talk", "remarks", "chat")] == [
        table[key] for key in ("talk", "remarks", "chat")
    ]
    assert (after["talk"]["wishes"][0]["value"], after["talk"]["halted"]) == ("miami", ["p2"])


def test_no_pairing_removal_or_recovery_code_is_lost_to_a_kill(server):
    phone, tablet, new = (letter * 43 for letter in "ptn")
    tables = {server.ask("/api/tables", token, {})["id"] for token in (ANN, phone, tablet)}
    keys = [server.ask("/api/me/link", ANN, {})["key"] for _ in range(2)]
    server.ask("/api/me/pair", phone, {"key": keys[0]})
    code = server.ask("/api/me/recovery", phone, {})
    server.kill()
    server.start()
    with pytest.raises(SetupError, match="me-bad-key"):
        server.ask("/api/me/pair", new, {"key": keys[0]})
    server.ask("/api/me/pair", tablet, {"key": keys[1]})
    (own,) = [each["id"] for each in server.ask("/api/me", ANN)["devices"] if each["current"]]
    with closing(HTTPConnection("127.0.0.1", server.port)) as http:
        http.request("DELETE", f"/api/me/devices/{own}", headers={"Authorization": f"Bearer {phone}"})
        assert http.getresponse().status == 204
    server.kill()
    server.start()
    server.ask("/api/me/recover", new, code)
    found = [{each["id"] for each in server.ask("/api/tables", token)} for token in (ANN, phone, tablet, new)]
    assert found == [set(), tables, tables, tables]
    assert [each for each in (*keys, code["code"]) if each in server.log.read_text()] == []


def test_a_kill_costs_a_contest_no_team_move_time_or_standing(server):
    wish = {"name": "Cup", "teams": ["Red", "Blue"], "options": {"events": []}, "turn_seconds": 3600}
    contest = "/api/contests/" + server.ask("/api/contests", ANN, wish)["id"]
    table = server.ask(f"{contest}/join", BEN, {"team": 2, "name": "Ben"})
    at = f"/api/tables/{table['id']}"
    server.ask(f"{at}/seat", BEN, {"target": "p2", "member": table["you"]})
    table = server.ask(f"{at}/start", BEN, {})
    table = server.ask(f"{at}/moves", BEN, {"version": table["version"], "lines": ["drive miami"]})
    shown = server.ask(contest, BEN)
    server.kill()
    server.start()
    after = server.ask(at, BEN)
    assert (server.ask(contest, BEN), after["view"]) == (shown, table["view"])
    assert after["contest"]["turn_ends_at"] >= table["contest"]["turn_ends_at"]
    shown = server.ask(f"{contest}/close", ANN, {})
    server.kill()
    server.start()
    assert (server.ask(contest, ANN), shown["teams"][1]["place"]) == (shown, 1)


def test_what_is_left_at_a_game_over_days_survives_a_kill(server):
    ann, ben = (server.ask("/api/tokens", body={})["token"] for _ in range(2))
    options = {"seed": 0, "roles": ["dispatcher", "medic", "scientist"], "events": []}
    wish = {"options": options, "online": True, "name": "Ann", "settings": {"pace": "days"}}
    at = "/api/tables/" + server.ask("/api/tables", ann, {**wish, "bots": {"p3": "random"}})["id"]
    server.ask(
        f"{at}/seat", ben, {"target": "p2", "member": server.ask(f"{at}/join", ben, {"name": "Ben"})["you"]}
    )
    table = server.ask(f"{at}/start", ann, {})
    for token, command, body in (
        (ben, "standing", {"answers": {"give": True}}),
        (ben, "note", {"place": "lima", "text": "Meet here"}),
        (ann, "moves", {"version": table["version"], "lines": ["drive miami"]}),
        (ann, "moves", {"version": table["version"] + 1, "lines": ["drive p2 chicago"]}),
    ):
        server.ask(f"{at}/{command}", token, body)

    def bens():
        listed, table = server.ask("/api/tables", ben), server.ask(at, ben)
        kept = [table[key] for key in ("requests", "standing", "notes")]
        return [*kept, listed, server.ask(f"{at}/days/missed", ben)]

    before = bens()
    server.kill()
    server.start()
    assert bens() == before
    assert (len(before[0]), before[3][0]["your_move"], before[4]["view"] is None) == (1, True, False)


def test_a_kill_costs_a_club_no_member_table_season_or_game(server):
    club = server.ask("/api/clubs", ANN, {"title": "Thursdays", "name": "Ann"})["id"]
    page = f"/api/clubs/{club}"
    key = server.ask(f"{page}/invitation", ANN)["path"].partition("=")[2]
    server.ask(f"{page}/join", BEN, {"name": "Ben", "key": key})
    table = server.ask("/api/tables", ANN, {"online": True, "club": club, "options": QUICK})
    at = f"/api/tables/{table['id']}"
    server.ask(f"{page}/tables/{table['id']}", BEN, {})
    table = server.ask(f"{at}/start", ANN, {})
    shown = server.ask(f"{page}/seasons", ANN, {"ending": 1})
    server.kill()
    server.start()
    assert server.ask(page, ANN) == shown
    while not table["result"]:
        token = ANN if table["deciding"] == "p1" else BEN
        table = server.ask(at, token)
        lazy = [each["text"] for each in table["moves"] if each["verb"] in ("pass", "continue", "discard")]
        table = server.ask(f"{at}/moves", token, {"version": table["version"], "lines": lazy[:1]})
    server.kill()
    server.start()
    (game,), (pair,) = server.ask(f"{page}/games", BEN)["games"], server.ask(f"{page}/scores", BEN)["pairs"]
    assert (game["season"], game["ranking"], game["result"], pair["played"]) == (
        2,
        "together",
        table["result"],
        1,
    )
    assert (server.ask(page, ANN)["tables"], key in server.log.read_text()) == ([], False)


def test_the_manuals_unit_starts_a_server_that_stops_as_systemd_expects(tmp_path):
    manual = (PROTOCOL.parents[1] / "hosts/hosting.md").read_text(encoding="utf-8").replace("\\\n", "")
    flags = re.search(r"^ExecStart=\S+/stemtide (serve .*)", manual, re.MULTILINE)[1].split()
    # The test's own port and folder come last, and so count.
    program = f"import sys; from stemtide.cli import main; sys.exit(main({flags} + sys.argv[2:]))"
    with Server(tmp_path, [sys.executable, "-c", program]) as server:
        table = server.ask("/api/tables", ANN, {"online": True, "name": "Ann"})
        assert server.ask(f"/api/tables/{table['id']}/invitation", ANN)["url"].startswith(flags[-1])
        assert server.stop(signal.SIGTERM) == -signal.SIGTERM


def test_the_soak_notices_lost_moves(server, tmp_path, tmp_path_factory):
    async def lose_two_moves(party, earlier):
        await party.gather()
        shutil.copytree(tmp_path, earlier, dirs_exist_ok=True)
        await party.move(), await party.move()
        server.kill()
        await party.hang_up()
        shutil.copytree(earlier, tmp_path, dirs_exist_ok=True)
        server.start()
        await party.check()

    party = Party(server, "cthulhu", 1)
    asyncio.run(lose_two_moves(party, tmp_path_factory.mktemp("earlier")))
    assert party.lost_moves == 2


def test_the_protocols_small_bot_finishes_a_game_and_no_token_is_logged(server):
    token, site = "s" * 43, f"127.0.0.1:{server.port}"
    wish = {
        "online": True,
        "name": "Ann",
        "bots": {"p1": "random"},
        "settings": {"bot_seconds": 0, "consent": False},
    }
    table = server.ask("/api/tables", token, {**wish, "options": {"events": [], "seed": 1}})
    path, headers = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {token}"}
    server.ask(f"{path}/seat", token, {"target": "p2"})
    program = re.search(r"```python\n(.*?)```", PROTOCOL.read_text(encoding="utf-8"), re.DOTALL)[1]
    command = [sys.executable, "-c", program, f"http://{site}/table/{table['id']}"]
    with connect(f"ws://{site}{path}/socket", additional_headers=headers, proxy=None) as socket:
        bot = subprocess.Popen(command, env={**os.environ, "no_proxy": "127.0.0.1"})
        try:
            while not table["seats"][1]["member"] or table["seats"][1]["member"] == table["you"]:
                table |= json.loads(socket.recv(PATIENCE_SECONDS))
            socket.send(json.dumps({"do": "start"}))
            while not table["result"]:
                table |= json.loads(socket.recv(PATIENCE_SECONDS))
            assert bot.wait(PATIENCE_SECONDS) == 0
        finally:
            bot.kill()
    assert token not in server.log.read_text()


@pytest.fixture
def start(tmp_path):
    servers = []

    def start(pong=PATIENCE_SECONDS):
        servers.append(Server(tmp_path, [sys.executable, "-c", HASTY.format(pong=pong)]))
        servers[-1].start()
        return servers[-1]

    yield start
    for each in servers:
        each.kill()


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGTERM, -15), (signal.SIGHUP, -1), (signal.SIGINT, 130)]
)
def test_a_stopped_servers_one_file_holds_its_games(start, tmp_path, number, status):
    server = start()
    table = server.ask("/api/tables", ANN, {})
    assert server.stop(number) == status
    assert [path.name for path in tmp_path.glob(f"{DATABASE_NAME}*")] == [DATABASE_NAME]
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db:
        assert db.execute("SELECT id FROM games").fetchall() == [(table["id"],)]


def stop_reading(server):
    """Ben asks for more than the buffers hold, and reads none. Gives the table's path and his socket."""
    table = server.ask("/api/tables", ANN, {"online": True, "name": "Ann"})
    path = f"/api/tables/{table['id']}"
    server.ask(f"{path}/join", BEN, {"name": "Ben"})
    for _ in range(25):
        server.ask(f"{path}/say", ANN, {"text": "東" * 300})
    ben = create_connection(("127.0.0.1", server.port))
    ben.setsockopt(SOL_SOCKET, SO_RCVBUF, 2048)
    ben.sendall(
        f"GET {path}/socket HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {BEN}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert ben.recv(12) == b"HTTP/1.1 101"
    with suppress(ConnectionError):  # on a slow machine he is dropped before he has finished
        for _ in range(250):
            ben.sendall(b'\x81\x8d\0\0\0\0{"do":"look"}')
            server.ask("/api/tokens", ANN, {})  # or his looks would share one answer
    return path, ben


def test_a_client_that_stops_reading_stops_being_present(start):
    server = start(pong=3)
    path, ben = stop_reading(server)
    with ben:
        wait_for(lambda: not server.ask(path, ANN)["members"][1]["present"])


def test_clients_that_stop_reading_or_sending_do_not_spoil_a_stop(start):
    server = start()
    said = server.log.read_text()
    with create_connection(("127.0.0.1", server.port)) as halfway:
        halfway.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{")
        with stop_reading(server)[1]:
            assert (server.stop(signal.SIGTERM), server.log.read_text()) == (-15, said)


def test_ctrl_c_does_not_interrupt_a_worker_that_is_starting():
    with closing(WorkerPool(1, background=5)) as pool, ThreadPoolExecutor(1) as thread:
        worker = thread.submit(pool._start).result()
        os.kill(worker.process.pid, signal.SIGINT)
        pool._idle.put(worker)
        assert pool.submit(os.getpid).result() == worker.process.pid
