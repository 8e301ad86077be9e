"""Pandemic, for the random-play harness. `tests/harness.py` says what each name is for."""

from itertools import product

from pandemic import box
from pandemic.reshuffling import reshuffle

__all__ = ["FAVOURED", "FORMS", "MIXES", "WORDS", "census", "easy_position", "reshuffle", "vary"]

_HANDS = ["open", "hidden"]
_PURPLE = [[], ["mutation"], ["bio-terrorist"]]
MIXES = [{"players": players, "hands": hands} for players, hands in product([2, 3, 4], _HANDS)] + [
    {"players": players, "hands": hands, "brink": True, "edition": edition, "challenges": purple + strain}
    for purple, strain, players, hands, edition in product(
        _PURPLE, [[], ["virulent-strain"]], [2, 3, 4, 5], _HANDS, [2009, 2013]
    )
    if players < 5 or purple != ["bio-terrorist"]
]

WORDS = {
    "CITY": box.CITIES,
    "CARD": box.CITIES + box.EVENTS,
    "COLOUR": list(box.CUBES),
    "SEAT": ["p1", "p2", "p3", "p4", "p5", "bt"],
    "ROLE": box.ROLES,
    "HAZARD": box.MUTATION_EVENTS,
}
_FORMS = """drive CITY, direct CITY, charter CITY, shuttle CITY, drive SEAT CITY, direct SEAT CITY,
    charter SEAT CITY, shuttle SEAT CITY, build, build CITY, treat COLOUR, give SEAT CARD, take SEAT CARD,
    cure COLOUR, cure COLOUR CARD CARD CARD CARD, cure COLOUR samples, cure COLOUR CARD CARD CARD samples,
    pass, continue, discard CARD, dispatch SEAT CITY, ops-flight CITY CARD, ops-flight SEAT CITY CARD,
    retrieve CARD, request SEAT CARD, sample COLOUR, return-sample COLOUR, airlift SEAT CITY,
    government-grant CITY, government-grant CITY CITY, one-quiet-night, resilient-population CITY, forecast,
    order CITY ..., order CITY CITY, borrowed-time, commercial-travel-ban, mobile-hospital, remove COLOUR,
    new-assignment SEAT ROLE, rapid-vaccine-deployment CITY, rapid-vaccine-deployment CITY CITY ...,
    re-examined-research SEAT CITY, remote-treatment CITY COLOUR, remote-treatment CITY COLOUR CITY COLOUR,
    special-orders SEAT, resolve HAZARD, start CITY, draw, infect, infect CITY, sabotage CITY, escape CITY,
    capture"""
FORMS = [form.strip() for form in _FORMS.split(",")]
FAVOURED = {"cure", "rapid-vaccine-deployment", "capture", "sabotage", "sample", "request", "mobile-hospital"}

_HAZARDS = {*box.EPIDEMICS, *box.MUTATION_EVENTS}
_CITIES = set(box.CITIES)


def vary(options, rng):
    most = 7 if options.get("brink") else 6
    return {**options, "epidemics": rng.randint(4, most), "confirm": rng.random() < 0.3}


def easy_position(options, rng):
    """Hands that nearly make cures, pawns at stations, few cubes, and some cures already found."""
    challenges = options.get("challenges", [])
    purple = ["purple"] if {"mutation", "bio-terrorist"} & {*challenges} else []
    stations = rng.sample(box.CITIES, rng.choice([2, 3, 6]))
    players = _easy_team(options, stations, box.COLOURS + purple, rng)
    position = {"options": options, "players": players, "stations": stations, "epidemics_drawn": 0}
    position["cubes"] = {city: {rng.choice(box.COLOURS): rng.randint(1, 3)} for city in stations}
    for city in [*stations[:2], *(player["hand"][0] for player in players[:1])]:
        position["cubes"].setdefault(city, {})[rng.choice(box.COLOURS + purple * 4)] = rng.randint(1, 2)
    cured = rng.sample(box.COLOURS, rng.randint(0, 3)) + purple * (rng.random() < 0.3)
    position["cures"] = dict.fromkeys(cured, "cured")
    cards = rng.sample(box.CITIES, rng.choice([9, 9, 9, 47]))
    position["infection_discards"] = cards[4:] + ["mutation"] * 2 * ("mutation" in challenges)
    if "virulent-strain" in challenges and rng.random() < 0.7:
        effects = rng.sample(box.LASTING_STRAIN_CARDS, rng.randint(1, 3))
        position.update(strain=rng.choice(box.COLOURS), strain_effects=effects, epidemics_drawn=len(effects))
    if "bio-terrorist" in challenges:
        position["bt"] = {"at": rng.choice([*stations, cards[0]]), "hand": cards[:4]}
    return position


def _easy_team(options, stations, colours, rng):
    roles, events = (box.ROLES, box.EVENTS) if options.get("brink") else (box.BASE_ROLES, box.BASE_EVENTS)
    events, cities = rng.sample(events, len(events)), rng.sample(box.CITIES, 48)
    players = []
    for role in rng.sample(roles, options["players"]):
        suit = box.CITIES_OF[rng.choice(box.COLOURS)]
        hand = [city for city in cities if city in suit][: rng.randint(3, 6)] or cities[:1]
        cities = [city for city in cities if city not in hand]
        hand += [events.pop() for _ in range(min(2, 7 - len(hand), len(events)))]
        players.append({"role": role, "at": rng.choice(stations[:2]), "hand": hand})
        if role == "field-operative":
            players[-1]["samples"] = {colour: rng.randint(2, 3) for colour in colours}
    return players


def census(position):
    _check_board(position)
    _check_infection_cards(position)
    resume, deck = position["resume"], position["player_deck"]
    cards = deck + position["player_discards"] + resume["removed_player_cards"]
    if position["travel_ban"] and "commercial-travel-ban" not in resume["removed_player_cards"]:
        cards.append("commercial-travel-ban")
    for player in position["players"]:
        cards += player["hand"] + ([player["stored"]] if player["stored"] else [])
        if position["waiting"] == "action":
            assert len(player["hand"]) <= (8 if player["role"] == "archivist" else 7)
    kept = [card for card in cards if card not in _HAZARDS]
    assert len(set(kept)) == len(kept), "a card is in two places"
    assert _CITIES.issubset(kept)
    if position["waiting"] == "action":
        to_come = sum(map(deck.count, box.EPIDEMICS))
        assert position["epidemics_drawn"] + to_come == position["options"]["epidemics"]
    return {*cards, *resume["hazards_drawn"]} - {"epidemic"}


def _check_infection_cards(position):
    resume = position["resume"]
    cards = position["infection_deck"] + position["infection_discards"] + resume["removed_infection_cards"]
    if position["bt"]:
        his = [held["card"] for held in resume["bt_secrets"]["cards"]]
        assert len(his) <= 7
        assert position["cures"].get("purple") == "eradicated" or sorted(his) == sorted(
            position["bt"]["hand"]
        )
        cards += his
    mutations = 2 * ("mutation" in position["options"]["challenges"])
    assert (len(cards), cards.count("mutation")) == (48 + mutations, mutations)
    assert _CITIES.issubset(cards)


def _check_board(position):
    on_board = dict.fromkeys(position["supply"], 0)
    for here in position["cubes"].values():
        for colour, count in here.items():
            assert 1 <= count <= 3
            on_board[colour] += count
    aside = [position["removed_cubes"], *(player["samples"] for player in position["players"])]
    for colour, supply in position["supply"].items():
        assert supply >= 0
        assert supply + on_board[colour] + sum([each.get(colour, 0) for each in aside]) == box.CUBES[colour]
    for colour, cure in position["cures"].items():
        assert (cure == "eradicated") == (on_board[colour] == 0)
    for player in position["players"]:
        if player["role"] == "medic" and position["waiting"] != "over":
            assert not position["cures"].keys() & position["cubes"].get(player["at"], {})
    assert len(set(position["stations"])) == len(position["stations"]) <= 6
    assert position["outbreaks"] < 8 or position["waiting"] == "over"
