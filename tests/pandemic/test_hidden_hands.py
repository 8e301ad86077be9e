"""Open and hidden hands."""

import pytest

from pandemic.support import SEVEN_YELLOWS, dealt, ruling, table


def seen(game, seat, holder):
    return " ".join(sorted(game.game.view(seat)["players"][int(holder[1]) - 1]["hand"]))


@ruling(19)
@pytest.mark.parametrize("epidemics", [4, 5, 6])
def test_hands_are_open_at_any_difficulty_unless_the_table_hides_them(epidemics):
    game = dealt(epidemics=epidemics, seed=2)
    assert seen(game, "p1", "p2") == seen(game, None, "p2") == game.hand("p2")


@ruling(19)
def test_a_hidden_hand_is_a_number_to_all_but_its_holder():
    game = table("scientist", "medic lima essen airlift", hands="hidden")
    assert [seen(game, seat, "p2") for seat in ("p1", "p2", None)] == ["", "airlift essen", ""]
    assert game.game.view("p1")["players"][1]["hand_size"] == 2


@ruling(20)
def test_a_player_may_say_what_is_in_a_hidden_hand_so_hiding_it_bars_no_move():
    team = "scientist lima lima", "researcher lima essen paris airlift"
    assert table(*team, hands="hidden").moves() == table(*team).moves()


def test_the_current_player_sees_just_the_cards_that_could_be_taken():
    game = table("scientist lima", "medic lima lima essen", "researcher lima paris airlift", hands="hidden")
    assert (seen(game, "p1", "p2"), seen(game, "p1", "p3"), seen(game, "p2", "p3")) == ("lima", "paris", "")


def test_the_epidemiologist_sees_the_city_cards_that_she_could_request():
    game = table("epidemiologist lima", "medic lima essen paris airlift", hands="hidden")
    assert seen(game, "p1", "p2") == "essen paris"


@pytest.mark.parametrize("card", ["miami", "essen"])
def test_meeting_a_hidden_hand_cannot_be_undone_whatever_it_holds(card):
    game = table("scientist", f"medic miami {card}", hands="hidden")
    assert game.play("drive washington").can_undo()
    assert not game.play("drive miami").can_undo()


def test_a_card_that_changed_hands_in_the_open_stays_known():
    game = table("scientist lima lima", "medic lima essen", "dispatcher", hands="hidden").play("give p2 lima")
    assert seen(game, "p3", "p2") == "lima"


def test_the_log_names_drawn_cards_to_their_holder_alone():
    game = table(draws="essen lagos", hands="hidden").end_turn()
    assert "Player 1 draws Essen and Lagos." in game.story("p1")
    for seat in "p2", None:
        assert "Player 1 draws 2 cards." in game.story(seat)
        assert "essen" not in str(game.game.log(seat))


@pytest.mark.parametrize("card", ["essen", "airlift", "resilient-population"])
def test_every_window_opens_while_anyone_holds_any_card(card):
    game = table("scientist", f"medic lima {card}", draws="epidemic epidemic", hands="hidden").play("pass")
    epidemics = ["before-intensify", "between-draws", "before-intensify"]
    assert game.close_windows() == ["before-draw", *epidemics, "before-infection", "before-infection"]


def test_no_window_opens_while_every_hand_is_empty():
    assert table(draws="epidemic epidemic", hands="hidden").play("pass").turn == ("p2", 4)


def test_a_refusal_does_not_tell_what_a_teammate_holds():
    lines = ["p1: take p2 essen", "p1: take p2 lima", "p1: airlift p1 lima", "p1: discard essen"]
    one, other = (
        table("scientist", f"medic atlanta {cards}", hands="hidden") for cards in ("essen", "airlift")
    )
    assert [one.refuses(line) for line in lines] == [other.refuses(line) for line in lines]


@ruling(21)
def test_a_card_discarded_from_a_hidden_hand_is_seen_by_all_as_both_discard_piles_are():
    game = table(f"scientist atlanta {SEVEN_YELLOWS}", hands="hidden", infections="paris essen").end_turn()
    game.play("discard lima", "discard lagos").close_windows()
    for seat in "p1", "p2", None:
        view = game.game.view(seat)
        assert (view["player_discards"], view["infection_discards"]) == (
            ["lima", "lagos"],
            ["paris", "essen"],
        )
