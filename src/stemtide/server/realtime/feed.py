"""What one socket has been sent, and so what it must be sent next."""

from typing import cast

from stemtide.server.projection.snapshot import Projection, differences, log_of
from stemtide.server.projection.talk import chat_for
from stemtide.server.protocol.tables import ConfigFields, LogChange, Snapshot, TableFrame, UpdateFrame
from stemtide.server.tables.game import log_for
from stemtide.server.tables.table import Table, now


class Feed:
    """An update is the difference between two snapshots. A change that this member cannot see makes none."""

    def __init__(self, player_id: str, seat: str | None, *, for_page: bool) -> None:
        self.player_id = player_id
        self.seat = seat
        self.for_page = for_page
        self._sent: tuple[Table, ConfigFields, Snapshot] | None = None
        self._log_length = 0

    def look(self, seat: str | None) -> None:
        self.seat, self._sent = seat, None

    def next_frame(self, table: Table, projection: Projection) -> TableFrame | UpdateFrame | None:
        sent = self._sent
        if sent is not None and sent[0] is table:
            return None
        member, sides = table.member(self.player_id), table.game.sides
        seat = table.config.seats.get(self.seat or "")
        viewer = table.viewer(member, self.seat if seat is not None and seat.member == member.id else None)
        if table.config.dealt:
            self.seat = viewer  # a shared screen must not follow the game into another side's view
        snapshot = projection.snapshot(table, member, viewer, for_page=self.for_page)
        self._sent = table, projection.config, snapshot
        if sent is None or sent[0].game.sides.get(sent[2]["seat"] or "") != sides.get(viewer or ""):
            frame: TableFrame = {"type": "table", **projection.whole(table, snapshot)}
            self._log_length = len(frame["log"])
            return frame
        old, config, shown = sent
        update: UpdateFrame = {"type": "update", "now": now()}
        is_same_viewer = shown["seat"] == viewer
        before, view = shown["view"], snapshot["view"]
        is_new = before and view and view is not before and before.keys() == view.keys()
        if self.for_page and is_same_viewer and is_new:
            shown = {**shown, "view": view}
            if patch := projection.view_patch(old.game, table.game, viewer):
                update["view_patch"] = patch
        changes = differences(shown, snapshot)
        if config is not projection.config:
            changes |= differences(config, projection.config)
        if shown["version"] != snapshot["version"] or not is_same_viewer:
            update = {**update, **self._log_change(old, shown["seat"], table, viewer)}
        if table.chat is not old.chat:
            said = max((entry.n for entry in chat_for(old, viewer)[-1:]), default=0)
            if news := [entry for entry in chat_for(table, viewer) if entry.n > said]:
                update["chat"] = news
        return cast("UpdateFrame", update | changes) if changes or "chat" in update else None

    def _log_change(self, old: Table, was: str | None, table: Table, viewer: str | None) -> LogChange:
        before, entries, over = old.game.entries, table.game.entries, table.is_revealed
        common = min(len(before), len(entries)) if old.config.dealt else 0
        while common and before[common - 1] is not entries[common - 1]:
            common -= 1
        news = log_for(entries[common:], viewer, over=over) if old.config.dealt else []
        if old.config.dealt and common == len(before) and was == viewer and not over:
            start, log = self._log_length, news
        else:
            had, log = log_of(old, was), log_of(table, viewer)
            pairs = zip(had, log[: len(log) - len(news)], strict=False)
            start = next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(had), len(log) - len(news)))
            log = log[start:]
        if not log and start == self._log_length:
            return {}
        self._log_length = start + len(log)
        return {"log_from": start, "log": log, "fresh": len(news)}
