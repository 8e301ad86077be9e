"""The compiled engine and the interpreted one play the same games."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import stemtide
from harness import GAMES
from random_play.playthrough import transcripts

ROOT = Path(__file__).parents[2]
SCRIPT = """
import json, sys, stemtide
from random_play.playthrough import transcripts
assert not stemtide.COMPILED
print(json.dumps(transcripts(sys.argv[1])))
"""


@pytest.mark.skipif(not stemtide.COMPILED, reason="there is no compiled engine to compare with")
@pytest.mark.parametrize("name", GAMES)
def test_both_forms_deal_play_and_tell_the_same_game_for_every_mix_of_options(name):
    path = os.pathsep.join([str(ROOT / "src"), str(ROOT / "tests")])
    command = [sys.executable, "-c", SCRIPT, name]
    output = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": path})
    for compiled, interpreted in zip(transcripts(name), json.loads(output), strict=True):
        assert compiled == interpreted
