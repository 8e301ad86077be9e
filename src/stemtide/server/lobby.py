"""Opens, finds and saves tables."""

import secrets
from functools import lru_cache

from stemtide._api import games
from stemtide._api.records import read_record, write_record
from stemtide.core.match import Match, start
from stemtide.messages.errors import InvalidInput
from stemtide.server.errors import TableError
from stemtide.server.importing import read_file
from stemtide.server.storage import Saved, Seat, Storage, Stored
from stemtide.server.table import Table, new_version, summarise

# Showing a table and then moving at it replay the same record.
_replayed = lru_cache(maxsize=64)(read_record)


class Lobby:
    """`holder` is always the hash of a browser's token."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def deal(self, holder: str, game: str, options: dict[str, object]) -> Table:
        return self._open(holder, games.deal(game, {**options, "confirm": True}))

    def deal_again(self, holder: str, table_id: str) -> Table:
        return self._open(holder, start(self.finished(holder, table_id).match.origin))

    def open_file(self, holder: str, data: bytes) -> Table:
        return self._open(holder, read_file(data))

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
