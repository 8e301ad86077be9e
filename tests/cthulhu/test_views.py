from collections import Counter
from itertools import accumulate, pairwise

import pytest

import stemtide
from cthulhu import box
from cthulhu.support import dealt, insane, table


def stirs_in_each_pile(position):
    bounds = pairwise(accumulate(position["player_piles"], initial=0))
    return [position["player_deck"][start:end].count("evil-stirs") for start, end in bounds]


def test_a_view_shows_neither_the_seed_nor_the_die_nor_which_relics_lie_where():
    one = table(draws="silver-key", relic_deck=["mi-go-eye"], rolls="blank", seed=1)
    other = table(draws="warded-box", relic_deck=["elder-sign"], rolls="lose-2 blank", seed=2)
    assert one.view == other.view
    assert (one.view["relics_left"], one.view["relic_deck"], one.view["sleeping"]) == (1, 1, 7)


def test_a_possible_world_keeps_the_decks_clues_and_one_evil_stirs_a_pile():
    game = dealt(roles=["doctor", "driver"], seed=4)
    clues = Counter(card for card in game["player_deck"] if card in box.TOWNS)
    assert game.view["clues_left"] == clues
    for sample in game.samples():
        assert stirs_in_each_pile(sample) == [1, 1, 1, 1]
        assert Counter(card for card in sample["player_deck"] if card in box.TOWNS) == clues


def test_a_possible_world_has_no_evil_stirs_in_a_pile_whose_own_has_come():
    deck = [*["arkham"] * 3, "evil-stirs", *["dunwich"] * 4]
    for sample in table(player_deck=deck, player_piles=[3, 5], evil_stirs_drawn=3).samples():
        assert stirs_in_each_pile(sample) == [0, 1]


def test_a_possible_world_keeps_the_restacked_summoning_cards_on_top():
    facts = {"summoning_discards": ["park", "diner"], "bottom": "cafe", "sleeping": ["yig"], "rolls": "blank"}
    game = (
        table("detective docks warded-box", draws="evil-stirs", **facts)
        .play("pass")
        .until("before-summoning")
    )
    assert game.view["known_layers"] == [["park", "diner", "cafe"]]
    tops = {tuple(sample["summoning_deck"][:3]) for sample in game.samples()}
    assert (len(tops) > 1, {frozenset(top) for top in tops}) == (True, {frozenset(["park", "diner", "cafe"])})


def test_possible_worlds_differ_in_the_sleeping_old_ones_and_the_relics():
    samples = table(awake=["yig"], draws="silver-key").samples(40)
    assert {each for sample in samples for each in sample["sleeping"][:5]} == {*box.ONCE, *box.ONGOING} - {
        "yig"
    }
    assert len({sample["relic_deck"][0] for sample in samples}) > 6


def test_a_world_dealt_with_the_games_own_seed_does_not_foretell_it():
    games = [dealt(seed=seed).game for seed in range(5)]
    assert all(
        game.sample("p1", seed).position()["sleeping"] != game.position()["sleeping"]
        for seed, game in enumerate(games)
    )


def test_the_view_gives_each_players_limit_and_price_of_a_seal_and_what_is_in_force():
    game = table("detective", "magician", insane("doctor"), awake=["dagon", "yig"], mi_go_eye=True)
    facts = [(each["hand_limit"], each["clues_to_seal"], each["actions"]) for each in game.view["players"]]
    assert facts == [(7, 3, 4), (8, 4, 4), (7, 4, 4)]
    assert (game.view["in_force"], game.view["seal_needs_extra_clue"]) == (["mi-go-eye", "yig"], True)


def test_a_view_whose_counts_disagree_is_refused():
    with pytest.raises(stemtide.InvalidInput, match="player_deck"):
        stemtide.from_view({**table().view, "player_deck": 3}, seed=1)
