import pytest

from pandemic.support import choice, ruling, strain_table

CARD = "rate-effect"
BOTH = ["virulent-strain", "mutation"]


@pytest.mark.parametrize(
    ("infections", "turned"),
    [("lima lagos paris", 2), ("paris lima essen", 3), ("lima paris essen", 3), ("paris essen milan", 3)],
)
def test_any_strain_card_in_a_step_adds_one_card_in_all(infections, turned):
    game = strain_table(effects=CARD, infections=infections).end_turn()
    assert game["infection_discards"] == infections.split()[:turned]


def test_the_next_step_starts_afresh():
    game = strain_table(effects=CARD, infections="paris lima essen").end_turn().end_turn()
    assert len(game["infection_discards"]) == 3 + 2


def test_a_strain_card_counts_although_its_cube_is_stopped():
    game = strain_table("quarantine-specialist paris", effects=CARD, infections="paris").end_turn()
    assert len(game["infection_discards"]) == 3


@ruling(65)
@pytest.mark.parametrize(("board", "turned"), [({"essen": 1}, 3), ({}, 2)])
def test_it_goes_on_when_the_strain_is_cured_but_rests_while_it_is_eradicated(board, turned):
    game = strain_table(effects=CARD, infections="paris", blue=board, cures={"blue": "cured"}).end_turn()
    assert len(game["infection_discards"]) == turned


@ruling(66)
def test_the_bottom_card_drawn_for_a_mutation_card_does_not_count():
    game = strain_table(effects=CARD, challenges=BOTH, infections="mutation lima", bottom="paris").end_turn()
    assert sorted(game["infection_discards"]) == ["lima", "mutation", "paris"]


@ruling(67)
def test_the_extra_card_is_a_full_infection():
    facts = {"challenges": BOTH, "purple": {"milan": 1}, "infections": "paris lima milan"}
    game = strain_table(effects=f"{CARD} chronic-effect", **facts).end_turn()
    assert game["cubes"]["milan"] == {"blue": 2, "purple": 2}


@choice(32)
def test_the_extra_card_has_its_own_window():
    game = strain_table("scientist lima airlift", effects=CARD, infections="paris").play("pass")
    assert game.close_windows() == ["before-draw"] + ["before-infection"] * 3


@choice(32)
@pytest.mark.parametrize("turned", [1, 2])
def test_eradication_is_judged_when_the_extra_card_is_due(turned):
    facts = {"infections": "paris lima", "blue": {"paris": 1}, "cures": {"blue": "cured"}}
    game = strain_table("medic atlanta airlift", effects=CARD, **facts).play("pass", "continue")
    game.play(*["continue"] * turned, "airlift p1 paris")
    assert (game["cures"], game["infection_discards"]) == ({"blue": "eradicated"}, ["paris", "lima"])
