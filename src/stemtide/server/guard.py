"""What every request passes through: the browser's token, the origin and size checks, and our headers."""

import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from stemtide._api.texts import LARGEST_FILE
from stemtide.server.errors import TableError

COOKIE = "stemtide-token"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; every visit renews it
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def error_reply(status: int, code: str, details: object, text: str) -> JSONResponse:
    return JSONResponse({"error": {"code": code, "details": details, "text": text}}, status)


def refuse(error: TableError) -> JSONResponse:
    return error_reply(error.status, error.code, error.details, str(error))


async def guard(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    token = request.cookies.get(COOKIE, "")
    if not _TOKEN.fullmatch(token):
        token = secrets.token_urlsafe(32)
    request.state.holder = hashlib.sha256(token.encode()).hexdigest()
    objection = _objection(request)
    response = refuse(objection) if objection else await call_next(request)
    response.headers.update(_HEADERS)
    if request.url.path.startswith("/assets/"):
        return response
    response.headers["Cache-Control"] = "no-store"
    # Another site's form comes without the cookie; answering it with a new one would orphan the games.
    if not objection:
        response.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


def _objection(request: Request) -> TableError | None:
    if request.method in ("GET", "HEAD"):
        return None
    origin = request.headers.get("origin")
    if origin is not None and _host_of(origin) != request.headers.get("host"):
        return TableError(403, "foreign-origin")
    if "transfer-encoding" in request.headers:
        return TableError(411, "length-required")
    if int(request.headers.get("content-length", 0)) > LARGEST_FILE:
        return TableError(413, "too-large")
    return None


def _host_of(origin: str) -> str:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return ""
