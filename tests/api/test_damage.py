"""Damaged positions, views and records are refused with `InvalidInput`, or give a game that can be played."""

import copy
import random

import pytest

import stemtide
from api.games import played

MIXES = {
    "cthulhu": {"game": "cthulhu", "players": 3},
    "base": {"hands": "hidden"},
    "mutation": {
        "challenges": ["mutation", "virulent-strain"],
        "roles": ["field-operative", "troubleshooter"],
    },
    "bio-terrorist": {"challenges": ["bio-terrorist", "virulent-strain"], "players": 3},
}
ODD = [
    None,
    True,
    0,
    1,
    3,
    7,
    63,
    64,
    200,
    -1,
    2**53,
    2**70,
    1.5,
    "",
    "...",
    "p5",
    "bt",
    [],
    {},
    [[]],
    [None],
]
ROUNDS = 600 if stemtide.COMPILED else 60


def places(value):
    """Every (container, key) in a JSON value, with a long list counting as a few."""
    keys = (
        list(value)
        if isinstance(value, dict)
        else range(min(len(value), 4))
        if isinstance(value, list)
        else []
    )
    return [found for key in keys for found in [(value, key), *places(value[key])]]


def damage(document, donor, chance):
    document = copy.deepcopy(document)
    for _ in range(chance.choice([1, 1, 2, 3])):
        container, key = chance.choice(places(document))
        same_key = [other[key] for other, name in places(donor) if name == key]
        other, name = chance.choice(places(donor))
        kind = chance.randrange(5)
        if kind == 0:
            del container[key]
        else:
            values = ODD if kind == 1 else [other[name]] if kind == 2 or not same_key else same_key
            container[key] = copy.deepcopy(chance.choice(values))
    return document


def check(open_game, document):
    """Returns whether it was accepted."""
    try:
        game = open_game(document)
    except stemtide.InvalidInput:
        return False
    agent = stemtide.agent("random", 1)
    for _ in range(12):
        assert stemtide.from_position(game.position()).position() == game.position()
        game.sample(game.seats[0], seed=1)
        if game.result is not None:
            break
        game.play(agent.choose(game))
    game.log(None)
    return True


def moments(options):
    return [played(**options, seed=seed, decisions=seed * 2) for seed in range(24)]


@pytest.mark.parametrize("mix", MIXES)
def test_a_damaged_position_or_view_never_crashes(mix):
    chance, games = random.Random(1), moments(MIXES[mix])
    positions, views = (
        [game.position() for game in games],
        [game.view(chance.choice(game.seats)) for game in games],
    )
    typed = [
        {key: value for key, value in each.items() if key not in ("resume", "waiting")} for each in positions
    ]
    kinds = [(stemtide.from_position, positions), (stemtide.from_position, typed), (from_view, views)]
    for open_game, documents in kinds:
        accepted = [
            check(open_game, damage(chance.choice(documents), chance.choice(documents), chance))
            for _ in range(ROUNDS)
        ]
        assert 0 < sum(accepted) < ROUNDS


def from_view(view):
    return stemtide.from_view(view, seed=1)


@pytest.mark.parametrize("mix", MIXES)
def test_a_damaged_record_never_crashes(mix):
    chance, records = random.Random(1), [game.record() for game in moments(MIXES[mix])]
    accepted = 0
    for _ in range(ROUNDS):
        words = chance.choice(records).rsplit("position:", 1)[0].replace("\n", " \n ").split(" ")
        words[chance.randrange(len(words))] = chance.choice([*words, "...", ":", "é\ud800", "9" * 99])
        accepted += check(stemtide.from_record, " ".join(words))
    assert 0 < accepted < ROUNDS
