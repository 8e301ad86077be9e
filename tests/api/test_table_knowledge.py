"""The keys by which a typed position says what a real table knows of its face-down cards and hidden pawn."""

import pytest

import stemtide
from api.games import typed

LAYERS = {"infection_deck": ["lima", "paris", "cairo", "tokyo", "..."], "infection_layers": [3, 1]}


def hunt(seed=0, **bt):
    return typed(options={"challenges": ["bio-terrorist"]}, bt=bt, seed=seed, **LAYERS)


def worlds(position):
    """Each must be the same to the team, also once it has been saved."""
    game = stemtide.from_position(position)
    view = game.view("p1")
    dealt = [stemtide.from_position({**position, "seed": seed}) for seed in range(12)]
    dealt += [stemtide.from_view(view, seed) for seed in range(12)]
    assert all(stemtide.from_position(each.position()).view("p1") == view for each in dealt)
    return view, [each.position() for each in dealt]


def test_a_removed_card_is_in_no_deck():
    position = typed(
        options={"challenges": ["virulent-strain"]},
        removed_player_cards=["airlift", "hidden-pocket", "commercial-travel-ban"],
        removed_infection_cards=["lima"],
        travel_ban="p2",
        epidemics_drawn=1,
    )
    view, dealt = worlds(position)
    assert view["removed_player_cards"] == ["airlift", "commercial-travel-ban"]
    assert (view["removed_infection_cards"], view["infection_deck"]) == (["lima"], 47)
    assert not any({"airlift", "hidden-pocket"} & {*each["player_deck"]} for each in dealt)


def test_a_hidden_terrorist_is_where_his_drives_can_have_taken_him():
    view, dealt = worlds(hunt(last_known=["washington"], drives=1, hand_size=4, from_layers=[1, 1]))
    assert {each["bt"]["at"] for each in dealt} == {"washington", "miami", "montreal", "new-york"}
    assert (view["bt"]["at"], len(view["bt"]["ruled_out"])) == (None, 44)
    assert (view["bt"]["hand"], view["bt"]["hand_size"], view["infection_deck"]) == (["tokyo"], 4, 44)
    assert (sorted(*view["known_layers"]), view["infection_layers"]) == (["cairo", "lima", "paris"], [2])
    assert stemtide.from_position(hunt(last_known=[])).view("p1")["bt"]["ruled_out"] == ["atlanta"]
    assert stemtide.from_position(hunt(last_known=["atlanta"])).view("p1")["bt"]["spotted"]


def test_the_cards_that_the_book_has_shown_lie_on_top():
    night = {"game": "cthulhu", "players": [{"role": "hunter"}, {"role": "doctor"}]}
    known = ["arkham", "silver-key", "evil-stirs"]
    view, dealt = worlds({**night, "known_cards": known})
    assert all(each["player_deck"][:3] == known for each in dealt)
    assert view == {
        **stemtide.from_position(night).view("p1"),
        "known_cards": known,
        "resume": view["resume"],
    }


@pytest.mark.parametrize(
    ("position", "where", "code"),
    [
        (typed("airlift", removed_player_cards=["airlift"]), "removed_player_cards[0]", "card-in-two-places"),
        (typed(removed_player_cards=["epidemic"]), "removed_player_cards[0]", "epidemic-discarded"),
        (typed(removed_infection_cards=["lima"], **LAYERS), "infection_deck[0]", "card-in-two-places"),
        (hunt(hand_size=8), "bt.hand_size", "out-of-range"),
        (hunt(hand=["essen"], hand_size=1, from_layers=[1]), "bt.hand_size", "out-of-range"),
        (hunt(from_layers=[0, 2]), "bt.from_layers[1]", "out-of-range"),
        (hunt(from_layers=[0, 0, 0]), "bt.from_layers", "too-many"),
    ],
)
def test_what_cannot_be_is_refused(position, where, code):
    with pytest.raises(stemtide.InvalidInput) as refusal:
        stemtide.from_position(position)
    assert (refusal.value.where, refusal.value.code) == (where, code)
