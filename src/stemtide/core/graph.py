"""A map: named places and the two-way connections between them."""

from librt.vecs import vec
from mypy_extensions import i64

from stemtide.core.bits import bit, lowest
from stemtide.core.names import Names


class Graph:
    def __init__(self, places: Names, connections: list[list[str]]) -> None:
        self._neighbours = vec[i64]([0] * len(places.ids))
        for connection in connections:
            one, other = places.find(connection[0]), places.find(connection[1])
            self._neighbours[one] |= bit(other)
            self._neighbours[other] |= bit(one)

    def neighbours(self, place: i64) -> i64:
        return self._neighbours[place]

    def next_to(self, places: i64) -> i64:
        """Every place one step from any of a set."""
        found: i64 = 0
        while places:
            found |= self._neighbours[lowest(places)]
            places &= places - 1
        return found
