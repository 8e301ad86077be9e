"""What a shared deal and a contest have in common: the three columns from which their cards are dealt."""

import json
from typing import Any

from stemtide._api import games
from stemtide.core.match import Match
from stemtide.messages.errors import InvalidInput
from stemtide.server.errors import TableError


class KeptDeal:
    game: str
    setup: str  # JSON
    seed: str

    def options(self) -> dict[str, Any]:
        return {key: value for key, value in json.loads(self.setup).items() if key != "roles"}

    def match(self) -> Match:
        try:
            return games.deal(self.game, {**json.loads(self.setup), "seed": self.seed})
        except (InvalidInput, ValueError, TypeError):
            raise TableError(422, "damaged") from None  # the reason may quote the seed
