"""Winning, losing and the score."""

import pytest

from pandemic import box
from pandemic.support import ALL_BUT_BLUE, FOUR_BLUES, choice, ruling, table

CURER = f"scientist atlanta {FOUR_BLUES}"


def blue_cubes_but(left, **board):
    """These blue cubes, and all but `left` of the others out of the way in Asia."""
    rest = 24 - left - sum(board.values())
    for city in box.RED:
        if rest:
            board[city] = min(rest, 3)
            rest -= board[city]
    return board


@ruling(59)
@pytest.mark.parametrize(("epidemics", "score"), [(4, 1), (5, 4), (6, 16), (7, 64)])
def test_the_fourth_cure_wins_on_the_spot_with_cubes_on_the_board_and_no_card_to_draw(epidemics, score):
    facts = {"cures": ALL_BUT_BLUE, "blue": {"paris": 3}, "player_deck": [], "actions_left": 1}
    game = table(CURER, epidemics=epidemics, **facts).play("cure blue")
    assert (game.result, game.waiting, game["infection_discards"]) == (("team", "cures", score), "over", [])


def test_nothing_is_played_once_the_game_is_over():
    game = table(f"{CURER} airlift", cures=ALL_BUT_BLUE).play("cure blue")
    assert game.moves() == []
    game.refuses("pass", "continue", "airlift p1 lima")


@pytest.mark.parametrize(("before", "result"), [(6, None), (7, ("nobody", "outbreaks", 0))])
def test_the_eighth_outbreak_loses(before, result):
    assert table(outbreaks=before, yellow={"santiago": 3}, infections="santiago").end_turn().result == result


def test_a_chain_stops_at_the_outbreak_that_loses():
    game = table(outbreaks=7, yellow={"santiago": 3, "lima": 3}, infections="santiago").end_turn()
    assert (game["outbreaks"], game["infection_discards"]) == (8, ["santiago"])


@ruling(54)
@pytest.mark.parametrize(("left", "result"), [(2, None), (1, ("nobody", "cubes", 0))])
def test_placing_the_last_cube_is_no_loss_but_needing_one_more_is(left, result):
    game = table(blue=blue_cubes_but(left), infections="paris essen").end_turn()
    assert (game["supply"]["blue"], game.result) == (0, result)


@ruling(54)
def test_cubes_that_would_not_be_placed_are_not_needed():
    game = table("quarantine-specialist paris", blue=blue_cubes_but(0), infections="paris essen")
    assert game.end_turn().result is None
    game = table(blue=blue_cubes_but(4, milan=2), draws="epidemic", bottom="milan", quiet_night=True)
    assert (game.end_turn().result, game["supply"]["blue"]) == (None, 0)


def test_an_epidemic_with_two_cubes_left_loses():
    game = table(blue=blue_cubes_but(2), draws="epidemic", bottom="milan").end_turn()
    assert game.result == ("nobody", "cubes", 0)


@choice(19)
def test_when_one_card_could_lose_in_two_ways_the_first_met_counts():
    game = table(outbreaks=7, blue=blue_cubes_but(0, milan=3), infections="milan").end_turn()
    assert game.result == ("nobody", "outbreaks", 0)
    game = table(outbreaks=7, blue=blue_cubes_but(1, milan=1), draws="epidemic", bottom="milan").end_turn()
    assert (game.result, game["outbreaks"]) == (("nobody", "cubes", 0), 7)


@ruling(60)
@pytest.mark.parametrize("deck", [[], ["essen"]])
def test_a_short_player_deck_loses_only_at_the_draw_whatever_lies_in_the_discards(deck):
    game = table(player_deck=deck, player_discards=["lima", "paris"]).play("drive miami")
    assert game.result is None
    assert game.end_turn().result == ("nobody", "cards", 0)


@ruling(60)
def test_drawing_the_last_two_cards_leaves_the_next_player_a_turn_to_win_in():
    game = table("medic", CURER, player_deck=["lima", "paris"], cures=ALL_BUT_BLUE).end_turn()
    assert game.play("cure blue").result == ("team", "cures", 4)
