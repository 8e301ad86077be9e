"""Games to test with."""

from pathlib import Path

import stemtide

SAMPLES = Path(__file__).parent.parent / "samples"
EIGHT_CARDS = ["lima", "paris", "cairo", "tokyo", "essen", "delhi", "milan", "osaka"]


def played(game="pandemic", decisions=25, seed=3, **options):
    """A game some random decisions in."""
    game, agent = stemtide.new_game(game, seed=seed, **options), stemtide.agent("random", seed)
    while game.result is None and (len(game.moves()) < decisions or game.waiting == "part"):
        game.play(agent.choose(game))
    return game


def typed(*hand, **position):
    """The Medic, in turn and holding these cards, and the Scientist."""
    players = [{"role": "medic", "hand": list(hand)}, {"role": "scientist"}]
    return {"game": "pandemic", "players": players, **position}


def at_forecast():
    deck = ["lima", "paris", "cairo", "tokyo", "essen", "delhi", "..."]
    game = stemtide.from_position(typed("forecast", infection_deck=deck))
    game.play("forecast")
    return game
