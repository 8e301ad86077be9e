from cthulhu import box
from cthulhu.support import choice, table

TIED = {"sealed": ["arkham"], "summons": "woods"}  # from the Police Station, two gates are equally far


@choice(19)
def test_eight_summoning_cards_move_the_shoggoths_and_the_docks_is_one():
    def moves_them(card):
        return table(shoggoths=["diner"], summons=card).end_turn()["shoggoths"] != ["diner"]

    assert [card for card in box.PLACES if moves_them(card)] == box.ICONS


def test_arriving_at_a_gate_does_nothing_until_the_next_move():
    game = table(shoggoths=["church"], summons="woods theater swamp", sleeping=["yig"]).end_turn()
    assert (game["shoggoths"], game["awake"]) == (["old-mill"], [])
    assert (game.end_turn()["shoggoths"], game["awake"]) == ([], ["yig"])


@choice(23)
def test_all_shoggoths_step_or_leave_then_come_the_rolls_and_then_the_rituals():
    facts = {"shoggoths": ["park", "park", "cafe"], "sleeping": ["yig", "ithaqua"], "rolls": "blank"}
    game = table("detective church", summons="woods", **facts).end_turn()
    kinds = [each["kind"] for each in game.game.log()][4:10]
    assert kinds == ["shoggoth-left", "shoggoth-left", "shoggoth-moved", "rolled", "awoke", "awoke"]


@choice(24)
def test_those_reached_roll_once_a_shoggoth_in_seat_order_from_the_current_player():
    team = "detective church", "doctor market", "driver church"
    facts = {"shoggoths": ["cafe", "farmstead", "great-hall"], "rolls": "blank " * 5}
    game = table(*team, current="p2", summons="woods", **facts).end_turn()
    assert game.told("rolled", "seat") == ["p2", "p3", "p3", "p1", "p1"]


def test_a_shoggoth_that_replaces_another_is_met_anew():
    game = table("detective church", shoggoths=["church", "cafe"], summons="woods", rolls="lose-1").end_turn()
    assert (game.shoggoths, game.sanity[0]) == (["church", "old-mill"], 3)


@choice(14)
def test_each_tied_shoggoth_is_steered_before_any_moves():
    game = table(shoggoths=["police-station", "police-station", "cafe"], **TIED).end_turn()
    game.refuses("steer cafe church", "p2: steer police-station university")
    game.play("steer police-station university")
    assert (game.waiting, game.shoggoths) == ("steer", ["cafe", "police-station", "police-station"])
    ways = [each["to"] for each in game.view["shoggoth_steps"]]
    assert ways == [["university"], ["university", "secret-lodge"], ["church"]]
    assert game.play("steer police-station secret-lodge").shoggoths == [
        "church",
        "secret-lodge",
        "university",
    ]


def test_ties_at_different_locations_are_settled_in_any_order():
    game = table(shoggoths=["police-station", "park"], **TIED).end_turn()
    assert len(game.moves("steer")) == 4
    game.play("steer park university", "steer police-station secret-lodge")
    assert game.shoggoths == ["secret-lodge", "university"]


def test_the_view_shows_each_shoggoths_next_step():
    assert table(shoggoths=["hospital", "swamp"]).view["shoggoth_steps"] == [
        {"at": "hospital", "to": [], "leaves": True},
        {"at": "swamp", "to": ["farmstead"], "leaves": False},
    ]
