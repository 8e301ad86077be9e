import random

from stemtide.core.bits import count, lowest, members

RNG = random.Random(1)
SETS = [1 << place for place in range(63)] + [2**63 - 1] + [RNG.getrandbits(63) | 1 << 62 for _ in range(200)]


def test_count_lowest_and_members_agree_with_pythons_own_integers():
    for bits in SETS:
        places = [place for place in range(63) if bits >> place & 1]
        assert (count(bits), lowest(bits), list(members(bits))) == (len(places), places[0], places)
    assert count(0) == 0
