"""Where the teams of an ended contest parted: in their moves, and in their chances."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice
from typing import Any

from stemtide.agents.explain.steps import describe
from stemtide.core.match import Match, start
from stemtide.core.moves import seat_of
from stemtide.core.names import SEATS
from stemtide.server.protocol.contests import Branch, Chance, Divergence, Parting
from stemtide.server.protocol.reviews import ReviewTurn
from stemtide.server.tables.move_details import details_of

_LINES_SHOWN = 4


def parting_of(matches: Mapping[int, Match]) -> Parting | None:
    """The first move in which any teams differ. A game that was stopped differs in nothing after that."""
    played = {team: list(match.played) for team, match in matches.items()}
    for step in range(max(map(len, played.values()), default=0)):
        choosers: dict[int, list[int]] = defaultdict(list)
        for team, moves in played.items():
            if step < len(moves):
                choosers[moves[step]].append(team)
        if len(choosers) > 1:
            break
    else:
        return None
    groups = list(choosers.values())
    shared = start(matches[groups[0][0]].origin)
    for move in played[groups[0][0]][:step]:
        shared.play(move)
    seat = shared.state.acting_seat()
    roles = [player["role"] for player in shared.rules.view(shared.state, seat)["players"]]
    return Parting(
        turn=shared.state.turn,
        seat=SEATS.id(seat),
        roles=dict(zip(shared.seats(), roles, strict=False)),
        step=step,
        branches=[_branch(shared, teams, [played[team][step:] for team in teams]) for teams in groups],
    )


def _branch(shared: Match, teams: list[int], games: list[list[int]]) -> Branch:
    """As far as one seat moved, and all these teams still played alike."""
    mover, own = seat_of(games[0][0]), []
    for moves in islice(zip(*games, strict=False), _LINES_SHOWN):
        if len(set(moves)) > 1 or seat_of(moves[0]) != mover:
            break
        own.append(moves[0])
    lines = [details_of(move).line for move in own]
    return Branch(teams=teams, lines=lines, steps=describe(shared.rules.view(shared.state, mover), lines))


def chances_of(match: Match, turns: list[ReviewTurn], analysis: Mapping[str, Any]) -> list[Chance]:
    """A review's chance as each turn began, and at the end. It is empty where the review states none."""
    if analysis["end"] is None:
        return []
    found: dict[int, Chance] = {}
    for turn, judged in zip(turns, analysis["turns"], strict=True):
        if number := turn["number"]:  # an opponent's turn has the number of the team's turn before it
            found.setdefault(number, Chance(turn=number, chance=judged["chance"], step=turn["step"]))
    end = Chance(turn=max(found, default=0) + 1, chance=analysis["end"], step=match.moves_played())
    return [*found.values(), end]


def divergence_of(curves: Mapping[int, list[Chance]], finished: set[int]) -> Divergence | None:
    """A finished team keeps its last chance, which is 0 or 1. One that was stopped has none after that."""
    known = {team: {each.turn: each.chance for each in curve} for team, curve in curves.items() if curve}
    last = max((max(chances) for chances in known.values()), default=0)
    for team in finished & known.keys():
        end = curves[team][-1]
        known[team] |= dict.fromkeys(range(end.turn, last + 1), end.chance)
    widest, growth = None, 0.005  # less would be shown as no difference
    for turn in range(1, last):
        teams = [team for team, chances in known.items() if turn in chances and turn + 1 in chances]
        before = [known[team][turn] for team in teams]
        after = sorted((known[team][turn + 1], team) for team in teams)
        if len(teams) < 2:
            continue
        (low, behind), (high, ahead) = after[0], after[-1]
        was, gap = round(max(before) - min(before), 4), round(high - low, 4)
        if gap - was > growth:
            growth = gap - was
            widest = Divergence(turn=turn, before=was, after=gap, ahead=ahead, behind=behind)
    return widest
