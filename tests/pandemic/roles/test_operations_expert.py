from pandemic.support import SIX_STATIONS, ruling, table


@ruling(38)
def test_the_operations_expert_builds_without_a_card_as_often_as_he_likes():
    game = table("operations-expert lima lima").play("build", "drive santiago", "build")
    assert (sorted(game["stations"]), game.hand()) == (["atlanta", "lima", "santiago"], "lima")


def test_with_six_stations_out_he_moves_one():
    game = table("operations-expert essen", stations=SIX_STATIONS).play("build atlanta")
    assert set(game["stations"]) == {*SIX_STATIONS, "essen"} - {"atlanta"}


def test_from_a_station_he_flies_anywhere_for_any_city_card():
    game = table("operations-expert atlanta essen airlift")
    assert len(game.moves("ops-flight")) == 47
    game.refuses("ops-flight osaka airlift", "ops-flight osaka paris")
    game.play("ops-flight osaka essen")
    assert (game.at(), game["player_discards"], game.turn) == ("osaka", ["essen"], ("p1", 3))


def test_his_flight_does_not_start_where_there_is_no_station():
    table("operations-expert lima essen").refuses("ops-flight atlanta essen")


@ruling(38)
def test_his_flight_is_once_a_turn():
    game = table("operations-expert atlanta essen paris").play("ops-flight lima essen", "build")
    game.refuses("ops-flight osaka paris")
    assert game.end_turn().end_turn().play("ops-flight osaka paris").at() == "osaka"
