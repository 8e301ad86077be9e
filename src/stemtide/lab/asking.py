"""The order in which runners and environments ask the seats."""

from stemtide._api.game import Game
from stemtide.core import referee
from stemtide.core.names import SEATS


def seats_to_ask(game: Game) -> list[str]:
    return [SEATS.id(seat) for seat in referee.asking_order(game._match.state)]
