"""A quick share of the random-play harness, with every check at every decision."""

import pytest

from cthulhu.plugin import MIXES
from random_play.playthrough import play_games


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_a_random_game_of_each_mix_of_options_passes_every_check(seed):
    assert play_games("cthulhu", [seed]).examined > 0
