"""Opens a new table: from options, a file, a shared deal or a finished table."""

from functools import partial

from stemtide.core.match import Match, start
from stemtide.server.commanding import run_command
from stemtide.server.deals import shared
from stemtide.server.errors import TableError
from stemtide.server.limits import Caller
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.tables import NewTable, SettingsChange
from stemtide.server.store import clubs
from stemtide.server.tables import setup
from stemtide.server.tables.commands import Join
from stemtide.server.tables.config import Source
from stemtide.server.tables.importing import GameFile, read_file
from stemtide.server.tables.table import Table


async def create(lobby: Lobby, caller: Caller, body: NewTable, file: GameFile | None = None) -> LiveTable:
    if body.online and body.same_deal is not None:
        old = await lobby.finished(body.same_deal, caller)
        member = old.member(caller.player_id).id
        if old.config.online and (member == old.config.host or old.held_by(member)):
            async with lobby.making_once:  # two friends may ask at once
                return await _sequel(lobby, caller, body, await lobby.find(old.id, caller))
    if body.resume and body.deal is not None:
        async with lobby.making_once:  # two tabs may ask at once
            begun = await shared.unfinished_try(lobby.storage, body.deal, caller.player_id)
            return await _unfinished(lobby, begun or "", caller) or await _create(lobby, caller, body)
    return await _create(lobby, caller, body, file)


async def _sequel(lobby: Lobby, caller: Caller, body: NewTable, before: LiveTable) -> LiveTable:
    """The table at which a finished table's people play its deal again. All who ask get the same."""
    old = before.table
    name = body.name or old.member(caller.player_id).name
    if live := await _unfinished(lobby, old.config.sequel or "", caller):
        if live.table.find_member(caller.player_id) is None:  # they have left it meanwhile
            await run_command(lobby, live, caller, Join(name=name))
        return live
    kept = old.config.settings.model_dump(exclude={"locked"})
    settings = SettingsChange(**kept | body.settings.model_dump(exclude_unset=True))
    live = await _create(lobby, caller, body.model_copy(update={"name": name, "settings": settings}), old=old)

    def point_to_sequel(table: Table) -> None:
        table.config = table.config.but(sequel=live.table.id)
        table.announce("sequel", name=name)

    await (await lobby.find(old.id, caller)).change(point_to_sequel)
    return live


async def _unfinished(lobby: Lobby, table_id: str, caller: Caller) -> LiveTable | None:
    live = await lobby.load_if_whole(table_id, caller)
    return None if live is None or live.table.phase == "over" else live


async def _create(
    lobby: Lobby, caller: Caller, body: NewTable, file: GameFile | None = None, old: Table | None = None
) -> LiveTable:
    body = await _in_club(lobby, caller, body, old)
    await lobby.check_room(caller, len(file.data) if file else 0)
    match, known, source = await _match_for(lobby, caller, body, file)
    fixed = file is not None or body.same_deal is not None or body.deal is not None
    table = setup.open_table(caller.player_id, match, body, known=known, fixed=fixed, source=source)
    if old is not None:
        setup.seat_as_before(table, old, with_bots="bots" not in body.model_fields_set)
    return await lobby.add(table, caller)


async def _in_club(lobby: Lobby, caller: Caller, body: NewTable, old: Table | None) -> NewTable:
    """Only a member can open a table in a club. A sequel stays in it if any of its players is one."""
    if body.club is not None:
        if not body.online:
            raise TableError(422, "club-online")
        member = await lobby.storage.read(clubs.member_of, body.club, caller.player_id)
        return body.model_copy(update={"name": body.name or member.name})
    if old is None or (club := old.config.club) is None or "club" in body.model_fields_set:
        return body
    seated = [each.player_id for each in old.members() if old.held_by(each.id)]
    stays = await lobby.storage.read(clubs.has_any_of, club, [caller.player_id, *seated])
    return body.model_copy(update={"club": club}) if stays else body


async def _match_for(
    lobby: Lobby, caller: Caller, body: NewTable, file: GameFile | None
) -> tuple[Match, bool, Source | None]:
    """The match, whether anybody may know its cards, and where it is from unless it was chosen."""
    if file is not None:
        match = await lobby.replay(partial(read_file, file.data, follow=file.follow))
        return match, True, "cardboard" if match.is_followed() else None
    described = bool(body.model_fields_set & {"game", "options"})
    if sum([described, body.deal is not None, body.same_deal is not None]) > 1:
        raise TableError(422, "deal-alone")
    if body.deal is not None:
        match, source = await shared.deal_for(lobby.storage, body.deal, caller.player_id)
        return match, True, source
    if body.same_deal is not None:
        old = await lobby.finished(body.same_deal, caller)
        if old.game.is_followed:
            raise TableError(422, "on-cardboard")
        match = start(old.game.match.origin.under_current_rules())
        return match, True, None if old.kind == "chosen" else "again"
    return *setup.deal(body.game, body.options), None
