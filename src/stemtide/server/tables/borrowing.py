"""A member's lines: those of their own seats, and those that standing answers lend to the player in turn."""

from stemtide.server.errors import TableError
from stemtide.server.tables import consent, moves, standing
from stemtide.server.tables.config import Member
from stemtide.server.tables.move_details import parse_line
from stemtide.server.tables.table import Table


def read_lines(table: Table, member: Member, viewer: str, lines: list[str]) -> list[str]:
    """The lines, each with its seat. A lent one must come alone, since any move can end the loan."""
    own, lent = table.may_move(member, viewer), standing.lent_to(table, member)
    lines = moves.with_seats(table, lines, viewer, [*own, *lent])
    for line in lines:
        if (seat := moves.seat_in(line)) not in own:
            if parse_line(table.game.match.rules, line).verb.name not in lent[seat]:
                raise TableError(403, "not-your-seat", seat=seat)
            if len(lines) > 1:
                raise TableError(422, "lent-line-alone")
    return lines


def play(table: Table, member: Member, viewer: str, lines: list[str]) -> None:
    lines = read_lines(table, member, viewer, lines)
    seat = moves.seat_in(lines[0])
    is_lent = seat not in table.may_move(member, viewer)
    consent.play_or_ask(table, table.game.acting if is_lent else seat, lines, lent=is_lent)


def seats_to_undo(table: Table, member: Member, viewer: str | None) -> list[str]:
    """The member's own seats, and one for which they have made the last move."""
    seats, lender = table.may_move(member, viewer), standing.last_lender(table)
    return [*seats, lender] if lender and table.game.acting in seats else seats


def undo(table: Table, member: Member, viewer: str) -> None:
    moves.undo(table, seats_to_undo(table, member, viewer))
