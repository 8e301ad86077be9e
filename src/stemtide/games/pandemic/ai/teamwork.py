"""What a bot needs to talk about Pandemic."""

from collections.abc import Mapping
from typing import Any

from stemtide.agents.teamwork import Teamwork, drop_steps
from stemtide.core.bits import members
from stemtide.core.names import Names
from stemtide.games.pandemic.ai.card_reasons import ROADS
from stemtide.games.pandemic.ai.suits import Colours
from stemtide.games.pandemic.rules.cards import HAND_CARDS
from stemtide.games.pandemic.rules.state import State
from stemtide.games.pandemic.rules.turn import begin_turn
from stemtide.games.pandemic.rules.world import CITIES, COLOURS, ORDINARY_COLOURS


class PandemicTeamwork(Colours, Teamwork):
    places = CITIES
    cards = HAND_CARDS
    suits = Names("colour", COLOURS.ids_in(ORDINARY_COLOURS))
    roads = ROADS
    free_verbs = {"drive", "shuttle", "dispatch", "treat"}
    working_verbs = {"treat", "cure"}
    enabling_verbs = {"build", "borrowed-time"}

    def open_suits(self, state: State) -> list[str]:
        return COLOURS.ids_in(ORDINARY_COLOURS & ~state.cured)

    def threat_at(self, state: State, place: str) -> int:
        city = CITIES.find_id(place)
        return sum(state.cubes.in_city(city, colour) for colour in members(state.cubes.colours_in(city)))

    def place_cleared(self, game_event: Mapping[str, Any]) -> str | None:
        return game_event["city"] if game_event["kind"] == "cubes-removed" else None

    def meeting_places(self, giver: Mapping[str, Any], taker: Mapping[str, Any], card: str) -> list[str]:
        return [giver["at"], taker["at"], card]  # some roles can pass a card anywhere

    def skip_to_turn(self, state: State, seat: int) -> None:
        for effect in state.in_force:
            effect.end_of_turn(state)
        if state.terrorist is not None:
            state.terrorist.in_turn = False
        drop_steps(state)
        state.just_cured = False
        begin_turn(state, seat)
