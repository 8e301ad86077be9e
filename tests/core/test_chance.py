"""The generator and the shuffles, on which every deal depends."""

from collections import Counter

import pytest

from stemtide.core.chance import Chance, Seed
from stemtide.core.pile import pile_of


def started_at(*state):
    chance = Chance(Seed(0), 0)
    chance.a, chance.b, chance.c, chance.d = state
    return chance


def assert_uniform(draws, outcomes):
    """Pearson's statistic has a mean of outcomes - 1; allow five of its standard deviations."""
    counts = Counter(draws)
    expected = counts.total() / outcomes
    assert len(counts) == outcomes
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < outcomes - 1 + 5 * (2 * (outcomes - 1)) ** 0.5


def test_the_generator_gives_the_reference_output_of_xoshiro128_star_star():
    chance = started_at(1, 2, 3, 4)
    assert [chance.word() for _ in range(10)] == [
        *(11520, 0, 5927040, 70819200, 2031721883),
        *(1637235492, 1287239034, 3734860849, 3729100597, 4258142804),
    ]


def test_a_word_that_would_favour_some_numbers_is_thrown_away():
    # The second word is 0, the one word too many for a limit of 3, so three numbers use four words.
    chance = started_at(1, 2, 3, 4)
    assert [chance.below(3) for _ in range(3)] == [0, 0, 0]
    assert chance.word() == 2031721883


@pytest.mark.parametrize("limit", [2, 7, 48])
def test_every_number_under_a_limit_is_equally_likely(limit):
    chance = Chance(Seed(1), 1)
    assert_uniform([chance.below(limit) for _ in range(200 * limit)], limit)


def test_every_order_of_a_list_is_equally_likely_over_consecutive_seeds():
    assert_uniform([tuple(Chance(Seed(seed), 1).shuffled([0, 1, 2, 3])) for seed in range(6000)], 24)


def test_every_order_of_the_top_of_a_pile_is_equally_likely_and_the_rest_stays():
    orders = []
    for serial in range(6000):
        pile = pile_of([0, 1, 2, 3, 4, 5], [])
        pile.shuffle_top(4, Chance(Seed(7), 4, serial))
        orders.append(tuple(pile.top_first()))
    assert {order[4:] for order in orders} == {(4, 5)}
    assert_uniform(orders, 24)


def test_every_bit_of_a_seed_every_stream_and_every_serial_matters():
    chances = [Chance(Seed(1 << bit), 1) for bit in range(128)]
    chances += [Chance(Seed(0), stream, serial) for stream in range(1, 11) for serial in range(10)]
    assert len({(chance.word(), chance.word()) for chance in chances}) == len(chances)
