"""The agents that plan a turn: novice, expert and master."""

from pathlib import Path
from typing import Any

from stemtide._api import games
from stemtide._api.game import Game
from stemtide._api.move import MOVES, Move
from stemtide.agents.plans import Searcher, allied_moves, side_of
from stemtide.core import referee
from stemtide.core.bits import bit, members
from stemtide.core.chance import Seed
from stemtide.core.match import Match
from stemtide.core.moves import is_unfinished, seat_of
from stemtide.core.random_play import DECLINED
from stemtide.messages.errors import invalid

_MOST_REMEMBERED = 200


class PlanningAgent:
    """Plans from views alone, and follows a plan for as long as the views are those that it predicted."""

    def __init__(self, level: str, seed: Seed, weights: Path | None) -> None:
        self.chance = 0.5  # that the team wins after the latest plan, without the calibration's corrections
        self._level = level
        self._seed = seed
        self._weights = weights
        self._searchers: dict[str, Searcher] = {}
        # A plan's next move, by its allies and the view that it predicted. Seats that see alike share it.
        self._next_moves: dict[tuple[int, str], int] = {}

    def choose(self, game: Game, seat: str | None = None) -> Move | None:
        match = game._match
        if match.state.is_asking():
            raise invalid("game", "needs-reveal")
        order = referee.asking_order(match.state)
        for each in order if seat is None else [match.seat(seat)]:
            move = self._move_of(match, each, each == order[-1]) if each in order else DECLINED
            if move != DECLINED:
                return MOVES.find(match, move)
        return None

    def _move_of(self, match: Match, seat: int, must_move: bool) -> int:
        view = match.rules.view(match.state, seat)
        move = self._next_move(view, seat, side_of(match, seat))
        if move != DECLINED and seat_of(move) == seat:
            return move
        # The teammate who should have gone first has declined.
        return self._next_move(view, seat, bit(seat)) if must_move else DECLINED

    def _next_move(self, view: dict[str, Any], seat: int, allies: int) -> int:
        key = _key(view, allies)
        if key in self._next_moves:
            return self._next_moves[key]
        if len(self._next_moves) > _MOST_REMEMBERED:
            self._next_moves.clear()
        determinization = games.determinize(view, self._seed.value)
        game = determinization.rules.name
        searcher = self._searchers.get(game) or self._searchers.setdefault(
            game, Searcher(game, self._level, self._seed, self._weights)
        )
        if not any(searcher.has_a_decision(determinization, each) for each in members(allies)):
            return DECLINED
        best = searcher.options(determinization, seat, allies, [], needs_chance=False)[0]
        self.chance, self._next_moves[key] = best.chance, DECLINED
        self._remember(determinization, seat, allies, allied_moves(best, allies), key)
        return self._next_moves[key]

    def _remember(
        self, determinization: Match, seat: int, allies: int, moves: list[int], key: tuple[int, str]
    ) -> None:
        """Cache the plan's moves up to the first roll or draw, after which it must plan again."""
        trial = determinization.copy()
        while moves and referee.is_legal(trial.state, moves[0]):
            self._next_moves[key] = listed = referee.as_listed(trial.state, moves[0])
            trial.play(listed)
            if not is_unfinished(listed):
                moves = moves[1:] if trial.undoable and trial.state.turn == determinization.state.turn else []
            if moves:
                key = _key(determinization.rules.view(trial.state, seat), allies)


def _key(view: dict[str, Any], allies: int) -> tuple[int, str]:
    return allies, repr({**view, "seat": None})
