"""A masked learning loop: REINFORCE with a linear policy, in NumPy alone. It needs the `rl` extra.

Random play almost never wins, so this rewards every cube that a move takes off the board instead.
"""

import argparse
from typing import Any

import gymnasium
import numpy as np

import stemtide.rl  # noqa: F401 - registers the environments

STEP_SIZE, DISCOUNT, REPORTS = 0.3, 0.6, 5

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=250)
games = parser.parse_args().games

env: Any = gymnasium.make("stemtide/Pandemic-v0", epidemics=4, events=[], seed=0)
chance = np.random.default_rng(0)
weights = np.zeros((env.action_space.n, env.observation_space["observation"].shape[0]), np.float32)


def cubes_in_supply(observation: Any) -> int:
    return int(env.unwrapped.unpack(observation["observation"])["supply"].sum())


def play_and_learn() -> int:
    (observation, _), over, steps = env.reset(), False, []
    while not over:
        seen, legal = observation["observation"], np.flatnonzero(observation["action_mask"])
        scores = weights[legal] @ seen  # the softmax is over the legal actions only
        odds = np.exp(scores - scores.max())
        policy = odds / odds.sum()
        chosen, before = chance.choice(len(legal), p=policy), cubes_in_supply(observation)
        observation, _, over, _, _ = env.step(legal[chosen])
        steps.append((seen, legal, policy, chosen, max(0, cubes_in_supply(observation) - before)))
    later = 0.0
    for seen, legal, policy, chosen, reward in reversed(steps):
        later = reward + DISCOUNT * later
        gradient = (np.arange(len(legal)) == chosen) - policy
        weights[legal] += STEP_SIZE * later * np.outer(gradient, seen) / (seen @ seen)
    return sum(reward for *_, reward in steps)


for part in np.array_split(range(1, games + 1), min(REPORTS, games)):
    print(
        f"games {part[0]} to {part[-1]}: {np.mean([play_and_learn() for _ in part]):.2f} cubes treated a game"
    )
