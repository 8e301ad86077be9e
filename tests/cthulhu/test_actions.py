from cthulhu import box
from cthulhu.support import choice, insane, table


def test_the_bus_stops_at_five_stations():
    assert [
        place for place in box.PLACES if table(f"detective {place} arkham").moves("bus")
    ] == box.BUS_STATIONS


def test_another_towns_clue_rides_to_that_town_and_a_local_one_to_any_other_location():
    game = table("detective diner arkham dunwich silver-key")
    expected = [f"bus {place} dunwich" for place in box.PLACES_OF["dunwich"]]
    expected += [f"bus {place} arkham" for place in box.PLACES if place != "diner"]
    assert game.moves("bus") == sorted(expected)
    game.refuses("bus diner arkham", "bus market", "bus market kingsport")


def test_a_gate_leads_only_to_the_other_open_gates():
    assert table("detective park", sealed=["dunwich"]).moves("gate") == ["gate graveyard", "gate hospital"]
    assert table("detective park", sealed=["arkham"]).moves("gate") == []
    assert table("detective park", sealed=box.TOWNS[1:]).refuses("gate hospital") == "No other gate is open."


def test_a_shoggoth_needs_three_actions_in_the_same_turn():
    game = table("detective woods", shoggoths=["woods"], actions_left=2)
    assert game.refuses("defeat shoggoth") == "That takes 3 actions, and only 2 are left."


def test_a_shoggoth_earns_nothing_once_the_relic_pile_is_empty():
    game = table("detective woods", shoggoths=["woods"], relic_deck=[]).play("defeat shoggoth")
    assert (game.hand(), game["supply"]["shoggoths"], game.can_undo()) == ("", 3, True)


def test_a_shoggoths_relic_counts_against_the_hand_limit_at_once_and_bars_undo():
    game = table("detective woods arkham*7", shoggoths=["woods"]).play("defeat shoggoth")
    assert (game.waiting, game.can_undo()) == ("discard", False)


def test_a_clue_changes_hands_anywhere_in_its_town_and_a_relic_anywhere():
    game = table("detective diner arkham dunwich warded-box", "doctor diner arkham innsmouth mi-go-eye")
    assert game.moves("give") == ["give p2 arkham", "give p2 warded-box"]
    assert game.moves("take") == ["take p2 arkham", "take p2 mi-go-eye"]
    game.refuses("p2: give p1 arkham", "give p1 arkham", "give p3 arkham")


def test_a_seal_needs_an_open_gate_and_clues_of_its_town():
    table("doctor park arkham*4 dunwich*3").refuses("seal", "seal dunwich")
    table("doctor park arkham*5", sealed=["arkham"]).refuses("seal")
    table("doctor park arkham*5 dunwich").refuses("seal dunwich")


def test_a_sealed_town_still_receives_cultists_and_shoggoths():
    game = table(
        sealed=["kingsport"], draws="evil-stirs", bottom="graveyard", rolls="blank", sleeping=["yig"]
    )
    game.end_turn()
    assert (game["shoggoths"], game["cultists"]) == (["graveyard"], {"graveyard": 1, "theater": 1})


@choice(15)
def test_an_insane_sealer_is_sane_again_before_the_move_and_then_meets_the_shoggoth_there():
    game = table(insane("hunter park arkham*5"), shoggoths=["church"], rolls="lose-1 lose-2").play("seal")
    assert (game.sanity[0], game.moves()) == (4, ["recover church", "recover hospital"])
    game.play("recover church")
    assert (game.sanity[0], game["rolls"], game.turn) == (3, ["lose-2"], ("p1", 3))


@choice(15)
def test_an_insane_sealer_may_stay_at_the_hospital_and_does_not_roll_for_a_shoggoth_there():
    game = table(insane("doctor hospital innsmouth*5"), shoggoths=["hospital"], rolls="lose-1")
    game.play("seal", "recover hospital")
    assert (game.at(), game.sanity[0], game["rolls"]) == ("hospital", 4, ["lose-1"])


@choice(15)
def test_the_fourth_seal_ends_the_game_before_an_insane_sealer_recovers():
    game = table(insane("doctor park arkham*5"), sealed=box.TOWNS[1:]).play("seal")
    assert (tuple(game.game.result), game.sanity[0], game.at()) == (("team", "gates", 0), 0, "park")


@choice(5)
def test_sealing_with_the_last_action_gives_the_insane_one_more():
    assert table(insane("doctor park arkham*5"), actions_left=1).play("seal", "recover church").turn == (
        "p1",
        1,
    )


def test_a_move_that_neither_draws_nor_rolls_can_be_undone():
    game = table("detective university arkham*4", cultists={"park": 2}, rolls="blank", confirm=True)
    start = game.game.position()
    game.play("walk park", "defeat cultist", "seal", "pass")
    for _ in range(4):
        game.game.undo()
    assert game.game.position() == start
    assert not game.play("walk park", "gate hospital").can_undo()


def test_typed_lines_may_use_capitals_spaces_accents_and_apostrophes():
    game = table("detective train-station alhazreds-flame", cultists={"old-mill": 1}, rolls="blank")
    game.play("Walk  the Café", "P1: Alhazred's Flame Old Mill")
    assert (game.at(), game["cultists"]) == ("cafe", {})
