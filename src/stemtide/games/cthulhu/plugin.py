"""Reign of Cthulhu, as the registry offers it to the rest of Stemtide."""

from collections.abc import Mapping
from typing import Any

from stemtide.registry import GameModels, GamePlugin


class CthulhuPlugin(GamePlugin):
    title = "Reign of Cthulhu"
    options = ("players", "roles", "difficulty")
    switches = ("confirm",)
    benchmarks = {"cthulhu": {}}
    threat_deck = "summoning"
    hazards = "evil_stirs"
    hazard_entry = "evil-stirs"
    winning_reason = "gates"
    tallies = ("seals", "old_ones")
    daily_options = {"players": 2}
    difficulty_options = ("difficulty",)

    def models(self) -> GameModels:
        from stemtide.games.cthulhu import models

        return GameModels(
            models.CthulhuOptions, models.CthulhuPosition, models.CthulhuView, models.CthulhuBox
        )

    def roles(self, options: Mapping[str, Any]) -> list[str]:
        return list(self.rules().choices()["roles"])

    def tally(self, state: Any) -> list[int]:
        return [state.sealed.bit_count(), state.awake]

    def hardness(self, difficulty: Mapping[str, Any]) -> tuple[Any, ...]:
        return tuple(difficulty.get("difficulty") != name for name in self.rules().choices()["difficulties"])


PLUGIN = CthulhuPlugin(__package__)
