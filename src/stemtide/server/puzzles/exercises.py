"""A shipped puzzle, a mistake or a step of a review, as one caller works on it.

A mistake's id is `REVIEW.STEP`. With `.line` after that, any step is open for a line of one's own.
"""

import asyncio
import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from stemtide.agents.explain.steps import describe
from stemtide.agents.puzzles.collection import Puzzle, shipped, task_of
from stemtide.agents.puzzles.task import Task
from stemtide.agents.review.history import history_of
from stemtide.registry import GAME_IDS
from stemtide.server.deals import shared
from stemtide.server.errors import TableError
from stemtide.server.limits import Caller
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.puzzles import (
    MistakeSource,
    PuzzleAnswer,
    PuzzleOverview,
    PuzzlePage,
    PuzzleStanding,
)
from stemtide.server.puzzles import progress
from stemtide.server.puzzles.judges import ANSWER, Judges
from stemtide.server.puzzles.mistakes import Key, Queue, queue_of
from stemtide.server.puzzles.turns import outlook
from stemtide.server.reviews.access import Reviews
from stemtide.server.store import puzzles as stored
from stemtide.server.store.storage import Storage

_OF_A_REVIEW = re.compile(r"(?P<review>.+)\.(?P<step>[0-9]{1,5})(?P<line>\.line)?")
_MOVES_A_REQUEST = 20


@dataclass
class Exercise:
    """By itself a step of a review, of which nothing is stored."""

    id: str
    task: Task
    storage: Storage
    caller: Caller

    async def record(self, *, solved: bool) -> None:
        """Note a try. To ask for a nudge or for the answer is a miss."""

    async def standing(self) -> PuzzleStanding:
        return PuzzleStanding(state="new", rating=None, change=None, next=None)

    async def answer(self, judges: Judges, tried: list[str]) -> PuzzleAnswer:
        found = await judges.run(self.caller, ANSWER, self.task, tried)
        return PuzzleAnswer(steps=found["steps"], why=found["why"])

    async def page(self) -> PuzzlePage:
        """It holds nothing of the solution."""
        return PuzzlePage(
            id=self.id,
            kind=self.task.kind,
            start=await asyncio.to_thread(outlook, self.task.view, []),
            rating=None,
            is_daily=False,
            lesson=None,
            mistake=None,
            standing=await self.standing(),
        )


@dataclass
class _Shipped(Exercise):
    puzzle: Puzzle
    spare_bytes: int

    @property
    def _game(self) -> str:
        return str(self.task.view["game"])

    @property
    def _rating(self) -> int | None:
        return None if "lesson" in self.puzzle else self.puzzle["rating"]

    async def record(self, *, solved: bool) -> None:
        # Tokens cost nothing, so tries could fill the room that is kept for the games in progress.
        if await self.storage.read(self.storage.has_room, self.spare_bytes):
            await self.storage.write(
                stored.tried(self.caller.player_id, self._game, self.id, self._rating, solved=solved)
            )

    async def standing(self) -> PuzzleStanding:
        return (await _progress(self.storage, self.caller, self._game)).standing(self.puzzle)

    async def answer(self, judges: Judges, tried: list[str]) -> PuzzleAnswer:
        answer = await super().answer(judges, [] if "lesson" in self.puzzle else tried)
        if lesson := self.puzzle.get("lesson"):
            answer["why"] = {
                "code": f"lesson.{self._game}.{lesson['theme']}.moral",
                "details": lesson["details"],
            }
        return answer

    async def page(self) -> PuzzlePage:
        page = await super().page()
        page["rating"], page["lesson"] = self._rating, progress.place_in_lesson(self._game, self.puzzle)
        page["is_daily"] = self.puzzle is progress.daily(self._game, shared.today())
        return page


@dataclass
class _Mistake(Exercise):
    key: Key
    better: dict[str, Any]  # the review's plan, with its reason
    queue: Queue

    async def record(self, *, solved: bool) -> None:
        if self.key in self.queue.mistakes:
            player_id, latest = self.caller.player_id, self.queue.after_a_try(self.key, solved=solved)
            await self.storage.write(stored.mistake_tried(*self.key, player_id, latest))
            self.queue = await queue_of(self.storage, player_id)

    async def standing(self) -> PuzzleStanding:
        return self.queue.standing(self.key)

    async def answer(self, judges: Judges, tried: list[str]) -> PuzzleAnswer:
        return PuzzleAnswer(steps=self.better["steps"], why=self.better["why"])

    async def page(self) -> PuzzlePage:
        (review, step), played = self.key, await asyncio.to_thread(describe, self.task.view, self.task.trap)
        source = MistakeSource(
            review=review, step=step, played=played, is_queued=self.key in self.queue.mistakes
        )
        page = await super().page()
        page["mistake"] = source
        return page


async def _progress(storage: Storage, caller: Caller, game: str) -> progress.Progress:
    return await storage.survey(lambda db: progress.Progress(game, stored.tries(db, caller.player_id, game)))


def _shipped(puzzle_id: str) -> tuple[Puzzle, Task] | None:
    puzzle = next(filter(None, (shipped(game).get(puzzle_id) for game in GAME_IDS)), None)
    return None if puzzle is None else (puzzle, task_of(puzzle))


class Exercises:
    def __init__(self, lobby: Lobby, reviews: Reviews) -> None:
        self._lobby, self._storage, self._reviews = lobby, lobby.storage, reviews
        self.judges = Judges(lobby.limits)

    async def overview(self, caller: Caller) -> PuzzleOverview:
        day, queue = shared.today(), await queue_of(self._storage, caller.player_id)
        games = [await _progress(self._storage, caller, game) for game in GAME_IDS]
        return PuzzleOverview(
            day=day.isoformat(),
            games=await asyncio.to_thread(lambda: [each.overview(day) for each in games]),
            mistakes=queue.overview(),
        )

    async def find(self, puzzle_id: str, caller: Caller) -> Exercise:
        if named := _OF_A_REVIEW.fullmatch(puzzle_id):
            key = named["review"], int(named["step"])
            return await (self._line if named["line"] else self._mistake)(puzzle_id, key, caller)
        found = await asyncio.to_thread(_shipped, puzzle_id)  # the first call reads the files
        if found is None:
            raise TableError(404, "no-puzzle")
        return _Shipped(puzzle_id, found[1], self._storage, caller, found[0], self._lobby.limits.spare_bytes)

    async def _line(self, puzzle_id: str, key: Key, caller: Caller) -> Exercise:
        (review_id, step), storage = key, self._storage
        match = (await self._reviews.find(review_id, caller)).review.match
        self._lobby.meters.request(caller, match.moves_played() // _MOVES_A_REQUEST)
        steps = (await self._lobby.replay(partial(history_of, match))).steps
        if step >= len(steps):
            raise TableError(422, "review-no-step", step=step)
        await asyncio.to_thread(outlook, steps[step].view, [])  # refuses a step that is not the team's
        return Exercise(puzzle_id, Task("line", steps[step].view, [], []), storage, caller)

    async def _mistake(self, puzzle_id: str, key: Key, caller: Caller) -> Exercise:
        queue = await queue_of(self._storage, caller.player_id)
        found = queue.mistakes.get(key) or await self._in_review(key, caller)
        task = Task("mistake", found["view"], found["better"]["lines"], found["played"])
        return _Mistake(puzzle_id, task, self._storage, caller, key, found["better"], queue)

    async def _in_review(self, key: Key, caller: Caller) -> dict[str, Any]:
        """A mistake that is in nobody's queue, or in somebody else's."""
        (review_id, step), reviews = key, self._reviews
        review = (await reviews.find(review_id, caller)).review
        await reviews.cache.follow(review, caller, 1)
        turns = review.analysis["turns"] if review.analysis else []
        better = {each["step"]: each["better"] for turn in turns for each in turn["mistakes"]}.get(step)
        if better is None:
            raise TableError(404, "no-puzzle")
        self._lobby.meters.request(caller, review.match.moves_played() // _MOVES_A_REQUEST)
        history = await self._lobby.replay(partial(history_of, review.match))
        decision = next(each for each in history.decisions if each.step == step)
        return {"view": decision.view, "played": decision.lines, "better": better}
