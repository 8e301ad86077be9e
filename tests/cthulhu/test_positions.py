import json
from collections import Counter

import pytest

import stemtide
from cthulhu import box
from cthulhu.support import Table, dealt, insane, player, table, waking

TWO = [{"role": "doctor"}, {"role": "driver"}]


def typed(**facts):
    return Table(stemtide.from_position({"game": "cthulhu", "players": TWO, **facts}))


def test_only_the_roles_are_required():
    game = typed()
    assert (game.turn, game.at(), game.sanity, game["cultists"]) == (("p1", 5), "train-station", [4, 4], {})
    assert (game["player_piles"], len(game["summoning_deck"]), len(game["sleeping"])) == ([12] * 4, 24, 7)


def relics_in(cards):
    return len(set(cards) & set(box.RELICS))


@pytest.mark.parametrize(
    ("first", "facts", "in_deck", "in_pile"),
    [
        ("doctor", {}, 4, 8),
        ("doctor park silver-key", {"player_discards": ["warded-box"]}, 2, 8),
        ("doctor", {"mi_go_eye": True}, 3, 8),
        ("magician park silver-key", {}, 4, 7),
        ("magician", {"player_discards": ["silver-key"]}, 4, 7),
        ("magician park silver-key", {"player_discards": ["warded-box"]}, 3, 7),
        ("doctor", {"player_deck": ["silver-key", "..."]}, 1, 11),
        ("doctor", {"relic_deck": ["silver-key"]}, 4, 1),
    ],
)
def test_only_a_player_deck_left_out_holds_the_unnamed_relics_of_set_up(first, facts, in_deck, in_pile):
    game = typed(players=[player(first), TWO[1]], **facts)
    assert (relics_in(game["player_deck"]), relics_in(game["relic_deck"])) == (in_deck, in_pile)


def test_the_dots_stand_for_the_unnamed_clues_and_the_evil_stirs_still_to_come():
    facts = {"options": {"difficulty": "expert"}, "player_discards": ["arkham"] * 4, "evil_stirs_drawn": 1}
    deck = typed(player_deck=["evil-stirs", "...", "dunwich"], **facts)["player_deck"]
    assert Counter(deck) == {**dict.fromkeys(box.TOWNS, 9), "arkham": 5, "evil-stirs": 3}
    assert (deck[0], deck[-1]) == ("evil-stirs", "dunwich")


def test_the_sleeping_old_ones_are_filled_up_so_that_cthulhu_is_seventh():
    row = typed(awake=["dagon", "yig"], sleeping=["hastur"])["sleeping"]
    assert (len(row), row[0], row[-1], {"dagon", "yig"} & set(row)) == (5, "hastur", "cthulhu", set())
    assert (
        typed(awake=box.ONCE)["sleeping"]
        == typed(awake=box.ONCE, sleeping=["cthulhu"])["sleeping"]
        == ["cthulhu"]
    )


def test_a_typed_position_may_start_at_the_hand_limit_or_before_the_summoning():
    game = table("detective park arkham*8", waiting="discard").play("discard arkham")
    assert (game.turn, len(game["cultists"]), game.hand().count(" ")) == (("p2", 5), 2, 6)
    game = table("detective park alien-carving warded-box", waiting="before-summoning")
    assert game.moves() == ["continue", "warded-box"]


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"sealed": box.TOWNS}, "gates"),
        ({"awake": [*box.ONCE, "cthulhu"]}, "cthulhu"),
        ({"players": [insane("doctor"), insane("driver")]}, "insanity"),
    ],
)
def test_a_position_that_is_already_won_or_lost_loads_as_over(facts, reason):
    assert (typed(**facts).waiting, typed(**facts).ending) == ("over", reason)


@pytest.mark.parametrize(
    ("facts", "complaint"),
    [
        ({"cubes": {}}, 'there is no key called "cubes"'),
        ({"players": TWO[:1]}, "players: a team has 2 to 4"),
        ({"players": [TWO[0], {}]}, "players[1].role: this is required"),
        (
            {"players": [TWO[0], player("driver parc")]},
            'players[1].at: there is no location called "parc". Did you mean "park"?',
        ),
        ({"players": [TWO[0], player("driver", 5)]}, "players[1].sanity: must be from 0 to 4"),
        (
            {"players": [TWO[0], player("driver park arkham*8")]},
            "players[1].hand: this is over the hand limit of 7",
        ),
        (
            {"players": [TWO[0], insane("magician park arkham*8")]},
            "players[1].hand: this is over the hand limit of 7",
        ),
        ({"players": [TWO[0], player("driver park evil-stirs")]}, "never stays in a hand"),
        ({"options": {"players": 3}}, "options.players: this disagrees"),
        ({"current": "p3"}, "current: there is no seat p3"),
        ({"actions_left": 9}, "actions_left: must be from 0 to 8"),
        ({"waiting": "steer"}, "a position starts at action | discard"),
        ({"cultists": {"park": 4}}, "cultists.park: must be from 0 to 3"),
        ({"cultists": dict.fromkeys(box.PLACES[:9], 3)}, "cultists: this takes 27 cultists"),
        ({"cultists": dict.fromkeys(box.PLACES, 1), "awake": ["azathoth"]}, "only 23 to place"),
        ({"shoggoths": ["park"] * 4}, "shoggoths: there can be at most 3"),
        ({"sealed": ["arkham", "arkham"]}, 'sealed: "arkham" is named twice'),
        ({"awake": ["yig"], "sleeping": ["yig"]}, 'sleeping: "yig" is named twice'),
        ({"awake": ["cthulhu"]}, 'awake: "awake" and "sleeping" make one row'),
        ({"sleeping": ["yig", "cthulhu"]}, "six other Old Ones, and then Cthulhu"),
        ({"awake": box.ONCE, "sleeping": ["yig"]}, "six other Old Ones, and then Cthulhu"),
        ({"evil_stirs_drawn": 5}, "evil_stirs_drawn: must be from 0 to 4"),
        ({"player_deck": ["evil-stirs"] * 5}, "player_deck[4]: there are only 4"),
        ({"player_deck": ["arkham"] * 12}, "player_deck[11]: there are only 11"),
        ({"player_discards": ["evil-stirs"]}, "a resolved Evil Stirs leaves the game"),
        ({"player_deck": ["silver-key"], "relic_deck": ["silver-key"]}, "is also in player_deck[0]"),
        ({"relic_deck": ["arkham"]}, 'relic_deck[0]: "arkham" is not a relic'),
        ({"summoning_deck": ["park"], "summoning_discards": ["park"]}, "is also in summoning_discards[0]"),
        ({"summoning_layers": [25]}, "summoning_layers: these add up to 25"),
        ({"player_piles": [1]}, "player_piles: these add up to 1"),
        ({"rolls": ["lose-3"]}, "rolls[0]: there is no face of the die"),
        ({"elder_sign": "arkham"}, "elder_sign: the Elder Sign lies on a sealed town"),
        (
            {"awake": ["dagon"], "seal_of_leng": "dagon"},
            "seal_of_leng: Dagon is not an Old One with an ongoing",
        ),
        ({"warded_box": "p3"}, "warded_box: there is no seat p3"),
        ({"mi_go_eye": "yes"}, "mi_go_eye: expected true or false"),
    ],
)
def test_an_impossible_position_is_refused_with_the_fields_name(facts, complaint):
    with pytest.raises(stemtide.InvalidInput) as error:
        typed(**facts)
    assert complaint in str(error.value)


MID_GAME = {
    "draft": lambda: dealt(players=3, seed=4).play("pick doctor"),
    "part": lambda: table("doctor park alhazreds-flame", cultists={"park": 3}).play(
        "alhazreds-flame park ..."
    ),
    "order": lambda: table("doctor park book-of-shadow").play("book-of-shadow"),
    "price": lambda: waking("dagon shudde-mell", cultists={"park": 3}).play("p2: lose-sanity"),
    "recover": lambda: table(insane("doctor park arkham*5")).play("seal"),
    "steer": lambda: (
        table(shoggoths=["park"] * 2, sealed=["arkham"], summons="woods")
        .end_turn()
        .play("steer park university")
    ),
    "between-draws": lambda: table(
        "doctor park warded-box", draws="evil-stirs evil-stirs", sleeping=["yig"]
    ).play("pass", "continue"),
    "over": lambda: waking("azathoth", cultists=dict.fromkeys(box.PLACES[:7], 3)),
}


@pytest.mark.parametrize("waiting", MID_GAME)
def test_a_saved_position_goes_on_exactly_as_the_game_would(waiting):
    game = MID_GAME[waiting]().game
    twin, agent = (
        stemtide.from_position(json.loads(json.dumps(game.position()))),
        stemtide.agent("random", seed=1),
    )
    assert twin.waiting == game.waiting == waiting
    while move := agent.choose(game):
        game.play(move)
        twin.play(move)
    assert twin.position() == game.position()


@pytest.mark.parametrize("piles", [None, [49], [9, 40]])
def test_a_saved_draft_needs_the_hands_as_a_pile_of_their_own_above_the_four_others(piles):
    with pytest.raises(stemtide.InvalidInput, match="cannot go on"):
        stemtide.from_position({**MID_GAME["draft"]().game.position(), "player_piles": piles})


def every_saved_step():
    agent, names = stemtide.agent("random", seed=1), {"driver-second-step", "hunter-roll", "come-to"}
    for game in [each().game for each in MID_GAME.values()] + [dealt(seed=seed).game for seed in range(20)]:
        while move := agent.choose(game):
            names.update(each["step"] for each in game.position()["resume"]["steps"])
            game.play(move)
    return sorted(names)


@pytest.mark.parametrize("waiting", ["draft", "price"])
def test_a_saved_position_with_any_step_added_is_refused_or_plays_to_its_end(waiting):
    saved, agent, accepted = MID_GAME[waiting]().game.position(), stemtide.agent("random", seed=1), 0
    del saved["waiting"]
    for step in every_saved_step():
        for detail in [0, 1, 3, 20, 24, 64, 1023, 2**53]:
            steps = [{"step": step, "detail": detail}, *saved["resume"]["steps"]]
            try:
                game = stemtide.from_position({**saved, "resume": {**saved["resume"], "steps": steps}})
            except stemtide.InvalidInput:
                continue
            accepted += 1
            while move := agent.choose(game):
                game.play(move)
            assert stemtide.from_position(game.position()).result == game.result is not None
    assert (accepted > 0) == (waiting == "price")
