"""What a seal costs."""

from collections.abc import Mapping
from typing import Any

from stemtide.agents.suits import Suits
from stemtide.games.cthulhu.rules.towns import TOWNS


class Clues(Suits):
    def suit_of(self, card: str) -> str | None:
        return card if card in TOWNS.ids else None

    def price(self, player: Mapping[str, Any], suit: str) -> int:
        return int(player["clues_to_seal"])


SUITS = Clues()
