"""Pandemic's odds: what the rest of the turn does to the infection deck, and a card to its city."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any

from stemtide.agents.odds.draw import HARMLESS, Draws, chance_of_hazard, coming_draw
from stemtide.agents.odds.threat import (
    MUTATION,
    ON_MUTATION_CARD,
    ONE_MORE,
    RESTACK,
    STRAIN,
    TOP,
    Fate,
    Layer,
    Script,
    ThreatDeck,
    Turn,
    odds_of,
)
from stemtide.core.moves import arguments
from stemtide.pandemic.cards import PLAYER_CARDS
from stemtide.pandemic.cubes import MOST_IN_A_CITY
from stemtide.pandemic.infection import protector
from stemtide.pandemic.state import State
from stemtide.pandemic.world import CITIES, COLOURS, PURPLE, cities_of, colour_of

_RATE_EFFECT = "rate-effect"
_EPIDEMIC: Script = (Turn("bottom", "epidemic"), RESTACK)
_MUTATION_EVENTS: dict[str, Script] = {
    "mutation-threatens": (Turn("bottom", "threatens"),),
    "mutation-spreads": (ON_MUTATION_CARD,) * 3,
    "mutation-intensifies": (Turn("everywhere", "intensifies"),),
}


def work_out(view: Mapping[str, Any], state: State) -> tuple[float, dict[str, tuple[float, float]]]:
    if view["result"]:
        return 0.0, dict.fromkeys(CITIES.ids, (0.0, 0.0))
    draws = coming_draw(view["player_piles"], view["epidemics_left"], loose=view["hazards_left"])
    scripts = _scripts(view, draws)
    deck = _deck(view, minds_strain=any(ONE_MORE in script for script in scripts))
    places = {
        city: odds_of(deck.fates(city, scripts), partial(_breaks_out, state, number))
        for number, city in enumerate(CITIES.ids)
    }
    return chance_of_hazard(draws), places


def _deck(view: Mapping[str, Any], *, minds_strain: bool) -> ThreatDeck:
    his = view["bt"]["hand"] if view["bt"] else []
    known = [card for layer in view["known_layers"] for card in layer]
    elsewhere = {*known, *view["infection_discards"], *view["removed_infection_cards"]}
    unseen = [city for city in CITIES.ids if city not in elsewhere] + view["unlayered"]
    sizes = [*view["infection_layers"], view["infection_deck"] - sum(view["infection_layers"])]
    layers: list[Layer] = []
    for size, members in zip(sizes, [*view["known_layers"], unseen], strict=True):
        top = sum(layer.size for layer in layers)
        cards = [card for card in members if card not in his]
        # A look always starts at the top of the deck, so the cards seen are the first of their layer.
        seen = [look["card"] for look in view["looks"] if top <= look["depth"] < top + size]
        for card in seen:
            cards.remove(card)
        layers += [*[Layer(1, [card]) for card in seen], Layer(size - len(seen), cards)]
    strain = CITIES.ids_in(cities_of(COLOURS.find(view["strain"]))) if minds_strain else []
    kinds = {"mutation": MUTATION, **dict.fromkeys(strain, STRAIN)}
    return ThreatDeck(layers, view["infection_discards"], kinds, mutates=not _is_gone(view, "purple"))


def _is_gone(view: Mapping[str, Any], colour: str) -> bool:
    return bool(view["cures"].get(colour) == "eradicated")


def _scripts(view: Mapping[str, Any], draws: Draws) -> dict[Script, float]:
    *inner, last = view["resume"]["steps"]
    if last["step"] in ("keep-infecting", "infect-one-more"):
        return {(TOP,) * last["detail"] + _one_more(view, []): 1.0}
    if last["step"] != "infect-cities":
        scripts: dict[Script, float] = defaultdict(float)
        for cards, chance in draws.items():
            scripts[_after_drawing(view, [card for card in cards if card != HARMLESS])] += chance
        return scripts
    drawn: list[str] = []
    coming: list[str] = []
    for step in inner:
        if step["step"] in ("first-hazard", "second-hazard"):
            drawn.append(PLAYER_CARDS.id(step["detail"]))
        elif step["step"] == "choose-hazard":
            drawn += PLAYER_CARDS.ids_of(arguments(step["detail"]))
        elif step["step"] == "strain-effect":
            coming.append(PLAYER_CARDS.id(step["detail"]))
    intensify = (RESTACK,) if any(step["step"] == "intensify" for step in inner) else ()
    return {intensify + _after_drawing(view, drawn, coming): 1.0}


def _after_drawing(view: Mapping[str, Any], hazards: list[str], coming: list[str] | None = None) -> Script:
    """The hazards, with Mutation events first, and then Infect Cities."""
    events = [card for card in hazards if card in _MUTATION_EVENTS]
    epidemics = len(hazards) - len(events)
    script = tuple(turn for card in events if not _is_gone(view, "purple") for turn in _MUTATION_EVENTS[card])
    script += _EPIDEMIC * epidemics
    if view["quiet_night"]:
        return script
    track = view["infection_track"]
    rate = 1 if _travel_is_banned(view) else track[min(view["epidemics_drawn"] + epidemics, len(track) - 1)]
    return script + (TOP,) * int(rate) + _one_more(view, hazards + (coming or []))


def _travel_is_banned(view: Mapping[str, Any]) -> bool:
    if view["resume"]["steps"][-1]["step"] != "terrorist-turn":
        return view["travel_ban"] is not None
    # The ban ends as its player's next turn begins.
    following = int(view["resume"]["bt_trail"]["after"][1:]) % len(view["players"]) + 1
    return view["travel_ban"] not in (None, f"p{following}")


def _one_more(view: Mapping[str, Any], coming: list[str]) -> Script:
    strain, resume = view["strain"], view["resume"]
    if _RATE_EFFECT not in view["strain_effects"] + coming or not strain or _is_gone(view, strain):
        return ()
    is_due = _RATE_EFFECT in resume["used"] and resume["steps"][-1]["step"] != "terrorist-turn"
    return (TOP,) if is_due else (ONE_MORE,)


def _breaks_out(state: State, city: int, fate: Fate) -> bool:
    own = colour_of(city)
    cubes = {colour: state.cubes.in_city(city, colour) for colour in (own, PURPLE)}
    for effect in fate:
        added = {
            TOP.effect: {own: 1, PURPLE: min(1, cubes[PURPLE])},
            "epidemic": {own: MOST_IN_A_CITY},
            ON_MUTATION_CARD.effect: {PURPLE: 1},
            "threatens": {PURPLE: MOST_IN_A_CITY},
            "intensifies": {PURPLE: int(cubes[PURPLE] == 2)},
        }[effect]
        for colour, more in added.items():
            if not state.is_eradicated(colour) and not protector(state, city, colour):
                cubes[colour] += more
    return max(cubes.values()) > MOST_IN_A_CITY
