"""Short games whose verdicts follow from the rules, whatever the weights."""

import stemtide

BLUES = ["paris", "london", "madrid", "essen"]
THREE_CURES = {"red": "cured", "yellow": "cured", "black": "cured"}
SOME_CUBES = {"tokyo": {"red": 1}, "lima": {"yellow": 1}, "cairo": {"black": 1}}
# The Scientist is a step from the last cure, and no cards are left to draw.
LAST_CHANCE = {
    "game": "pandemic",
    "players": [{"role": "medic"}, {"role": "scientist", "at": "chicago", "hand": BLUES}],
    "cures": THREE_CURES,
    "cubes": SOME_CUBES,
    "player_deck": ["osaka", "seoul"],
    "infection_deck": ["sydney", "manila", "..."],
}
THROWN_AWAY = ("drive miami", "pass", "drive montreal", "pass")
LAST_GATE = {
    "game": "cthulhu",
    "players": [{"role": "doctor", "at": "park", "hand": ["arkham"] * 5}, {"role": "driver"}],
    "sealed": ["dunwich", "innsmouth", "kingsport"],
    "player_deck": [],
}


def played(position, *lines):
    game = stemtide.from_position(position)
    for line in lines:
        game.play(line)
    return game


def at_random(moves, **options):
    game, agent = stemtide.new_game(**options), stemtide.agent("random", 1)
    while not game.result and (len(game.moves()) < moves or game.waiting == "part"):
        game.play(agent.choose(game))
    return game
