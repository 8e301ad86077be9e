"""Gives a typed position the face-down cards that a table needs to play on from it."""

from stemtide.server.positions.checking import Json, set_up, view_of
from stemtide.server.positions.spelling import respell

_FACE_DOWN = ("player_deck", "player_piles", "relic_deck", "infection_deck", "summoning_deck", "seed")


def deal(typed: object) -> Json:
    """With its face-down cards in an order that fits the face-up ones. A seed keeps the order given."""
    position = respell(typed)
    view_of(position)
    options = position.get("options") or {}
    if any(each is not None for each in (position.get("seed"), options.get("seed"), position.get("resume"))):
        return position
    # From the seat that sees the most, or cards that it cannot see could be dealt twice.
    # The Bio-Terrorist's unseen cards stay in the deck, for the new seed to deal.
    game = set_up(without_unseen_cards(position), **({"hands": "open"} if "hands" in options else {}))
    world = game.sample(game.seats[-1]).position()
    if known := position.get("known_cards"):
        del world["player_deck"][: len(known)]
    return position | {key: world[key] for key in _FACE_DOWN if key in world}


def without_unseen_cards(position: Json) -> Json:
    """The Bio-Terrorist holds only the cards that are named."""
    if not position.get("bt"):
        return position
    counts = ("hand_size", "from_layers")
    return position | {"bt": {key: value for key, value in position["bt"].items() if key not in counts}}
