"""The turn clock runs out at any moment of random games, which are then compared."""

import random

import pytest

from stemtide.core.moves import is_unfinished
from stemtide.server.contests.comparison import parting_of
from stemtide.server.errors import REFUSALS
from stemtide.server.protocol.tables import ContestEntry, NewTable
from stemtide.server.tables import aftermath, contest, moves, setup
from stemtide.server.tables.move_details import details_of

GAMES = [
    ("pandemic", {"players": 3, "epidemics": 4}),
    ("pandemic", {"players": 2, "challenges": ["mutation", "virulent-strain"], "hands": "hidden"}),
    ("pandemic", {"players": 2, "challenges": ["bio-terrorist"]}),
    ("cthulhu", {"players": 2, "roles": ["magician", "driver"]}),
    ("cthulhu", {"players": 4, "roles": ["occultist", "hunter", "reporter", "doctor"]}),
]


def change(table, edit):
    draft = table.copy()
    edit(draft)
    aftermath.follow(table, draft)
    return draft


def random_line(table, chance):
    match = table.game.match.copy()
    while is_unfinished(move := chance.choice(match.legal_moves(0xFF))):
        match.play(move)
    return details_of(move).line


def time_up(table):
    table.config = table.config.but(contest=table.config.contest.but(turn_ends_at=0))
    contest.run_out(table)


def play(game, options, seed, chance):
    match, _ = setup.deal(game, {**options, "seed": seed})
    wish = NewTable(pauses=chance.choice(["always", "usual"]))
    table = setup.open_table("ann", match, wish, known=False, fixed=True, source=None)
    entry = ContestEntry(id="cup", name="Cup", team=1, team_name="Red", turn_seconds=10**5)
    table = change(table, lambda draft: setattr(draft, "config", draft.config.but(contest=entry)))
    while not table.game.over:
        assert (table.config.contest.turn_ends_at is None) == (table.game.decider in table.game.opponents)
        if table.config.contest.turn_ends_at and chance.random() < 0.15:
            table = change(table, time_up)
            assert table.config.contest.turn_ends_at != 0
            continue
        try:
            table = change(table, lambda draft: moves.play_lines(draft, [random_line(draft, chance)]))
        except REFUSALS:  # a moment is held for another seat, or a hidden hand must be asked for
            continue
    return table.game.match


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_a_turn_whose_time_is_up_always_goes_on_and_any_two_games_can_be_compared(game, options):
    for seed in range(10):
        chance = random.Random(seed)
        matches = {team: play(game, options, seed, chance) for team in (1, 2)}
        parting, (one, two) = parting_of(matches), (list(each.played) for each in matches.values())
        assert one[: parting.step] == two[: parting.step]
        assert one[parting.step] != two[parting.step]
        assert [each.teams for each in parting.branches if each.lines] == [[1], [2]]
