"""Proves a plan with the engine, by playing it through every face of every roll."""

from collections.abc import Sequence
from random import Random

from stemtide._api import games
from stemtide.agents.explain.trace import View
from stemtide.agents.planner import is_won
from stemtide.core import referee
from stemtide.core.chance import Seed
from stemtide.core.flow import CONTINUE, PASS
from stemtide.core.moves import Moves, seat_of
from stemtide.core.state import BaseState
from stemtide.core.verbs import verb_of
from stemtide.registry import plugin


def _outcomes(view: View, moves: Sequence[int]) -> list[BaseState]:
    """Every state that the moves can lead to; none if one may be illegal, or may turn up a hidden card."""
    # With `confirm`, the last action does not run on into the draw.
    match = games.determinize({**view, "options": {**view["options"], "confirm": True}}, 0)
    adapter = plugin(view["game"]).knowledge().new_adapter()
    has_die = match.rules.with_blank_die(match.state) is not None
    states = [match.state]
    for move in moves:
        reached = [state for state in states if is_won(state)]
        for state in states:
            if is_won(state):
                continue
            if not referee.is_legal(state, move):
                return []
            if has_die:
                found = adapter.win_guide.after_every_roll(state, move)
            else:
                found = [state.copy()]
                found[0].revealed = False
                referee.play(found[0], move)
                found = [each for each in found if not each.revealed]
            if not found:
                return []
            reached += found
        # Rolls in another order often come to the same, and would multiply the states without end.
        states = list({(adapter.position_hash(each), each.actions_left): each for each in reached}.values())
    return states


def wins_surely(view: View, moves: Sequence[int]) -> bool:
    states = _outcomes(view, moves)
    return bool(states) and all(map(is_won, states))


def is_always_legal(view: View, moves: Sequence[int]) -> bool:
    """Whether no roll and no hidden card can keep any of these moves from being played."""
    states = _outcomes(view, moves[:-1])
    return bool(states) and all(referee.is_legal(state, moves[-1]) for state in states)


def survives(view: View, moves: Sequence[int], samples: int) -> bool:
    """Whether no sample loses in this turn. No more cards are played, and forced choices are random."""
    start, legal = games.determinize(view, 0), Moves()
    for seed in range(samples):
        state, random = start.sample(start.seat(view["seat"]), Seed(seed)).state, Random(seed)
        for move in moves:
            if not referee.is_legal(state, move):
                return False
            referee.play(state, move)
        while not state.is_over() and state.turn == view["turn"]:
            referee.list_moves(state, legal)
            listed = [legal.at(index) for index in range(legal.size)]
            idle = [move for move in listed if verb_of(move) in (CONTINUE, PASS)]
            forced = [
                move
                for move in listed
                if verb_of(move).name not in start.rules.playable_cards(state, seat_of(move))
            ]
            referee.play(state, random.choice(idle or forced or listed))
        if state.is_over() and not is_won(state) and state.turn == view["turn"]:
            return False
    return True
