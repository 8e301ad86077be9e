from pandemic.support import choice, table


@choice(41)
def test_airlift_takes_any_pawn_to_any_other_city_at_once():
    game = table("scientist atlanta airlift", "medic lima")
    assert len(game.moves("airlift")) == 2 * 47
    game.play("airlift p2 osaka")
    assert (game.at(), game.at("p2"), game.turn) == ("atlanta", "osaka", ("p1", 4))
    assert (game.hand(), game["player_discards"]) == ("", ["airlift"])


def test_an_airlift_between_two_infection_cards_can_guard_against_the_second():
    game = table("quarantine-specialist atlanta airlift", infections="paris essen")
    assert game.play("pass", "continue", "continue", "airlift p1 milan").cubes("blue") == {"paris": 1}
