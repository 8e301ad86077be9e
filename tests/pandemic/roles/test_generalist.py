from pandemic.support import choice, ruling, table


def test_the_generalist_has_five_actions_and_her_teammates_four():
    game = table("medic", "generalist")
    assert [game.turn, game.end_turn().turn, game.end_turn().turn] == [("p1", 4), ("p2", 5), ("p1", 4)]


@ruling(44)
def test_a_current_player_who_swaps_to_or_from_the_generalist_has_five_actions_that_turn():
    game = table("medic atlanta new-assignment").play("drive miami", "new-assignment p1 generalist")
    assert game.turn == ("p1", 4)
    game = table("generalist atlanta new-assignment").play("drive miami", "new-assignment p1 medic")
    assert (game.turn, game.end_turn().end_turn().turn) == (("p1", 4), ("p1", 4))


def test_a_teammate_who_becomes_the_generalist_gives_the_current_player_nothing():
    game = table("medic atlanta new-assignment").play("new-assignment p2 generalist")
    assert (game.turn, game.end_turn().turn) == (("p1", 4), ("p2", 5))


@choice(28)
def test_becoming_the_generalist_after_passing_gives_one_action():
    game = table("medic atlanta new-assignment").play("pass", "new-assignment p1 generalist")
    assert game.turn == ("p1", 1)


@choice(28)
def test_the_fifth_action_comes_once_a_turn():
    game = table("contingency-planner atlanta new-assignment").play("new-assignment p1 generalist")
    assert game.turn == ("p1", 5)
    game = table("generalist atlanta new-assignment").play("new-assignment p1 contingency-planner")
    assert game.play("retrieve new-assignment", "new-assignment p1 generalist").turn == ("p1", 4)


def test_becoming_the_generalist_after_the_draw_gives_no_action():
    game = table("medic", draws="new-assignment").play("pass", "new-assignment p1 generalist")
    assert game.turn == ("p2", 4)
