"""The least that a seat can do, for a bot whose job fails and for a turn whose time is up."""

from stemtide.core.flow import PASS
from stemtide.core.moves import is_unfinished
from stemtide.core.names import SEATS
from stemtide.server.tables import consent, windows
from stemtide.server.tables.move_details import details_of
from stemtide.server.tables.table import Table


def fallback_lines(table: Table, seat: str) -> list[str]:
    """It declines, or passes, or makes the first move listed."""
    if windows.is_open(table) or seat != table.game.decider:
        return []
    match, seats = table.game.match.copy(), 1 << SEATS.find(seat)
    while True:
        moves = match.legal_moves(seats)
        move = min(moves, key=lambda move: _rank(table, move))
        if not is_unfinished(move):
            return [details_of(move).line]
        match.play(move)


def _rank(table: Table, move: int) -> tuple[bool, ...]:
    details = details_of(move)
    return (
        details.verb.name != PASS.name,
        details.verb.name != "discard",
        bool(consent.asks_for(table, [details.line])),
    )
