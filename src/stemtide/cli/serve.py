"""`stemtide serve`, which is also what `stemtide` alone does."""

import argparse
import socket
import sys
import threading
import webbrowser
from pathlib import Path

from stemtide.cli.notice import note_if_interpreted
from stemtide.core.fields import Field
from stemtide.messages.catalogue import text
from stemtide.messages.errors import invalid

_USUAL_PORTS = range(8470, 8490)
_EVERY_ADDRESS = ("0.0.0.0", "::")  # noqa: S104 - compared with, not bound to


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help=text("cli.serve.host"))
    parser.add_argument("--port", type=int, metavar="P", help=text("cli.serve.port"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=text("cli.serve.data"))
    parser.add_argument("--no-browser", action="store_true", help=text("cli.serve.no-browser"))


def run(arguments: argparse.Namespace) -> None:
    import uvicorn
    from platformdirs import user_data_path

    from stemtide.server.app import client_folder, create_app
    from stemtide.server.errors import TableError
    from stemtide.server.storage import Storage

    with _listen(arguments.host, arguments.port) as listener:
        try:
            storage = Storage(arguments.data or user_data_path("stemtide", appauthor=False))
        except TableError as error:
            raise invalid("--data", "plain", text=str(error)) from None
        note_if_interpreted()
        client, address = client_folder(), _address(arguments.host, listener.getsockname()[1])
        if client is None:
            print(text("table.no-client"), file=sys.stderr, flush=True)
        print(text("cli.serve.ready", {"address": address, "path": str(storage.path)}), flush=True)
        if client is not None and not arguments.no_browser:
            # The socket is listening already, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        try:
            config = uvicorn.Config(create_app(storage, client), log_level="warning", access_log=False)
            uvicorn.Server(config).run([listener])
        finally:
            storage.close()


def _listen(host: str, port: int | None) -> socket.socket:
    ports = _USUAL_PORTS if port is None else [Field(port, "--port").number(0, 65535)]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    reason = ""
    for each in ports:
        try:
            listener = socket.create_server((host, each), family=family)
        except (OSError, ValueError, TypeError) as error:
            reason = str(error)
        else:
            # Connections inherit this; without it a reply can wait 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise invalid("", "cannot-listen", host=host, port=ports[0], text=reason)


def _address(host: str, port: int) -> str:
    shown = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return f"http://{shown}:{port}/"
