"""Who may open which review: a finished table's members, its club, an upload's sender, link holders."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, cast, get_args

from stemtide._api.records import read_record, write_record
from stemtide.server.errors import TableError
from stemtide.server.limits import NOTE_BYTES, Caller
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.reviews import Analysis, Reach
from stemtide.server.protocol.tables import Level
from stemtide.server.reviews.backlog import Backlog
from stemtide.server.reviews.cache import UPLOAD, OpenReview, ReviewCache
from stemtide.server.store import club_games, contests, participation, secret
from stemtide.server.store import reviews as stored
from stemtide.server.tables.importing import read_file
from stemtide.server.tables.table import Table

_LINK = "shared."
_LINK_BYTES = 18


@dataclass(frozen=True)
class Visit:
    """A review as one caller has reached it."""

    id: str  # the one that they asked for
    review: OpenReview
    may_share: bool
    table: Table | None = None  # only for its members
    member: str | None = None

    def shown(self) -> bytes:
        """A `Review`. Its large part was encoded once, for everybody."""
        return encode(Reach(id=self.id, may_share=self.may_share))[:-1] + b"," + self.review.game[1:]

    def analysis(self) -> Analysis | None:
        found = self.review.analysis
        if found is None:
            return None
        return cast("Analysis", found | {"seats": [self._seat(each) for each in found["seats"]]})

    def _seat(self, judged: dict[str, Any]) -> dict[str, Any]:
        player = judged["player"]
        if player not in ("", *get_args(Level)):
            player = "you" if player == self.member else "person"
        return judged | {"player": player or None}


class Reviews:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._storage = lobby, lobby.storage
        self.cache = ReviewCache(lobby)
        self.backlog = Backlog(lobby.storage, lobby.limits.review_seconds)

    def close(self) -> None:
        self.cache.close()
        self.backlog.close()

    async def upload(self, caller: Caller, file: bytes) -> Visit:
        self._lobby.meters.new_table(caller, len(file))
        review_id = UPLOAD + hashlib.sha256(caller.player_id.encode() + file).hexdigest()[:20]
        review = await self.cache.open(review_id, caller, partial(read_file, file), 0)  # the file is paid for
        review.sender = caller.player_id
        with suppress(TableError):  # it can be reviewed even if it cannot be stored
            await self._store_upload(review, caller)
        return Visit(review_id, review, review.match.state.is_over())

    async def _store_upload(self, review: OpenReview, caller: Caller) -> None:
        storage, match = self._storage, review.match
        sender = (await secret.signed(storage, "sender", caller.who))[:8].hex()
        change = await self._lobby.replay(
            lambda: stored.upload_added(
                review.id, caller.player_id, sender, match.rules.name, write_record(match)
            )
        )
        has_room = await storage.read(storage.has_room, self._lobby.limits.spare_bytes)
        if change and has_room:
            self._lobby.meters.check_room(caller)
            self._lobby.meters.store(caller.address, change.added)
            await storage.write(change)

    async def delete_upload(self, review_id: str, caller: Caller) -> None:
        if not review_id.startswith(UPLOAD):
            raise TableError(404, "review-gone")
        await self.find(review_id, caller)
        await self._storage.write(stored.upload_deletion(review_id, caller.player_id))
        self.cache.forget(review_id)

    async def find(self, review_id: str, caller: Caller, *, spoil: bool = False) -> Visit:
        """With `spoil` the caller agrees to see a deal of which they could still make a first try."""
        if review_id.startswith(_LINK):
            return Visit(review_id, await self._by_link(review_id, caller, spoil=spoil), may_share=False)
        if review_id.startswith(club_games.REVIEW):
            table_id = await self._storage.survey(club_games.reviewed_table, review_id, caller.player_id)
            table = (await self._lobby.find(table_id, caller)).table
            review = await self._of_table(table, caller)
            await self._note_seen(table.seed, caller, spoil=spoil)
            return Visit(review_id, review, may_share=False)
        if review_id.startswith(contests.TEAM_REVIEW):
            review = await self.of_team(review_id, caller)
            await self._note_seen(str(review.match.state.seed.value), caller, spoil=spoil)
            return Visit(review_id, review, may_share=False)
        if review_id.startswith(UPLOAD):
            review = await self._of_upload(review_id, caller, by_link=False)
            return Visit(review_id, review, review.match.state.is_over())
        table = await self._lobby.finished(review_id, caller)
        member = table.member(caller.player_id).id
        may_share = member == table.owner or bool(table.held_by(member))
        return Visit(review_id, await self._of_table(table, caller), may_share, table, member)

    async def _of_table(self, table: Table, caller: Caller) -> OpenReview:
        kept, match = self.cache.kept(table.id), table.game.match
        if kept is not None and list(kept.match.played) != table.game.moves:
            self.cache.forget(table.id)  # a followed game's end was taken back
        return await self.cache.open(table.id, caller, lambda: match, match.moves_played())

    async def of_team(self, review_id: str, caller: Caller) -> OpenReview:
        """A team's game in a contest. Its record is stored only once no team can play on."""
        _, record = await self._storage.survey(stored.uploaded_record, review_id)
        known_as = await self._storage.survey(contests.finished_table, review_id) or review_id
        return await self.cache.open(known_as, caller, partial(read_record, record), record.count("\n"))

    async def _of_upload(self, review_id: str, caller: Caller, *, by_link: bool) -> OpenReview:
        kept = self.cache.kept(review_id)
        if kept is not None and (by_link or kept.sender == caller.player_id):
            return kept
        holder, record = await self._storage.survey(stored.uploaded_record, review_id)
        if not by_link and holder != caller.player_id:
            raise TableError(404, "review-gone")
        review = await self.cache.open(review_id, caller, partial(read_record, record), record.count("\n"))
        review.sender = holder
        return review

    async def _by_link(self, link: str, caller: Caller, *, spoil: bool) -> OpenReview:
        review_id = await self._storage.survey(stored.linked_review, link)
        if review_id.startswith(UPLOAD):
            review = await self._of_upload(review_id, caller, by_link=True)
        else:
            review = await self._of_table((await self._lobby.find(review_id, caller)).table, caller)
        if not review.match.state.is_over():
            raise TableError(404, "review-not-shared")
        if not review.match.is_followed():
            await self._note_seen(str(review.match.state.seed.value), caller, spoil=spoil)
        return review

    async def _note_seen(self, seed: str, caller: Caller, *, spoil: bool) -> None:
        """It is noted for any deal, since one that has no link yet may get one."""
        storage, player_id = self._storage, caller.player_id
        if await storage.survey(participation.has_seen_in_review, seed, player_id):
            return
        if not spoil and await storage.survey(participation.can_be_first_try, seed, player_id):
            raise TableError(409, "review-spoils")
        self._lobby.meters.new_table(caller, 0)  # the note stays for good, and tokens cost nothing
        self._lobby.meters.store(caller.address, NOTE_BYTES)
        await storage.write(participation.seen_in_review(seed, player_id))

    async def link(self, review_id: str, caller: Caller) -> str | None:
        await self._check_may_share(review_id, caller)
        return await self._storage.survey(stored.link_of, review_id)

    async def share(self, review_id: str, caller: Caller) -> str:
        await self._check_may_share(review_id, caller)
        await self._storage.write(stored.link_added(review_id, _LINK + secrets.token_urlsafe(_LINK_BYTES)))
        if link := await self._storage.survey(stored.link_of, review_id):
            return link
        raise TableError(409, "review-not-stored")

    async def withdraw(self, review_id: str, caller: Caller) -> None:
        await self._check_may_share(review_id, caller)
        await self._storage.write(stored.link_withdrawn(review_id))

    async def _check_may_share(self, review_id: str, caller: Caller) -> None:
        if review_id.startswith(_LINK) or not (await self.find(review_id, caller)).may_share:
            raise TableError(403, "review-not-yours")
