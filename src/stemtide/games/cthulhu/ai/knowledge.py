"""What the agents know about Reign of Cthulhu."""

from collections.abc import Mapping
from random import Random
from typing import Any

from stemtide.agents.explain.trace import View
from stemtide.agents.knowledge import Knowledge, weighted_choice
from stemtide.agents.odds.strata import HiddenCards
from stemtide.agents.search.adapter import SearchAdapter
from stemtide.core.bits import count
from stemtide.games.cthulhu.ai import odds
from stemtide.games.cthulhu.ai.explainer import CthulhuExplainer
from stemtide.games.cthulhu.ai.perils import WorstCase
from stemtide.games.cthulhu.ai.teamwork import CthulhuTeamwork
from stemtide.games.cthulhu.rules.state import State


class CthulhuKnowledge(Knowledge):
    explainer = CthulhuExplainer()
    teamwork = CthulhuTeamwork()
    goals = 4
    novice_weights = {
        "table": {
            "present": 1.5, "awake": -0.55, "actions-left": 0.07, "draws-left": 0.12, "relic-held": 0.2,
            "relics-owed": 0.2, "peeking": 0.01, "rituals-now": -0.35, "now-of-room": -1.0,
            "rituals-later": -0.12, "cultist-supply": 0.04, "cultist-supply-low": -0.06, "shoggoths": -0.15,
            "rolls-owed": -0.02, "last-sanity": -0.1,
        },
        "town": {
            "sealed": 0.7, "short": -0.3, "threes": -0.05, "twos": -0.015, "lack-of-slack": -0.06,
            "team-short": -0.04, "meeting-near": 0.012, "handover-soon": 0.03, "seals-in-next-go": 0.25,
            "to-gate": -0.015,
        },
        "player": {"sanity-lost": -0.06, "urgent-in-reach": 0.04, "hand-full": -0.01, "fares": 0.02},
        "shoggoth": {"to-gate": 0.02, "defeat-soon": 0.02},
    }  # fmt: skip
    hidden_units = {"table": 160, "town": 128, "player": 64, "shoggoth": 16, "location": 32}
    setup_turns = {"draft": None}
    planned_waits = {"action", "before-draw", "discard", "before-summoning"}

    def new_adapter(self) -> SearchAdapter[State]:
        from stemtide.games.cthulhu.ai.search.adapter import CthulhuAdapter  # a table needs only the words

        return CthulhuAdapter()

    def goals_met(self, state: State) -> int:
        return count(state.sealed)

    def is_calibrated(self, options: Mapping[str, Any]) -> bool:
        return True

    def situations(self, options: Mapping[str, Any]) -> list[str]:
        return ["hardest"] * (options["difficulty"] == "expert")

    def training_options(self, random: Random) -> dict[str, Any]:
        return {
            "players": weighted_choice(random, {2: 3, 3: 4, 4: 3}),
            "difficulty": weighted_choice(random, {"introductory": 1, "standard": 2, "expert": 1}),
        }

    def hidden_cards(self, view: View, state: State) -> HiddenCards:
        return odds.hidden_cards(view, state)

    def worst_case(self, view: View, state: State) -> WorstCase:
        return WorstCase(view, state)


KNOWLEDGE = CthulhuKnowledge()
