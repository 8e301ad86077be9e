from pandemic.support import choice, ruling, table

TEAM = "scientist", "medic lima borrowed-time"


@choice(10)
def test_the_current_player_gets_two_more_actions_this_turn_whoever_plays_it():
    game = table(*TEAM).play("p2: borrowed-time")
    assert [game.turn, game.end_turn().turn, game.end_turn().turn] == [("p1", 6), ("p2", 4), ("p1", 4)]


@choice(28)
def test_after_a_pass_it_gives_two_actions_and_the_passed_ones_stay_lost():
    assert table(*TEAM).play("pass", "borrowed-time").turn == ("p1", 2)


@ruling(9)
@choice(10)
def test_it_is_of_no_use_once_the_cards_are_drawn():
    game = table("scientist atlanta airlift", draws="borrowed-time").play("pass", "continue")
    assert game.waiting == "before-infection"
    game.refuses("borrowed-time")
    assert table(draws="borrowed-time").play("pass").turn == ("p2", 4)


def test_it_can_meet_the_hand_limit_before_the_draw_but_not_after_it():
    hand = "borrowed-time bogota lagos lima essen milan london"
    game = table(f"scientist paris {hand}", "medic paris paris").play("take p2 paris", "borrowed-time")
    assert game.turn == ("p1", 5)
    table(f"scientist paris {hand}").play("pass").until("discard").refuses("borrowed-time")


def test_the_planner_can_play_it_twice_in_a_turn():
    game = table("contingency-planner lima borrowed-time")
    assert game.play("borrowed-time", "retrieve borrowed-time", "borrowed-time").turn == ("p1", 7)
