"""What members can see and do in a club."""

import asyncio
import secrets
from contextlib import suppress
from itertools import islice

from stemtide.server import commanding
from stemtide.server.clubs import scores
from stemtide.server.errors import TableError
from stemtide.server.limits import CLUB_MEMBERS, CLUB_SEASONS, CLUBS_OF_A_PLAYER, NOTE_BYTES, Caller
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.players.names import checked_name, look_alike
from stemtide.server.protocol import clubs as protocol
from stemtide.server.store import club_games, contests
from stemtide.server.store import clubs as stored
from stemtide.server.store.clubs import Membership
from stemtide.server.store.pruning import days_ago
from stemtide.server.store.storage import Change
from stemtide.server.store.times import timestamp
from stemtide.server.tables import handover
from stemtide.server.tables.commands import Join
from stemtide.server.tables.table import Table

_PAGE = 20  # games
_GAMES_A_REQUEST = 50
_MOST_FOR_SCORES = 200  # well within a burst, or they could not be read at all


class _SitDown(Join):
    """Join a table, and in its lobby take the first empty seat."""

    def run(self, table: Table, player_id: str) -> None:
        if table.find_member(player_id) is None:
            super().run(table, player_id)
        member = table.member(player_id)
        empty = [name for name, seat in table.config.seats.items() if not seat.player]
        if empty and table.phase == "lobby" and not table.held_by(member.id):
            handover.give_seat(table, member, empty[0], member.id, None)


def _title(words: str | None) -> str | None:
    try:
        return words and checked_name(words)
    except TableError:
        raise TableError(422, "club-title-needed") from None


class Clubs:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._storage = lobby, lobby.storage
        self._changing = asyncio.Lock()  # so that what a change has checked still holds when it is stored

    async def member(self, club_id: str, caller: Caller) -> Membership:
        return await self._storage.read(stored.member_of, club_id, caller.player_id)

    async def _organiser(self, club_id: str, caller: Caller) -> Membership:
        member = await self.member(club_id, caller)
        member.check_organiser()
        return member

    async def _present(self, club_id: str) -> dict[int, str]:
        members = await self._storage.read(stored.members, club_id)
        return {each.number: each.name for each in members if not each.gone}

    async def _write(self, change: Change, caller: Caller, rows: int = 0) -> None:
        """The caller pays for so many new rows."""
        meters = self._lobby.meters
        meters.talk.spend(f"{caller.who} clubs")
        if rows:
            meters.check_room(caller)
            await self._lobby.check_disk()
            meters.store(caller.address, rows * NOTE_BYTES)
        self._lobby.directory.check(caller)
        await self._storage.write(change)

    async def _check_may_join_another(self, caller: Caller) -> None:
        if len(await self._storage.read(stored.of_player, caller.player_id)) >= CLUBS_OF_A_PLAYER:
            raise TableError(429, "club-too-many", most=CLUBS_OF_A_PLAYER)

    # Reading

    async def show(self, club_id: str, caller: Caller) -> protocol.Club:
        member = await self.member(club_id, caller)
        if member.visited < days_ago(1):
            with suppress(TableError):  # the page can be read on a full disk too
                await self._storage.write(stored.visit(club_id, member.number, timestamp()))
            member = await self.member(club_id, caller)
        return await self._storage.survey(
            lambda db: protocol.Club(
                id=club_id,
                title=member.title,
                you=member.number,
                organiser=member.organiser,
                members=stored.members(db, club_id),
                seasons=stored.seasons(db, club_id),
                contests=contests.of_club(db, club_id),
                tables=club_games.unfinished(db, club_id, caller.player_id),
            )
        )

    async def invitation(self, club_id: str, key: str) -> protocol.ClubInvitation:
        title = await self._storage.read(stored.invited_to, club_id, key)
        return protocol.ClubInvitation(title=title, members=len(await self._present(club_id)))

    async def scores(self, club_id: str, caller: Caller, season: int | None) -> protocol.ClubScores:
        await self.member(club_id, caller)
        count = await self._storage.read(club_games.count, club_id)
        self._lobby.meters.request(caller, min(count // _GAMES_A_REQUEST, _MOST_FOR_SCORES))
        return await self._storage.survey(lambda db: scores.summed(club_games.alike(db, club_id, season)))

    async def history(
        self, club_id: str, caller: Caller, season: int | None, before: int | None
    ) -> protocol.ClubHistory:
        await self.member(club_id, caller)
        found = await self._storage.survey(
            lambda db: list(
                islice(club_games.history(db, club_id, caller.player_id, season, before), _PAGE + 1)
            )
        )
        games = [protocol.ClubGame(**fields, ranking=scores.ranking_of(played)) for played, fields in found]
        return protocol.ClubHistory(games=games[:_PAGE], more=len(games) > _PAGE)

    # Members

    async def found(self, caller: Caller, body: protocol.NewClub) -> str:
        club_id, title, name = secrets.token_urlsafe(12), _title(body.title) or "", checked_name(body.name)
        async with self._changing:
            await self._check_may_join_another(caller)
            self._lobby.meters.new_table(caller, 0)
            await self._write(
                stored.founding(club_id, title, caller.player_id, name, timestamp()), caller, rows=3
            )
        return club_id

    async def join(self, club_id: str, caller: Caller, body: protocol.ClubEntry) -> None:
        async with self._changing:
            own = await self._storage.read(stored.find_member, club_id, caller.player_id)
            if own is None:
                await self._storage.read(stored.invited_to, club_id, body.key or "")
                await self._check_may_join_another(caller)
            name, others = checked_name(body.name), await self._present(club_id)
            others.pop(own.number if own else 0, None)
            if own is None and len(others) >= CLUB_MEMBERS:
                raise TableError(429, "club-full", most=CLUB_MEMBERS)
            if taken := next((each for each in others.values() if look_alike(each, name)), None):
                raise TableError(409, "club-name-taken", name=taken)
            await self._write(
                stored.joining(club_id, caller.player_id, name, timestamp()), caller, rows=own is None
            )

    async def remove(self, club_id: str, caller: Caller, number: int) -> None:
        async with self._changing:
            own, present = await self.member(club_id, caller), await self._present(club_id)
            if number != own.number:
                own.check_organiser()
            if number not in present:
                raise TableError(409, "club-no-member")
            if len(present) > 1:
                await self._write(stored.leaving(club_id, number, removed=number != own.number), caller)
            else:
                await self._close(club_id, caller)

    # The organiser

    async def configure(self, club_id: str, caller: Caller, body: protocol.ClubChange) -> None:
        async with self._changing:
            await self._organiser(club_id, caller)
            if body.organiser is not None and body.organiser not in await self._present(club_id):
                raise TableError(409, "club-no-member")
            change = stored.changing(club_id, _title(body.title), _title(body.season), body.organiser)
            await self._write(change, caller)

    async def renew_link(self, club_id: str, caller: Caller) -> None:
        async with self._changing:
            await self._organiser(club_id, caller)
            await self._write(stored.new_key(club_id), caller)

    async def begin_season(self, club_id: str, caller: Caller, body: protocol.NewSeason) -> None:
        async with self._changing:
            await self._organiser(club_id, caller)
            current = (await self._storage.read(stored.seasons, club_id))[0].number
            if body.ending != current:
                raise TableError(409, "club-old-season")
            if current >= CLUB_SEASONS:
                raise TableError(429, "club-too-many-seasons", most=CLUB_SEASONS)
            await self._write(
                stored.new_season(club_id, current + 1, _title(body.title), timestamp()), caller, rows=1
            )

    async def close(self, club_id: str, caller: Caller) -> None:
        async with self._changing:
            await self._organiser(club_id, caller)
            await self._close(club_id, caller)

    async def _close(self, club_id: str, caller: Caller) -> None:
        await self._write(stored.closing(club_id), caller)
        await self._lobby.release_from_closed_clubs()

    # Tables

    async def _table(self, club_id: str, table_id: str, caller: Caller) -> LiveTable:
        if not await self._storage.read(club_games.has_table, club_id, table_id):
            raise TableError(404, "club-no-table")
        return await self._lobby.find(table_id, caller)

    async def sit_down(
        self, club_id: str, table_id: str, caller: Caller, body: protocol.SittingDown
    ) -> LiveTable:
        member = await self.member(club_id, caller)
        live = await self._table(club_id, table_id, caller)
        await commanding.run_command(
            self._lobby, live, caller, _SitDown(name=member.name, **body.model_dump())
        )
        return live

    async def release(self, club_id: str, table_id: str, caller: Caller) -> None:
        def make_private(table: Table) -> None:
            if table.phase == "over":
                raise TableError(404, "club-no-table")
            table.config = table.config.but(club=None)
            table.announce("club-released", name=organiser.name)

        organiser = await self._organiser(club_id, caller)
        await (await self._table(club_id, table_id, caller)).change(make_private, caller.address)
