import pytest

from pandemic.support import choice, ruling, strain_table

CARD = "slippery-slope"


def test_an_outbreak_of_the_strain_moves_the_marker_two_and_any_other_one():
    assert strain_table(effects=CARD, blue={"milan": 3}, infections="milan").end_turn()["outbreaks"] == 2
    assert strain_table(effects=CARD, yellow={"lima": 3}, infections="lima").end_turn()["outbreaks"] == 1


@ruling(65)
@choice(18)
def test_every_outbreak_of_a_chain_counts_two_in_a_city_of_any_colour_cured_or_not():
    facts = {"blue": {"milan": 3, "istanbul": 3}, "cures": {"blue": "cured"}}
    assert strain_table(effects=CARD, infections="milan", **facts).end_turn()["outbreaks"] == 4


@choice(18)
@pytest.mark.parametrize("before", [6, 7])
def test_reaching_eight_or_passing_it_loses(before):
    game = strain_table(effects=CARD, blue={"milan": 3}, infections="milan", outbreaks=before).end_turn()
    assert game.result == ("nobody", "outbreaks", 0)


def test_the_outbreak_of_its_own_epidemic_counts_one():
    game = strain_table(draws=CARD, bottom="milan", blue={"milan": 1}, quiet_night=True).end_turn()
    assert (game["outbreaks"], game["strain_effects"]) == (1, [CARD])
