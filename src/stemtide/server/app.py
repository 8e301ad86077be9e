"""Puts the server together: the routes, the client's files, and one form for every error."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse, RedirectResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket

from stemtide.messages.catalogue import text
from stemtide.server.clubs.service import Clubs
from stemtide.server.contests.organising import Contests
from stemtide.server.errors import REFUSALS, TableError, malformed
from stemtide.server.http import (
    clubs,
    companion,
    contests,
    days,
    deals,
    editor,
    hosting,
    identity,
    notices,
    openapi,
    puzzles,
    reviews,
    tables,
)
from stemtide.server.http.addresses import Addresses
from stemtide.server.http.gate import Gate
from stemtide.server.http.guard import COOKIE, Guard, MappedProxies, refuse
from stemtide.server.http.home_network import HomeNetwork
from stemtide.server.identity.players import Players
from stemtide.server.limits import Limits
from stemtide.server.lobby import Lobby
from stemtide.server.notices.channels import Channel
from stemtide.server.notices.notifier import Notifier
from stemtide.server.notices.push import Push
from stemtide.server.puzzles.exercises import Exercises
from stemtide.server.reviews.access import Reviews
from stemtide.server.store.health import Health
from stemtide.server.store.storage import Storage

_PAGES = [
    *("/", "/new", "/rules", "/table/{id}", "/learn", "/learn/{game}", "/review", "/review/{id}"),
    *("/editor", "/companion", "/deal/{id}", "/daily", "/results", "/you"),
    *("/puzzles", "/puzzles/{id}", "/review/{id}/{step}", "/review/{id}/{step}/line"),
    *("/clubs", "/club/{id}", "/contests", "/contest/{id}"),
]
# `mimetypes` reads the machine's own tables, and some Windows registries call a script plain text.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_PROTOCOL_VERSION = "1"
# These keep working in every later release.
PUBLIC_ROUTERS = (tables.router, deals.router, clubs.router, contests.router, hosting.router, identity.router)
PRIVATE_ROUTERS = (
    tables.private_router,
    days.private_router,
    deals.private_router,
    contests.private_router,
    hosting.private_router,
    identity.private_router,
    notices.router,
    reviews.router,
    puzzles.router,
    editor.router,
    companion.router,
)


def client_folder() -> Path | None:
    """The built client, if it was built."""
    folder = Path(os.environ.get("STEMTIDE_CLIENT") or Path(__file__).parent / "client")
    return folder if (folder / "index.html").is_file() else None


class _ClientFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse):
            suffix = Path(response.path).suffix
            response.headers["Content-Type"] = _CONTENT_TYPES.get(suffix, "application/octet-stream")
        return response


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        schema = self.openapi_schema = openapi.public_part(openapi.add_game_models(super().openapi()))
        # The guard reads the tokens, so no route declares them.
        schema["components"]["securitySchemes"] = {
            "bearer": {"type": "http", "scheme": "bearer"},
            "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
        }
        schema["security"] = [{"bearer": []}, {"cookie": []}, {}]
        return schema


def full_openapi() -> dict[str, Any]:
    """The OpenAPI document with the private routes and fields too, from which the client's types are made."""
    app = FastAPI()
    for router in *PUBLIC_ROUTERS, *PRIVATE_ROUTERS:
        app.include_router(router)
    return openapi.add_game_models(app.openapi())


def create_app(
    storage: Storage,
    client: Path | None,
    addresses: Addresses | None = None,
    limits: Limits | None = None,
    password: str | None = None,
    channels: Sequence[Channel] = (),
    channel_language: str = "en",
) -> FastAPI:
    addresses, limits = addresses or Addresses(), limits or Limits()
    notifier = Notifier(
        Push(storage), channels, channel_language, addresses.for_others, limits.channel_notices
    )
    lobby, health = Lobby(storage, limits, notifier), Health(storage)
    gate = Gate(password, lobby.limits)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await gate.prepare(storage)
        await app.state.players.load()
        health.begin_check()
        app.state.reviews.backlog.start()
        chores = [
            asyncio.create_task(each)
            for each in (
                lobby.keep_expiring(),
                lobby.resume_notices(),
                lobby.wake_bots(),
                app.state.players.keep_noting_uses(),
                app.state.contests.keeper.run(),
            )
        ]
        try:
            yield
        finally:
            for each in chores:
                each.cancel()
            app.state.reviews.close()
            app.state.exercises.judges.close()
            health.close()
            lobby.close()
            await app.state.players.note_uses()

    app = _App(
        title="Stemtide",
        version=_PROTOCOL_VERSION,
        lifespan=lifespan,
        docs_url=None,  # FastAPI's own pages about the routes load their scripts from another site
        redoc_url=None,
        # Or a stray environment variable could have requests and faults sent elsewhere.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.lobby, app.state.reviews = lobby, Reviews(lobby)
    app.state.exercises = Exercises(lobby, app.state.reviews)
    app.state.players = Players(lobby, app.state.reviews.cache)
    app.state.contests = Contests(lobby, app.state.reviews)
    app.state.clubs = Clubs(lobby)
    app.state.addresses, app.state.gate = addresses, gate
    app.state.home_network = HomeNetwork(app.state.addresses)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(
        Guard, addresses=app.state.addresses, meters=lobby.meters, gate=gate, directory=lobby.directory
    )
    app.add_middleware(MappedProxies)
    for kind in (*REFUSALS, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _explain)
    for router in PUBLIC_ROUTERS:
        app.include_router(router)
    for router in PRIVATE_ROUTERS:
        app.include_router(router, include_in_schema=False)

    @app.get("/healthz", response_class=PlainTextResponse, operation_id="health")
    async def report_health() -> Response:
        """`ok`, or status 503 and the reasons while games cannot be saved or read."""
        faults = await health.faults()
        return PlainTextResponse("\n".join(faults), 503) if faults else PlainTextResponse("ok")

    async def page() -> Response:
        if client is None:
            return PlainTextResponse(text("table.no-client"), 503)
        return FileResponse(client / "index.html", media_type=_CONTENT_TYPES[".html"])

    async def without_slash(request: Request) -> Response:
        path = quote(request.scope["path"].rstrip("/"))
        return RedirectResponse(f"{path}?{request.url.query}".removesuffix("?"))

    for path in _PAGES:
        app.get(path, include_in_schema=False)(page)
        if path != "/":
            app.get(f"{path}/", include_in_schema=False)(without_slash)

    @app.websocket("/{anywhere:path}")
    async def no_socket(socket: WebSocket) -> None:
        await socket.close()  # or it would reach the client's files, which take only requests

    if client is not None:
        app.mount("/", _ClientFiles(directory=client))
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, REFUSALS):
        return refuse(error)
    if isinstance(error, RequestValidationError):
        return refuse(malformed(error.errors()[0]))
    if not isinstance(error, HTTPException):
        return Response(status_code=400)  # the caller has gone
    if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
        return RedirectResponse("/")  # a mistyped address, not one of the client's requests
    reply = refuse(TableError(error.status_code, "not-served", text=error.detail))
    reply.headers.update(error.headers or {})
    return reply
