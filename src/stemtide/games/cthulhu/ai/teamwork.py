"""What a bot needs to talk about Reign of Cthulhu."""

from collections.abc import Mapping
from typing import Any

from stemtide.agents.teamwork import Teamwork, drop_steps
from stemtide.games.cthulhu.ai.reasons import ROADS, TOWN_OF
from stemtide.games.cthulhu.ai.suits import Clues
from stemtide.games.cthulhu.rules.cards import HAND_CARDS
from stemtide.games.cthulhu.rules.state import State
from stemtide.games.cthulhu.rules.towns import PLACES, TOWNS
from stemtide.games.cthulhu.rules.turn import begin_turn

_A_SHOGGOTH = 3


class CthulhuTeamwork(Clues, Teamwork):
    places = PLACES
    cards = HAND_CARDS
    suits = TOWNS
    roads = ROADS
    free_verbs = {"walk", "defeat"}
    working_verbs = {"defeat", "seal"}
    enabling_verbs = {"alien-carving"}
    shifting_verbs = {"lure", "steer"}

    def open_suits(self, state: State) -> list[str]:
        return [town for town in TOWNS.ids if town not in TOWNS.ids_in(state.sealed)]

    def threat_at(self, state: State, place: str) -> int:
        number = PLACES.find_id(place)
        return state.cultists_at(number) + _A_SHOGGOTH * state.shoggoths_at(number)

    def place_cleared(self, game_event: Mapping[str, Any]) -> str | None:
        return game_event["place"] if game_event["kind"] in ("cultists-removed", "shoggoth-removed") else None

    def meeting_places(self, giver: Mapping[str, Any], taker: Mapping[str, Any], card: str) -> list[str]:
        def farthest(place: str) -> int:
            return max(self.roads.distance(each["at"], [place]) for each in (giver, taker))

        in_town = [place for place, town in TOWN_OF.items() if town == card]
        return [place for place in (giver["at"], taker["at"]) if place in in_town] + [
            min(in_town, key=farthest)
        ]

    def skip_to_turn(self, state: State, seat: int) -> None:
        for effect in state.in_force:
            effect.at_end_of_turn(state)
        drop_steps(state)
        state.turned_in_step = 0
        begin_turn(state, seat)
