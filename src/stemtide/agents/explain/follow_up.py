"""What one plan makes possible in a coming turn, and the other does not.

A breadth-first search of that turn shows both. It counts on no card that is still to be drawn, no card
played for its effect, and no move of the players between.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from stemtide.agents.explain.differences import wanted
from stemtide.agents.explain.steps import describe
from stemtide.agents.explain.yardstick import Aspect, Claim, End
from stemtide.core import referee
from stemtide.core.journal import Journal
from stemtide.core.moves import Moves, is_unfinished
from stemtide.core.names import SEATS
from stemtide.core.notation import NO_SEAT, spell
from stemtide.core.verbs import verb_of
from stemtide.messages.errors import InvalidInput
from stemtide.registry import plugin
from stemtide.schema import Step

_MOST_TRIED = 8000  # moves, after which the search gives up and nothing is claimed
_MOST_GAINED = 2  # a goal is not searched for in the turn of a player who lacks more cards


class _Aim(NamedTuple):
    """In the `mover`'s turn, the `seat` gets to so many `cards` for the goal, or with None meets it."""

    mover: str
    seat: str
    goal: str
    cards: int | None


class _TooWide(Exception):
    pass


def follow_ups(better: End, other: End) -> Iterator[Claim]:
    if not (_has_ended_its_turn(better) and _has_ended_its_turn(other)):
        return
    order = _coming_turns(better)
    for goal in [goal for goal in better.goals if goal in other.goals]:
        try:
            found = _sooner(better, other, goal, order) or _handed_over(better, other, goal, order)
        except (_TooWide, InvalidInput):  # the latter if a step was cut off that had cards in the air
            continue
        if found:
            yield found


def _has_ended_its_turn(end: End) -> bool:
    """Whether only the draws lie between this end and the next turn, and the view shows enough of that."""
    view = end.view
    is_settled = view["waiting"] in plugin(end.game).knowledge().planned_waits and not end.actions_left
    must_discard = any(each["hand_size"] > each["hand_limit"] for each in view["players"])
    return is_settled and not (must_discard or end.looks or view["result"]) and end.yardstick.foresees(view)


def _coming_turns(end: End) -> list[str]:
    """The seats in the order of their next turns, as far as the player deck lasts."""
    seats = list(end.players)
    first = seats.index(end.view["current"]) + 1
    turns = end.view["turns_left"] + end.view["resume"]["has_drawn"]
    return (seats[first:] + seats[:first])[:turns]


def _sooner(better: End, other: End, goal: str, order: list[str]) -> Claim | None:
    aims = [_Aim(seat, seat, goal, None) for seat in order]
    for index, seat in enumerate(order):
        if better.lacks(seat, goal) <= _MOST_GAINED and (moves := _search(better, aims[index])) is not None:
            if any(_search(other, aim) is not None for aim in aims[: index + 1]):
                return None
            code, details = f"beats.{better.game}.next", {"seat": seat, "goal": goal}
            return Claim(76 - 6 * index, "goal", ~Aspect.DICE, code, details, _steps(better, seat, moves))
    return None


def _handed_over(better: End, other: End, goal: str, order: list[str]) -> Claim | None:
    yardstick, players = better.yardstick, better.players
    for index, mover in enumerate(order):
        # One of the two must be in place already, as only the other moves.
        takers = [
            taker
            for giver, taker, card in wanted(better, goal)
            if mover in (giver, taker)
            and better.at(taker if mover == giver else giver)
            in yardstick.meeting_places(players[giver], players[taker], card)
        ]
        for taker in dict.fromkeys(takers):
            count, lacks = better.held(taker, goal) + 1, better.lacks(taker, goal)
            aims = [_Aim(each, taker, goal, count) for each in order[: index + 1]]
            if other.least_lack(goal) < lacks or (moves := _search(better, aims[-1])) is None:
                continue
            if any(_search(other, aim) is not None for aim in aims):
                return None
            details = {"mover": mover, "seat": taker, "goal": goal, "count": count}
            return Claim(
                56 - 10 * lacks - 3 * index,
                "hand-over",
                ~Aspect.DICE,
                f"beats.{better.game}.next.card" + ".own" * (mover == taker),
                details | {"price": better.price(taker, goal)},
                _steps(better, mover, moves),
            )
    return None


def _turn_of(end: End, seat: str) -> Any:
    """The state at the start of the seat's next turn, if nothing is drawn before."""
    state = end.plan.states[1].copy()
    while True:
        while state.pending.below is not None:
            state.pop()
        end.yardstick.end_turn(state)
        if SEATS.id(state.current) == seat:
            return state


def _steps(end: End, seat: str, moves: tuple[int, ...]) -> list[Step]:
    view = plugin(end.game).rules().view(_turn_of(end, seat), SEATS.find(seat))
    return describe(view, [spell(move, NO_SEAT) for move in moves])


def _search(end: End, aim: _Aim) -> tuple[int, ...] | None:
    """The fewest moves that reach the aim."""
    if aim not in end.found:
        end.found[aim] = _breadth_first(end, aim)
    found: tuple[int, ...] | None = end.found[aim]
    return found


def _breadth_first(end: End, aim: _Aim) -> tuple[int, ...] | None:
    rules, yardstick, seat = plugin(end.game).rules(), end.yardstick, SEATS.find(aim.seat)
    slack = yardstick.slack(end.players[aim.mover])
    wanted_cards = end.price(aim.seat, aim.goal) if aim.cards is None else aim.cards
    if sum(end.held(each, aim.goal) for each in end.players) + slack < wanted_cards:
        return None
    skipped = {"pass", "continue", *yardstick.idle_verbs, *end.cards}
    skipped.update(card for each in end.view["players"] for card in each["hand"])  # even one that is a guess
    known = skipped.union(end.view["player_discards"])
    start, listed, tried = _turn_of(end, aim.mover), Moves(), 0
    queue: list[tuple[Any, tuple[int, ...]]] = [(start, ())]
    seen = set()
    for state, moves in queue:
        lacks = wanted_cards - sum(yardstick.suit_of(card) == aim.goal for card in rules.hand(state, seat))
        if aim.cards is not None and lacks <= 0:
            return moves
        spare = state.actions_left + slack - max(lacks, 0) - (aim.cards is None)
        has_found_a_card = not known.issuperset(rules.hand(state, state.current))  # which is only a guess
        if spare < 0 or has_found_a_card or state.is_over():
            continue
        referee.list_moves(state, listed)
        for move in [listed.at(index) for index in range(listed.size)]:
            verb = verb_of(move).name
            is_last = verb in yardstick.last_verbs
            if (
                verb in skipped
                or is_unfinished(move)
                or not (spare or is_last or state.waiting() != "action")
            ):
                continue
            if (tried := tried + 1) > _MOST_TRIED:
                raise _TooWide
            after = state.copy()
            after.journal = journal = Journal() if is_last and aim.cards is None else None
            referee.play(after, move)
            if journal is not None and aim.goal in yardstick.goals_in(journal.whole_story()):
                return (*moves, move)
            key = rules.key(after, seat)
            if key not in seen and after.player_deck.size == start.player_deck.size:
                seen.add(key)
                queue.append((after, (*moves, move)))
    return None
