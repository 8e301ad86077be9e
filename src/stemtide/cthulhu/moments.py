"""The decisions at which relics can be played, and the windows that open for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from stemtide.core.bits import bit, lowest
from stemtide.core.flow import CONTINUE
from stemtide.core.moves import Moves
from stemtide.cthulhu.effect import Effect
from stemtide.cthulhu.kinds import TurnStep
from stemtide.cthulhu.state import Player, State
from stemtide.cthulhu.towns import TOWN_COUNT

if TYPE_CHECKING:
    from stemtide.cthulhu.relic import Relic

RELICS: Final[list[Relic]] = []  # in the order of their cards


def relic_of(card: i64) -> Relic:
    return RELICS[card - TOWN_COUNT]


def bar_on_relics(state: State, player: Player) -> Effect | None:
    for effect in state.in_force:
        if effect.bars_relics(state, player):
            return effect
    return None


def playable_relics(state: State, player: Player) -> i64:
    held = player.relics()
    if not held or bar_on_relics(state, player) is not None:
        return 0
    playable: i64 = 0
    while held:
        card = lowest(held)
        held &= held - 1
        if not relic_of(card).obstacle(state, player):
            playable |= bit(card)
    return playable


class RelicMoment(TurnStep):
    def list_free_moves(self, state: State, moves: Moves) -> None:
        for player in state.players:
            playable = playable_relics(state, player)
            while playable:
                relic = relic_of(lowest(playable))
                playable &= playable - 1
                relic.list_plays(state, relic.by(player.seat), moves)
            player.role.list_free_moves(state, player, moves)


class Window(RelicMoment):
    """A pause for relics. `continue` closes it, and what it came before then runs."""

    def __init__(self, name: str, waiting: str) -> None:
        super().__init__(name, waiting, window=True)

    def asks(self, state: State, detail: i64) -> bool:
        return self.has_takers(state)

    def has_takers(self, state: State) -> bool:
        for player in state.players:
            if playable_relics(state, player):
                return True
        return False

    def list_moves(self, state: State, detail: i64, moves: Moves) -> None:
        moves.add(CONTINUE.by(state.current))
        self.list_free_moves(state, moves)
