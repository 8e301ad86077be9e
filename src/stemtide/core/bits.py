"""Sets of up to 63 small numbers (cities, cards, seats), held as the bits of one integer."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8


def _positions() -> vec[u8]:
    # Every power of two below 2**66 leaves another remainder of 67, and no product can overflow.
    table = vec[u8]([0] * 67)
    for position in range(63):
        table[(1 << position) % 67] = position
    return table


_POSITIONS: Final = _positions()


def bit(member: i64) -> i64:
    return 1 << member


def has(bits: i64, member: i64) -> bool:
    return (bits >> member) & 1 != 0


def below(limit: i64) -> i64:
    """The set of every number under the limit."""
    return bit(limit) - 1


def lowest(bits: i64) -> i64:
    return i64(_POSITIONS[(bits & -bits) % 67])


def count(bits: i64) -> i64:
    total: i64 = 0
    while bits:
        bits &= bits - 1
        total += 1
    return total


def members(bits: i64) -> vec[i64]:
    found = vec[i64](capacity=count(bits))
    while bits:
        found = append(found, lowest(bits))
        bits &= bits - 1
    return found


def set_of(numbers: list[int]) -> i64:
    bits: i64 = 0
    for number in numbers:
        bits |= bit(number)
    return bits
