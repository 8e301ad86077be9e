"""Stemtide plays the Pandemic family of board games by their exact rules.

The names in `__all__` are the public interface; every submodule is private.
"""

from stemtide._api.game import Game, Result
from stemtide._api.move import Move
from stemtide._api.opening import from_position, from_record, from_view, load, new_game
from stemtide.agents.roster import Agent, agent
from stemtide.core.match import COMPILED
from stemtide.messages.errors import IllegalMove, InvalidInput

__all__ = [
    "COMPILED",
    "Agent",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "Result",
    "agent",
    "from_position",
    "from_record",
    "from_view",
    "load",
    "new_game",
]
