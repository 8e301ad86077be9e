"""What a bot at a table does next."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from random import Random
from typing import Any

from stemtide._api.game import Game
from stemtide._api.opening import from_view
from stemtide.agents.explain.reasons import team
from stemtide.agents.explain.steps import steps_of
from stemtide.agents.explain.trace import View, is_opponent, sure_lines, trace
from stemtide.agents.explain.why import public_why, why
from stemtide.agents.teammate.wishes import Wish
from stemtide.core import referee
from stemtide.core.moves import is_unfinished
from stemtide.core.notation import NO_SEAT, spell
from stemtide.core.rules import TEAM
from stemtide.registry import plugin

_NEAR_A_GOAL = 2  # in cards


def choose_lines(
    view: View,
    level: str,
    seed: int,
    allies: Collection[str] = (),
    refused: Collection[str] = (),
    wishes: Sequence[Wish] = (),
    shows_plan: bool = False,
) -> dict[str, Any]:
    """The next lines and their reason. They are the seat's own, or an ally's whose card its turn calls for.

    No lines means that it declines. It never plays `continue`: a table closes a window once all decline.
    The plan keeps to the `wishes`. What the bot has to say about that, or about a surprise, is under
    `asides`. With `shows_plan`, the whole of it is under `shown`, for the team's eyes.
    """
    game, seat = from_view(view, seed), view["seat"]
    if level == "random":
        plan, allies, collectors = _random_line(game, seat, Random(seed), refused), (), {}
    else:
        plan, collectors = (
            _best_lines(view, level, seed, [seat, *allies], refused),
            _collectors(view, game, allies),
        )
    talk: dict[str, Any] = {}
    if wishes or (collectors and plan):
        from stemtide.agents.teammate.promises import keep_word
        from stemtide.agents.teammate.search import BoundSearch

        search = BoundSearch(view, "novice" if level == "random" else level, seed, allies, refused)
        plan, asides = keep_word(search, plan, wishes, collectors)
        talk |= {"asides": asides} if asides else {}
    if shows_plan and plan:
        whole = trace(view, [line for line in plan if not line.endswith(": continue")])
        talk["shown"] = {"lines": whole.lines, "steps": steps_of(whole), "why": why(whole)}
    if level == "random":
        return {"lines": _own(seat, plan[:1]), "why": None, **talk}
    return {**_next_lines(game, view, plan, [seat, *allies]), **talk}


def _next_lines(game: Game, view: View, plan: list[str], allies: list[str]) -> dict[str, Any]:
    seat = view["seat"]
    # In a window each seat is asked in its own right.
    mover = plan[0].partition(":")[0] if plan and _must_move(game, seat) else seat
    lines = _own(mover, sure_lines(trace(view, plan)))
    has_secrets = plugin(view["game"]).knowledge().explainer.has_secrets(view)
    if not lines or is_opponent(view, seat) or not has_secrets:
        return {"lines": lines, "why": public_why(view, plan) if lines else None}
    # A plan made from secrets could betray them, so it is played and explained a line at a time.
    return {"lines": lines[:1], "why": _secret_why(game, view, lines[0], allies)}


def _collectors(view: View, game: Game, allies: Collection[str]) -> dict[str, str]:
    """For each suit of which the bot holds a card, a partner who is near its goal, and no farther than it."""
    teamwork, players = plugin(view["game"]).knowledge().teamwork, team(view)
    bot = players.get(view["seat"])
    return {
        suit: seat
        for suit in teamwork.open_suits(game._match.state)
        if bot and teamwork.held(bot, suit)
        for seat, player in players.items()
        if player is not bot and seat not in allies
        if 0 < teamwork.lacking(player, suit) <= min(_NEAR_A_GOAL, teamwork.lacking(bot, suit))
    }


def _best_lines(view: View, level: str, seed: int, allies: list[str], refused: Collection[str]) -> list[str]:
    from stemtide.agents.plans import best_plans

    plans = best_plans(view, level=level, seed=seed, allies=list(dict.fromkeys(allies)), refused=refused)
    return list(plans[0].lines) if plans else []


def _own(seat: str, lines: list[str]) -> list[str]:
    return list(
        takewhile(lambda line: line.startswith(f"{seat}:") and not line.endswith(": continue"), lines)
    )


def _must_move(game: Game, seat: str) -> bool:
    match = game._match
    decides = referee.decider(match.state) == match.seat(seat)
    return decides and "continue" not in [str(move) for move in game.legal_moves(seat)]


def _secret_why(game: Game, view: View, line: str, allies: list[str]) -> dict[str, Any] | None:
    people = set(team(view)).difference(allies)
    match = game._match
    hides_hands = match.rules.side(match.state, match.seat(view["seat"])) != TEAM
    if hides_hands and people.intersection(line.split()):
        return None  # a person may refuse it, and then nobody else ever sees it
    return public_why(view, [line])


def _random_line(game: Game, seat: str, chance: Random, refused: Collection[str]) -> list[str]:
    """One whole line. For a seat that need not decide, declining is one more choice."""
    match = game._match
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
