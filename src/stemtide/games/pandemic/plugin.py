"""Pandemic and On the Brink, as the registry offers them to the rest of Stemtide."""

from collections.abc import Mapping
from typing import Any

from stemtide.registry import GameModels, GamePlugin


class PandemicPlugin(GamePlugin):
    title = "Pandemic"
    options = ("players", "roles", "epidemics", "challenges", "edition", "events", "hands")
    switches = ("brink", "confirm")
    benchmarks = {"pandemic": {}, "brink": {"challenges": ["mutation", "virulent-strain"]}}
    threat_deck = "infection"
    hazards = "epidemics"
    hazard_entry = "epidemic"
    winning_reason = "cures"
    tallies = ("cures", "outbreaks")
    daily_options = {"players": 2}
    difficulty_options = ("epidemics", "challenges")
    opponent_options = {"challenges": ["bio-terrorist"]}

    def models(self) -> GameModels:
        from stemtide.games.pandemic import models

        return GameModels(
            models.PandemicOptions, models.PandemicPosition, models.PandemicView, models.PandemicBox
        )

    def roles(self, options: Mapping[str, Any]) -> list[str]:
        choices = self.rules().choices()
        return [*choices["roles"], *(choices["brink_roles"] if options.get("brink") else [])]

    def tally(self, state: Any) -> list[int]:
        return [state.cured.bit_count(), state.outbreaks]

    def hardness(self, difficulty: Mapping[str, Any]) -> tuple[Any, ...]:
        return difficulty.get("challenges", []), difficulty.get("epidemics", 0)


PLUGIN = PandemicPlugin(__package__)
