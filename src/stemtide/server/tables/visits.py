"""Keeps a table's traces up to date: what each member has seen, and since when the table has waited."""

from typing import TypeVar

from stemtide.server.tables import attention
from stemtide.server.tables.config import Member
from stemtide.server.tables.table import Table, now
from stemtide.server.tables.traces import NO_TRACES, Traces

T = TypeVar("T")


def note_seen(table: Table, member: Member) -> None:
    if table.is_over_days:
        table.traces = table.traces.but(seen={**table.traces.seen, member.id: len(table.game.moves)})


def inherit(table: Table, member: str, heir: str) -> None:
    """Two members become one. Where both have left something, the heir's counts."""
    traces = table.traces
    table.traces = traces.but(
        standing=_inherited(traces.standing, member, heir),
        seen=_inherited(traces.seen, member, heir),
        notes={
            camp: tuple(note.but(member=heir) if note.member == member else note for note in notes)
            for camp, notes in traces.notes.items()
        },
    )


def _inherited(by_member: dict[str, T], member: str, heir: str) -> dict[str, T]:
    return {heir: by_member[member], **by_member} if member in by_member else by_member


def follow(old: Table, table: Table) -> None:
    """After any change. Whoever leaves the table takes their traces with them."""
    traces, over_days = table.traces, table.is_over_days and table.config.dealt
    if not over_days and (traces is NO_TRACES or table.config is old.config):
        return
    members, played = [member.id for member in table.members()], len(table.game.moves)
    followed = Traces(
        standing={member: each for member, each in traces.standing.items() if member in members},
        notes={camp: tuple(n for n in notes if n.member in members) for camp, notes in traces.notes.items()},
        seen={each: min(traces.seen.get(each, played), played) for each in members} if over_days else {},
        waiting_since=_waiting_since(old, table) if over_days else 0,
    )
    if followed != traces:
        table.traces = followed


def _waiting_since(old: Table, table: Table) -> int:
    """A move that all can see restarts it, and so does a wait for somebody new. A reminder does not."""
    goes_on = table.game.version == old.game.version and _waits(table) <= _waits(old)
    return (goes_on and table.traces.waiting_since) or now()


def _waits(table: Table) -> set[tuple[str, str]]:
    return {(seat, table.config.seats[seat].player) for seat in attention.awaited_seats(table, openly=False)}
