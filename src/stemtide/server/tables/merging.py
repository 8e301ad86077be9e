"""What becomes of a member when their player joins another, or deletes what is theirs."""

from collections.abc import Container

from stemtide.messages.catalogue import text
from stemtide.server.errors import TableError
from stemtide.server.protocol.tables import ChatEntry
from stemtide.server.tables import handover, seating
from stemtide.server.tables.table import Table

_ERASED = "…"


def merge(table: Table, player_id: str, heir_id: str) -> None:
    """Give a player's place to another. If both have one, the heir's member takes the other's seats."""
    member, heir = seating.known_as(table, player_id), seating.known_as(table, heir_id)
    if member is None:
        return
    if heir is None:
        table.put_member(member.but(player_id=heir_id))
        return
    if heir.gone and not member.gone:
        member, heir = heir, member
    seats = table.held_by(member.id)
    differ = bool(member.sides and heir.sides) and {*member.sides} != {*heir.sides}
    camps = {table.game.camp(seat) for seat in seats + table.held_by(heir.id)}
    if table.config.online and table.phase != "over" and (differ or len(camps) > 1):
        raise TableError(409, "me-other-side", table=table.id)
    seating.absorb(table, member, heir.id)
    table.put_member(heir.but(player_id=heir_id, sides=tuple(sorted({*heir.sides, *member.sides}))))
    if not member.gone:
        table.announce("merged", name=member.name, to=heir.name)
    if seats and table.phase != "over":
        handover.after_change(table, seats)


def is_theirs_alone(table: Table, player_id: str) -> bool:
    """Whether nobody else could play on at this table."""
    if not table.config.online:
        return table.config.members[table.owner].player_id == player_id
    return all(each.player_id == player_id for each in table.members())


def erase(table: Table, player_id: str, former: dict[str, str]) -> None:
    """The member leaves, and so do their name and words. A table that they opened passes to a friend.

    `former` has the name of each member that the player has been before.
    """
    member = seating.known_as(table, player_id)
    own = former | ({member.id: member.name} if member else {})
    names = set(own.values())
    for entry in reversed(table.chat):
        if entry.code == "announce.renamed" and (entry.details or {})["to"] in names:
            names.add((entry.details or {})["name"])
    table.chat = tuple(_without(entry, own, names) for entry in table.chat)
    if member is None:
        return
    if member.id == table.owner:
        others = [each.id for each in table.members() if each.id != member.id]
        heir = max(others, key=lambda each: (each == table.config.host, bool(table.held_by(each))))
        table.config = table.config.but(owner=heir)
    # Without sides, nothing is remembered of them.
    seating.leave(table, member.but(name=_ERASED, sides=()))


def _without(entry: ChatEntry, members: Container[str | None], names: set[str]) -> ChatEntry:
    if entry.member in members:
        return entry.but(name=_ERASED, text=_ERASED, details=None)
    if entry.code is None or not entry.code.startswith("announce."):
        return entry
    details = entry.details or {}
    erased = {key: _ERASED for key in ("name", "to") if details.get(key) in names}
    return entry.but(details=details | erased, text=text(entry.code, details | erased)) if erased else entry
