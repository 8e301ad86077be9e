"""The questions that the turn asks of whatever is in force for the whole table, such as a lasting event."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stemtide.pandemic.state import State


class Effect:
    """An effect never changes, so copies of a state share it. The answers here change nothing."""

    def __init__(self, name: str) -> None:
        self.name = name

    def skips_infection(self) -> bool:
        return False

    def after_skipped_infection(self, state: State) -> None:
        pass
