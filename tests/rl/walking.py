"""Games that meet every kind of move, played through an environment."""

import random

import numpy as np

import stemtide.rl
from cthulhu import plugin as cthulhu
from pandemic import plugin as pandemic

PLUGINS = {"pandemic": pandemic, "cthulhu": cthulhu}


def dealt(game, seed):
    """An environment just reset, on any mix of options; two in three start from an eventful position."""
    rng, plugin = random.Random(seed), PLUGINS[game]
    options = plugin.vary(rng.choice(plugin.MIXES), rng)
    if seed % 3:
        options = {"position": {"game": game, **plugin.easy_position(options, rng)}}
    env = stemtide.rl.aec_env(game, **options)
    env.reset(seed=seed)
    return env, rng


def at(position, seed=0):
    env = stemtide.rl.aec_env(position["game"], position=position)
    env.reset(seed=seed)
    return env


def offered(env):
    """The names of the actions in the asked seat's mask."""
    mask = env.observe(env.agent_selection)["action_mask"]
    return {env.action_names[action] for action in np.flatnonzero(mask)}


def take(env, *names):
    for name in names:
        env.step(env.action_names.index(name))


def any_verb(names, rng):
    """Each verb is as likely as any other, so that the rare ones are met."""
    verb = rng.choice(sorted({name.split()[0] for name in names}))
    return rng.choice(sorted(name for name in names if name.split()[0] == verb))
