"""A table's members, seats and settings. They are stored as JSON, so a new field needs a default."""

from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field

from stemtide.server.protocol.tables import ContestEntry, Frozen, Level, Pauses, Settings

Source = Literal["shared", "daily", "again", "cardboard"]


class Member(Frozen, frozen=True):
    id: str
    player_id: str = Field(validation_alias="holder", serialization_alias="holder")
    name: str = ""
    key: str | None = None  # the hash of a personal link's key
    used_key: str | None = None  # the hash of the key that led to this token, which may open it again
    sides: tuple[str, ...] = ()  # every side whose secrets this member has been shown
    ready: bool = True  # whether the bots may begin
    pauses: Pauses = "usual"  # what each seat that they take starts with
    gone: bool = False  # kept only so that `sides` still counts if the token comes back


class Seat(Frozen, frozen=True):
    member: str | None = None
    bot: Level | None = None
    role: str | None = None
    pauses: Pauses = "usual"
    kept_for: str | None = None  # the member whom its bot, or in a contest a teammate, stands in for
    until_back: bool = False  # whether that member was away, and gets the seat back by returning
    was_overdue: bool = False  # whether they lost it over days, so that its secrets may pass on

    @property
    def player(self) -> str:
        """The member's id or the bot's level. It is empty for an empty seat."""
        return self.member or self.bot or ""


class TableConfig(Frozen, frozen=True):
    """The part of a table that moves do not change."""

    online: bool
    dealt: bool
    fixed: bool = False  # whether the options and roles came with the deal, and cannot be changed
    known: bool = False  # whether anybody may know the cards
    source: Source | None = None  # where a known deal came from, unless it was chosen
    salt: str
    settings: Settings = Settings()
    host: str
    owner: str | None = None  # who opened the table, if the host's role has ever passed on
    sequel: str | None = None  # the table at which these people play the same deal again
    contest: ContestEntry | None = None
    club: str | None = None  # whose page shows it, and for which its game counts
    members: dict[str, Member]
    members_made: int = 1
    seats: dict[str, Seat]

    def but(self, **changes: Any) -> Self:
        """A copy with changes, and without the cached lookups."""
        return self.model_construct(
            **{name: getattr(self, name) for name in type(self).model_fields} | changes
        )

    @cached_property
    def by_player(self) -> dict[str, Member]:
        return {member.player_id: member for member in reversed(self.members.values()) if not member.gone}

    @cached_property
    def seats_by_member(self) -> dict[str | None, list[str]]:
        members = {seat.member for seat in self.seats.values() if seat.member}
        return {each: [name for name, seat in self.seats.items() if seat.member == each] for each in members}
