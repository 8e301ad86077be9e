from pandemic.support import choice, ruling, table


@choice(41)
def test_the_dispatcher_drives_and_shuttles_another_pawn_without_waiting_for_consent():
    game = table("dispatcher essen", "medic", stations=["atlanta", "lima"])
    game.play("shuttle p2 lima", "drive p2 santiago")
    assert (game.at(), game.at("p2"), game.turn) == ("essen", "santiago", ("p1", 2))


@ruling(31)
def test_the_dispatcher_pays_for_a_flight_from_his_own_hand():
    game = table("dispatcher essen lima", "medic atlanta paris atlanta")
    game.refuses("direct p2 paris", "charter p2 paris")
    game.play("direct p2 lima")
    assert (game.at("p2"), game.hand(), game.hand("p2")) == ("lima", "", "atlanta paris")


@ruling(32)
def test_a_charter_takes_the_card_of_the_city_that_the_moved_pawn_leaves():
    table("dispatcher essen essen", "medic lima").refuses("charter p2 osaka")
    game = table("dispatcher essen essen lima", "medic lima").play("charter p2 osaka")
    assert (game.at("p2"), game.hand()) == ("osaka", "essen")


def test_a_shuttle_needs_a_station_under_the_moved_pawn():
    table("dispatcher", "medic essen", stations=["atlanta", "lima"]).refuses("shuttle p2 lima")


@ruling(33)
def test_the_dispatcher_only_moves_other_pawns():
    game = table("dispatcher essen lima", "operations-expert lima", yellow={"lima": 1})
    game.refuses("treat yellow", "build", "p2: treat yellow", "p2: build")


@ruling(34)
def test_any_pawn_his_own_too_is_sent_to_a_city_that_holds_another():
    game = table("dispatcher essen", "medic lima", "scientist lima")
    assert game.moves("dispatch") == ["dispatch p1 lima", "dispatch p2 essen", "dispatch p3 essen"]
    assert (game.play("dispatch p1 lima").at(), game.turn) == ("lima", ("p1", 3))


@ruling(35, 36)
def test_the_dispatcher_has_no_use_of_the_ways_to_travel_of_those_he_moves():
    table("dispatcher essen lima", "operations-expert atlanta paris").refuses(
        "ops-flight p2 osaka lima", "ops-flight p2 osaka paris", "p2: ops-flight osaka paris"
    )
    assert table("dispatcher essen lima", "troubleshooter").play("direct p2 lima").hand() == ""


def test_the_dispatcher_has_no_power_in_the_turns_of_others():
    table("medic lima", "dispatcher").refuses(
        "p2: dispatch p1 atlanta", "dispatch p1 atlanta", "drive p2 miami"
    )
