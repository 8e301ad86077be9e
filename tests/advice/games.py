"""Positions of every kind: reached by random play, or typed in a line."""

from random import Random

import stemtide
from cthulhu.support import player as cthulhu_player
from pandemic.support import player as pandemic_player
from stemtide.messages.catalogue import text

TABLES = {
    "base": ("pandemic", {"players": 2, "epidemics": 6}),
    "hidden": ("pandemic", {"roles": ["troubleshooter", "epidemiologist", "researcher"], "hands": "hidden"}),
    "brink": ("pandemic", {"players": 5, "epidemics": 7}),
    "mutation": ("pandemic", {"players": 4, "challenges": ["mutation"]}),
    "strain": ("pandemic", {"players": 3, "epidemics": 7, "challenges": ["virulent-strain"]}),
    "terrorist": ("pandemic", {"players": 3, "challenges": ["bio-terrorist"]}),
    "cthulhu": ("cthulhu", {"players": 4}),
}


def random_line(game, chance, skip=()):
    """A whole line with its seat. Each verb is as likely as another, so that the rare ones come up."""
    trial = game.copy()
    while True:
        moves = trial.legal_moves()
        verbs = sorted({verb_of(move) for move in moves})
        verb = chance.choice([each for each in verbs if each not in skip] or verbs)
        move = chance.choice(sorted([each for each in moves if verb_of(each) == verb], key=str))
        if not str(move).endswith("..."):
            return f"{move.seat}: {str(move).rpartition(': ')[2]}"
        trial.play(move)


def verb_of(move):
    return str(move).rpartition(": ")[2].split()[0]


def decisions(table, seed):
    """One game at each of its decisions, with the line that is played next."""
    name, options = TABLES[table]
    game, chance = stemtide.new_game(name, seed=seed, **options), Random(seed)
    while not game.result:
        line = random_line(game, chance, skip=["pass"] if chance.random() < 0.8 else [])
        yield game, line
        game.play(line)


def pandemic(*team, lines=(), **facts):
    """Players as in "medic paris lima", with real decks unless the facts say otherwise."""
    options = {key: facts.pop(key) for key in ("challenges", "confirm", "epidemics", "hands") if key in facts}
    players = [pandemic_player(each) if isinstance(each, str) else each for each in team or ["medic"]]
    players += [pandemic_player("scientist sydney")] * (len(players) == 1)
    return _played({"game": "pandemic", "options": options, "players": players, **facts}, lines)


def cthulhu(*team, lines=(), **facts):
    players = [cthulhu_player(each) if isinstance(each, str) else each for each in team or ["detective"]]
    players += [cthulhu_player("doctor docks")] * (len(players) == 1)
    return _played({"game": "cthulhu", "players": players, "rolls": ["blank"] * 4, **facts}, lines)


def _played(position, lines):
    game = stemtide.from_position(position)
    for line in lines:
        game.play(line)
    return game


def say(message):
    return message and text(message["code"], message["details"])
