"""What all cards of Virulent Strain share. Each card has a file of its own in strain/."""

from pandemic import box
from pandemic.support import ALL_BUT_BLUE, FOUR_BLUES, choice, dealt, strain_table, table


def first_epidemic(card="rate-effect", challenges=(), **facts):
    game = table(challenges=["virulent-strain", *challenges], draws=card, quiet_night=True, **facts)
    assert not game.game.position().get("strain")
    return game.end_turn()


def test_different_special_epidemics_picked_at_random_replace_the_ordinary_ones():
    picked = set()
    for seed in range(20):
        deck = dealt(challenges=["virulent-strain"], epidemics=4 + seed % 4, seed=seed)["player_deck"]
        epidemics = [card for card in deck if card in box.EPIDEMICS]
        assert len(epidemics) == len(set(epidemics)) == 4 + seed % 4
        picked.update(epidemics)
    assert picked == set(box.STRAIN_CARDS)


def test_the_strain_is_the_colour_with_most_cubes_once_the_first_epidemic_has_infected():
    assert first_epidemic(blue={"paris": 2}, bottom="lima")["strain"] == "yellow"
    assert first_epidemic(blue={"paris": 2, "lima": 2}, bottom="lima")["strain"] == "blue"


def test_purple_is_never_the_strain():
    game = first_epidemic(challenges=["mutation"], purple={"paris": 3, "essen": 3}, bottom="lima")
    assert game["strain"] == "yellow"


def test_a_tie_is_settled_at_random():
    facts = {"blue": {"paris": 3}, "black": {"cairo": 2}, "bottom": "lima"}
    assert {first_epidemic(seed=seed, **facts)["strain"] for seed in range(20)} == {"blue", "yellow"}


def test_the_first_epidemic_has_its_effect_on_the_strain_that_it_has_named():
    assert first_epidemic("unacceptable-loss", bottom="lima")["supply"]["yellow"] == 24 - 3 - 4


def test_the_strain_never_changes_and_its_effects_add_up():
    game = strain_table(effects="rate-effect", draws="slippery-slope", bottom="lima").end_turn()
    assert (game["strain"], sorted(game["strain_effects"])) == ("blue", ["rate-effect", "slippery-slope"])
    assert game["epidemics_drawn"] == 2


@choice(31)
def test_two_epidemics_of_one_draw_strike_in_the_order_drawn():
    facts = {"blue": {"milan": 1}, "bottom": "milan lima", "quiet_night": True}
    assert strain_table(draws="slippery-slope rate-effect", **facts).end_turn()["outbreaks"] == 2
    assert strain_table(draws="rate-effect slippery-slope", **facts).end_turn()["outbreaks"] == 1


def test_the_challenge_leaves_the_score_as_it_is():
    game = strain_table(f"scientist atlanta {FOUR_BLUES}", cures=ALL_BUT_BLUE)
    assert game.play("cure blue").result == ("team", "cures", 4)
