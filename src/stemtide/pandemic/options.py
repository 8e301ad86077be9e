"""The options of a game of Pandemic, once checked."""

from typing import Any

from mypy_extensions import i64

from stemtide.core.rules import Setup
from stemtide.pandemic.cards import HAND_CARDS
from stemtide.pandemic.role import Role


class Options(Setup):
    def __init__(self) -> None:
        self.players: i64 = 2
        self.roles: list[Role] = []  # empty if they are dealt at random
        self.epidemics: i64 = 5
        self.events: i64 = 0  # the set that may take part
        self.events_listed = False
        self.hidden_hands = False
        self.confirm = False

    def to_json(self) -> dict[str, Any]:
        written: dict[str, Any] = {
            "players": self.players,
            "epidemics": self.epidemics,
            "hands": "hidden" if self.hidden_hands else "open",
            "confirm": self.confirm,
        }
        if self.roles:
            written["roles"] = [role.name for role in self.roles]
        if self.events_listed:
            written["events"] = HAND_CARDS.ids_in(self.events)
        return written
