from pandemic.support import bt_table, choice, player, ruling, strain_table, table

BAN = "commercial-travel-ban"


def cards_turned(game, turns):
    counts = [len(game["infection_discards"])] + [
        len(game.end_turn()["infection_discards"]) for _ in range(turns)
    ]
    return [counts[turn + 1] - counts[turn] for turn in range(turns)]


@ruling(10)
def test_the_rate_is_one_until_the_current_player_starts_again_whoever_played_it():
    game = table("scientist", f"medic lima {BAN}", "researcher", epidemics_drawn=3).play(f"p2: {BAN}")
    assert (game["travel_ban"], game.game.view()["infection_rate"]) == ("p1", 1)
    assert cards_turned(game, 4) == [1, 1, 1, 3]


@ruling(11)
def test_it_lies_face_up_out_of_the_planners_reach_until_it_ends():
    game = table(f"contingency-planner lima {BAN}").play(BAN)
    assert game["player_discards"] == []
    game.refuses(f"retrieve {BAN}")
    assert game.end_turn().end_turn()["player_discards"] == [BAN]
    assert game.play(f"retrieve {BAN}").player("p1")["stored"] == BAN


@choice(36)
def test_played_from_the_planners_card_it_leaves_the_game_when_it_ends():
    game = table(player("contingency-planner", stored=BAN)).play(BAN)
    assert (cards_turned(game, 3), game["player_discards"]) == ([1, 1, 2], [])


@choice(4)
def test_it_shortens_a_step_only_before_the_first_card():
    holder = f"scientist lima {BAN}"
    assert len(table(holder).play("pass", "continue", BAN)["infection_discards"]) == 1
    game = table(holder, epidemics_drawn=3).play("pass", "continue", "continue", BAN)
    assert (len(game["infection_discards"]), cards_turned(game, 2)) == (3, [1, 3])


def test_an_epidemic_moves_the_marker_under_the_ban_and_it_counts_afterwards():
    game = table(f"scientist lima {BAN}", epidemics_drawn=2, draws="epidemic", bottom="lima").play(BAN)
    assert cards_turned(game, 3) == [1, 1, 3]


@choice(5)
def test_rate_effect_still_adds_its_card():
    game = strain_table(f"scientist lima {BAN}", effects="rate-effect", infections="paris essen").play(BAN)
    assert game.end_turn()["infection_discards"] == ["paris", "essen"]


def test_the_turn_of_the_bio_terrorist_does_not_end_it():
    game = bt_table("osaka", f"scientist lima {BAN}", current="p1").play(BAN).end_turn().play("bt: pass")
    assert (game["travel_ban"], cards_turned(game, 1)) == ("p1", [1])
    assert not game.play("bt: pass").game.position().get("travel_ban")
