"""Whose move it is: the people without whom a table cannot go on."""

from stemtide.server.tables import consent, nods, talk, windows
from stemtide.server.tables.table import Table


def awaited_members(table: Table, *, openly: bool = False) -> list[str]:
    """The ids of the members whom the table waits for: for a move, a window, an answer, a nod or the deal.

    Tell each only of their own place in this list, since with hidden hands it is a secret who is being
    asked. The list that is made `openly` follows from what a watcher sees, and may be told to anybody.
    """
    config = table.config
    if table.phase == "lobby":
        is_due = table.is_over_days and all(seat.player for seat in config.seats.values())
        return [config.host] if is_due else []
    if table.phase == "playing" and not config.online and not table.host.ready:
        return [config.host]
    # Over days nobody sees that a seat has become empty, and it is for the host to fill it.
    stand_in = config.host if table.is_over_days else None
    seats = (config.seats[seat] for seat in awaited_seats(table, openly=openly))
    members = (seat.member if seat.player else stand_in for seat in seats)
    return list(dict.fromkeys(filter(None, members)))


def awaited_seats(table: Table, *, openly: bool) -> list[str]:
    """Unlike `windows.awaited`, without the seats that could move but are themselves waiting for another."""
    if table.phase != "playing":
        return []
    if asked := consent.unanswered(table, openly=openly):
        return asked
    if nods.awaited(table):
        return talk.team_people(table)  # an opponent is not shown the plan, but sees the bot stand still
    if windows.turn_is_unended(table):
        return windows.holding(table) or [table.game.acting]
    return windows.awaited(table)
