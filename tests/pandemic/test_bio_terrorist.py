"""The Bio-Terrorist's turn, his capture and the three outcomes. His secrets have a file of their own."""

import pytest

from pandemic import box
from pandemic.support import ALL_BUT_BLUE, FOUR_BLUES, SEVEN_YELLOWS, bt_table, choice, dealt

HIDDEN_ONLY = "infect", "infect essen", "sabotage essen"


def spotted(game):
    """Where the team sees his pawn, if anywhere."""
    return game.game.view("p1")["bt"]["at"]


@pytest.mark.parametrize(("players", "hand"), [(2, 4), (3, 3), (4, 2)])
def test_he_counts_for_events_but_not_for_hands_and_is_dealt_two_infection_cards(players, hand):
    game = dealt(challenges=["bio-terrorist"], players=players, seed=players)
    cards = game["player_deck"] + [card for player in game["players"] for card in player["hand"]]
    assert {len(player["hand"]) for player in game["players"]} == {hand}
    assert len(set(cards) & set(box.EVENTS)) == 2 * (players + 1)
    assert not set(cards) & set(box.MUTATION_EVENTS)
    assert [len(game["bt"]["hand"]), len(game["infection_deck"]), len(game["infection_discards"])] == [
        2,
        37,
        9,
    ]


def test_he_picks_any_city_to_start_in_and_then_the_team_begins():
    game = dealt(challenges=["bio-terrorist"], seed=1)
    assert game.moves() == game.moves(seat="bt") == sorted(f"start {city}" for city in box.CITIES)
    game.play("start lima")
    assert (game.at("bt"), spotted(game), game["current"] in ("p1", "p2")) == ("lima", None, True)


def test_his_turn_follows_every_team_turn_and_he_neither_draws_nor_infects_by_himself():
    game = bt_table("osaka", current="p1")
    assert [game.end_turn()["current"] for _ in range(4)] == ["bt", "p2", "bt", "p1"]
    assert (game.hand("bt"), len(game["infection_discards"])) == ("", 4)


@choice(37)
def test_he_takes_his_turn_after_a_quiet_night():
    assert bt_table("osaka", current="p1", quiet_night=True).end_turn()["current"] == "bt"


@pytest.mark.parametrize(
    "lines",
    [
        ["drive tokyo", "drive seoul", "drive beijing"],
        ["drive tokyo", "draw", "draw"],
        ["draw", "drive tokyo", "infect"],
        ["direct lima", "direct essen", "drive paris"],
    ],
)
def test_he_has_two_actions_and_an_extra_drive_in_any_order(lines):
    game = bt_table("osaka lima essen")
    assert [game.play(line)["current"] for line in lines] == ["bt", "bt", "p1"]


def test_the_extra_move_is_only_ever_a_drive():
    assert bt_table("osaka lima").play("draw", "draw").moves() == ["drive taipei", "drive tokyo", "pass"]


def test_he_flies_by_discarding_infection_cards_and_has_no_shuttle():
    game = bt_table("lima lima essen", stations=["lima", "cairo"])
    game.refuses(
        "shuttle cairo", "direct lima", "direct cairo", "drive cairo", "escape essen", "treat purple"
    )
    game.play("charter osaka").refuses("charter cairo")
    game.play("direct essen")
    assert (game.at("bt"), game["infection_discards"], game.hand("bt")) == ("essen", ["lima", "essen"], "")


def test_he_infects_once_locally_and_once_by_card_a_turn_and_the_card_may_be_that_of_his_city():
    bt_table("lima").play("infect").refuses("infect")
    bt_table("lima essen paris").play("infect essen").refuses("infect paris")
    game = bt_table("lima lima").play("infect", "infect lima")
    assert (game["cubes"], game["infection_discards"]) == ({"lima": {"purple": 2}}, ["lima"])


def test_once_a_turn_he_sabotages_the_station_of_his_city_with_a_card_of_its_colour():
    game = bt_table("lima lagos miami essen", stations=["lima", "santiago"])
    game.refuses("sabotage essen", "sabotage bogota")
    game.play("sabotage lagos", "drive santiago")
    assert (game["stations"], game["infection_discards"]) == (["santiago"], ["lagos"])
    game.refuses("sabotage miami")
    bt_table("lima lagos").refuses("sabotage lagos")


@choice(22)
def test_an_eighth_card_is_discarded_as_it_is_drawn_to_no_effect():
    game = bt_table(f"osaka {SEVEN_YELLOWS}", infections="paris").play("draw")
    assert (game.hand("bt"), game["infection_discards"], game["cubes"]) == (SEVEN_YELLOWS, ["paris"], {})


@choice(1)
def test_he_draws_from_a_new_deck_if_the_old_one_is_empty():
    assert (
        bt_table("osaka", infection_deck=[], infection_discards=["paris"]).play("draw").hand("bt") == "paris"
    )


@choice(23)
def test_he_is_spotted_just_while_he_shares_a_city_and_cannot_then_infect_or_sabotage():
    assert spotted(dealt(challenges=["bio-terrorist"], seed=1).play("start atlanta")) == "atlanta"
    game = bt_table("chicago essen").play("drive atlanta")
    assert spotted(game) == "atlanta"
    game.refuses(*HIDDEN_ONLY)
    assert spotted(game.play("drive miami")) is None
    assert game.play("infect").cubes("purple") == {"miami": 1}


def test_a_team_pawn_spots_him_by_arriving_in_any_way_and_loses_him_by_leaving():
    game = bt_table("miami", "scientist atlanta airlift", current="p1")
    lines = "drive miami", "drive bogota", "airlift p2 miami"
    assert [spotted(game.play(line)) for line in lines] == ["miami", None, "miami"]
    game.refuses("capture")


def test_a_capture_costs_an_action_and_discards_his_hand_to_no_effect():
    game = bt_table("miami lima essen", current="p1")
    game.refuses("capture")
    game.play("drive miami", "capture")
    assert (game["bt"]["captured"], game.hand("bt"), game.turn) == (True, "", ("p1", 2))
    assert (sorted(game["infection_discards"]), game["cubes"]) == (["essen", "lima"], {})
    game.refuses("capture")


def test_while_captured_he_only_draws_or_escapes_and_two_draws_end_his_turn():
    game = bt_table("atlanta", captured=True, infections="lima essen")
    assert game.moves() == ["draw", "pass"]
    assert game.play("draw").moves() == ["draw", "escape lima", "pass"]
    assert (game.play("draw")["current"], game["bt"]["captured"]) == ("p1", True)


def test_after_an_escape_he_goes_on_with_what_he_has_left():
    game = bt_table("atlanta lima", captured=True).play("escape lima", "drive santiago", "infect")
    assert (game["bt"]["captured"], game["infection_discards"]) == (False, ["lima"])
    assert (game.cubes("purple"), game["current"]) == ({"santiago": 1}, "p1")


@choice(39)
@pytest.mark.parametrize("city", ["atlanta", "moscow"])
def test_he_may_escape_to_the_city_of_his_capture_or_of_any_team_pawn(city):
    game = bt_table(f"atlanta {city}", captured=True).play(f"escape {city}")
    assert (game["bt"]["captured"], spotted(game)) == (False, city)


def test_the_team_does_nothing_in_his_turn_and_he_nothing_in_theirs():
    game = bt_table("osaka lima", "scientist atlanta airlift")
    assert {move.seat for move in game.game.legal_moves()} == {"bt"}
    game.refuses("p1: airlift p1 lima", "p1: drive miami", "p1: pass")
    assert game.play("pass").moves(seat="bt") == []
    game.refuses("bt: draw", "bt: drive tokyo", "bt: infect", "bt: pass")


@choice(25)
def test_nobody_else_moves_his_pawn_and_it_is_none_to_be_dispatched_to():
    game = bt_table("osaka", "dispatcher atlanta airlift special-orders", "medic", current="p1")
    game.refuses(
        "drive bt tokyo", "dispatch bt atlanta", "dispatch p2 osaka", "airlift bt lima", "special-orders bt"
    )


def test_a_purple_outbreak_leaves_one_cube_behind_and_the_chain_does_not_refill_it():
    game = bt_table("santiago", purple={"santiago": 3, "lima": 3}).play("infect")
    assert game.cubes("purple") == {"santiago": 1, "lima": 1, "bogota": 1, "mexico-city": 1}
    assert (game["outbreaks"], game["supply"]["purple"]) == (2, 8)


def test_the_two_cubes_go_back_before_the_outbreak_needs_any():
    board = {"santiago": 3, "paris": 3, "essen": 3, "milan": 3}
    game = bt_table("osaka", current="p1", purple=board, infections="santiago").end_turn()
    assert (game.result, game["cubes"]["santiago"]) == (None, {"yellow": 1, "purple": 1})


def test_his_next_action_can_infect_a_city_that_has_just_had_an_outbreak():
    game = bt_table("santiago santiago", purple={"santiago": 3}).play("infect", "infect santiago")
    assert game.cubes("purple") == {"santiago": 2, "lima": 1}


def test_other_outbreaks_leave_their_city_full():
    game = bt_table("osaka", current="p1", yellow={"santiago": 3}, infections="santiago").end_turn()
    assert game.cubes("yellow") == {"santiago": 3, "lima": 1}


@choice(38)
def test_infecting_a_protected_city_is_wasted_and_infecting_without_a_cube_left_wins():
    game = bt_table("osaka lima", "quarantine-specialist lima").play("infect lima")
    assert (game["cubes"], game.hand("bt")) == ({}, "")
    game = bt_table("osaka", purple=dict.fromkeys(["lima", "paris", "essen", "milan"], 3))
    assert game.play("infect").result == ("bt", "cubes", 0)


@pytest.mark.parametrize(("purple", "winner"), [({"osaka": 1}, "bt"), ({}, "nobody")])
@pytest.mark.parametrize(
    ("reason", "facts"),
    [
        ("cards", {"player_deck": []}),
        ("outbreaks", {"outbreaks": 7, "yellow": {"lima": 3}, "infections": "lima"}),
    ],
)
def test_any_loss_of_the_team_is_his_win_if_purple_is_on_the_board(purple, winner, reason, facts):
    assert bt_table("osaka", current="p1", purple=purple, **facts).end_turn().result == (winner, reason, 0)


def test_the_team_wins_as_against_mutation_but_for_the_usual_score():
    curer = f"scientist atlanta {FOUR_BLUES}"
    game = bt_table("osaka", curer, current="p1", cures=ALL_BUT_BLUE, purple={"atlanta": 1})
    assert game.play("cure blue").result is None
    assert game.play("treat purple").result == ("team", "cures", 4)


@choice(24)
def test_when_purple_is_eradicated_he_leaves_with_his_hand_and_the_team_can_still_lose():
    facts = {"cures": {"purple": "cured"}, "purple": {"atlanta": 2}, "player_deck": ["cairo", "delhi"]}
    game = bt_table("miami lima essen", current="p1", **facts).play("treat purple", "drive miami")
    game.refuses("capture")
    assert game.end_turn().turn == ("p2", 4)
    assert not {"lima", "essen"} & {*game["infection_deck"], *game["infection_discards"], *game["bt"]["hand"]}
    assert game.end_turn().result == ("nobody", "cards", 0)
