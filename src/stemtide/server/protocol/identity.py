"""A player and their devices."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from stemtide.server.protocol.tables import Body, Link, Name, Word


class NewName(Body):
    name: Name


class PairingKey(Body):
    key: Word


class RecoveryCode(Body):
    """Case, spaces and dashes do not matter in a `code`."""

    code: Annotated[str, Field(max_length=200)]


class Device(TypedDict):
    id: str
    label: Annotated[str, Field(description="Its browser and system, as far as its `User-Agent` tells")]
    used: Annotated[str | None, Field(description="When it last called, in ISO 8601")]
    current: Annotated[bool, Field(description="Whether it is the one that asks")]


class Me(TypedDict):
    name: Annotated[str | None, Field(description="The one you chose, or else that at your latest table")]
    devices: Annotated[list[Device], Field(description="This one first, then the latest used")]
    recovery: Annotated[str | None, Field(description="When your recovery code was made, in ISO 8601")]


class PairingLink(Link):
    key: str
    seconds: Annotated[int, Field(description="For how long it works")]


class Pairing(TypedDict):
    """What a key would do."""

    name: str | None
    done: Annotated[bool, Field(description="Whether you are that player already")]
    tables: Annotated[int, Field(description="How many you would bring along")]
