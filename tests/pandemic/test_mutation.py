"""The Mutation challenge, and the purple disease."""

import pytest

from pandemic import box
from pandemic.support import ALL_BUT_BLUE, FOUR_BLUES, choice, dealt, mutation_table, ruling, table

FOUR_CURES = {**ALL_BUT_BLUE, "blue": "eradicated"}
MIXED = "essen lima cairo osaka"


def drawn(cards, *team, **facts):
    return mutation_table(*team, draws=cards, quiet_night=True, **facts).end_turn()


def test_mutation_cards_start_in_the_discards_and_mutation_events_in_the_deck_but_never_in_a_hand():
    for seed in range(20):
        game = dealt(challenges=["mutation"], players=4, epidemics=4, seed=seed)
        assert (game["infection_discards"].count("mutation"), len(game["infection_deck"])) == (2, 39)
        assert set(box.MUTATION_EVENTS) < set(game["player_deck"])
        assert (game["player_piles"], game["supply"]["purple"]) == ([14, 14, 14, 13], 12)


def test_a_mutation_card_uses_up_a_draw_and_gives_the_bottom_city_one_purple_cube_and_nothing_else():
    game = mutation_table(infections="mutation paris", bottom="lima", purple={"lima": 1}).end_turn()
    assert game["cubes"] == {"lima": {"purple": 2}, "paris": {"blue": 1}}
    assert sorted(game["infection_discards"]) == ["lima", "mutation", "paris"]


def test_with_purple_eradicated_a_mutation_card_uses_up_its_draw_and_takes_no_bottom_card():
    game = mutation_table(infections="mutation paris", cures={"purple": "eradicated"}).end_turn()
    assert (game["infection_discards"], game.cubes("purple")) == (["mutation", "paris"], {})


@choice(20)
@pytest.mark.parametrize(
    ("facts", "cubes"),
    [
        ({"draws": "epidemic", "quiet_night": True}, {"yellow": 3}),
        ({"draws": "mutation-threatens", "quiet_night": True}, {"purple": 3}),
        ({"infections": "mutation"}, {"purple": 1}),
    ],
)
def test_a_mutation_card_at_the_bottom_is_discarded_and_the_next_card_taken(facts, cubes):
    game = mutation_table(bottom="lima mutation", **facts).end_turn()
    assert (game["cubes"]["lima"], "mutation" in game["infection_deck"][2:]) == (cubes, False)


@ruling(18)
@choice(21)
def test_a_mutation_event_is_not_replaced_and_lies_in_the_discards_out_of_the_planners_reach():
    game = drawn("mutation-intensifies", "medic", "contingency-planner")
    assert (game.hand(), game["player_discards"]) == ("algiers", ["mutation-intensifies"])
    assert game.moves("retrieve") == []


def test_the_mutation_threatens_the_bottom_city_with_three_cubes_and_does_not_intensify():
    game = drawn("mutation-threatens", bottom="lima")
    assert (game["cubes"], game["infection_discards"]) == ({"lima": {"purple": 3}}, ["lima"])
    assert game["epidemics_drawn"] == 0


@ruling(71)
def test_a_threatened_city_that_has_purple_is_filled_and_has_one_outbreak():
    game = drawn("mutation-threatens", bottom="santiago", purple={"santiago": 2})
    assert (game.cubes("purple"), game["outbreaks"]) == ({"santiago": 3, "lima": 1}, 1)


def test_the_mutation_spreads_to_the_three_bottom_cities():
    game = drawn("mutation-spreads", bottom="paris essen santiago", purple={"santiago": 3})
    assert (game.cubes("purple"), game["outbreaks"]) == (
        {"paris": 1, "essen": 1, "santiago": 3, "lima": 1},
        1,
    )
    assert sorted(game["infection_discards"]) == ["essen", "paris", "santiago"]


def test_the_mutation_intensifies_where_there_are_exactly_two_cubes():
    game = drawn("mutation-intensifies", purple={"paris": 1, "essen": 2, "lima": 2, "osaka": 3})
    assert (game.cubes("purple"), game["outbreaks"]) == ({"paris": 1, "essen": 3, "lima": 3, "osaka": 3}, 0)


@pytest.mark.parametrize("card", box.MUTATION_EVENTS)
def test_mutation_events_do_nothing_once_purple_is_eradicated(card):
    game = drawn(card, cures={"purple": "eradicated"})
    assert (game["cubes"], game["infection_discards"]) == ({}, [])


@pytest.mark.parametrize("cards", ["epidemic mutation-threatens", "mutation-threatens epidemic"])
def test_a_mutation_event_comes_before_the_epidemic_drawn_with_it(cards):
    game = drawn(cards, bottom="paris lima")
    assert game["cubes"] == {"lima": {"purple": 3}, "paris": {"blue": 3}}
    assert sorted(game["infection_deck"][:2]) == ["lima", "paris"]


@pytest.mark.parametrize(("first", "hit"), [("mutation-threatens", "lima"), ("mutation-spreads", "milan")])
def test_the_drawer_of_two_mutation_events_picks_the_first_and_events_can_come_between(first, hit):
    facts = {"draws": "mutation-spreads mutation-threatens", "bottom": "milan paris essen lima"}
    game = mutation_table("medic", "scientist osaka airlift", **facts).play("pass", "continue")
    assert game.moves() == ["resolve mutation-spreads", "resolve mutation-threatens"]
    assert game.play(f"resolve {first}").waiting == "between-draws"
    assert game.play("continue").cubes("purple")[hit] == 3


def test_infect_cities_adds_both_colours_where_there_is_purple_and_only_purple_if_the_other_is_eradicated():
    facts = {"purple": {"paris": 1, "lima": 1}, "cures": {"yellow": "eradicated"}}
    game = mutation_table(infections="paris lima", **facts).end_turn()
    assert game["cubes"] == {"paris": {"blue": 1, "purple": 2}, "lima": {"purple": 2}}


def test_an_epidemic_or_an_outbreak_adds_no_purple_to_its_own_colour():
    game = drawn("epidemic", bottom="santiago", purple={"santiago": 1, "lima": 1}, yellow={"santiago": 1})
    assert game.cubes("purple") == {"santiago": 1, "lima": 1}


@choice(17)
def test_the_own_colour_comes_first_and_each_colour_has_its_own_outbreak():
    facts = {"purple": {"santiago": 3}, "yellow": {"santiago": 3}, "infections": "santiago"}
    game = mutation_table(**facts).end_turn()
    assert (game["cubes"]["lima"], game["outbreaks"]) == ({"yellow": 1, "purple": 1}, 2)
    assert mutation_table(outbreaks=6, **facts).end_turn()["cubes"]["lima"] == {"yellow": 1}


def test_a_thirteenth_purple_cube_loses():
    game = drawn("mutation-threatens", bottom="lima", purple={"paris": 3, "essen": 3, "milan": 3, "osaka": 1})
    assert game.result == ("nobody", "cubes", 0)


@pytest.mark.parametrize("curer", [f"medic atlanta {MIXED} paris", f"scientist atlanta {MIXED}"])
def test_purple_is_cured_with_city_cards_of_any_colours_of_which_one_names_a_purple_city(curer):
    mutation_table(curer, purple={"atlanta": 1}).refuses("cure purple")
    game = mutation_table(curer, purple={"lima": 1}).play("cure purple")
    assert (game["cures"], game.hand()) == ({"purple": "cured"}, "")


def test_the_purple_city_must_be_among_the_cards_paid_and_events_do_not_pay():
    game = mutation_table(f"scientist atlanta {MIXED} paris airlift", purple={"paris": 1})
    assert len(game.moves("cure purple")) == 4
    game.refuses(f"cure purple {MIXED}", "cure purple paris essen lima airlift")


@ruling(73)
def test_purple_cannot_be_cured_while_none_is_on_the_board_or_outside_its_challenges():
    mutation_table(f"scientist atlanta {MIXED}").refuses("cure purple")
    table(f"scientist atlanta {MIXED}", brink=True).refuses("cure purple")


@pytest.mark.parametrize(("epidemics", "score"), [(4, 1), (5, 5), (6, 20), (7, 80)])
def test_five_cures_win_with_purple_on_the_board_and_score_a_quarter_more(epidemics, score):
    game = mutation_table(
        f"scientist atlanta {MIXED}", cures=FOUR_CURES, purple={"lima": 3}, epidemics=epidemics
    )
    assert game.play("cure purple").result == ("team", "cures", score)


def test_the_fourth_ordinary_cure_wins_only_with_purple_cured_or_absent():
    def result(cures, **facts):
        return (
            mutation_table(f"scientist atlanta {FOUR_BLUES}", cures=cures, **facts).play("cure blue").result
        )

    assert result(ALL_BUT_BLUE) == result({**ALL_BUT_BLUE, "purple": "cured"}, purple={"lima": 1}) is not None
    assert result(ALL_BUT_BLUE, purple={"lima": 1}) is None


def test_purple_is_no_substitute_for_an_ordinary_cure():
    game = mutation_table(f"scientist atlanta {MIXED}", cures=ALL_BUT_BLUE, purple={"lima": 1})
    assert game.play("cure purple").result is None


@ruling(72)
@pytest.mark.parametrize(
    ("remover", "lines"),
    [
        ("scientist miami", ["treat purple"]),
        ("field-operative miami", ["sample purple"]),
        ("scientist atlanta mobile-hospital", ["mobile-hospital", "drive miami"]),
        ("scientist atlanta remote-treatment", ["pass", "continue", "remote-treatment miami purple"]),
    ],
)
def test_with_four_cures_the_last_purple_cube_to_go_wins_at_once_by_any_means(remover, lines):
    game = mutation_table(remover, cures=FOUR_CURES, purple={"miami": 1})
    assert game.play(*lines).result == ("team", "cures", 5)
