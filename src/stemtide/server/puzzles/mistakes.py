"""The queue of a player's own mistakes. One leaves it when it is solved unaided, and a miss puts it off."""

from datetime import timedelta
from typing import Any

from stemtide.server.protocol.puzzles import MistakeQueue, PuzzleStanding
from stemtide.server.store.puzzles import MistakeTry, mistake_tries
from stemtide.server.store.reviews import own_mistakes
from stemtide.server.store.storage import Storage
from stemtide.server.store.times import timestamp

_LEAST_COST = 0.02  # a smaller one is not worth coming back to
_REST = timedelta(minutes=10)  # after a miss. Until then the answer is fresh in mind, so solving is no proof.

Key = tuple[str, int]  # a review and a step


def _id_of(key: Key) -> str:
    return f"{key[0]}.{key[1]}"


class Queue:
    def __init__(self, own: list[dict[str, Any]], tries: dict[Key, MistakeTry]) -> None:
        self.mistakes = {(each["review"], each["step"]): each for each in own if each["cost"] >= _LEAST_COST}
        self._tries = {key: tries.get(key, MistakeTry()) for key in self.mistakes}
        # Those never tried come first, and keep their order: the latest game's costliest.
        unsolved = [key for key, latest in self._tries.items() if not latest.solved]
        self._unsolved = sorted(unsolved, key=lambda key: self._tries[key].missed)
        self._due = [key for key in self._unsolved if self._tries[key].missed <= timestamp(_REST)]

    def overview(self) -> MistakeQueue:
        return MistakeQueue(
            due=len(self._due),
            later=len(self._unsolved) - len(self._due),
            solved=len(self.mistakes) - len(self._unsolved),
            next=next(map(_id_of, self._due), None),
        )

    def standing(self, key: Key) -> PuzzleStanding:
        is_waiting = key in self._unsolved and key not in self._due
        return PuzzleStanding(
            state="missed" if is_waiting else "clean" if self._tries.get(key, MistakeTry()).solved else "new",
            rating=None,
            change=None,
            next=next((_id_of(each) for each in self._due if each != key), None),
        )

    def after_a_try(self, key: Key, *, solved: bool) -> MistakeTry:
        return MistakeTry(solved=key in self._due) if solved else MistakeTry(missed=timestamp())


async def queue_of(storage: Storage, player_id: str) -> Queue:
    return await storage.survey(lambda db: Queue(own_mistakes(db, player_id), mistake_tries(db, player_id)))
