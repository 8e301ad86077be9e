"""What has happened since a member last looked, so that their page can replay it."""

from stemtide.core.match import start
from stemtide.server.projection.snapshot import log_of
from stemtide.server.protocol.days import Missed
from stemtide.server.tables.config import Member
from stemtide.server.tables.game import TableGame, log_for
from stemtide.server.tables.table import Table


def missed(table: Table, member: Member, viewer: str | None) -> Missed:
    game = table.game
    seen = table.traces.seen.get(member.id, len(game.moves))
    log_from = len(log_for(game.entries_before(seen), viewer, over=table.is_revealed))
    if log_from == len(log_of(table, viewer)):
        return Missed(log_from=log_from, view=None)
    match = start(game.match.origin)
    for move in game.moves[:seen]:
        match.play_legal(move)
    return Missed(log_from=log_from, view=TableGame(match).view(viewer))
