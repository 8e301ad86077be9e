"""Pandemic, for the random-play harness. `tests/harness.py` says what each name is for."""

from collections import Counter
from itertools import product

from pandemic import box

MIXES = [{"players": players, "hands": hands} for players, hands in product([2, 3, 4], ["open", "hidden"])]

WORDS = {
    "CITY": box.CITIES,
    "CARD": box.CITIES + box.BASE_EVENTS,
    "COLOUR": list(box.CUBES),
    "SEAT": ["p1", "p2", "p3", "p4", "p5", "bt"],
}
FORMS = [
    form.strip()
    for form in """drive CITY, direct CITY, charter CITY, shuttle CITY, drive SEAT CITY, direct SEAT CITY,
    charter SEAT CITY, shuttle SEAT CITY, build, build CITY, treat COLOUR, give SEAT CARD, take SEAT CARD,
    cure COLOUR, cure COLOUR CARD CARD CARD CARD, pass, continue, discard CARD, dispatch SEAT CITY,
    ops-flight CITY CARD, ops-flight SEAT CITY CARD, retrieve CARD, airlift SEAT CITY, government-grant CITY,
    government-grant CITY CITY, one-quiet-night, resilient-population CITY, forecast, order CITY ...,
    order CITY CITY""".split(",")  # noqa: SIM905
]


def vary(options, rng):
    return {**options, "epidemics": rng.randint(4, 6), "confirm": rng.random() < 0.3}


def easy_position(options, rng):
    """Hands that nearly make cures, pawns at stations, few cubes, and some cures already found."""
    stations = rng.sample(box.CITIES, rng.choice([1, 3, 6]))
    events = rng.sample(box.BASE_EVENTS, 5)
    players = []
    for seat, role in enumerate(rng.sample(box.BASE_ROLES, options["players"])):
        hand = rng.sample(box.CITIES_OF[box.COLOURS[seat]], rng.randint(4, 6)) + events[seat : seat + 1]
        players.append({"role": role, "at": rng.choice(stations[:2]), "hand": hand})
    cubes = {city: {rng.choice(box.COLOURS): rng.randint(1, 3)} for city in stations}
    cures = dict.fromkeys(rng.sample(box.COLOURS, rng.randint(0, 3)), "cured")
    return {"options": options, "players": players, "stations": stations, "cubes": cubes, "cures": cures}


def census(position):
    _check_board(position)
    resume = position["resume"]
    cards = position["player_deck"] + position["player_discards"] + resume["removed_player_cards"]
    for player in position["players"]:
        cards += player["hand"] + ([player["stored"]] if player["stored"] else [])
        if position["waiting"] == "action":
            assert len(player["hand"]) <= 7
    infection = (
        position["infection_deck"] + position["infection_discards"] + resume["removed_infection_cards"]
    )
    assert sorted(infection) == sorted(box.CITIES)
    kept = sorted(card for card in cards if card != "epidemic")
    assert len(set(kept)) == len(kept)
    return kept


def _check_board(position):
    cubes = Counter(position["supply"])
    for here in position["cubes"].values():
        assert all(1 <= count <= 3 for count in here.values())
        cubes.update(here)
    assert all(cubes[colour] == box.CUBES[colour] for colour in cubes)
    assert len(set(position["stations"])) == len(position["stations"]) <= 6


def reshuffle(position, view, rng):
    deck, start = position["infection_deck"], 0
    for size in [*position["infection_layers"], len(deck)]:
        layer = deck[start : start + size]
        deck[start : start + size] = rng.sample(layer, len(layer))
        start += size
    deck = position["player_deck"]
    places = [(deck, index) for index, card in enumerate(deck) if card != "epidemic"]
    for player, seen in zip(position["players"], view["players"], strict=True):
        if not seen["checked"]:
            hand = player["hand"]
            places += [(hand, index) for index, card in enumerate(hand) if card not in seen["hand"]]
    cards = [pile[index] for pile, index in places]
    rng.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
