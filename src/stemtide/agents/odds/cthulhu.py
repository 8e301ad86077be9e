"""Cthulhu's odds: what the rest of the turn does to the summoning deck, and a card to its location."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from stemtide.agents.odds.draw import HARMLESS, HAZARD, chance_of_hazard, coming_draw, without_top
from stemtide.agents.odds.threat import RESTACK, TOP, Fate, Layer, Script, ThreatDeck, Turn, odds_of
from stemtide.core.bits import has
from stemtide.cthulhu.cards import OLD_ONE_NAMES
from stemtide.cthulhu.figures import MOST_AT_A_PLACE
from stemtide.cthulhu.state import State
from stemtide.cthulhu.towns import GATES, PLACES

_SHOGGOTH = Turn("bottom", "shoggoth")
_CULTIST = Turn("bottom", "cultist")
_DAGON = Turn("everywhere", "dagon")
_RITUAL = Turn("ritual")
_SUMMONING = Turn("summoning")
_EVIL_STIRS: Script = (_RITUAL, _SHOGGOTH, RESTACK)
_ON_WAKING: dict[str, Script] = {
    "hastur": (_SHOGGOTH,),
    "shub-niggurath": (_CULTIST,) * 4,
    "dagon": (_DAGON,),
}
_STEPS: dict[str, Script] = {
    "cultists-ritual": (_RITUAL,),
    "shoggoth-ritual": (_RITUAL,),
    "evil-stirs-ritual": (_RITUAL,),
    "evil-stirs-shoggoth": (_SHOGGOTH,),
    "evil-stirs-restack": (RESTACK,),
    "second-evil-stirs": _EVIL_STIRS,
    "shub-niggurath": (_CULTIST,),
    "summoning": (_SUMMONING,),
}


def work_out(view: Mapping[str, Any], state: State) -> tuple[float, dict[str, tuple[float, float]]]:
    if view["result"]:
        return 0.0, dict.fromkeys(PLACES.ids, (0.0, 0.0))
    piles = without_top(view["player_piles"], view["player_piles"][0] if view["offer"] else 0)  # the hands
    known = [HAZARD if card == "evil-stirs" else HARMLESS for card in view["known_cards"]]
    draws = coming_draw(piles, view["evil_stirs_left"], known)

    steps = view["resume"]["steps"]
    pending = tuple(turn for step in steps for turn in _STEPS.get(step["step"], ()))
    outlines: dict[Script, float] = defaultdict(float)
    if steps[-1]["step"] in ("summoning", "keep-summoning"):
        outlines[pending + (TOP,) * steps[-1]["detail"]] = 1.0
    else:
        for cards, chance in draws.items():
            outlines[(*pending, *_EVIL_STIRS * cards.count(HAZARD), _SUMMONING)] += chance
    scripts: dict[Script, float] = defaultdict(float)
    for outline, chance in outlines.items():
        for script, then in _with_old_ones(view, outline, view["awake"]):
            scripts[script] += chance * then

    deck = _deck(view)
    places = {
        place: odds_of(deck.fates(place, scripts), partial(_begins_ritual, state, number))
        for number, place in enumerate(PLACES.ids)
    }
    return chance_of_hazard(draws), places


def _with_old_ones(
    view: Mapping[str, Any], outline: Script, awake: list[str]
) -> Iterator[tuple[Script, float]]:
    """Spells out each ritual by the Old Ones that it may wake, and the summoning step by its rate."""
    track = view["summoning_track"]
    if outline[:1] == (_SUMMONING,):
        yield (() if view["bizarre_statue"] else (TOP,) * track[len(awake)]), 1.0
    elif not outline or (outline[0] == _RITUAL and len(awake) == len(track) - 1):  # Cthulhu ends it all
        yield (), 1.0
    elif outline[0] == _RITUAL:
        asleep = [old_one for old_one in OLD_ONE_NAMES.ids if old_one not in [*awake, "cthulhu"]]
        for old_one in asleep:
            for script, chance in _with_old_ones(view, outline[1:], [*awake, old_one]):
                yield _ON_WAKING.get(old_one, ()) + script, chance / len(asleep)
    else:
        for script, chance in _with_old_ones(view, outline[1:], awake):
            yield (outline[0], *script), chance


def _deck(view: Mapping[str, Any]) -> ThreatDeck:
    # A card that lies face up is discarded before any shuffle to come.
    discards = view["summoning_discards"] + view["turned_up"]
    known = [place for layer in view["known_layers"] for place in layer]
    unseen = [
        place for place in PLACES.ids if place not in known + discards + view["removed_summoning_cards"]
    ]
    return ThreatDeck([Layer(len(cards), cards) for cards in [*view["known_layers"], unseen]], discards, {})


def _begins_ritual(state: State, place: int, fate: Fate) -> bool:
    if any(effect.blocks_placement(place) for effect in state.in_force):
        return False
    cultists = state.cultists_at(place)
    for effect in fate:
        if effect in (TOP.effect, _CULTIST.effect):
            if cultists >= MOST_AT_A_PLACE:
                return True
            cultists += 1
        elif effect == _DAGON.effect and has(GATES, place):
            cultists += 1
    return False
