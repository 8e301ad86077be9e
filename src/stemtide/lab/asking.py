"""The order in which runners and environments ask the seats."""

from stemtide._api.game import Game
from stemtide.core import referee
from stemtide.core.bits import bit
from stemtide.core.moves import Moves
from stemtide.core.names import SEATS


def seats_to_ask(game: Game) -> list[str]:
    """Each other seat that has a move and may decline, in seat order; then the one that must decide."""
    state, moves = game._match.state, Moves()
    if state.is_over():
        return []
    referee.list_moves(state, moves)
    decider = referee.decider(state)
    return [*SEATS.ids_in(moves.seats & ~bit(decider)), SEATS.id(decider)]
