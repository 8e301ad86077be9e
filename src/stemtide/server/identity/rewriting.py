"""Changes many tables, in memory or on the disk, in one transaction."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from stemtide.server.errors import TableError
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.store import tables as stored_tables
from stemtide.server.store.storage import Change
from stemtide.server.tables import aftermath
from stemtide.server.tables.table import Table


@dataclass
class Rewrite:
    """Of tables that the lobby holds still. Those in `lives` are open."""

    lobby: Lobby
    lives: dict[str, LiveTable]
    change: Change = field(default_factory=Change)
    _drafts: dict[str, Table | None] = field(default_factory=dict)  # None for a table that is to go

    async def read(self, table_id: str) -> tuple[Table, bool] | None:
        """The table, and whether its rows are its own. None if it is gone or damaged."""
        if live := self.lives.get(table_id):
            return live.table, live.is_stored
        try:
            stored = await self.lobby.storage.read(stored_tables.fetch, table_id)
            return await self.lobby.replay(partial(stored_tables.restore, stored))
        except TableError as error:
            if error.code not in ("table.not-found", "table.damaged"):
                raise
            return None

    def edit(self, old: Table, edit: Callable[[Table], None], *, is_stored: bool) -> Table:
        draft = old.copy()
        edit(draft)
        aftermath.follow(old, draft)
        self.change += stored_tables.change_between(old if is_stored else None, draft)
        self._drafts[old.id] = draft
        return draft

    def delete(self, table_id: str) -> None:
        self.change += stored_tables.deletion(table_id)
        self._drafts[table_id] = None

    def unattended(self) -> list[str]:
        """The unfinished games over days that were changed, and whose bots and notices nothing has woken."""
        return [
            each.id
            for each in self._drafts.values()
            if each and each.id not in self.lives and each.is_over_days and each.phase == "playing"
        ]

    async def commit(self, first: Callable[[], None]) -> None:
        """Once all is on the disk, `first` runs, and then the open tables tell their members."""
        await self.lobby.storage.write(self.change)
        first()
        for table_id in self._drafts.keys() & self.lives.keys():
            if (draft := self._drafts[table_id]) is None:
                self.lobby.drop(table_id)
            else:
                self.lives[table_id].adopt(draft)
