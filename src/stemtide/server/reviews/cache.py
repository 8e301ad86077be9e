"""The reviews that a server holds in memory, and the work on them. Their analyses are stored."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

from stemtide._api.records import notice_of
from stemtide.agents.review.history import history_of
from stemtide.agents.review.judgement import digest_of, judge
from stemtide.agents.review.summary import effort_for, states_chances
from stemtide.agents.review.verdict import Verdict
from stemtide.core.match import Match
from stemtide.schema import Message
from stemtide.server.bots.jobs import JobFailed
from stemtide.server.errors import TableError
from stemtide.server.limits import MOST_MOVES_REVIEWED, Caller
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.reviews import ReviewedGame, ReviewStep, ReviewTurn
from stemtide.server.store import reviews as stored

_ANALYSE = "stemtide.agents.review.analysis:analyse"
_QUEUE = "reviews"  # one for them all, so that they never take more than one of the bots' processes
_DECISIONS_A_JOB = 4
_KEPT = 64
_MOST_ANALYSES, _MOST_OF_ONE_CALLER = 8, 2
_IN_HINTS = 3  # how many hints an analysis counts as
_TO_OPEN, _MOVES_A_REQUEST = 20, 5  # in requests
UPLOAD = "record."  # the start of an upload's id; no table's has a full stop


@dataclass
class OpenReview:
    id: str  # a table's id lets others join it, so it is not for those who came by a link
    match: Match
    digest: str
    game: bytes  # a `ReviewedGame`
    opener: Caller
    sender: str | None = None  # an upload's, as a player's id
    progress: float = 0
    analysis: dict[str, Any] | None = None  # as it is stored
    work: asyncio.Task[None] | None = None
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def notify(self) -> None:
        self.news.set()
        self.news = asyncio.Event()


class ReviewCache:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._kept: OrderedDict[str, OpenReview] = OrderedDict()
        self._working: dict[asyncio.Task[None], str] = {}  # each with its caller

    def close(self) -> None:
        for work in self._working:
            work.cancel()

    def kept(self, review_id: str) -> OpenReview | None:
        if review_id in self._kept:
            self._kept.move_to_end(review_id)
        return self._kept.get(review_id)

    def forget(self, review_id: str) -> None:
        self._kept.pop(review_id, None)

    def pass_on(self, sender: str, heir: str | None) -> None:
        """Give a player's uploads to another, or to nobody."""
        for review in self._kept.values():
            if review.sender == sender:
                review.sender = heir

    async def open(self, review_id: str, caller: Caller, read: Callable[[], Match], moves: int) -> OpenReview:
        """The caller pays for so many moves, unless the review is open already."""
        if review_id not in self._kept:
            self._lobby.meters.request(caller, _TO_OPEN + min(moves, MOST_MOVES_REVIEWED) // _MOVES_A_REQUEST)
            opened = await self._lobby.replay(lambda: _open(review_id, caller, read()))
            self._kept.setdefault(review_id, opened)
        self._kept.move_to_end(review_id)
        review = self._kept[review_id]
        if len(self._kept) > _KEPT:
            self._evict()
        return review

    def _evict(self) -> None:
        """Evict the least recently used review of whoever has most, so that a flood evicts only its own."""
        held = Counter(review.opener.who for review in self._kept.values())
        del self._kept[max(self._kept, key=lambda review_id: held[self._kept[review_id].opener.who])]

    async def follow(self, review: OpenReview, caller: Caller, beyond: float) -> None:
        """Start the analysis if need be, and wait until its progress is `beyond` this, or it is done."""
        if review.analysis is None and review.work is None:
            found = await self._lobby.storage.survey(stored.analysis, review.id, review.digest)
            if found is not None:
                review.progress, review.analysis = 1, found
            elif review.analysis is None and review.work is None:
                self._start(review, caller.who)
        while review.analysis is None and review.progress <= beyond:
            await review.news.wait()
            if review.analysis is None and review.work is None:
                raise TableError(503, "review-failed")

    def _start(self, review: OpenReview, asker: str) -> None:
        askers = list(self._working.values())
        if len(askers) >= _MOST_ANALYSES or askers.count(asker) >= _MOST_OF_ONE_CALLER:
            raise TableError(429, "review-busy")
        self._lobby.meters.hints.spend(f"review {asker}", _IN_HINTS)
        review.work = asyncio.create_task(self._analyse(review))
        self._working[review.work] = asker
        review.work.add_done_callback(self._working.pop)

    async def _analyse(self, review: OpenReview) -> None:
        storage = self._lobby.storage
        try:
            game = None if "." in review.id else await storage.survey(stored.played_game, review.id)
            history = await self._lobby.replay(partial(history_of, review.match))
            decisions, effort = history.decisions, effort_for(history)
            verdicts: list[Verdict] = []
            for first in range(0, len(decisions), _DECISIONS_A_JOB):
                review.progress = round(first / len(decisions), 3)
                review.notify()
                some = decisions[first : first + _DECISIONS_A_JOB]
                verdicts += await self._lobby.jobs.run(_QUEUE, _ANALYSE, some, effort)
            judgement = await self._lobby.replay(
                partial(judge, history, verdicts, game.players if game else ())
            )
            with suppress(TableError):  # it can be shown even if it cannot be stored
                await storage.write(stored.analysis_added(review.id, judgement, game))
            review.progress, review.analysis = 1, judgement.analysis
        except (JobFailed, TableError):
            review.progress = 0
        finally:
            review.work = None
            review.notify()


def _open(review_id: str, caller: Caller, match: Match) -> OpenReview:
    if match.moves_played() > MOST_MOVES_REVIEWED:
        raise TableError(422, "review-too-long", most=MOST_MOVES_REVIEWED)
    history = history_of(match)
    views = [{}, *[step.view for step in history.steps]]
    shown = ReviewedGame(
        game=match.rules.name,
        seats=match.seats(),
        calibrated=states_chances(history),
        notice=cast("Message | None", notice_of(match)),
        log=history.log,
        turns=[ReviewTurn(number=turn.number, seat=turn.seat, step=turn.step) for turn in history.turns],
        steps=[
            ReviewStep(log=step.log, changes=_changes(before, step.view))
            for before, step in zip(views, history.steps, strict=False)
        ],
    )
    return OpenReview(review_id, match, digest_of(history.lines), encode(shown), caller)


def _changes(before: dict[str, Any], view: dict[str, Any]) -> dict[str, Any]:
    return {key: view.get(key) for key in before | view if key not in before or before[key] != view.get(key)}
