"""The agents by name."""

from collections.abc import Callable
from typing import Protocol, SupportsIndex

from stemtide._api.game import Game
from stemtide._api.games import seed_or_random
from stemtide._api.move import Move
from stemtide.agents.random_agent import RandomAgent
from stemtide.core.chance import Seed
from stemtide.core.fields import Field
from stemtide.core.names import Names


class Agent(Protocol):
    """Anything that chooses moves."""

    def choose(self, game: Game, seat: str | None = None) -> Move | None:
        """A legal move for the seat, or None if it declines. Without a seat, for any that has one."""


_MAKERS: dict[str, Callable[[Seed], Agent]] = {"random": RandomAgent}
AGENTS = Names("agent", list(_MAKERS))


def agent(name: str, seed: SupportsIndex | str | None = None) -> Agent:
    """One of Stemtide's own agents. The same seed gives the same choices."""
    return _MAKERS[Field(name, "agent").choice(AGENTS)](seed_or_random(Field(seed, "seed")))
