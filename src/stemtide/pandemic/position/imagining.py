"""Deals a possible world from a view alone, keeping all that the seat knows."""

from typing import Any

from mypy_extensions import i64

from stemtide.core.bits import bit, members, set_of
from stemtide.core.chance import GUESS_STREAM, Chance, Seed
from stemtide.core.decks import REST, fill, hide_hazards, read_sizes, take_cards
from stemtide.core.fields import Field, Fields
from stemtide.core.pile import CAPACITY
from stemtide.pandemic.box import MOST_EPIDEMICS, read_options
from stemtide.pandemic.cards import HAND_CARDS, INFECTION_CARDS, PLAYER_CARDS
from stemtide.pandemic.hazard import EPIDEMIC, is_hazard
from stemtide.pandemic.options import Options
from stemtide.pandemic.position.layout import (
    CHECKS,
    OPEN_KEYS,
    OPEN_PLAYER_KEYS,
    OPEN_RESUME_KEYS,
    VIEW_KEYS,
    VIEW_PLAYER_KEYS,
)
from stemtide.pandemic.world import CITIES, EVERY_CITY


def imagine(field: Field, seed: Seed) -> dict[str, Any]:
    view = field.keyed(VIEW_KEYS)
    team = [item.keyed(VIEW_PLAYER_KEYS) for item in view["players"].items()]
    chance = Chance(seed, GUESS_STREAM)
    hands, player_deck = _deal_player_cards(view, team, read_options(view["options"]), chance)
    players = [each.values(OPEN_PLAYER_KEYS) for each in team]
    for index, player in enumerate(players):
        player["hand"] = HAND_CARDS.ids_of(hands[index])
    return {
        **view.values(OPEN_KEYS),
        "players": players,
        "player_deck": PLAYER_CARDS.ids_of(player_deck),
        "infection_deck": INFECTION_CARDS.ids_of(_deal_infection_deck(view, chance)),
        "seed": seed.value,
        "resume": {
            **view["resume"].keyed(OPEN_RESUME_KEYS).values(OPEN_RESUME_KEYS.ids),
            **view.values(["removed_player_cards", "removed_infection_cards"]),
            "shown": [each["hand"].value for each in team],
        },
    }


def _deal_player_cards(
    view: Fields, team: list[Fields], options: Options, chance: Chance
) -> tuple[list[list[int]], list[int]]:
    hands = [each["hand"].names(HAND_CARDS) for each in team]
    hidden = [each["hand_size"].number(0, CAPACITY) - len(hands[seat]) for seat, each in enumerate(team)]
    barred = [_known_not_held(each) for each in team]
    deck = [REST] * view["player_deck"].number(0, CAPACITY)
    epidemics = [int(EPIDEMIC.card)] * view["epidemics_left"].number(0, min(len(deck), MOST_EPIDEMICS))
    hide_hazards(deck, read_sizes(view["player_piles"], len(deck), whole=True), epidemics, [], chance)

    unseen = ~_seen_player_cards(view, team)
    cities = chance.shuffled(list(members(EVERY_CITY & unseen)))
    events = chance.shuffled(list(members(options.events & unseen)))
    # Every unseen city is in play, so the places that they leave over hold events.
    in_play = max(0, deck.count(REST) + sum(hidden) - len(cities))
    cards = chance.shuffled(cities + events[:in_play]) + events[in_play:]
    for bar in sorted(set(barred), reverse=True):  # the hands that are known best come first
        for seat, entry in enumerate(team):
            if barred[seat] == bar:
                hands[seat] += take_cards(cards, hidden[seat], bar, entry["hand_size"])
    rest = take_cards(cards, deck.count(REST), 0, view["player_deck"])
    return hands, fill(deck, chance.shuffled(rest))


def _known_not_held(player: Fields) -> int:
    if not player["checked"].given():
        return 0
    return EVERY_CITY if player["checked"].choice(CHECKS) == "every-city" else bit(player["at"].name(CITIES))


def _seen_player_cards(view: Fields, team: list[Fields]) -> i64:
    seen = view["player_discards"].names(PLAYER_CARDS) + view["removed_player_cards"].names(HAND_CARDS)
    for player in team:
        seen += player["hand"].names(HAND_CARDS)
        if player["stored"].given():
            seen.append(player["stored"].name(HAND_CARDS))
    return set_of([card for card in seen if not is_hazard(card)])


def _deal_infection_deck(view: Fields, chance: Chance) -> list[int]:
    deck: list[int] = []
    for layer in view["known_layers"].items():
        deck += chance.shuffled(layer.names(INFECTION_CARDS))
    seen = (
        deck
        + view["infection_discards"].names(INFECTION_CARDS)
        + view["removed_infection_cards"].names(CITIES)
    )
    unseen = chance.shuffled(list(members(EVERY_CITY & ~set_of(seen))))
    return deck + take_cards(
        unseen, view["infection_deck"].number(0, CAPACITY) - len(deck), 0, view["infection_deck"]
    )
