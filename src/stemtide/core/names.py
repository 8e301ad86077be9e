"""Ids such as `sao-paulo`, the numbers that stand for them, and the ways people type them."""

import unicodedata
from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import members

NOBODY: Final = -1
_LONGEST_QUOTE: Final = 60


def squash(text: str) -> str:
    """What is left of a name without case, accents, spaces and punctuation."""
    return "".join([char for char in unicodedata.normalize("NFKD", text.casefold()) if char.isalnum()])


def quote(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """A user's text, made safe to repeat in a one-line message."""
    shown = "".join([char if char.isprintable() else "?" for char in text[:longest]])
    return shown + "..." if len(text) > longest else shown


def nearest(text: str, ids: list[str]) -> str:
    from difflib import SequenceMatcher  # only errors need it

    typed = squash(text[:_LONGEST_QUOTE])
    scores = [SequenceMatcher(None, typed, squash(each)).ratio() for each in ids]
    return ids[scores.index(max(scores))]


class Names:
    """One kind of thing, such as the cities. A thing's number is its place in `ids`."""

    def __init__(self, kind: str, ids: list[str]) -> None:
        self.kind = kind
        self.ids: list[str] = []
        self._numbers: dict[str, int] = {}
        for each in ids:
            self.add(each)

    def add(self, name: str) -> i64:
        number = len(self.ids)
        self.ids.append(name)
        self.also_call(number, name)
        return number

    def also_call(self, number: i64, name: str) -> None:
        key = squash(name)
        for spelling in (name, key, "the" + key):
            self._numbers[spelling] = number

    def id(self, number: i64) -> str:
        return self.ids[number]

    def ids_of(self, numbers: list[int]) -> list[str]:
        return [self.ids[number] for number in numbers]

    def ids_in(self, bits: i64) -> list[str]:
        return [self.ids[number] for number in members(bits)]

    def find(self, text: str) -> i64:
        """The number of a name however it is typed, or NOBODY."""
        number = self._numbers.get(text)
        return self._numbers.get(squash(text), NOBODY) if number is None else number


SEATS: Final = Names("seat", ["p1", "p2", "p3", "p4", "p5", "bt"])
WATCHER: Final = 6
EVERYONE: Final = 0b1111111
