"""When events can be played, and when the game stops to ask."""

from pandemic.support import SEVEN_YELLOWS, choice, ruling, table


def test_with_no_event_in_any_hand_the_game_runs_on_to_the_next_turn():
    assert table(draws="epidemic epidemic").play("pass").turn == ("p2", 4)


def test_with_confirm_every_turn_stops_before_its_draw_and_nowhere_else():
    assert table(confirm=True, draws="epidemic").play("pass").close_windows() == ["before-draw"]


@ruling(1, 3)
def test_a_turn_has_a_window_before_the_draw_and_before_each_infection_card_but_none_inside_a_card():
    game = table("scientist atlanta airlift", yellow={"santiago": 3, "lima": 3}, infections="santiago paris")
    assert game.play("pass").waiting == "before-draw"
    assert (game.play("continue").waiting, game["infection_discards"]) == ("before-infection", [])
    assert (game.play("continue").waiting, game["outbreaks"], game.cubes("blue")) == (
        "before-infection",
        2,
        {},
    )
    assert (game.play("airlift p1 lima").turn, game.cubes("blue")) == (("p2", 4), {"paris": 1})


@ruling(2)
def test_events_can_be_played_between_two_epidemics():
    game = table("quarantine-specialist atlanta airlift", draws="epidemic epidemic", bottom="lima essen")
    game.play("pass", "continue")
    assert (game.waiting, game["epidemics_drawn"], game["infection_deck"][0]) == ("between-draws", 1, "essen")
    game.play("airlift p1 lima")
    assert (game["epidemics_drawn"], game.cubes("yellow")) == (2, {})


@ruling(1, 4, 6)
def test_no_event_but_resilient_population_is_played_inside_an_epidemic():
    holder = "scientist atlanta airlift forecast government-grant one-quiet-night resilient-population"
    game = table(holder, draws="epidemic", bottom="lima").play("pass", "continue")
    assert (game.waiting, game.cubes("yellow")) == ("before-intensify", {"lima": 3})
    assert game.moves() == ["continue", "resilient-population lima"]
    game.refuses("forecast", "airlift p1 lima", "one-quiet-night", "government-grant lima")
    assert game.play("continue", "forecast").waiting == "order"


@ruling(4)
def test_an_epidemic_does_not_stop_for_other_events():
    game = table("scientist atlanta airlift", draws="epidemic").play("pass")
    assert game.close_windows() == ["before-draw", "before-infection", "before-infection"]


@ruling(7)
def test_anyone_plays_an_event_in_any_turn_for_no_action_and_makes_its_choices():
    game = table("scientist", "medic lima forecast airlift").play("p2: airlift p1 essen")
    assert (game.at(), game.turn, game["player_discards"]) == ("essen", ("p1", 4), ["airlift"])
    game.refuses("p1: forecast")
    assert {move.seat for move in game.play("forecast").game.legal_moves()} == {"p2"}


@ruling(13)
@choice(26)
def test_an_event_drawn_with_an_epidemic_is_in_the_hand_in_time_for_it():
    game = table(draws="epidemic resilient-population", bottom="lima").play("pass")
    assert (game.waiting, game.hand()) == ("before-intensify", "resilient-population")
    assert "lima" not in game.play("resilient-population lima")["infection_deck"]


@choice(27)
def test_an_event_opens_windows_whenever_it_has_a_target_however_useless():
    assert table("scientist atlanta government-grant").play("pass").waiting == "before-draw"
    game = table("scientist atlanta resilient-population").play("pass")
    assert (game.waiting, len(game["infection_discards"])) == ("before-infection", 1)


def test_a_window_stays_open_while_another_event_can_be_played_and_only_the_current_player_closes_it():
    game = table("scientist", "medic lima airlift government-grant").play("pass", "airlift p1 lima")
    assert game.waiting == "before-draw"
    game.refuses("p2: continue", "drive santiago", "pass")
    assert game.play("government-grant lima").turn == ("p2", 4)


@ruling(14)
def test_the_hand_limit_comes_after_the_epidemic_and_before_infect_cities():
    game = table(f"scientist atlanta {SEVEN_YELLOWS}", draws="essen epidemic", bottom="paris").play("pass")
    assert (game.waiting, game.cubes("blue"), game["infection_discards"]) == ("discard", {"paris": 3}, [])
    assert game.play("discard essen").turn == ("p2", 4)


def test_a_player_with_nine_cards_discards_two_of_any():
    game = table(f"scientist atlanta {SEVEN_YELLOWS}", draws="essen airlift").play("pass")
    assert len(game.moves("discard")) == 9
    game.play("discard airlift", "discard lima")
    assert (game["player_discards"], game.turn) == (["airlift", "lima"], ("p2", 4))


@ruling(15)
def test_a_shared_eighth_card_must_be_answered_before_any_other_action():
    game = table("scientist paris paris", f"medic paris {SEVEN_YELLOWS}").play("give p2 paris")
    assert {move.seat for move in game.game.legal_moves()} == {"p2"}
    game.refuses("drive essen", "pass")
    assert game.play("discard lima").turn == ("p1", 3)


@ruling(15)
def test_an_eighth_card_cannot_be_spent_on_a_cure_before_the_limit_is_met():
    game = table("medic atlanta chicago essen london madrid lima lagos osaka", "scientist atlanta atlanta")
    game.play("take p2 atlanta").refuses("cure blue")


@ruling(16)
def test_playing_an_event_is_a_way_to_meet_the_hand_limit():
    game = table(f"scientist atlanta {SEVEN_YELLOWS}", draws="airlift government-grant").play("pass")
    assert game.play("airlift p1 lima").waiting == "discard"
    game.play("government-grant lima")
    assert (game.hand(), game.turn) == (SEVEN_YELLOWS, ("p2", 4))


@ruling(17)
def test_nobody_discards_at_will():
    game = table(f"scientist atlanta {SEVEN_YELLOWS}", "medic lima essen airlift")
    game.refuses("discard lima")
    game.play("pass").refuses("discard lima")
    game.until("discard").refuses("p2: discard essen")
