from pathlib import Path
from random import Random

import pytest

import stemtide
from review.games import BLUES, LAST_CHANCE, LAST_GATE, SOME_CUBES, THROWN_AWAY, at_random, played
from stemtide.agents.calibration import points
from stemtide.agents.review.analysis import analyse
from stemtide.agents.review.history import history_of
from stemtide.agents.review.summary import states_chances, summarise
from stemtide.agents.review.verdict import Verdict

TESTS = Path(__file__).parent.parent
KINDS = ["three-players-hidden-hands", "strain-and-mutation", "bio-terrorist", "four-drafted", "three-listed"]
# One more outbreak loses, and the Medic cannot reach Jakarta this turn.
ON_EDGE = {
    **LAST_CHANCE,
    "players": [{"role": "medic", "at": "santiago"}, LAST_CHANCE["players"][1]],
    "outbreaks": 7,
    "cubes": {**SOME_CUBES, "jakarta": {"red": 3}},
    "player_deck": ["osaka", "seoul", "delhi", "tehran"],
    "infection_layers": [4],
}


def reviewed(game, effort=0.25):
    story = history_of(game._match)
    return story, summarise(story, analyse(story.decisions, effort))


def test_a_win_thrown_away_is_named_with_the_plan_that_wins():
    story, analysis = reviewed(played(LAST_CHANCE, *THROWN_AWAY))
    assert [(turn.number, turn.seat, turn.step) for turn in story.turns] == [(1, "p1", 0), (2, "p2", 2)]
    assert analysis["costliest"][0] == 1
    turn = analysis["turns"][1]
    assert (turn["chance"], turn["play"], turn["luck"], analysis["end"]) == (1, -1, 0, 0)
    (mistake,) = turn["mistakes"]
    assert (mistake["step"], [step["verb"] for step in mistake["played"]]) == (2, ["drive", "pass"])
    assert mistake["better"]["why"]["code"] == "why.win"
    assert played(LAST_CHANCE, *THROWN_AWAY[:2], *mistake["better"]["lines"]).result.winner == "team"


def test_a_blunder_in_cthulhu_is_named():
    (turn,) = reviewed(played(LAST_GATE, "pass"))[1]["turns"]
    assert (turn["play"], turn["luck"]) == (-1, 0)
    assert turn["mistakes"][0]["better"]["steps"][-1]["verb"] == "seal"


def test_a_bad_draw_is_luck_and_the_same_play_is_judged_alike_after_a_good_one():
    lucky, unlucky = (
        reviewed(played({**ON_EDGE, "infection_deck": [*top, "..."]}, "drive lima", "pass"))[1]
        for top in (["sydney", "manila", "osaka", "jakarta"], ["jakarta", "manila", "osaka", "sydney"])
    )
    (good,), (bad,) = lucky["turns"], unlucky["turns"]
    assert (lucky["end"], unlucky["end"]) == (1, 0)
    assert {**good, "luck": None} == {**bad, "luck": None}
    assert bad["luck"] < 0 < good["luck"]
    assert bad["chance"] < 0.7  # Jakarta comes up in half of the draws


def test_a_card_in_a_hidden_hand_is_not_held_against_the_player():
    def first_turn(card, in_deck):
        team = [
            {"role": "scientist", "hand": BLUES[1:]},
            {"role": "researcher", "at": "miami", "hand": [card]},
        ]
        position = {**LAST_CHANCE, "options": {"hands": "hidden"}, "players": team}
        game = played({**position, "player_deck": [in_deck, "..."]}, "drive chicago", "pass")
        return analyse(history_of(game._match).decisions[:1], 0.25)

    assert first_turn("paris", "osaka") == first_turn("osaka", "paris")


def test_a_win_by_a_longer_way_costs_nothing():
    game = played(
        {**LAST_CHANCE, "current": "p2"}, "drive montreal", "drive washington", "drive atlanta", "cure blue"
    )
    turn = {"chance": 1, "play": 0, "luck": 0, "mistakes": [], "verdict": "sound"}
    assert reviewed(game)[1] == {"turns": [turn], "end": 1, "costliest": []}


def test_a_roll_ends_a_decision_and_what_follows_is_judged_by_its_result():
    team = [{"role": "doctor", "at": "park"}, {"role": "driver"}]
    position = {"game": "cthulhu", "players": team, "rolls": ["lose-2"]}
    story = history_of(played(position, "gate graveyard", "pass")._match)
    before, after = story.decisions[:2]
    assert (before.lines, after.lines) == (["p1: gate graveyard"], ["p1: pass"])
    assert [each.view["players"][0]["sanity"] for each in (before, after)] == [4, 2]


def test_a_turn_passed_in_a_lost_game_is_not_praised():
    hopeless = {**LAST_CHANCE, "players": [{"role": "medic"}, {"role": "scientist"}], "player_deck": []}
    (turn,) = reviewed(played(hopeless, "pass"))[1]["turns"]
    assert (turn["verdict"], turn["play"]) == ("lost", 0)


def test_a_turn_passed_in_a_won_game_is_not_praised():
    story = history_of(played(LAST_CHANCE, "pass")._match)
    verdicts = [Verdict(0.99, is_sound=True)] * len(story.decisions)
    assert summarise(story, verdicts)["turns"][0]["verdict"] == "won"


def test_a_mistake_after_good_luck_costs_its_share_of_what_the_turn_began_with():
    position = {"game": "cthulhu", "players": [{"role": "doctor", "at": "park"}, {"role": "driver"}]}
    story = history_of(played({**position, "rolls": ["blank"]}, "gate graveyard", "pass")._match)
    verdicts = [Verdict(0.07), Verdict(0.14, 0.1), *[Verdict(0.04)] * (len(story.decisions) - 2)]
    turn = summarise(story, verdicts)["turns"][0]
    assert (turn["chance"], turn["play"], turn["luck"]) == (0.07, -0.05, 0.02)


def check(story, analysis):
    """Nothing in a review contradicts anything else in it."""
    turns = analysis["turns"]
    assert len(turns) == len(story.turns)
    mistaken = [index for index, turn in enumerate(turns) if turn["mistakes"]]
    assert mistaken == [index for index, turn in enumerate(turns) if turn["verdict"] == "mistaken"]
    assert len(set(mistaken) & set(analysis["costliest"])) == min(3, len(mistaken))
    if not states_chances(story):
        costs = [each["cost"] for turn in turns for each in turn["mistakes"]]
        numbers = [turn[key] for turn in turns for key in ("chance", "play", "luck")]
        assert {analysis["end"], *costs, *numbers} == {None}
        assert {turn["verdict"] for turn in turns} <= {"mistaken", "unclear", "opponent"}
        return
    chances = [*[turn["chance"] for turn in turns], analysis["end"]]
    for turn, before, after in zip(turns, chances, chances[1:], strict=False):
        play, luck = round(100 * turn["play"]), round(100 * turn["luck"])
        assert 0 <= before <= 1
        assert 0 <= -play <= points(before)
        assert points(before) + play + luck == points(after)
        assert -play == sum(points(each["cost"]) for each in turn["mistakes"])
        assert all(each["cost"] >= 0 for each in turn["mistakes"])
        assert before not in (0, 1) or after == before + turn["play"]
        wins = turn is turns[-1] and story.steps[-1].view["result"] and after == 1
        assert turn["verdict"] != "sound" or wins or 0.05 <= before <= 0.95
        assert turn["verdict"] != "lost" or before < 0.05
        assert turn["verdict"] != "won" or before > 0.95
    worst = sorted(turns[index]["play"] for index in mistaken)[:3]
    assert [turns[index]["play"] for index in analysis["costliest"]] == worst


def any_verdict(random):
    chance = random.choice([0, 1, 0.00001, 0.004, 0.145, 0.99999, random.random(), random.random() / 10])
    cost = random.choice([0, 0, chance, chance * random.random()])
    return Verdict(chance, cost, is_sound=not cost and random.random() < 0.5)


@pytest.mark.parametrize(
    "options", [{"game": "cthulhu"}, {"game": "pandemic"}, {"game": "pandemic", "hands": "hidden"}]
)
@pytest.mark.parametrize("moves", [0, 30, 1000])
def test_any_verdicts_make_a_review_that_agrees_with_itself(options, moves):
    story, random = history_of(at_random(moves, seed=moves, **options)._match), Random(moves)
    for _ in range(100):
        check(story, summarise(story, [any_verdict(random) for _ in story.decisions]))


@pytest.mark.parametrize("game", ["pandemic", "cthulhu"])
@pytest.mark.parametrize("seed", range(2))
def test_the_review_of_a_random_game_agrees_with_itself(game, seed):
    story, analysis = reviewed(at_random(1000, game=game, seed=seed), effort=0.03)
    check(story, analysis)
    lines = {decision.step: decision.lines for decision in story.decisions}
    for mistake in [each for turn in analysis["turns"] for each in turn["mistakes"]]:
        assert mistake["better"]["lines"] != lines[mistake["step"]]


@pytest.mark.parametrize("kind", KINDS)
def test_the_parts_add_up_in_every_game_and_challenge(kind):
    (record,) = [*TESTS.glob(f"pandemic/records/{kind}.txt"), *TESTS.glob(f"cthulhu/records/{kind}.txt")]
    game = stemtide.load(record)
    story, analysis = reviewed(game, effort=0.03)
    check(story, analysis)
    is_calibrated = kind != "strain-and-mutation"
    assert analysis["end"] == ((game.result.winner == "team") if is_calibrated else None)
    assert len(story.steps) == len(game.moves()) + 1
    assert story.log == game._match.story()


def test_the_bio_terrorist_is_seen_from_the_teams_side_and_never_judged():
    game = at_random(25, players=2, challenges=["bio-terrorist"], seed=2)
    story, analysis = reviewed(game, effort=0.03)
    check(story, analysis)
    assert [(turn.number, turn.seat) for turn in story.turns[:3]] == [(0, "bt"), (1, "p2"), (1, "bt")]
    assert analysis["turns"][2]["verdict"] == "opponent"
    for decision in story.decisions:
        assert not decision.view["bt"]["hand"]
        assert not any(line.startswith("bt:") for line in decision.lines)
