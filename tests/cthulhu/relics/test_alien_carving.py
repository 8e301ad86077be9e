from cthulhu.support import choice, player, table


@choice(5)
def test_the_carving_adds_three_actions_or_gives_three_after_a_pass():
    assert table("doctor park alien-carving", rolls="blank").play("alien-carving").turn == ("p1", 8)
    assert table("doctor park alien-carving", rolls="blank").play("pass", "alien-carving").turn == ("p1", 3)


@choice(5)
def test_it_is_too_late_once_the_cards_are_drawn():
    game = table("doctor park alien-carving arkham*6").end_turn()
    assert game.refuses("alien-carving").startswith("It is too late")


def test_it_can_meet_the_hand_limit_after_the_last_action():
    game = table("doctor park alien-carving arkham*6", "driver park arkham", actions_left=1, rolls="blank")
    assert game.play("take p2 arkham", "alien-carving").turn == ("p1", 3)


def test_its_own_roll_can_cost_one_of_the_three():
    assert table(player("doctor park alien-carving", 1), rolls="lose-1").play(
        "pass", "alien-carving"
    ).turn == ("p1", 2)
