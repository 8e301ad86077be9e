"""Notes that are pinned to places. Only the seats of the writer's camp are sent them."""

import secrets

from stemtide.core.fields import Field
from stemtide.server.errors import TableError
from stemtide.server.limits import MOST_NOTES
from stemtide.server.players.names import plain
from stemtide.server.protocol.tables import Note
from stemtide.server.tables.config import Member
from stemtide.server.tables.table import Table
from stemtide.server.tables.talk import teamwork_of


def notes_for(table: Table, viewer: str | None) -> list[Note]:
    if viewer is None or not table.traces.notes:
        return []
    return list(table.traces.notes.get(table.game.camp(viewer), ()))


def _put(table: Table, viewer: str, notes: list[Note]) -> None:
    table.traces = table.traces.but(notes={**table.traces.notes, table.game.camp(viewer): tuple(notes)})


def pin(table: Table, member: Member, viewer: str | None, place: str, text: str) -> None:
    table.check_playing()
    if viewer is None:
        raise TableError(403, "no-seat")
    place = Field(place, "place").choice(teamwork_of(table).places)
    if not (words := plain(text)):
        raise TableError(422, "note-empty")
    others = [each for each in notes_for(table, viewer) if (each.member, each.place) != (member.id, place)]
    if len(others) >= MOST_NOTES:
        raise TableError(429, "too-many-notes", most=MOST_NOTES)
    turn = table.game.match.state.turn
    note = Note(id=secrets.token_hex(6), member=member.id, place=place, text=words, turn=turn)
    _put(table, viewer, [*others, note])


def erase(table: Table, viewer: str | None, note_id: str) -> None:
    notes = notes_for(table, viewer)
    if viewer is None or all(each.id != note_id for each in notes):
        raise TableError(409, "no-note")
    _put(table, viewer, [each for each in notes if each.id != note_id])
