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
    """The seats that are being asked, and those that are to move unless they wait for an answer themselves.

    A request between two players takes nothing from a third, who with hidden hands must not learn of it.
    """
    if table.phase != "playing":
        return []
    asked = consent.unanswered(table, openly=openly)
    requests = table.pending.requests if asked else ()
    asking = {seat for request in requests for seat in table.seats_of_player(request.seat)}
    return list(dict.fromkeys([*asked, *(seat for seat in _seats_to_move(table) if seat not in asking)]))


def _seats_to_move(table: Table) -> list[str]:
    if nods.awaited(table):
        return talk.team_people(table)  # an opponent is not shown the plan, but sees the bot stand still
    if windows.turn_is_unended(table):
        return windows.holding(table) or [table.game.acting]
    return windows.awaited(table)
