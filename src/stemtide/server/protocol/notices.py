"""A device's wish for notices by Web Push."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from stemtide.server.protocol.tables import Body

_Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}={0,2}$")]


class Subscription(Body):
    """What the browser's `PushSubscription` holds, and the language of the notices."""

    endpoint: Annotated[str, Field(max_length=1500)]
    p256dh: _Key
    auth: _Key
    language: Annotated[str, Field(pattern=r"^[a-z]{2,3}$")]


class PushState(TypedDict):
    key: Annotated[str, Field(description="The server's public VAPID key")]
    endpoint: Annotated[str | None, Field(description="Null unless this device has subscribed")]
    language: str | None
