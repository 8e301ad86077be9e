"""What a cure costs."""

from collections.abc import Mapping
from typing import Any

from stemtide.agents.suits import Suits
from stemtide.games.pandemic.rules.roles.field_operative import CARDS_SAVED, SAMPLES_A_CURE
from stemtide.games.pandemic.rules.world import CITIES, COLOURS, colour_of

COLOUR_OF = {city: COLOURS.id(colour_of(number)) for number, city in enumerate(CITIES.ids)}


class Colours(Suits):
    def suit_of(self, card: str) -> str | None:
        return COLOUR_OF.get(card)

    def price(self, player: Mapping[str, Any], suit: str) -> int:
        saved = CARDS_SAVED if player["samples"].get(suit, 0) >= SAMPLES_A_CURE else 0
        return int(player["cure_prices"][suit]) - saved


SUITS = Colours()
