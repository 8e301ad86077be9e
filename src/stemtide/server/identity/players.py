"""What a player can do about themselves. One such change runs at a time."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from stemtide.server.errors import TableError
from stemtide.server.identity.rewriting import Rewrite
from stemtide.server.limits import Allowance, Caller
from stemtide.server.lobby import Lobby
from stemtide.server.players import recovery
from stemtide.server.players.names import checked_name
from stemtide.server.protocol.identity import Me, Pairing
from stemtide.server.reviews.cache import ReviewCache
from stemtide.server.store import holdings, listing
from stemtide.server.store import players as stored
from stemtide.server.store import tables as stored_tables
from stemtide.server.store.storage import Change
from stemtide.server.tables import merging, seating

_NOTING_SECONDS = 300


def _strangers(devices: list[str]) -> dict[str, str]:
    return {device: secrets.token_hex(32) for device in devices}


class Players:
    """An `agent` is the caller's `User-Agent`."""

    def __init__(self, lobby: Lobby, reviews: ReviewCache) -> None:
        self._lobby, self._storage, self._directory = lobby, lobby.storage, lobby.directory
        self._reviews = reviews
        self._guesses = Allowance(lobby.limits.address_guesses)
        self._lock = asyncio.Lock()

    async def load(self) -> None:
        self._directory.players = await self._storage.read(stored.directory)

    async def keep_noting_uses(self) -> None:
        while True:
            await asyncio.sleep(_NOTING_SECONDS)
            await self.note_uses()

    async def note_uses(self) -> None:
        if used := self._directory.used.copy():
            with suppress(TableError):  # the storage has logged its fault
                await self._storage.write(stored.last_uses(used))
                self._directory.used = dict(self._directory.used.items() - used.items())

    async def show(self, caller: Caller, agent: str) -> Me:
        directory, now = self._directory, int(time.time())
        player_id, used = directory.player_of(caller.device), {caller.device: now}
        for device in await self._storage.read(stored.devices_of, player_id):
            if at := now if directory.is_connected(device) else directory.used.get(device):
                used[device] = at
        return await self._storage.survey(stored.profile, player_id, caller.device, agent, used)

    @asynccontextmanager
    async def _turn(self, caller: Caller) -> AsyncIterator[None]:
        async with self._lock:
            self._directory.check(caller)  # the device may have been removed while it waited
            yield

    async def store(self, caller: Caller, agent: str, change: Change) -> None:
        """Store something of a player's or a device's. The device is listed from then on."""
        async with self._turn(caller):
            change = stored.enrolment(caller.device, caller.player_id, agent) + change
            await self._lobby.check_disk()
            self._lobby.meters.store(caller.address, change.added)
            await self._storage.write(change)
            self._directory.players[caller.device] = caller.player_id

    async def rename(self, caller: Caller, agent: str, name: str) -> None:
        await self.store(caller, agent, stored.naming(caller.player_id, checked_name(name)))

    async def make_key(self, caller: Caller, agent: str) -> str:
        key = secrets.token_urlsafe(24)
        await self.store(caller, agent, stored.key_added(key, caller.player_id, int(time.time())))
        return key

    async def make_code(self, caller: Caller, agent: str) -> str:
        code = recovery.new_code()
        change = stored.code_replaced(recovery.canonical(code), caller.player_id, int(time.time()))
        await self.store(caller, agent, change)
        return code

    async def _owner_of_key(self, key: str) -> str:
        since = int(time.time()) - self._lobby.limits.key_seconds
        if owner := await self._storage.read(stored.owner_of, "key", key, since):
            return owner
        raise TableError(403, "me-bad-key")

    async def preview(self, caller: Caller, key: str) -> Pairing:
        owner, survey = await self._owner_of_key(key), self._storage.survey
        tables = await survey(listing.summaries, caller.player_id)
        return Pairing(
            name=await survey(stored.name_of, owner), done=owner == caller.player_id, tables=len(tables)
        )

    async def pair(self, caller: Caller, agent: str, key: str) -> None:
        async with self._turn(caller):
            await self._merge(caller, agent, await self._owner_of_key(key), stored.key_spent(key))

    async def recover(self, caller: Caller, agent: str, code: str) -> None:
        """A code is too long to be found by trying, so no limit on all addresses lets strangers block it."""
        async with self._turn(caller):
            if not self._guesses.has(caller.address, 1):
                raise TableError(429, "me-too-many-guesses")
            owner = await self._storage.read(stored.owner_of, "code", recovery.canonical(code), 0)
            if owner is None:
                self._guesses.charge(caller.address, 1)
                raise TableError(403, "me-bad-code")
            await self._merge(caller, agent, owner, Change())

    @asynccontextmanager
    async def _rewriting(self, *player_ids: str) -> AsyncIterator[tuple[Rewrite, list[set[str]]]]:
        """Hold the first player's tables still. Also gives each player's tables."""
        self._directory.changing = player_ids
        try:
            await self._storage.write(Change())  # any table that they have just joined is now on the disk
            found = [await self._storage.survey(holdings.tables_of, each) for each in player_ids]
            async with self._lobby.holding(found[0]) as lives:
                rewrite = Rewrite(self._lobby, lives)
                yield rewrite, found
        finally:
            self._directory.changing = ()
        await self._lobby.wake(rewrite.unattended())

    async def _merge(self, caller: Caller, agent: str, heir: str, also: Change) -> None:
        """The caller's player, with all their devices, becomes the heir."""
        player_id = caller.player_id
        if player_id == heir:
            return
        enrolment = stored.enrolment(caller.device, player_id, agent)
        self._lobby.meters.store(caller.address, enrolment.added)
        devices = {caller.device, *await self._storage.read(stored.devices_of, player_id)}
        async with self._rewriting(player_id, heir) as (rewrite, (own, heirs)):
            if await self._storage.read(holdings.are_rivals, player_id, heir):
                raise TableError(409, "me-rivals")
            rewrite.change = enrolment + also + holdings.merge(player_id, heir)
            # At any other table only an id changes, and the database does that without a replay.
            for table_id in rewrite.lives.keys() | (own & heirs):
                if found := await rewrite.read(table_id):
                    old, is_stored = found
                    edit = partial(merging.merge, player_id=player_id, heir_id=heir)
                    new = rewrite.edit(old, edit, is_stored=is_stored)
                    rewrite.change += stored_tables.inheritance(old, new, heir)
            await rewrite.commit(partial(self._directory.pair, devices, heir))
        self._reviews.pass_on(player_id, heir)

    async def remove_device(self, caller: Caller, public_id: str) -> None:
        """The links that it may have made go too. The recovery code stays: it is for lost devices."""
        player_id = caller.player_id
        async with self._turn(caller):
            devices = {caller.device, *await self._storage.read(stored.devices_of, player_id)}
            device = next((each for each in devices if stored.public_id(each) == public_id), None)
            if device is None:
                raise TableError(404, "me-no-device")
            if len(devices) == 1 and (await self.show(caller, ""))["recovery"] is None:
                raise TableError(409, "me-last-device")
            strangers = _strangers([device])
            async with self._rewriting(player_id) as (rewrite, _):
                rewrite.change = stored.sign_out(player_id, strangers)
                for table_id in await self._storage.survey(holdings.with_personal_link, player_id):
                    if found := await rewrite.read(table_id):
                        old, is_stored = found
                        rewrite.edit(old, partial(seating.void_key, player_id=player_id), is_stored=is_stored)
                await rewrite.commit(partial(self._directory.sign_out, strangers))

    async def delete(self, caller: Caller) -> None:
        player_id = caller.player_id
        async with self._turn(caller), self._rewriting(player_id) as (rewrite, (own,)):
            devices = await self._storage.read(stored.devices_of, player_id)
            # An unlisted device keeps its id, with nothing under it. So a stranger's deletion stores nothing.
            strangers = _strangers(devices)
            alone = await self._storage.survey(holdings.alone_at, player_id)
            for table_id in rewrite.lives.keys() | (own - alone):
                if (found := await rewrite.read(table_id)) is None:
                    continue
                old, is_stored = found
                if merging.is_theirs_alone(old, player_id):
                    rewrite.delete(table_id)
                else:
                    former = await self._storage.survey(holdings.former_names, table_id, player_id)
                    edit = partial(merging.erase, player_id=player_id, former=former)
                    new = rewrite.edit(old, edit, is_stored=is_stored)
                    rewrite.change += stored_tables.chat_rewritten(new)
            # Last, since leaving a table adds a row of theirs.
            rewrite.change += holdings.deletion(player_id) + stored.sign_out(player_id, strangers)
            await rewrite.commit(partial(self._directory.sign_out, strangers))
        self._reviews.pass_on(player_id, None)
        await self._lobby.release_from_closed_clubs()  # they may have been a club's last member
