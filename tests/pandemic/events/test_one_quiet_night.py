from pandemic.support import choice, ruling, table

HOLDER = "scientist atlanta one-quiet-night"


@ruling(8)
def test_a_quiet_night_turns_no_card_in_one_step_and_the_next_is_as_usual():
    game = table(HOLDER, infections="paris essen").play("one-quiet-night").end_turn()
    assert (game["cubes"], game["infection_discards"], game["quiet_night"]) == ({}, [], False)
    assert game.end_turn().cubes("blue") == {"paris": 1, "essen": 1}


@ruling(8)
def test_it_does_not_stop_an_epidemic_and_can_be_played_after_one():
    game = table(HOLDER, draws="epidemic", bottom="lima").play("pass", "continue", "one-quiet-night")
    assert (game["cubes"], game["infection_deck"][0], game.turn) == (
        {"lima": {"yellow": 3}},
        "lima",
        ("p2", 4),
    )


@choice(3)
def test_after_the_first_card_of_a_step_it_waits_for_the_next_step():
    game = table(HOLDER, infections="paris essen milan").play(
        "pass", "continue", "continue", "one-quiet-night"
    )
    assert game["infection_discards"] == ["paris", "essen"]
    assert game.end_turn()["infection_discards"] == ["paris", "essen"]


@choice(27)
def test_quiet_nights_do_not_stack():
    game = table("contingency-planner atlanta one-quiet-night").play(
        "one-quiet-night", "retrieve one-quiet-night"
    )
    game.refuses("one-quiet-night")


def test_a_skipped_step_has_no_windows():
    assert table(f"{HOLDER} airlift").play("one-quiet-night", "pass").close_windows() == ["before-draw"]
