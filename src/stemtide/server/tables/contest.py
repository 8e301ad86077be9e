"""A team's table in a contest: its turn clock, its closing, and its return to being an ordinary table."""

from typing import Any

from stemtide.server.errors import TableError
from stemtide.server.protocol.tables import ContestEntry
from stemtide.server.tables import consent, moves, windows
from stemtide.server.tables.fallback import fallback_lines
from stemtide.server.tables.table import Table, now

_ACTING = ("action", "before-draw")
_GRACE_SHARE = 4  # a quarter of the clock


def _entry(table: Table) -> ContestEntry | None:
    return table.config.contest if table.is_sealed else None


def _update(table: Table, entry: ContestEntry, **changes: Any) -> None:
    if (changed := entry.but(**changes)) != entry:
        table.config = table.config.but(contest=changed)


def follow(old: Table, table: Table) -> None:
    """After any change: refuse play past the closing time, and keep the turn clock in step."""
    entry = _entry(table)
    if entry is None:
        return
    has_played = (old.phase, old.game.moves) != (table.phase, table.game.moves)
    if has_played and entry.closes_at is not None and entry.closes_at <= now():
        raise TableError(403, "contest-closed")
    _set_clock(table)


def _set_clock(table: Table) -> None:
    entry, game = _entry(table), table.game
    if entry is None or entry.turn_seconds is None:
        return
    state, whole = game.match.state, entry.turn_seconds * 1000
    if table.phase != "playing" or game.decider in game.opponents:
        _update(table, entry, turn_ends_at=None)
    elif entry.turn_ends_at is None or state.turn > entry.timed_turn:
        _update(table, entry, turn_ends_at=now() + whole, timed_turn=state.turn, had_grace=False)
    elif not entry.had_grace and not game.match.undoable and state.waiting() not in _ACTING:
        # Nobody could have thought about this choice before the cards forced it.
        least = now() + whole // _GRACE_SHARE
        if least > entry.turn_ends_at:
            _update(table, entry, turn_ends_at=least, had_grace=True)


def _is_overdue(table: Table) -> bool:
    entry = _entry(table)
    return entry is not None and entry.turn_ends_at is not None and entry.turn_ends_at <= now()


def run_out(table: Table) -> None:
    """If the turn's time is up, do as little as the rules allow until there is time again."""
    if not _is_overdue(table):
        return
    table.announce("time-up", seat=table.game.acting)
    consent.end_requests_of(table, list(table.config.seats))
    while _is_overdue(table):
        if windows.is_open(table):
            for seat in table.config.seats:
                windows.decline(table, seat)
            moves.settle(table)
        else:
            moves.play_lines(table, fallback_lines(table, table.game.decider))
        _set_clock(table)


def give_back(table: Table, lost: int) -> None:
    """Add the milliseconds in which the server was not running, up to a whole turn's time."""
    entry = _entry(table)
    if entry and entry.turn_seconds and entry.turn_ends_at is not None:
        _update(table, entry, turn_ends_at=min(entry.turn_ends_at + lost, now() + entry.turn_seconds * 1000))


def stop(table: Table) -> Table:
    """Let nobody play on, so that another team's table can be unsealed. Returns the table as it stands."""
    if entry := _entry(table):
        closes_at = min(entry.closes_at or now(), now())
        _update(table, entry, closes_at=closes_at, turn_seconds=None, turn_ends_at=None)
    return table


def unseal(table: Table, club: str | None) -> None:
    """A finished game becomes the club's only now. An unfinished one may go on, but its cards are known."""
    entry = _entry(table)
    if entry is None:
        return
    _update(table, entry, open=False)
    if table.phase == "over":
        table.game = table.game.draft()
        table.game.version += 1  # its log now tells what was hidden
        table.config = table.config.but(club=club)
        table.announce("contest-ended")
    else:
        table.config = table.config.but(known=True, source="again")
        table.announce("contest-closed")
