"""The routes by which a player manages their name, their devices and their data."""

from typing import Annotated, Any

from fastapi import Query, Response

from stemtide.server.http.common import Call, TheCall, as_json, new_router
from stemtide.server.protocol.identity import Me, NewName, Pairing, PairingKey, PairingLink, RecoveryCode
from stemtide.server.store import holdings

router = new_router("/api/me")
private_router = new_router("/api/me")
_SURCHARGE, _HEAVY_SURCHARGE = 9, 199  # in requests


async def _me(call: Call) -> Response:
    return as_json(await call.players.show(call.caller, call.agent))


@router.get("", response_model=Me)
async def show_me(call: TheCall) -> Response:
    """The player whose token this is."""
    call.spend(_SURCHARGE)
    return await _me(call)


@router.post("", response_model=Me)
async def rename_me(body: NewName, call: TheCall) -> Response:
    """Choose the `name` that the pages offer at a new table. Your names at other tables stay."""
    call.spend(_SURCHARGE)
    await call.players.rename(call.caller, call.agent, body.name)
    return await _me(call)


@router.delete("", status_code=204)
async def delete_me(call: TheCall) -> Response:
    """Delete all that is yours. You leave every table, and each of your tokens becomes a new player."""
    call.spend(_HEAVY_SURCHARGE)
    await call.players.delete(call.caller)
    return Response(status_code=204)


@router.post("/link", response_model=PairingLink)
async def make_pairing_link(
    call: TheCall, table: Annotated[str | None, Query(pattern=r"^[A-Za-z0-9_-]{1,40}$")] = None
) -> Response:
    """A `key` that adds one device, and the address `/you#key=KEY`, which leads on to any `table`."""
    call.spend(_SURCHARGE)
    key = await call.players.make_key(call.caller, call.agent)
    link = call.address_of(call.gate.with_ticket(f"/you#key={key}" + (f"&table={table}" if table else "")))
    return as_json(PairingLink(**link, key=key, seconds=call.lobby.limits.key_seconds))


@private_router.post("/preview", response_model=Pairing)
async def preview_pairing(body: PairingKey, call: TheCall) -> Response:
    """Whose key this is. It is not spent."""
    call.spend(_SURCHARGE)
    return as_json(await call.players.preview(call.caller, body.key))


@router.post("/pair", response_model=Me)
async def pair(body: PairingKey, call: TheCall) -> Response:
    """Become the player who made the `key`, and bring along all that you have, your other tokens too.

    The answer is 403 `table.me-bad-key` if it is spent or too old. It is 409 `table.me-other-side`, with the
    `table`, while the two of you are on different sides of an unfinished game; the key then stays good.
    """
    call.spend(_SURCHARGE)
    await call.players.pair(call.caller, call.agent, body.key)
    return await _me(call)


@router.post("/recovery", response_model=RecoveryCode)
async def make_recovery_code(call: TheCall) -> Response:
    """A recovery `code`, which replaces your last. It cannot be shown again."""
    call.spend(_SURCHARGE)
    return as_json({"code": await call.players.make_code(call.caller, call.agent)})


@router.post("/recover", response_model=Me)
async def recover(body: RecoveryCode, call: TheCall) -> Response:
    """As `pair`, with a recovery code, which stays good. A wrong one gets 403 `table.me-bad-code`."""
    call.spend(_SURCHARGE)
    await call.players.recover(call.caller, call.agent, body.code)
    return await _me(call)


@router.delete("/devices/{device_id}", status_code=204)
async def remove_device(device_id: str, call: TheCall) -> Response:
    """Its token becomes a new player, and its sockets close with 4401. The last needs a recovery code."""
    call.spend(_SURCHARGE)
    await call.players.remove_device(call.caller, device_id)
    return Response(status_code=204)


@router.get("/export", response_model=dict[str, Any])
async def export_me(call: TheCall) -> Response:
    """All that is yours, for people to read; its keys may change. Only a finished game has its record."""
    call.spend(_HEAVY_SURCHARGE)
    me = await call.players.show(call.caller, call.agent)
    reply = as_json({**me, **await call.lobby.storage.survey(holdings.export, call.player_id)})
    reply.headers["Content-Disposition"] = 'attachment; filename="stemtide.json"'
    return reply
