"""What a game's goals cost. Its `Teamwork` and its `Yardstick` share one subclass of this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any


class Suits(ABC):
    """A suit is a kind of card of which one player must collect enough to meet one of the team's goals."""

    @abstractmethod
    def suit_of(self, card: str) -> str | None:
        """None for a card that is played for its effect."""

    @abstractmethod
    def price(self, player: Mapping[str, Any], suit: str) -> int:
        """How many cards this player of a view needs in all."""

    def held(self, player: Mapping[str, Any], suit: str) -> int:
        """The cards of a suit that a view shows in this player's hand."""
        return sum(self.suit_of(card) == suit for card in player["hand"])

    def lacking(self, player: Mapping[str, Any], suit: str) -> int:
        return max(self.price(player, suit) - self.held(player, suit), 0)
