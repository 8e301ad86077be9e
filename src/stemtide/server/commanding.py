"""Runs a member's command at a table, with the checks that need the database or a bot."""

from functools import partial

from stemtide.server.errors import TableError
from stemtide.server.limits import Caller
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.tables import PointFrame
from stemtide.server.store import participation
from stemtide.server.store import tables as stored_tables
from stemtide.server.tables import seating
from stemtide.server.tables.commands import Choosing, Command, Consulting, Join, Point
from stemtide.server.tables.table import Table

_CONSULTATIONS = 3


async def run_command(lobby: Lobby, live: LiveTable, caller: Caller, command: Command) -> None:
    player_id, before = caller.player_id, live.table
    if command.is_talk:
        lobby.meters.talk.spend(f"{player_id} {live.table.id}")
    if isinstance(command, Consulting):
        await _consult(lobby, live, caller, command)
    elif isinstance(command, Join):
        await _join(lobby, live, caller, command)
    else:
        await live.change(partial(command.run, player_id=player_id), caller.address)
    lobby.note_command(player_id, before)
    if isinstance(command, Choosing):
        live.note_choosing(live.table.member(player_id).id, on=command.on)
    elif isinstance(command, Point):
        member = live.table.member(player_id).id
        live.broadcast(encode(PointFrame(type="point", member=member, place=command.place)))


async def _join(lobby: Lobby, live: LiveTable, caller: Caller, command: Join) -> None:
    player_id = caller.player_id
    theirs, yours = await lobby.storage.read(participation.spoiled_by_joining, live.table, player_id)
    later = await lobby.storage.read(participation.shows_unseen_deal, live.table, player_id)

    def join(table: Table) -> None:
        lobby.directory.check(caller)
        is_new = table.find_member(player_id) is None
        command.run(table, player_id)  # first, so that nobody is warned who could not join anyway
        if is_new and (theirs or yours) and not command.spoil:
            code = "spoils-both" if theirs and yours else "spoils-theirs" if theirs else "spoils-yours"
            raise TableError(409, code)
        if is_new and later and command.key is None and not command.spoil:
            raise TableError(409, "spoils-later")
        if is_new and theirs:
            code = "try-spoiled" if table.config.dealt else "try-at-risk"
            table.announce(code, name=table.member(player_id).name)

    await live.change(join, caller.address)
    member = live.table.member(player_id).id
    live.saw(member)
    live.expect([member], lobby.limits.away_seconds)


async def _consult(lobby: Lobby, live: LiveTable, caller: Caller, command: Consulting) -> None:
    """Have a bot reply, and again if a person has moved meanwhile. The table's bots wait so long."""
    player_id = caller.player_id
    live.consultations += 1
    try:
        asked = None
        for _attempt in range(_CONSULTATIONS):
            question = command.question(live.table, *command.sender(live.table, player_id))
            if question is None or question == asked:
                break
            if asked is None:
                lobby.meters.hints.spend(f"{live.table.id} {player_id}")
            command.hear(await lobby.advisers.reply(live.queue, asked := question))
        await live.change(partial(command.run, player_id=player_id), caller.address)
    finally:
        live.consultations -= 1


async def delete_or_leave(lobby: Lobby, table_id: str, caller: Caller) -> None:
    player_id = caller.player_id
    hosts = await lobby.storage.read(stored_tables.is_host, table_id, player_id)
    if hosts is None:
        raise TableError(404, "not-found")
    try:
        live = await lobby.find(table_id, caller)
    except TableError as error:
        if error.code != "table.damaged":
            raise
        await lobby.storage.write(
            stored_tables.deletion(table_id) if hosts else stored_tables.member_deletion(table_id, player_id)
        )
        return
    if live.table.is_sealed and live.table.config.dealt:
        raise TableError(409, "contest-keeps")
    if live.table.member(player_id).id == live.table.owner:
        await lobby.delete(live)
    else:
        await live.change(lambda table: seating.leave(table, table.member(player_id)))
