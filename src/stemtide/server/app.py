"""Puts the server together: the routes, the client's files, and one form for every error."""

import os
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from stemtide.core.names import quote
from stemtide.messages.catalogue import text
from stemtide.messages.errors import IllegalMove, InvalidInput
from stemtide.server.errors import TableError
from stemtide.server.guard import error_reply, guard, refuse
from stemtide.server.lobby import Lobby
from stemtide.server.routes import router
from stemtide.server.storage import Storage

_PAGES = ["/", "/new", "/rules", "/table/{table_id}"]


def client_folder() -> Path | None:
    """The built client, if it was built."""
    folder = Path(os.environ.get("STEMTIDE_CLIENT") or Path(__file__).parent / "client")
    return folder if (folder / "index.html").is_file() else None


def create_app(storage: Storage, client: Path | None) -> FastAPI:
    app = FastAPI(title="Stemtide", openapi_url=None)
    app.state.lobby = Lobby(storage)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.middleware("http")(guard)
    for kind in (TableError, IllegalMove, InvalidInput, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.include_router(router)

    @app.get("/healthz")
    async def health() -> Response:
        return PlainTextResponse("ok")

    async def page() -> Response:
        if client is None:
            return PlainTextResponse(text("table.no-client"), 503)
        return FileResponse(client / "index.html")

    for path in _PAGES:
        app.get(path)(page)
    if client is not None:
        app.mount("/", StaticFiles(directory=client))
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, IllegalMove):
        return error_reply(422, f"refusal.{error.code}", error.details, str(error))
    if isinstance(error, InvalidInput):
        return error_reply(422, f"input.{error.code}", {**error.details, "where": error.where}, str(error))
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        where = quote(".".join(map(str, first["loc"])))
        return refuse(TableError(422, "bad-request", where=where, text=first["msg"]))
    if isinstance(error, HTTPException):
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return RedirectResponse("/")  # a mistyped address, not one of the client's requests
        return refuse(TableError(error.status_code, "not-served", text=error.detail))
    assert isinstance(error, TableError)
    return refuse(error)
