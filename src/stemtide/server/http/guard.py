"""Middleware that reads the token, and checks a request's or socket's host, origin, size, rate and ticket."""

import json
import os
from typing import Any, cast

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import cookie_parser
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from stemtide._api.texts import LARGEST_FILE
from stemtide.core.names import quote
from stemtide.server.errors import Refusal, TableError, explain
from stemtide.server.http.addresses import Addresses, name_in
from stemtide.server.http.gate import APP_FILES, OPEN_PATHS, TICKET_COOKIE, TICKET_HEADER, Gate
from stemtide.server.http.gate_page import gate_page
from stemtide.server.limits import LARGEST_MESSAGE, Meters, address_key
from stemtide.server.players.directory import Directory
from stemtide.server.players.tokens import hash_token, is_token, new_token
from stemtide.server.protocol.tables import Error
from stemtide.server.realtime.sockets import close_with

COOKIE = "stemtide-token"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; every visit renews it
_MAPPED = "::ffff:"
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self';"
    " frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def refuse(error: Refusal) -> Response:
    status, message = explain(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    # Python's own encoder, because a refusal may repeat a number of any size, or half a character.
    return Response(json.dumps(Error(error=message)), status, headers, "application/json")


def cookie(name: str, value: str, scope: Scope, addresses: Addresses) -> str:
    https = (
        scope["scheme"] == "https" or addresses.public_url == f"https://{Headers(scope=scope).get('host')}"
    )
    return f"{name}={value}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=lax" + "; Secure" * https


async def _ask_for_password(scope: Scope, receive: Receive, send: Send) -> None:
    """The page comes at the address that was asked for, and so keeps an invitation's fragment."""
    error, headers = TableError(401, "password-needed"), Headers(scope=scope)
    if scope["type"] == "websocket":
        socket = WebSocket(scope, receive, send)
        await socket.accept()  # a browser is not told why a handshake failed
        await close_with(socket, error)
    elif scope["method"] == "GET" and "text/html" in headers.get("accept", ""):
        page = gate_page(headers.get("accept-language", ""))
        await HTMLResponse(page, 401, {"WWW-Authenticate": "Bearer"})(scope, receive, send)
    else:
        await refuse(error)(scope, receive, send)


class Guard:
    def __init__(
        self, app: ASGIApp, addresses: Addresses, meters: Meters, gate: Gate, directory: Directory
    ) -> None:
        self._app = app
        self._addresses = addresses
        self._meters = meters
        self._gate = gate
        self._directory = directory

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # a copy: Uvicorn goes by its own to leave the body out
        headers, app = Headers(scope=scope), self._app
        sent, cookies = cookie_parser(headers.get("cookie", "")), {}
        try:
            token = self._identify(scope, headers, sent.get(COOKIE, ""))
        except TableError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
                return
            # No cookie: another site's form comes without one, and a new one would orphan the games.
            app = refuse(error)
        else:
            if self._gate.admits(headers.get(TICKET_HEADER) or sent.get(TICKET_COOKIE, "")):
                cookies = {COOKIE: token, TICKET_COOKIE: token and self._gate.ticket}
            elif scope["type"] != "http" or scope["path"] not in OPEN_PATHS:
                app = _ask_for_password

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                self._add_headers(MutableHeaders(scope=message), scope, cookies)
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _identify(self, scope: Scope, headers: Headers, in_cookie: str) -> str | None:
        """Notes who is calling. Returns the token if it belongs in a cookie."""
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._addresses.answers_to(host):
            raise TableError(403, "foreign-host", host=quote(name_in(host) or host))
        changes = scope.get("method") != "GET"
        if changes and origin is not None and not self._addresses.is_own_page(origin, host):
            raise TableError(403, "foreign-origin")
        _check_size(scope, headers)
        scheme, _, token = headers.get("authorization", "").partition(" ")
        is_bearer = scheme.lower() == "bearer"  # any other scheme is a proxy's business
        if not is_bearer:
            token = in_cookie
        if not is_token(token):
            if is_bearer:
                raise TableError(401, "bad-token")
            token = new_token()
        caller = self._directory.caller(hash_token(token), address_key((scope.get("client") or [""])[0]))
        self._meters.request(caller)
        scope["stemtide.caller"] = caller
        return None if is_bearer else token

    def _add_headers(self, reply: MutableHeaders, scope: Scope, cookies: dict[str, str | None]) -> None:
        reply.update(_HEADERS)
        if scope["path"].startswith("/assets/"):
            if self._gate.ticket is not None:
                reply["Cache-Control"] = "private"  # or a proxy's cache would serve them to strangers
            return
        reply["Cache-Control"] = "no-store"
        if scope["path"] in APP_FILES:
            return  # they are fetched without the token, and a new one would orphan the games
        for name, value in cookies.items():
            if value is not None:
                reply.append("Set-Cookie", cookie(name, value, scope, self._addresses))


def _check_size(scope: Scope, headers: Headers) -> None:
    length = headers.get("content-length", "0")
    if "transfer-encoding" in headers or not (length.isascii() and length.isdigit()):
        raise TableError(411, "length-required")
    if scope["path"] in ("/api/tables/import", "/api/reviews", "/api/positions/read"):
        if len(length) > 9 or int(length) > LARGEST_FILE:
            raise TableError(413, "too-large")
    elif len(length) > 9 or int(length) > LARGEST_MESSAGE:
        raise TableError(413, "message-too-large", most=LARGEST_MESSAGE)


class MappedProxies:
    """Under `--host ::` Uvicorn does not know the proxy ::ffff:127.0.0.1, so ask again by its IPv4 form."""

    def __init__(self, app: ASGIApp) -> None:
        trusted = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1")
        self._app = app
        self._checked = cast("ASGIApp", ProxyHeadersMiddleware(cast("Any", app), trusted))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        host, port = scope.get("client") or ("", 0)
        is_mapped = host.startswith(_MAPPED) and "." in host
        if is_mapped:
            scope["client"] = (host.removeprefix(_MAPPED), port)
        await (self._checked if is_mapped else self._app)(scope, receive, send)
