"""The routes by which a device asks for notices."""

import asyncio

from fastapi import Response

from stemtide.server.http.addresses import name_in
from stemtide.server.http.common import TheCall, as_json, new_router
from stemtide.server.notices import push
from stemtide.server.protocol.notices import PushState, Subscription
from stemtide.server.store import notices as stored

router = new_router("/api/me/push")
_SURCHARGE = 9


@router.get("", response_model=PushState)
async def show_push(call: TheCall) -> Response:
    """What a browser needs to subscribe, and what this one has subscribed to."""
    key = await call.lobby.notifier.push.public_key()
    own = await call.lobby.storage.read(stored.subscription_of, call.caller.device)
    return as_json(
        PushState(key=key, endpoint=own.endpoint if own else None, language=own.language if own else None)
    )


@router.post("", status_code=204)
async def subscribe(body: Subscription, call: TheCall) -> Response:
    """Have notices sent to this device. Its endpoint must be at a browser maker's push service."""
    call.spend(_SURCHARGE)
    await asyncio.to_thread(push.check, body)
    # A push service wants to know whom to contact about a sender.
    site = "https://" + name_in(call.connection.headers["host"])
    await call.players.store(call.caller, call.agent, stored.subscribed(call.caller.device, body, site))
    return Response(status_code=204)


@router.delete("", status_code=204)
async def unsubscribe(call: TheCall) -> Response:
    """Stop them."""
    call.spend(_SURCHARGE)
    await call.lobby.storage.write(stored.unsubscribed(call.caller.device))
    return Response(status_code=204)
