"""The server as a process of its own, on loopback."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.sync.client import connect

from server.people import PATIENCE_SECONDS

if sys.platform != "linux":
    pytest.skip("The soak reads /proc.", allow_module_level=True)

from tasks.soak.__main__ import Soak
from tasks.soak.party import Party
from tasks.soak.server import Server

PROTOCOL = Path(__file__).parent.parent.parent / "docs" / "protocol.md"


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


def test_no_acknowledged_move_is_lost_to_a_kill(server):
    figures = asyncio.run(Soak(server, 6).run(seconds=1, kills=2))
    assert (figures["tables"], figures["kills"], figures["lost_moves"]) == (6, 2, 0)
    assert "Traceback" not in server.log.read_text()


def test_the_soak_notices_lost_moves(server, tmp_path, tmp_path_factory):
    async def lose_two_moves(party, earlier):
        await server.start()
        await party.gather()
        shutil.copytree(tmp_path, earlier, dirs_exist_ok=True)
        await party.move(), await party.move()
        server.kill()
        await party.hang_up()
        shutil.copytree(earlier, tmp_path, dirs_exist_ok=True)
        await server.start()
        await party.check()

    party = Party(server, "cthulhu", 1)
    asyncio.run(lose_two_moves(party, tmp_path_factory.mktemp("earlier")))
    assert party.lost_moves == 2


def test_the_protocols_small_bot_finishes_a_game_and_no_token_is_logged(server):
    asyncio.run(server.start())
    token, site = "s" * 43, f"127.0.0.1:{server.port}"
    wish = {
        "online": True,
        "name": "Ann",
        "bots": {"p1": "random"},
        "settings": {"bot_seconds": 0, "consent": False},
    }
    table = asyncio.run(server.ask("POST", "/api/tables", token, {**wish, "options": {"events": []}}))
    path, headers = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {token}"}
    asyncio.run(server.ask("POST", f"{path}/seat", token, {"target": "p2"}))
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
