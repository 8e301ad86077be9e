"""`stemtide serve`, which is also what `stemtide` alone does."""

import argparse
import os
import re
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

from stemtide.cli.notice import note_if_interpreted
from stemtide.core.fields import Field
from stemtide.core.names import Names, quote
from stemtide.messages.catalogue import text
from stemtide.messages.errors import invalid

_PASSWORD_VARIABLE = "STEMTIDE_PASSWORD"  # noqa: S105 - its name
_NOTIFY_VARIABLE = "STEMTIDE_NOTIFY"
_SHORTEST_PASSWORD = 8
_USUAL_PORTS = range(8470, 8490)
_HOST = r"(?:[a-z0-9_.-]+|\[[0-9a-f:.]+\])"
_ORIGIN = re.compile(rf"(https?)://({_HOST})(:[0-9]{{1,5}})?/?")
_USUAL_PORT = {"http": ":80", "https": ":443"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help=text("cli.serve.host"))
    parser.add_argument("--port", type=int, metavar="P", help=text("cli.serve.port"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=text("cli.serve.data"))
    parser.add_argument("--no-browser", action="store_true", help=text("cli.serve.no-browser"))
    parser.add_argument("--no-idle-reviews", action="store_true", help=text("cli.serve.no-idle-reviews"))
    parser.add_argument("--notify", action="append", default=[], metavar="URL", help=text("cli.serve.notify"))
    parser.add_argument(
        "--notify-language", default="en", metavar="L", help=text("cli.serve.notify-language")
    )
    parser.add_argument("--password", metavar="WORDS", help=text("cli.serve.password"))
    parser.add_argument("--public-url", metavar="URL", help=text("cli.serve.public-url"))
    parser.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help=text("cli.serve.allow-host")
    )


def data_folder(arguments: argparse.Namespace) -> Path:
    from platformdirs import user_data_path

    return arguments.data or user_data_path("stemtide", appauthor=False)


def run(arguments: argparse.Namespace) -> None:
    from stemtide.server import process
    from stemtide.server.app import client_folder, create_app
    from stemtide.server.errors import TableError
    from stemtide.server.http.addresses import EVERY_ADDRESS, Addresses, address_of
    from stemtide.server.limits import Limits
    from stemtide.server.notices import channels, wording
    from stemtide.server.store.storage import Storage

    public_url, names = _origin(arguments.public_url), [_name(each) for each in arguments.allow_host]
    password = _password(arguments.password)
    language = Field(arguments.notify_language, "--notify-language").choice(
        Names("language", wording.languages())
    )
    urls, source = _notify_urls(arguments.notify)
    outlets = [channels.Channel(url, number, source) for number, url in enumerate(urls, 1)]
    with _listen(arguments.host, arguments.port) as listener, process.deferred_signals() as signals:
        process.log_to_stderr()
        try:
            storage = Storage(data_folder(arguments))
        except TableError as error:
            raise invalid("--data", "plain", text=str(error)) from None
        note_if_interpreted()
        host, port = listener.getsockname()[:2]
        addresses = Addresses(host, port, public_url, [*names, arguments.host])
        own = ("::1" if ":" in host else "127.0.0.1") if host in EVERY_ADDRESS else arguments.host
        client, address = client_folder(), address_of(own, port) + "/"
        if client is None:
            print(text("table.no-client"), file=sys.stderr, flush=True)
        print(text("cli.serve.ready", {"address": address, "path": str(storage.path)}), flush=True)
        if (shared := addresses.for_others()) is not None:
            print(text("cli.serve.others", {"address": shared + "/"}), flush=True)
        if password is not None:
            print(text("cli.serve.gated"), flush=True)
        if client is not None and not arguments.no_browser:
            # The socket is listening already, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        limits = Limits(review_seconds=None) if arguments.no_idle_reviews else Limits()
        with closing(storage):
            app = create_app(storage, client, addresses, limits, password, outlets, language)
            process.serve(app, listener, signals)


def _password(given: str | None) -> str | None:
    """An empty one is refused, since it would leave open a server that was meant to be closed."""
    variable = os.environ.pop(_PASSWORD_VARIABLE, None)  # the browser and the workers must not inherit it
    password, source = (variable, _PASSWORD_VARIABLE) if given is None else (given, "--password")
    if password is not None and len(password.strip()) < _SHORTEST_PASSWORD:
        raise invalid(source, "short-password", least=_SHORTEST_PASSWORD)
    return password


def _notify_urls(given: list[str]) -> tuple[list[str], str]:
    """The URLs, and where they came from."""
    variable = os.environ.pop(_NOTIFY_VARIABLE, "")  # they hold secrets too
    return (given, "--notify") if given else (variable.split(), _NOTIFY_VARIABLE)


def _origin(url: str | None) -> str | None:
    """As a browser would write it."""
    if url is None:
        return None
    parts = _ORIGIN.fullmatch(url.strip().lower())
    if parts is None:
        raise invalid("--public-url", "not-an-origin", text=quote(url))
    scheme, name, port = parts.groups("")
    return f"{scheme}://{name}{'' if port == _USUAL_PORT[scheme] else port}"


def _name(name: str) -> str:
    if not re.fullmatch(_HOST, name.lower()):
        raise invalid("--allow-host", "not-a-host-name", text=quote(name))
    return name


def _listen(host: str, port: int | None) -> socket.socket:
    ports = _USUAL_PORTS if port is None else [Field(port, "--port").number(0, 65535)]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # links hold this machine's IPv4 address
    reason = ""
    for each in ports:
        try:
            listener = socket.create_server((host, each), family=family, dualstack_ipv6=both)
        except (OSError, ValueError, TypeError) as error:
            reason = str(error)
        else:
            # Connections inherit this; without it a reply can wait 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise invalid("", "cannot-listen", host=host, port=ports[0], text=reason)
