"""Positions with one plainly right answer."""

import pytest

import stemtide
from cthulhu import support as cthulhu
from pandemic.support import ALL_BUT_BLUE, FIVE_BLUES, FOUR_BLUES, bt_table, player, table
from stemtide.agents.plans import best_plans

levels = pytest.mark.parametrize("level", ["novice", "expert", "master"] if stemtide.COMPILED else ["expert"])
DOOMED = {"outbreaks": 7, "blue": {"paris": 3}, "infections": "paris", "infection_layers": [1]}


def turn(game, level):
    """The lines of the turn in progress."""
    chooser, number, played = stemtide.agent(level, 1), game.view()["turn"], len(game.moves())
    while not game.result and game.view()["turn"] == number:
        game.play(chooser.choose(game))
    return game.moves()[played:]


def wins(game, level):
    turn(game, level)
    return game.result is not None and game.result.winner == "team"


@levels
@pytest.mark.parametrize(
    "team",
    [
        [f"medic san-francisco {FIVE_BLUES}"],
        ["scientist chicago essen london", "researcher chicago madrid milan"],
        [f"operations-expert sydney {FIVE_BLUES}"],
        [f"medic sydney {FIVE_BLUES}", "researcher lima airlift"],
        [f"medic sydney {FIVE_BLUES}", "researcher lima government-grant"],
        [f"dispatcher sydney {FIVE_BLUES}", "researcher atlanta"],
        [f"medic atlanta {FOUR_BLUES} new-assignment"],
        [f"epidemiologist atlanta {FOUR_BLUES}", "medic atlanta milan"],
        [player("field-operative atlanta essen london madrid", samples={"blue": 3})],
    ],
)
def test_a_win_in_this_turn_is_found(level, team):
    assert wins(table(*team, cures=ALL_BUT_BLUE, blue={"paris": 1}).game, level)


@levels
@pytest.mark.parametrize(
    "team", [["archivist atlanta chicago essen london madrid"], [f"contingency-planner sydney {FIVE_BLUES}"]]
)
def test_the_discards_are_searched_for_the_winning_card(level, team):
    game = table(*team, cures=ALL_BUT_BLUE, blue={"paris": 1}, player_discards=["atlanta", "airlift"]).game
    assert wins(game, level)


@levels
@pytest.mark.parametrize(
    "team",
    [
        ["scientist london"],
        ["scientist sydney paris"],
        ["scientist sydney one-quiet-night"],
        ["scientist sydney remote-treatment"],
        ["scientist sydney forecast"],
    ],
)
def test_a_certain_last_outbreak_is_prevented(level, team):
    cures = {"yellow": "eradicated", "black": "eradicated"}
    game = table(*team, f"medic lima {FIVE_BLUES}", cures=cures, epidemics_drawn=5, **DOOMED).game
    turn(game, level)
    assert game.result is None


@levels
def test_a_card_that_a_cure_needs_is_not_discarded(level):
    hand = f"medic atlanta {FIVE_BLUES} lima bogota santiago"
    game = table(hand, cures={"yellow": "eradicated"}, waiting="discard").game
    assert str(stemtide.agent(level, 1).choose(game)).split()[1] in ("lima", "bogota", "santiago")


@levels
def test_the_terrorist_takes_a_win(level):
    game = bt_table("paris", outbreaks=7, purple={"paris": 3}).game
    turn(game, level)
    assert game.result.winner == "bt"


@levels
@pytest.mark.parametrize(
    "team",
    [
        ["doctor university arkham*5"],
        ["doctor park arkham*3", "driver park arkham*2"],
        ["doctor park arkham*4 mi-go-eye"],
        ["hunter graveyard arkham*5", "doctor woods silver-key"],
    ],
)
def test_the_last_gate_is_sealed(level, team):
    game = cthulhu.table(*team, sealed=["innsmouth", "dunwich", "kingsport"], rolls="blank").game
    assert wins(game, level)


def test_borrowed_time_is_planned_for_from_the_first_action():
    game = table(f"medic santiago {FIVE_BLUES} borrowed-time", cures=ALL_BUT_BLUE, blue={"paris": 1}).game
    assert wins(game, "expert")


def test_plans_come_best_first_and_can_be_played():
    game = stemtide.new_game("pandemic", players=3, seed=4)
    plans = best_plans(game.view(game.view()["current"]), count=3)
    assert len({tuple(plan.lines) for plan in plans}) == 3
    assert 1 > plans[0].chance >= plans[1].chance >= plans[2].chance > 0
    for plan in plans:
        trial = game.copy()
        for line in plan.lines:
            trial.play(line)
        assert trial.view()["player_deck"] == game.view()["player_deck"] - 2


def test_a_plan_uses_no_card_of_a_seat_that_is_not_an_ally():
    view = table(f"medic sydney {FIVE_BLUES}", "researcher lima airlift", cures=ALL_BUT_BLUE).game.view("p1")
    assert "p2: airlift p1 atlanta" in best_plans(view)[0].lines
    assert all(line.startswith("p1: ") for line in best_plans(view, allies=["p1"])[0].lines)


def test_whoever_has_refused_is_not_asked_again():
    team = "scientist chicago essen london", "researcher chicago madrid milan paris"
    view = table(*team, cures=ALL_BUT_BLUE).game.view("p1")
    asked = best_plans(view)[0].lines[0]
    assert asked.startswith("p1: take p2")
    assert not [line for line in best_plans(view, refused=[asked])[0].lines if " p2 " in line]


def test_a_certain_loss_is_avoided_by_a_move_that_the_filters_leave_out():
    # Lifting her before the draw is all that helps: the two cities are too far apart for anything else.
    doomed = {
        **DOOMED,
        "blue": {"paris": 3, "milan": 3},
        "infections": "paris milan",
        "infection_layers": [2],
    }
    team = "scientist sydney airlift", "quarantine-specialist lima"
    game = table(*team, epidemics_drawn=5, **doomed).game
    turn(game, "expert")
    assert game.result is None


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_game_that_is_nearly_won_is_still_played_with_care(level):
    full = dict.fromkeys(["lima", "bogota", "mexico-city"], 3)
    team = "medic miami", f"scientist atlanta {FOUR_BLUES}"
    cures = {"black": "eradicated", "red": "eradicated", "yellow": "cured"}
    game = table(*team, cures=cures, yellow=full).game
    plan = best_plans(game.view("p1"), level=level)[0]
    assert plan.chance > 0.98
    for line in plan.lines:
        game.play(line)
    assert not full.keys() & game.view()["cubes"].keys()
