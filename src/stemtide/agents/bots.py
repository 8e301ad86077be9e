"""What a bot at a table does next."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from stemtide._api.game import Game
from stemtide._api.opening import from_view
from stemtide.core import referee
from stemtide.core.moves import is_unfinished
from stemtide.core.notation import NO_SEAT, spell


def think(
    view: Mapping[str, Any],
    level: str,
    seed: int,
    allies: Collection[str] = (),
    refused: Collection[str] = (),
) -> dict[str, Any]:
    """The next lines of the view's seat, and why.

    No lines means that it declines. It never plays `continue`: a table closes a window once all decline.
    """
    world = from_view(view, seed)
    lines = _random_line(world, view["seat"], Random(seed), refused)
    return {"lines": [line for line in lines if not line.endswith(": continue")], "why": None}


def _random_line(world: Game, seat: str, chance: Random, refused: Collection[str]) -> list[str]:
    """One whole line. For a seat that need not decide, declining is one more choice."""
    match = world._match
    number = match.seat(seat)
    may_decline = referee.decider(match.state) != number
    moves = match.legal_moves(1 << number)
    chance.shuffle(moves)
    if may_decline and chance.randrange(len(moves) + 1) == 0:
        return []
    while moves:
        move = moves.pop()
        if is_unfinished(move):
            trial = match.copy()
            trial.play(move)
            parts = trial.legal_moves(1 << number)
            moves += chance.sample(parts, len(parts))
        elif spell(move, NO_SEAT) not in refused:
            return [spell(move, NO_SEAT)]
    return []
