"""Changes all that one seat cannot know of a position. It owes nothing to the engine's own `sample`."""

from pandemic import box


def reshuffle(position, view, rng):
    _swap_boxed_cards(position, view, rng)
    _reshuffle_player_cards(position, view, rng)
    _reshuffle_infection_cards(position, view, rng)
    if position["bt"] and view["seat"] != "bt":
        _hide_him_elsewhere(position, view, rng)


def _shuffle_places(places, rng):
    cards = [holder[key] for holder, key in places]
    rng.shuffle(cards)
    for (holder, key), card in zip(places, cards, strict=True):
        holder[key] = card


def _swap_boxed_cards(position, view, rng):
    """Any event or strain epidemic that has not been seen might be one of those left in the box."""
    options = position["options"]
    seen = {*view["player_discards"], *view["removed_player_cards"], *view["cards_on_table"]}
    seen.update(position["resume"]["hazards_drawn"])
    for player in view["players"]:
        seen.update([*player["hand"], player["stored"]])
    swapped = {}
    for kind in options.get("events", box.EVENTS if options["brink"] else box.BASE_EVENTS), box.STRAIN_CARDS:
        unseen = [card for card in kind if card not in seen]
        swapped.update(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    for cards in position["player_deck"], *(player["hand"] for player in position["players"]):
        cards[:] = [swapped.get(card, card) for card in cards]


def _reshuffle_player_cards(position, view, rng):
    deck = position["player_deck"]
    places = [(deck, depth) for depth, card in enumerate(deck) if card not in box.EPIDEMICS]
    _shuffle_places(places, rng)
    for player, seen in zip(position["players"], view["players"], strict=True):
        not_held = {None: [], "own-city": [player["at"]], "every-city": box.CITIES}[seen["checked"]]
        for index, card in enumerate(player["hand"]):
            depths = [
                at for _, at in places if deck[at] not in not_held and deck[at] not in box.MUTATION_EVENTS
            ]
            if depths and card not in seen["hand"]:
                depth = rng.choice(depths)
                player["hand"][index], deck[depth] = deck[depth], card
    top = 0
    for size in position["player_piles"]:
        _shuffle_places([(deck, depth) for depth in range(top, top + size)], rng)
        top += size


def _reshuffle_infection_cards(position, view, rng):
    """Cards change places within a layer, those that the Bio-Terrorist drew from it included."""
    deck, sizes, seat = position["infection_deck"], position["infection_layers"], view["seat"]
    looked_at = {look["depth"] for look in position["resume"]["looks"] if seat in look["seen_by"]}
    his = position["resume"]["bt_secrets"]["cards"] if position["bt"] else []
    unseen = [held for held in his if seat != "bt" and seat not in held["seen_by"]]
    top = 0
    for layer, size in [*enumerate(sizes), (None, len(deck) - sum(sizes))]:
        places = [(deck, depth) for depth in range(top, top + size) if depth not in looked_at]
        _shuffle_places(places + [(held, "card") for held in unseen if held["layer"] == layer], rng)
        top += size
    if position["bt"] and position["bt"]["hand"]:
        position["bt"]["hand"] = [held["card"] for held in his]


def _hide_him_elsewhere(position, view, rng):
    bt, occupied = position["bt"], {player["at"] for player in position["players"]}
    if bt["at"] is None or bt["captured"]:
        return
    assert bt["at"] not in view["bt"]["ruled_out"], "the team has ruled out the city that he is in"
    if bt["at"] not in occupied:
        bt["at"] = rng.choice([city for city in box.CITIES if city not in occupied])
    if position["current"] == "bt":
        position["actions_left"] = rng.randint(1, 2)
        position["resume"]["bt_secrets"]["used"] = rng.sample(["drive", "infect-locally"], rng.randint(0, 2))
