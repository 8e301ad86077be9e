import pytest

from pandemic.support import FIVE_BLUES, FOUR_BLUES, player, ruling, strain_table

CARD = "complex-molecular-structure"


@pytest.mark.parametrize(("role", "short"), [("medic", FIVE_BLUES), ("scientist", FOUR_BLUES)])
def test_the_strain_takes_one_card_more_to_cure(role, short):
    strain_table(f"{role} atlanta {short}", effects=CARD).refuses("cure blue")
    game = strain_table(f"{role} atlanta {short} paris", effects=CARD).play("cure blue")
    assert (list(game["cures"]), game.hand()) == (["blue"], "")


def test_the_field_operative_needs_four_cards_with_his_three_samples():
    short = player("field-operative atlanta essen milan paris", samples={"blue": 3})
    strain_table(short, effects=CARD).refuses("cure blue samples")
    enough = player(f"field-operative atlanta {FOUR_BLUES}", samples={"blue": 3})
    assert strain_table(enough, effects=CARD).play("cure blue samples").hand() == ""


def test_other_diseases_cost_what_they_did():
    game = strain_table(f"medic atlanta {FIVE_BLUES}", effects=CARD, strain="red").play("cure blue")
    assert list(game["cures"]) == ["blue"]


@ruling(65)
def test_it_does_nothing_to_a_strain_that_is_cured_already():
    curer = "scientist atlanta bogota lagos lima miami"
    game = strain_table(
        "medic lima", curer, draws=CARD, blue={"paris": 1}, cures={"blue": "cured"}, bottom="cairo"
    )
    assert game.end_turn().play("cure yellow")["cures"] == {"blue": "cured", "yellow": "eradicated"}
