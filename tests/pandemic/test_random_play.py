"""A quick share of the random-play harness. A seed picks its mix of options."""

import pytest

from pandemic.plugin import MIXES
from random_play.playthrough import play_games


@pytest.mark.parametrize("seed", range(0, len(MIXES), 5))
def test_a_random_game_passes_every_check_at_every_decision(seed):
    tally = play_games("pandemic", [seed], share=1)
    assert tally.examined == tally.verbs.total() + 1


def test_random_games_of_every_mix_pass_and_reach_every_ending():
    tally = play_games("pandemic", range(len(MIXES), 3 * len(MIXES)), share=0.01)
    assert {"team/cures", "nobody/cubes", "nobody/outbreaks", "nobody/cards", "bt/cubes"} <= set(
        tally.endings
    )
