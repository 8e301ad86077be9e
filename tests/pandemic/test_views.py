"""What a seat knows, the worlds that it thinks possible, and undo."""

import pytest

import stemtide
from pandemic import box
from pandemic.support import FOUR_BLUES, dealt, table


def test_a_view_counts_the_decks_and_holds_no_seed():
    view = dealt(seed=987654321).game.view("p1")
    assert (view["player_deck"], view["infection_deck"], view["epidemics_left"]) == (50, 39, 5)
    assert "987654321" not in str(view)


def test_samples_differ_by_their_seed_alone():
    game = dealt(seed=4).game
    assert game.sample("p1", seed=1).position() == stemtide.from_view(game.view("p1"), seed=1).position()
    assert game.sample("p1", seed=1).position() != game.sample("p1", seed=2).position()


def test_a_sample_keeps_one_epidemic_a_pile_and_puts_it_anywhere_there():
    decks = [sample["player_deck"] for sample in dealt(seed=4).samples("p1", 80)]
    for deck in decks:
        assert [place // 10 for place, card in enumerate(deck) if card == "epidemic"] == [0, 1, 2, 3, 4]
    assert {deck.index("epidemic") for deck in decks} == set(range(10))


def test_a_sample_has_no_epidemic_in_a_pile_whose_own_has_come():
    game = dealt(seed=4, events=[])
    while not game["epidemics_drawn"]:
        game.end_turn()
    left = game["player_piles"][0]
    assert len(game["player_piles"]) == 5
    assert not any("epidemic" in sample["player_deck"][:left] for sample in game.samples("p1", 30))


def test_a_sample_keeps_reshuffled_cards_on_top_layer_by_layer_in_any_order():
    game = table(infections="paris essen lima lagos bogota", infection_layers=[2, 3])
    tops = {tuple(sample["infection_deck"][:5]) for sample in game.samples("p1", 80)}
    assert {frozenset(top[:2]) for top in tops} == {frozenset(["paris", "essen"])}
    assert len(tops) == 2 * 6


def test_nobody_knows_which_events_or_strain_epidemics_were_left_in_the_box():
    samples = dealt(challenges=["virulent-strain"], seed=4).samples("p1", 60)
    cards = {card for sample in samples for card in sample["player_deck"]}
    held = {card for player in samples[0]["players"] for card in player["hand"]}
    assert cards | held == {*box.CITIES, *box.EVENTS, *box.STRAIN_CARDS}


def test_actions_and_events_that_show_nothing_new_are_undone_one_by_one():
    game = table(f"scientist atlanta {FOUR_BLUES} airlift lima", blue={"atlanta": 1})
    positions = []
    for line in "cure blue", "treat blue", "airlift p2 paris", "direct lima":
        positions.append(game.game.position())
        game.play(line)
    while positions:
        game.game.undo()
        assert game.game.position() == positions.pop()
    assert not game.can_undo()


@pytest.mark.parametrize(("confirm", "undone"), [(True, True), (False, False)])
def test_the_last_action_can_be_undone_only_if_the_draw_waits(confirm, undone):
    assert table(actions_left=1, confirm=confirm).play("drive miami").can_undo() == undone


def test_undo_stops_at_the_last_card_drawn():
    game = table().end_turn().play("drive tehran")
    game.game.undo()
    assert (game.turn, game.can_undo()) == (("p2", 4), False)
