"""Carries a plan out on a typed position, so that it need not be entered piece by piece."""

from itertools import takewhile

from stemtide.agents.words.inferring import THREAT_DECKS
from stemtide.messages.errors import IllegalMove, InvalidInput
from stemtide.server.positions.checking import Json, set_up
from stemtide.server.positions.spelling import respell


def after_plan(typed: object, lines: list[str]) -> Json | None:
    """The position just before the draw. None if luck comes first, or if a typed one could not hold it."""
    position = respell(typed)
    game = set_up(position)
    before = game.position()
    actions = list(takewhile(lambda line: not line.endswith("continue"), lines))
    try:
        for line in actions:
            game.play(line)
        if not actions or game._match.undoable < len(actions) or game.waiting != "before-draw":
            return None
        changed = {key: value for key, value in game.position().items() if value != before[key]}
        after = {
            key: value for key, value in (position | changed).items() if key not in ("resume", "waiting")
        }
        if "supply" not in position:
            after.pop("supply", None)
        # A card that has left the game would come back among those that the position does not name.
        played, read = game.view(None), set_up(after).view(None)
    except (IllegalMove, InvalidInput):
        return None
    decks = ["player_deck", f"{THREAT_DECKS[position['game']]}_deck", "known_layers"]
    return after if all(played[key] == read[key] for key in decks) else None
