"""A table as rows: what a change writes, and how the table is read back."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from stemtide._api.records import read_record, write_header
from stemtide.core.match import Deal
from stemtide.messages.errors import InvalidInput
from stemtide.server.errors import TableError
from stemtide.server.limits import CHAT_KEPT
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.tables import ChatEntry, StoredSummary
from stemtide.server.store import club_games, contests, listing, participation
from stemtide.server.store.schema import TABLE_ROWS
from stemtide.server.store.storage import Change, Row
from stemtide.server.store.times import timestamp
from stemtide.server.tables import windows
from stemtide.server.tables.config import TableConfig
from stemtide.server.tables.conversation import SILENCE, Conversation
from stemtide.server.tables.game import TableGame
from stemtide.server.tables.move_details import details_of
from stemtide.server.tables.pending import NOTHING_PENDING, PendingState
from stemtide.server.tables.table import Table
from stemtide.server.tables.traces import NO_TRACES, Traces

# Estimates of what the file gains. They include what comes later: results, and the review's analysis.
_TABLE_BYTES, _MEMBER_BYTES, MOVE_BYTES, _ROW_BYTES = 8000, 1500, 200, 50
_LARGEST_IN_PAGE, _PAGE_BYTES = 1000, 4096  # SQLite gives a longer row of the chat an overflow page
_PUT_GAME = """INSERT INTO games VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET facts = excluded.facts, opening = excluded.opening"""
_PUT_FORMER = "REPLACE INTO former_members VALUES (?, ?, ?, ?)"
# REPLACE would move the row, and so write its old page, its new page and the index.
_PUT_PROGRESS = """INSERT INTO progress VALUES {} ON CONFLICT (id) DO UPDATE SET
    played = excluded.played, updated = excluded.updated, summary = excluded.summary, state = excluded.state,
    position = excluded.position"""


class _State(TypedDict, total=False):
    """The column `progress.state`."""

    version: int
    unseen: int
    marks: list[int]
    shown: list[str]  # the hidden hands that the player in turn may see
    moment: PendingState
    talk: Conversation
    traces: Traces


_STATE = TypeAdapter(_State)


def change_between(old: Table | None, new: Table) -> Change:
    """What to write. It also sets `new.updated`, unless some member may not know of the change."""
    change, game, match = Change(), new.game, new.game.match
    same_start = old is not None and old.game.match.origin is match.origin
    if old is None or old.game.version != game.version or (old.config, old.chat) != (new.config, new.chat):
        new.updated = timestamp()
    # An earlier release's opening does not yet say at which move its rules end.
    outdated = old is not None and match.origin.old_revision and len(old.game.moves) == match.origin.old_moves
    if old is None or not same_start or outdated or old.config is not new.config:
        config = new.config.model_dump_json()
        if same_start and not outdated:
            change.statements.append(("UPDATE games SET facts = ? WHERE id = ?", (config, new.id)))
        else:
            opening = write_header(match.origin, len(game.moves))
            expires = isinstance(match.origin, Deal) and not game.moves and not game.is_followed
            change.statements.append((_PUT_GAME, (new.id, config, opening, new.updated, expires)))
            change.added += len(opening)
        change.statements.append(("DELETE FROM members WHERE id = ?", (new.id,)))
        members = [(new.id, each.player_id, each.id == new.owner) for each in new.members()]
        change.rows["REPLACE INTO members VALUES {}"] = members
        change.statements += _departures(old, new)
        newcomers = new.config.by_player.keys() - (old.config.by_player.keys() if old else set())
        change.added += _MEMBER_BYTES * len(newcomers) + (0 if old else _TABLE_BYTES)
    kept = _in_common(old.game.moves, game.moves) if old is not None and same_start else 0
    added = enumerate(map(details_of, game.moves[kept:]), kept)
    change.rows["REPLACE INTO moves VALUES {}"] = [
        (new.id, n, move.line, new.config.seats[move.seat].player if same_start else "") for n, move in added
    ]
    change.added += MOVE_BYTES * (len(game.moves) - kept)
    # The position lets the game go on even if a corrected rule forbids one of its moves.
    position = match.rules.write_position(match.state)
    summary = _summarise(new, position)
    state = _State(
        version=game.version,
        unseen=game.unseen,
        marks=game.marks,
        shown=game.shown_hands(),
    )
    if new.pending is not NOTHING_PENDING:
        state["moment"] = new.pending
    if new.talk is not SILENCE:
        state["talk"] = new.talk
    if new.traces is not NO_TRACES:
        state["traces"] = new.traces
    columns = listing.column(new, summary), encode(state).decode(), encode(position).decode()
    change.rows[_PUT_PROGRESS] = [(new.id, len(game.moves), new.updated, *columns)]
    change.rewritten = sum(map(len, columns))
    change.statements += participation.statements(old, new, summary)
    change.statements += club_games.statements(old, new, summary)
    change.statements += contests.statements(old, new, summary)
    if old is None or old.chat is not new.chat:
        _add_chat(change, new, old.chat[-1].n if old is not None and old.chat else 0)
    return change


def _departures(old: Table | None, new: Table, heir_id: str | None = None) -> participation.Statements:
    """Note who is no longer a member. If two members have become one, that one has made the moves of both."""
    written: participation.Statements = []
    for each in old.config.members.values() if old else ():
        player_id, now = heir_id or each.player_id, new.config.members.get(each.id)
        if now is None and (heir := new.find_member(player_id)):
            inherit = "UPDATE moves SET player = ? WHERE id = ? AND player = ?"
            written.append((inherit, (heir.id, new.id, each.id)))
        if now is None or (now.gone and not each.gone):
            written.append((_PUT_FORMER, (new.id, each.id, player_id, each.name)))
    return written


def inheritance(old: Table, new: Table, heir_id: str) -> Change:
    """The same, after two players have become the one with this id."""
    return Change(_departures(old, new, heir_id))


def chat_rewritten(table: Table) -> Change:
    _add_chat(change := Change(), table, 0)
    return change


def _add_chat(change: Change, table: Table, stored: int) -> None:
    entries = [(table.id, each.n, each.model_dump_json()) for each in table.chat if each.n > stored]
    change.rows["REPLACE INTO chat VALUES {}"] = entries
    sizes = [_ROW_BYTES + len(entry.encode()) for *_, entry in entries]
    change.added += sum(size + _PAGE_BYTES * (size > _LARGEST_IN_PAGE) for size in sizes)
    if len(table.chat) == CHAT_KEPT:
        change.statements.append(
            ("DELETE FROM chat WHERE id = ? AND number < ?", (table.id, table.chat[0].n))
        )


def _in_common(old: list[int], new: list[int]) -> int:
    count = min(len(old), len(new))
    while old[:count] != new[:count]:
        count -= 1
    return count


def _summarise(table: Table, position: dict[str, Any]) -> StoredSummary:
    dealt = table.config.dealt
    if dealt:
        roles = [each["role"] for each in position["players"]]
    else:
        roles = [seat.role for seat in table.config.seats.values()]
    return {
        "game": table.game_id,
        "options": table.options(),
        "roles": [role for role in roles if role],
        "turn": table.game.match.state.turn if dealt else 0,
        "result": table.game.result() if dealt else None,
        "online": table.config.online,
        "phase": table.phase,
        "known": table.config.known,
        "kind": table.kind,
        "damaged": False,
    }


def deletion(table_id: str) -> Change:
    return Change([(f"DELETE FROM {name} WHERE id = ?", (table_id,)) for name in TABLE_ROWS])  # noqa: S608


def member_deletion(table_id: str, player_id: str) -> Change:
    return Change([("DELETE FROM members WHERE id = ? AND holder = ?", (table_id, player_id))])


@dataclass(frozen=True)
class Stored:
    id: str
    row: Row
    lines: list[str]
    chat: list[str]

    def record(self) -> str:
        _, _, opening, _, _, position = self.row
        return "\n".join([str(opening), "", *self.lines, "", f"position: {position}"])


def fetch(db: sqlite3.Connection, table_id: str) -> Stored:
    row = db.execute(
        "SELECT played, facts, opening, updated, state, position FROM games LEFT JOIN progress USING (id)"
        " WHERE id = ?",
        (table_id,),
    ).fetchone()
    if row is None:
        raise TableError(404, "not-found")
    lines = db.execute(
        "SELECT line FROM moves WHERE id = ? AND number < ? ORDER BY number", (table_id, row[0])
    )
    chat = db.execute("SELECT entry FROM chat WHERE id = ? ORDER BY number", (table_id,))
    return Stored(table_id, row, [str(line) for (line,) in lines], [entry for (entry,) in chat])


def restore(stored: Stored) -> tuple[Table, bool]:
    """The table, and whether it replayed. After a corrected rule it may open at its position instead."""
    played, config, _, updated, state, _ = stored.row
    try:
        game = TableGame(read_record(stored.record()))
        table = Table(stored.id, TableConfig.model_validate_json(config), game, str(updated))
        seats, members = table.config.seats, table.config.members
        named = {table.config.host, table.owner, *[seat.member or seat.kept_for for seat in seats.values()]}
        if list(seats) != list(game.sides) or named - {None, *members}:
            raise TableError(422, "damaged")
    except (InvalidInput, ValidationError):
        # The reason is left out, since it may quote a secret.
        raise TableError(422, "damaged") from None
    intact = len(game.moves) == played
    # The game can go on without the rest.
    with suppress(ValidationError):
        progress = _STATE.validate_json(state)
        for seat in game.unshown.keys() & progress.get("shown", []):
            game.show(seat)
        game.version, game.unseen = progress.get("version", 0), progress.get("unseen", 0)
        if intact:
            game.marks, table.pending = progress.get("marks", []), progress.get("moment", NOTHING_PENDING)
        table.talk, table.traces = progress.get("talk", SILENCE), progress.get("traces", NO_TRACES)
        if not intact:  # its log begins anew
            table.talk = SILENCE.but(chatted=table.talk.chatted)
    for entry in stored.chat:
        with suppress(ValidationError):
            table.chat = (*table.chat, ChatEntry.model_validate_json(entry))
    windows.restart_clocks(table)
    return table, intact


def is_host(db: sqlite3.Connection, table_id: str, player_id: str) -> bool | None:
    """Whether the token opened the table, or None if it is no member."""
    row = db.execute("SELECT host FROM members WHERE id = ? AND holder = ?", (table_id, player_id)).fetchone()
    return None if row is None else bool(row[0])


def count_hosted(db: sqlite3.Connection, player_id: str) -> int:
    return int(
        db.execute("SELECT count(*) FROM members WHERE holder = ? AND host", (player_id,)).fetchone()[0]
    )
