from pandemic.support import SIX_STATIONS, choice, table

HOLDER = "scientist atlanta government-grant lima"


def test_a_grant_builds_in_any_city_without_a_card_or_an_action():
    game = table(HOLDER)
    game.refuses("government-grant lima atlanta")
    game.play("government-grant lima")
    assert (sorted(game["stations"]), game.hand(), game.turn) == (["atlanta", "lima"], "lima", ("p1", 4))


@choice(7)
def test_with_six_stations_out_a_grant_moves_one():
    game = table(HOLDER, stations=SIX_STATIONS)
    game.refuses("government-grant essen", "government-grant essen paris", "government-grant lima lima")
    assert set(game.play("government-grant essen lima")["stations"]) == {*SIX_STATIONS, "essen"} - {"lima"}
