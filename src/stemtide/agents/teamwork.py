"""What a game must tell a bot that talks with its team. Each game subclasses this in `ai/teamwork.py`."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Any

from stemtide.agents.explain.reasons import Roads
from stemtide.agents.suits import Suits
from stemtide.core.names import Names
from stemtide.core.state import BaseState


class Teamwork(Suits):
    places: Names
    cards: Names  # all that a hand can hold
    suits: Names
    roads: Roads
    free_verbs: Collection[str]  # these move a pawn or clear its place, and spend nothing but actions
    working_verbs: Collection[str]  # these clear the pawn's place, or meet a goal there
    enabling_verbs: Collection[str]  # these bring more places within reach
    shifting_verbs: Collection[str] = ()  # these take a threat from one place only to put it on another

    @abstractmethod
    def open_suits(self, state: Any) -> list[str]:
        """Those whose goals are still to be met."""

    @abstractmethod
    def threat_at(self, state: Any, place: str) -> int:
        """How much there is to clear. From 3 on it is urgent."""

    @abstractmethod
    def place_cleared(self, game_event: Mapping[str, Any]) -> str | None:
        """The place from which a log entry removes a threat, if it does."""

    @abstractmethod
    def meeting_places(self, giver: Mapping[str, Any], taker: Mapping[str, Any], card: str) -> list[str]:
        """Where two players of a view might best meet to pass this card. The engine then has the say."""

    def place_of(self, state: Any, seat: int) -> str:
        """Not `Rules.pawns`, since a search may have taken a hidden opponent off the map."""
        return self.places.id(state.players[seat].at)

    def put_pawn(self, state: Any, seat: int, place: str) -> None:
        state.players[seat].at = self.places.find_id(place)

    @abstractmethod
    def skip_to_turn(self, state: Any, seat: int) -> None:
        """End the turn without its draws, and begin this seat's. Use `drop_steps` between the two."""


def drop_steps(state: BaseState) -> None:
    state.part = 0
    while state.pending.below is not None:
        state.pop()
