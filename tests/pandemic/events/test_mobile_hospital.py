from pandemic.support import choice, ruling, table

PLAY = "mobile-hospital"


@choice(10, 11)
def test_each_drive_of_the_current_player_must_take_one_cube_even_of_a_cured_colour():
    game = table("scientist", f"medic lima {PLAY}", yellow={"miami": 3}, cures={"yellow": "cured"})
    game.play(f"p2: {PLAY}", "drive miami")
    assert (game.cubes("yellow"), game.turn) == ({"miami": 2}, ("p1", 3))
    assert game.play("drive atlanta", "drive miami").cubes("yellow") == {"miami": 1}


@choice(11)
def test_with_two_colours_there_the_driver_must_choose_one_even_after_the_last_action():
    game = table(f"scientist atlanta {PLAY}", yellow={"miami": 1}, blue={"miami": 2}, actions_left=1)
    assert game.play(PLAY, "drive miami").moves() == ["remove blue", "remove yellow"]
    game.refuses("remove red", "pass")
    assert (game.play("remove blue")["cubes"]["miami"], game.turn) == ({"blue": 1, "yellow": 1}, ("p2", 4))


@choice(11)
def test_flights_and_other_pawns_take_nothing():
    game = table(f"dispatcher atlanta {PLAY} lima", "scientist", yellow={"miami": 2, "lima": 2})
    game.play(PLAY, "drive p2 miami", "dispatch p1 miami", "direct lima")
    assert game.cubes("yellow") == {"miami": 2, "lima": 2}


@choice(10)
def test_it_lasts_one_turn_and_is_not_played_after_the_draw():
    game = table(f"scientist atlanta {PLAY}", "researcher", yellow={"miami": 2}).play(PLAY).end_turn()
    assert game.play("drive miami").end_turn().play("drive miami").cubes("yellow") == {"miami": 2}
    table(f"scientist atlanta {PLAY} airlift").play("pass").until("before-infection").refuses(PLAY)


@ruling(43)
def test_the_containment_specialist_takes_his_cube_first():
    game = table(f"containment-specialist atlanta {PLAY}", yellow={"miami": 2}).play(PLAY, "drive miami")
    assert game["cubes"] == {}


def test_the_medic_has_no_choice_to_make_once_the_cured_colour_is_gone():
    game = table(f"medic atlanta {PLAY}", yellow={"miami": 2}, blue={"miami": 2}, cures={"blue": "cured"})
    assert (game.play(PLAY, "drive miami")["cubes"], game.turn) == ({"miami": {"yellow": 1}}, ("p1", 3))
