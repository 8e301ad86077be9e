"""`Game`, `Move` and the errors, as a program uses them."""

import copy
import json
import pickle
import subprocess
import sys

import numpy as np
import pytest

import stemtide
from api.games import at_forecast, played, typed


def test_importing_loads_neither_the_server_nor_numpy():
    code = "import sys, stemtide; stemtide.new_game(); print(sorted({'fastapi', 'numpy'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_move_names_its_seat_only_when_it_is_not_that_seats_turn():
    position = typed()
    position["players"][1]["hand"] = ["one-quiet-night"]
    game = stemtide.from_position(position)
    assert [(move.seat, str(move)) for move in game.legal_moves("p2")] == [("p2", "p2: one-quiet-night")]
    assert "drive chicago" in [str(move) for move in game.legal_moves("p1")]


@pytest.mark.parametrize(
    "line",
    [
        "direct sao-paulo",
        "Direct São Paulo",
        "  P1 :  DIRECT   sao  paulo. ",
        "direct p1 Sao_Paulo",
        "direct\tsaopaulo",
    ],
)
def test_a_move_may_be_typed_loosely(line):
    game = stemtide.from_position(typed("sao-paulo"))
    game.play(line)
    assert game.moves() == ["direct sao-paulo"]


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("drive paris", "not-next-to", "Paris is not next to Atlanta."),
        ("drive chicgo", "unknown-name", 'There is no city called "chicgo". Did you mean "chicago"?'),
        ("drive new yrok", "unknown-name", 'There is no city called "new yrok". Did you mean "new-york"?'),
        ("driev miami", "unknown-name", 'There is no move called "driev". Did you mean "drive"?'),
        ("drive", "wrong-form", "That move is written: drive CITY | drive SEAT CITY"),
        ("pass now", "wrong-form", "That move is written: pass"),
        ("p3: pass", "no-such-seat", "There is no seat p3 at this table."),
        ("p2: pass", "not-your-turn", "It is the turn of Player 1."),
        ("", "no-move", '"" holds no move.'),
        ("x" * 501, "line-too-long", "No move is longer than 500 characters."),
        (7, "not-a-move", "A move is a Move or its text, not int."),
    ],
)
def test_a_refusal_has_a_code_and_says_why(line, code, message):
    with pytest.raises(stemtide.IllegalMove) as refused:
        stemtide.from_position(typed()).play(line)
    assert (refused.value.code, str(refused.value)) == (code, message)
    assert isinstance(refused.value, ValueError)
    json.dumps(refused.value.details)


def test_a_long_move_is_offered_in_parts_and_counts_as_one():
    game = at_forecast()
    game.play("order paris ...")
    assert game.waiting == "part"
    assert "order paris lima ..." in [str(move) for move in game.legal_moves()]
    assert stemtide.from_position(game.position()).legal_moves() == game.legal_moves()
    assert stemtide.from_record(game.record()).waiting == "order"
    with pytest.raises(stemtide.IllegalMove):
        game.play("order lima paris cairo tokyo essen delhi")
    game.play("order paris lima cairo tokyo essen delhi")
    assert game.moves() == ["forecast", "order paris lima cairo tokyo essen delhi"]


def test_undo_drops_an_unfinished_move_whole():
    game = at_forecast()
    before = game.position()
    game.play("order paris ...")
    game.play("order paris lima ...")
    game.undo()
    assert game.position() == before


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_twin_has_the_same_past_and_its_own_future(twin_of):
    game = stemtide.from_position(typed())
    game.play("drive miami")
    twin = twin_of(game)
    assert (twin.position(), twin.log("p1")) == (game.position(), game.log("p1"))
    twin.undo()
    assert (twin.moves(), game.moves()) == ([], ["drive miami"])


def test_a_half_made_move_survives_pickling():
    game = at_forecast()
    game.play("order paris ...")
    for each in game, stemtide.from_position(game.position()):
        assert pickle.loads(pickle.dumps(each)).position() == game.position()


def test_moves_errors_and_results_survive_pickling():
    game = stemtide.new_game(seed=1)
    move = game.legal_moves()[0]
    twin = pickle.loads(pickle.dumps(move))
    assert (twin, hash(twin), str(twin), twin.seat) == (move, hash(move), str(move), move.seat)
    game.play(copy.deepcopy(twin))
    assert game.moves() == [str(move)]
    for bad in lambda: game.play("drive essen"), lambda: stemtide.new_game(players=9):
        with pytest.raises((stemtide.IllegalMove, stemtide.InvalidInput)) as raised:
            bad()
        error = pickle.loads(pickle.dumps(raised.value))
        assert (type(error), error.code, str(error)) == (raised.type, raised.value.code, str(raised.value))
    result = played(decisions=9999).result
    assert pickle.loads(pickle.dumps(result)) == result


def test_numpy_integers_are_accepted():
    game = stemtide.new_game("pandemic", players=np.int64(3), epidemics=np.uint8(4), seed=np.int32(7))
    assert game.position() == stemtide.new_game("pandemic", players=3, epidemics=4, seed=7).position()
    assert game.sample("p1", seed=np.int64(1)).position() == game.sample("p1", seed=1).position()
    assert stemtide.agent("random", np.int64(1)).choose(game) == stemtide.agent("random", 1).choose(game)
    assert json.dumps(stemtide.from_position(typed(outbreaks=np.int64(2))).position())


def test_a_seed_from_two_to_the_53rd_up_is_a_string_in_json():
    assert stemtide.new_game(seed=2**53 - 1).position()["seed"] == 2**53 - 1
    game = stemtide.new_game(seed=2**53)
    assert game.position()["seed"] == "9007199254740992"
    assert stemtide.new_game(seed="9007199254740992").position() == game.position()


def test_a_seed_that_is_left_out_is_large_and_new():
    seeds = {int(stemtide.new_game().position()["seed"]) for _ in range(5)}
    assert len(seeds) == 5
    assert max(seeds) > 2**120


def test_seats_without_a_chosen_role_are_dealt_one_by_the_seed():
    def roles(wishes, seed):
        return [each["role"] for each in stemtide.new_game(roles=wishes, seed=seed).position()["players"]]

    teams = [roles(["random", "medic", None], seed) for seed in range(30)]
    assert all(team[1] == "medic" and len(set(team)) == 3 for team in teams)
    assert len({team[0] for team in teams}) == 6
    assert roles("random", 4) == roles(None, 4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "pandemik"}, 'game: there is no game called "pandemik". Did you mean "pandemic"?'),
        ({"player": 2}, 'there is no key called "player". Did you mean "players"?'),
        ({"players": 6}, "players: must be from 2 to 5, not 6."),
        ({"players": True}, "players: expected a whole number, but found true."),
        ({"epidemics": "five"}, 'epidemics: expected a whole number, but found "five".'),
        ({"epidemics": 10**400}, "epidemics: must be from 4 to 7, not int."),
        ({"roles": ["medic", "medic"]}, 'roles[1]: "medic" is named twice.'),
        ({"roles": ["medic"]}, "roles: a team has 2 to 5 players, not 1."),
        ({"roles": ["medic", "scientist"], "players": 3}, "players: 2 roles are named for 3 players."),
        ({"events": "airlift"}, 'events: expected a list, but found "airlift".'),
        ({"edition": 2010}, "edition: the editions are 2009 and 2013."),
        ({"seed": -1}, "seed: a seed is the deal number, a whole number from 0 to 2^128 - 1."),
        ({"seed": 2**128}, "seed: a seed is the deal number, a whole number from 0 to 2^128 - 1."),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(stemtide.InvalidInput) as refused:
        stemtide.new_game(**options)
    assert str(refused.value) == message


@pytest.mark.parametrize("seat", ["p3", "bt", "me", 1])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    game = stemtide.new_game(seed=1)
    for call in game.view, game.log, game.legal_moves, game.sample:
        with pytest.raises(stemtide.InvalidInput, match=r"^seat: "):
            call(seat)


def test_the_random_agent_may_decline_only_for_a_seat_that_need_not_decide():
    position = typed()
    position["players"][1]["hand"] = ["one-quiet-night"]
    game, agent = stemtide.from_position(position), stemtide.agent("random", 1)
    assert {str(agent.choose(game, "p2")) for _ in range(40)} == {"None", "p2: one-quiet-night"}
    assert {agent.choose(game, "p1").seat for _ in range(40)} == {"p1"}
    assert agent.choose(played(decisions=9999)) is None


def test_a_game_that_begins_at_a_half_made_move_can_drop_it_and_still_replay():
    game = stemtide.from_position(typed("remote-treatment", cubes={"lima": {"yellow": 3}}))
    game.play("remote-treatment lima yellow ...")
    game = stemtide.from_position(game.position())
    game.undo()
    game.play("drive miami")
    assert stemtide.from_record(game.record()).position() == game.position()
    game.undo()
    assert game.waiting == "action"


@pytest.mark.parametrize("name", ["pandemic", "cthulhu"])
def test_a_sample_dealt_by_the_games_own_seed_does_not_share_its_chance(name):
    assert stemtide.new_game(name, seed=7).sample("p1", 7).position()["seed"] != 7


def test_a_sample_remembers_the_attacks_that_the_team_saw_in_this_turn():
    options, bt = {"challenges": ["bio-terrorist"]}, {"at": "seoul"}
    game = stemtide.from_position(typed(options=options, bt=bt, current="bt"))
    game.play("infect")
    assert "infect" not in [str(move) for move in game.sample("p1", 1).legal_moves()]
