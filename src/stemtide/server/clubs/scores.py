"""A club's score lists, and who has played with whom. A game's score is the engine's."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import cast, get_args

from stemtide.core.rules import TEAM
from stemtide.registry import GAME_IDS, plugin
from stemtide.server.protocol.clubs import ClubScores, Pair, Ranking, ScoreLine, ScoreList
from stemtide.server.store.club_games import Played


@dataclass
class _Tally:
    score: int = 0
    played: int = 0
    won: int = 0
    wins: Counter[str] = field(default_factory=Counter)  # with the team, by difficulty


def _camps(played: Played) -> dict[int, set[str]]:
    """Whom each member played for. Several seats make one entry, so a game counts once for a person."""
    rules, camps = plugin(played.game).rules(), defaultdict(set)
    for seat, player in played.players.items():
        if isinstance(player, int):
            camps[player].add(rules.camp(seat))
    return camps


def ranking_of(played: Played) -> Ranking:
    """It is worked out when read, since two members may turn out to be one person's two devices."""
    camps = _camps(played)
    if any(len(own) > 1 for own in camps.values()):
        return "known"  # they knew the other side's secrets
    return cast("Ranking", played.advantage or ("together" if len(camps) > 1 else "solo"))


def summed(games: Iterable[tuple[Played, int]]) -> ClubScores:
    """Each game comes with the number of times that it counts."""
    tallies: dict[tuple[str, Ranking], dict[int, _Tally]] = defaultdict(lambda: defaultdict(_Tally))
    counts = Counter[tuple[str, Ranking]]()
    met, won = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for played, times in games:
        key, camps = (played.game, ranking_of(played)), _camps(played)
        winners = [member for member, own in camps.items() if own == {played.winner}]
        counts[key] += times
        for member in camps:
            tallies[key][member].played += times
        for member in winners:
            tally = tallies[key][member]
            tally.won += times
            if played.winner == TEAM:
                tally.score += played.score * times
                tally.wins[played.difficulty] += times
        for pair in combinations(sorted(camps), 2):
            met[pair] += times
        for pair in combinations(sorted(winners), 2):
            won[pair] += times
    keys = [(game, ranking) for game in GAME_IDS for ranking in get_args(Ranking)]
    return ClubScores(
        lists=[_list(*key, counts[key], tallies[key]) for key in keys if key in counts],
        pairs=[Pair(members=list(pair), played=times, won=won[pair]) for pair, times in met.most_common()],
    )


def _list(game: str, ranking: Ranking, games: int, tallies: dict[int, _Tally]) -> ScoreList:
    """A loss costs nothing, so nobody gains a place by deleting a game that is going badly."""
    won_at = sorted({each for tally in tallies.values() for each in tally.wins})
    difficulties = sorted(won_at, key=lambda each: plugin(game).hardness(json.loads(each)), reverse=True)
    wins = {member: [tally.wins[each] for each in difficulties] for member, tally in tallies.items()}
    is_scored = any(tally.score for tally in tallies.values())
    merit = {member: [tally.score] if is_scored else wins[member] for member, tally in tallies.items()}
    lines = [
        ScoreLine(
            place=1 + sum(other > merit[member] for other in merit.values()),
            member=member,
            score=tally.score,
            played=tally.played,
            won=tally.won,
            wins=wins[member],
        )
        for member, tally in tallies.items()
    ]
    return ScoreList(
        game=game,
        ranking=ranking,
        games=games,
        difficulties=[json.loads(each) for each in difficulties],
        lines=sorted(lines, key=lambda line: (line.place, -line.won, line.member)),
    )
