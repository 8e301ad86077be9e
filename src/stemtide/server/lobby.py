"""Opens, finds and saves tables."""

import secrets
from functools import lru_cache
from typing import Any

from stemtide._api import games
from stemtide._api.records import read_either, read_record, typed_position, write_record
from stemtide._api.texts import decode
from stemtide.core.match import Match, start
from stemtide.core.names import squash
from stemtide.messages.errors import InvalidInput
from stemtide.server.errors import TableError
from stemtide.server.storage import Saved, Seat, Storage, Stored
from stemtide.server.table import Table, new_version, summarise

# Showing a table and then moving at it replay the same record.
_replayed = lru_cache(maxsize=64)(read_record)


def _with_confirm(position: dict[str, Any]) -> Match:
    """Set up a position that has been checked, with the End turn window that every table has."""
    facts = {squash(key): value for key, value in position.items()}
    options = {squash(key): value for key, value in (facts.get("options") or {}).items()}
    return games.set_up({**facts, "options": {**options, "confirm": True}})


class Lobby:
    """`holder` is always the hash of a browser's token."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def deal(self, holder: str, game: str, options: dict[str, object]) -> Table:
        return self._open(holder, games.deal(game, {**options, "confirm": True}))

    def deal_again(self, holder: str, table_id: str) -> Table:
        return self._go_on_from(holder, start(self.finished(holder, table_id).match.origin))

    def open_file(self, holder: str, data: bytes) -> Table:
        text = decode(data)
        match, typed = read_either(text), typed_position(text)
        return self._go_on_from(holder, _with_confirm(typed) if isinstance(typed, dict) else match)

    def _go_on_from(self, holder: str, match: Match) -> Table:
        if match.state.part:
            match.undo()
        position = match.rules.write_position(match.state)
        if not position["options"]["confirm"] and not match.state.is_over():
            # Its moves were made without the End turn window, so they cannot be replayed with it.
            match = _with_confirm(position)
        return self._open(holder, match)

    def _open(self, holder: str, match: Match) -> Table:
        saved = Saved(new_version(), write_record(match), [], summarise(match))
        stored = Stored(
            secrets.token_urlsafe(9), holder, saved, [Seat(each, holder) for each in match.seats()]
        )
        self.storage.create(stored)
        return Table(stored, match, holder)

    def find(self, holder: str, table_id: str, version: int | None = None) -> Table:
        stored = self.storage.find(table_id, holder)
        if version is not None and version != stored.saved.version:
            raise TableError(409, "stale")
        try:
            match = _replayed(str(stored.saved.record))
        except InvalidInput:
            # The reason stays unsaid, since it may quote a secret.
            raise TableError(422, "damaged") from None
        return Table(stored, match.copy(), holder)

    def finished(self, holder: str, table_id: str) -> Table:
        table = self.find(holder, table_id)
        if not table.match.state.is_over():
            raise TableError(403, "not-over")
        return table

    def save(self, table: Table) -> None:
        replaced = table.version
        self.storage.save(table.id, replaced, table.next_version())
