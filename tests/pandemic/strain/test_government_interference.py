import pytest

from pandemic.support import FOUR_BLUES, bt_table, choice, ruling, strain_table


def held(*team, **facts):
    return strain_table(*team, effects="government-interference", **{"blue": {"paris": 3}, **facts})


def test_no_way_leads_out_of_a_city_with_strain_cubes_until_one_is_treated():
    game = held("operations-expert paris paris lima", stations=["paris", "atlanta"], yellow={"paris": 1})
    game.play("treat yellow")
    game.refuses("drive essen", "direct lima", "charter osaka", "shuttle atlanta", "ops-flight osaka lima")
    assert game.play("treat blue", "drive essen").at() == "essen"


def test_it_is_the_cubes_that_hold_a_pawn_and_not_the_colour_of_the_city():
    assert held("scientist essen", yellow={"essen": 3}).play("drive paris").moves("drive") == []
    held("scientist lima", blue={"lima": 1}).refuses("drive santiago")


@choice(34)
def test_one_treat_frees_that_city_and_no_other_for_that_turn_and_no_longer():
    game = held("generalist paris", "scientist paris", blue={"paris": 3, "milan": 1})
    game.play("treat blue", "drive essen", "drive paris", "drive milan").refuses("drive paris")
    game.end_turn().refuses("drive essen")


@ruling(61)
def test_cubes_that_go_in_other_ways_free_nobody():
    held("containment-specialist essen").play("drive paris").refuses("drive essen")
    held("field-operative paris", edition=2013).play("sample blue").refuses("drive essen")
    held("scientist paris remote-treatment").play("remote-treatment paris blue paris blue").refuses(
        "drive essen"
    )
    game = held(f"scientist paris {FOUR_BLUES} rapid-vaccine-deployment", stations=["paris"])
    game.play("cure blue", "rapid-vaccine-deployment paris").refuses("drive essen")


def test_a_sample_is_a_treat_in_the_earlier_edition():
    assert held("field-operative paris", edition=2009).play("sample blue", "drive essen").at() == "essen"


@ruling(62)
def test_the_mobile_hospital_frees_a_city_if_it_takes_a_strain_cube():
    def entered(colour):
        game = held("scientist essen mobile-hospital", yellow={"paris": 1})
        return game.play("mobile-hospital", "drive paris", f"remove {colour}")

    assert entered("blue").play("drive milan").at() == "milan"
    entered("yellow").refuses("drive milan")


@ruling(63)
@pytest.mark.parametrize(
    ("role", "line"),
    [
        ("dispatcher", "drive p2 milan"),
        ("dispatcher", "dispatch p2 essen"),
        ("scientist", "airlift p2 lima"),
        ("scientist", "drive p2 milan"),
    ],
)
def test_others_cannot_move_a_held_pawn_until_the_current_player_has_treated_there(role, line):
    game = held(f"{role} essen airlift special-orders", "researcher paris").play("special-orders p2")
    game.refuses(line)
    assert game.play("drive paris", "treat blue", "drive essen", line).at("p2") != "paris"


def test_a_held_dispatcher_still_moves_free_pawns():
    assert held("dispatcher paris", "medic lima").play("dispatch p2 paris").at("p2") == "paris"


@choice(27)
def test_an_airlift_opens_no_window_while_every_pawn_is_held():
    assert held("scientist paris airlift", "medic paris").play("pass").turn == ("p2", 4)


@ruling(64)
def test_a_city_is_left_freely_once_its_strain_cubes_are_gone():
    game = held("scientist paris remote-treatment", blue={"paris": 2})
    assert game.play("remote-treatment paris blue paris blue", "drive essen").at() == "essen"


@ruling(65)
def test_it_goes_on_when_the_strain_is_cured():
    held("scientist paris", cures={"blue": "cured"}).refuses("drive essen")


@choice(25)
def test_it_does_not_hold_the_bio_terrorist():
    facts = {"strain": "blue", "strain_effects": ["government-interference"], "epidemics_drawn": 1}
    game = bt_table("paris", challenges=["bio-terrorist", "virulent-strain"], blue={"paris": 3}, **facts)
    assert game.play("drive essen").at("bt") == "essen"
