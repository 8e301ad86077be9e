"""No action is given up that could have cleared something."""

from collections import Counter
from itertools import count, islice

import pytest

import stemtide
from cthulhu import support as cthulhu
from pandemic.support import FIVE_BLUES, mutation_table, table
from stemtide.agents.idling import without_idling
from stemtide.agents.planner import ScoredPlan
from stemtide.agents.plans import Searcher
from stemtide.agents.search.node import Node
from stemtide.core.chance import Seed
from stemtide.core.names import EVERYONE
from stemtide.core.notation import spell

FREE = ("drive", "shuttle", "dispatch", "treat", "walk", "defeat")


def preferred(game, *plans):
    """The plan that is taken, of these with their chances."""
    match, options = game._match, []
    planner = Searcher(match.rules.name, "expert", Seed(0))._planner
    planner.begin(match.state, EVERYONE, [])
    for lines, chance in plans:
        node, trial = Node(match.state.copy(), None, 0), game.copy()
        node.viewer = 0
        for line in lines.split(", "):
            trial.play(line)
            node = planner.beam.follow(node, trial._match.played[-1])
        options.append(ScoredPlan(node, chance))
    best = without_idling(planner, match.rules, options)[0]
    return ", ".join(spell(node.move, 0) for node in best.end.path())


@pytest.mark.parametrize(
    ("team", "cubes", "plan", "better"),
    [
        (
            ["scientist atlanta"],
            {"chicago": 2},
            "pass",
            "drive chicago, treat blue, treat blue, drive atlanta",
        ),
        (
            ["scientist atlanta"],
            {"washington": 2},
            "drive chicago, drive montreal, pass",
            "drive washington, treat blue, treat blue, drive montreal",
        ),
        (
            ["scientist atlanta paris"],
            {"chicago": 2},
            "direct paris, pass",
            "drive chicago, treat blue, treat blue, direct paris",
        ),
        (
            ["dispatcher atlanta", "scientist lima"],
            {"san-francisco": 1},
            "drive p2 bogota, drive chicago, drive san-francisco, dispatch p2 san-francisco",
            "drive chicago, drive san-francisco, dispatch p2 san-francisco, treat blue",
        ),
    ],
)
def test_spare_actions_clear_what_lies_on_the_way(team, cubes, plan, better):
    taken = preferred(table(*team, blue=cubes).game, (plan, 0.9))
    assert sorted(taken.split(", ")) == sorted(better.split(", "))


def test_an_investigator_makes_a_detour_too():
    game = cthulhu.table("hunter train-station", cultists={"university": 2}).game
    assert preferred(game, ("pass", 0.9)).startswith("walk university, defeat cultist")


@pytest.mark.parametrize(
    ("team", "plan"),
    [
        ("scientist atlanta", "drive miami, drive bogota, drive sao-paulo, pass"),
        ("operations-expert atlanta", "drive miami, build, drive atlanta, pass"),  # not a station in Chicago
    ],
)
def test_a_pawn_waits_if_clearing_would_change_anything_else(team, plan):
    assert preferred(table(team, blue={"chicago": 1}).game, (plan, 0.9)) == plan


def test_a_purple_cube_may_be_left_for_its_cure():
    assert preferred(mutation_table("scientist atlanta", purple={"chicago": 1}).game, ("pass", 0.9)) == "pass"


@pytest.mark.parametrize(
    ("chances", "clears"), [((0.999, 0.996), True), ((0.9, 0.89), False), ((0.02, 0.016), False)]
)
def test_a_pass_gives_way_to_a_plan_as_good_that_clears_more(chances, clears):
    busy = "drive chicago, drive san-francisco, drive tokyo, treat red"
    game = table("scientist atlanta", red={"tokyo": 1}).game
    assert preferred(game, *zip(["pass", busy], chances, strict=True)) == (busy if clears else "pass")


def test_a_cure_is_not_put_off_for_a_cube():
    game = table(f"medic atlanta {FIVE_BLUES}", red={"tokyo": 1}).game
    cure = f"cure blue {' '.join(sorted(FIVE_BLUES.split()))}, pass"
    busy = "drive chicago, drive san-francisco, drive tokyo, treat red"
    assert preferred(game, (cure, 0.99), (busy, 0.99)) == cure


def pieces_and_rest(game):
    view = dict(game.view())
    cubes = view.pop("cubes", None) or {at: {"": n} for at, n in view.pop("cultists", {}).items()}
    for key in "supply", "cures", "actions_left":
        view.pop(key, None)
    return Counter({(at, colour): n for at in cubes for colour, n in cubes[at].items()}), view


def better_turn(start, lines):
    """By brute force: moves that do as these lines do and clear more. None if there are none."""
    start = start.copy()
    start._match.state.actions_left += 1  # so that the turn goes on, and no card is drawn
    played = start.copy()
    for line in lines:
        played.play(line)
        if not played._match.undoable:
            return None
    (pieces, rest), seen, games = pieces_and_rest(played), set(), [(start, [])]
    while games:
        game, way = games.pop()
        if game.key() in seen or game.result or (way and not game._match.undoable):
            continue
        seen.add(game.key())
        left, others = pieces_and_rest(game)
        if left < pieces and others == rest:
            return way
        for move in game.legal_moves() if game.view()["actions_left"] > 1 else ():
            line = move._line
            if move.verb in FREE or line in lines:
                child = game.copy()
                child.play(move)
                games += [(child, [*way, line])] if child.view()["turn"] == start.view()["turn"] else []
    return None


def passing_turns(name, seed, **options):
    """Each turn of `expert` that has a pass: its start, and the lines before the pass."""
    game, chooser, turn = stemtide.new_game(name, seed=seed, **options), stemtide.agent("expert", seed), None
    while not game.result:
        view, move = game.view(), chooser.choose(game)
        if view["waiting"] == "action" and view["turn"] != turn:
            turn, start, lines = view["turn"], game.copy(), []
        if str(move) == "pass":
            yield start, list(lines)
        if turn:
            lines.append(move._line)
        game.play(move)


def test_the_brute_force_finds_an_idle_turn():
    game = table("scientist atlanta", blue={"chicago": 1}).game
    assert "p1: treat blue" in better_turn(game, ["p1: drive washington"])


@pytest.mark.parametrize("name", ["pandemic", "cthulhu"])
def test_no_pass_in_a_whole_game_could_have_cleared_something(name):
    turns = (turn for seed in count() for turn in passing_turns(name, seed))
    for start, lines in islice(turns, 3 if stemtide.COMPILED else 1):
        assert better_turn(start, lines) is None
