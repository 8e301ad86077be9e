from pathlib import Path

import pytest

import stemtide
from review.games import BLUES, LAST_CHANCE, LAST_GATE, SOME_CUBES, THROWN_AWAY, at_random, played
from stemtide.agents.review.account import sum_up
from stemtide.agents.review.judging import judge
from stemtide.agents.review.story import retell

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
    story = retell(game._match)
    return story, sum_up(story, judge(story.decisions, effort))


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
        return {**reviewed(game)[1]["turns"][0], "luck": None}

    assert first_turn("paris", "osaka") == first_turn("osaka", "paris")


def test_a_win_by_a_longer_way_costs_nothing():
    game = played(
        {**LAST_CHANCE, "current": "p2"}, "drive montreal", "drive washington", "drive atlanta", "cure blue"
    )
    turn = {"chance": 1, "play": 0, "luck": 0, "opponent": 0, "mistakes": []}
    assert reviewed(game)[1] == {"turns": [turn], "end": 1, "costliest": []}


def test_a_roll_ends_a_decision_and_what_follows_is_judged_by_its_result():
    team = [{"role": "doctor", "at": "park"}, {"role": "driver"}]
    position = {"game": "cthulhu", "players": team, "rolls": ["lose-2"]}
    story = retell(played(position, "gate graveyard", "pass")._match)
    before, after = story.decisions[:2]
    assert (before.lines, after.lines) == (["p1: gate graveyard"], ["p1: pass"])
    assert [each.view["players"][0]["sanity"] for each in (before, after)] == [4, 2]


def check_sums(story, analysis):
    turns = analysis["turns"]
    for told, turn, after in zip(story.turns, turns, [*turns[1:], {"chance": analysis["end"]}], strict=True):
        assert 0 <= turn["chance"] <= 1
        parts = turn["play"] + turn["luck"] + turn["opponent"]
        assert turn["chance"] + parts == pytest.approx(after["chance"])
        assert turn["play"] == pytest.approx(-sum(each["cost"] for each in turn["mistakes"]))
        assert (turn["play"], turn["luck"]) == (0, 0) if told.seat == "bt" else turn["opponent"] == 0
    worst = sorted(turn["play"] for turn in turns if turn["play"])[:3]
    assert [turns[index]["play"] for index in analysis["costliest"]] == worst


@pytest.mark.parametrize("kind", KINDS)
def test_the_parts_add_up_in_every_game_and_challenge(kind):
    (record,) = [*TESTS.glob(f"pandemic/records/{kind}.txt"), *TESTS.glob(f"cthulhu/records/{kind}.txt")]
    game = stemtide.load(record)
    story, analysis = reviewed(game, effort=0.03)
    check_sums(story, analysis)
    assert analysis["end"] == (game.result.winner == "team")
    assert len(story.steps) == len(game.moves()) + 1
    assert story.log == game._match.story()


def test_the_bio_terrorist_is_seen_from_the_teams_side_and_never_judged():
    game = at_random(25, players=2, challenges=["bio-terrorist"], seed=2)
    story, analysis = reviewed(game, effort=0.03)
    check_sums(story, analysis)
    assert [(turn.number, turn.seat) for turn in story.turns[:3]] == [(0, "bt"), (1, "p2"), (1, "bt")]
    assert any(turn["opponent"] for turn in analysis["turns"])
    for decision in story.decisions:
        assert not decision.view["bt"]["hand"]
        assert not any(line.startswith("bt:") for line in decision.lines)
