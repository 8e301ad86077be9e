"""What really happens in the engine's own sampled worlds when nobody does anything more."""

from collections import Counter

import stemtide

_CARDS = {"infection-card", "summoning-card"}
_OWN_CARD = {"infection", "epidemic", "mutation", "purple", "summoning", "shub-niggurath"}
_DEVIATIONS = 4.5
_EVERYWHERE = "everywhere"


def _rest_of_turn(world):
    """The happenings up to the end of the coming infection or summoning step."""
    while not world.result:
        log = world.log(None)
        begun = False
        for index, each in enumerate(log):
            begun = begun or each["kind"] in {*_CARDS, "quiet-night", "summoning-skipped"}
            if begun and each["kind"] == "turn":
                return log[:index]
        world.play(_idle_line(world))
    return world.log(None)


def _idle_line(world):
    moves = [str(move) for move in world.legal_moves()]
    if world.waiting == "order":
        view = world.view(None)
        return " ".join([moves[0].split("order")[0], "order", *(view.get("forecast") or view["to_order"])])
    idle = [move for move in moves if move in ("pass", "continue")]
    return (idle or [move for move in moves if "discard" in move] or moves)[0]


def _outcomes(happenings):
    """What surely happened, and what did only after something that the odds leave out."""
    sure, doubtful, disturbed, card = set(), set(), set(), None
    for each in happenings:
        kind, place, cause = each["kind"], each.get("city", each.get("place")), each.get("cause")
        if kind in ("epidemic", "evil-stirs"):
            sure.add(("hazard", None))
        elif kind in _CARDS:
            card = place
            sure.update([("drawn", card)] if cause == "top" else [])
        elif kind == "awoke" and cause != "evil-stirs":
            disturbed.add(_EVERYWHERE)
        elif kind in ("cubes-placed", "cultists-placed") and cause not in _OWN_CARD:
            disturbed.add(place)
        elif place == card and (kind == "outbreak" or (kind == "crowded" and cause in _OWN_CARD)):
            (doubtful if disturbed & {place, _EVERYWHERE} else sure).add(("outbreak", card))
    return sure, doubtful


def contradictions(odds, view, worlds):
    """The odds that sampling contradicts, each with the least and the greatest frequency that it allows."""
    stated = {(kind, place): each[kind] for place, each in odds["places"].items() for kind in each}
    if view["waiting"] in ("action", "before-draw", "draft", "start"):  # later, it is the next player's draw
        stated["hazard", None] = odds["hazard"]
    least, most = Counter(), Counter()
    for seed in range(worlds):
        happenings = _rest_of_turn(stemtide.from_view(view, seed))
        sure, doubtful = _outcomes(happenings)
        least.update(sure)
        most.update(set(stated) if happenings[-1]["kind"] == "over" else sure | doubtful)
    return {
        key: (chance, least[key] / worlds, most[key] / worlds)
        for key, chance in stated.items()
        if not least[key] - _noise(chance, worlds) <= chance * worlds <= most[key] + _noise(chance, worlds)
    }


def _noise(chance, worlds):
    """What is stated as certain must be certain."""
    return _DEVIATIONS * (worlds * chance * (1 - chance)) ** 0.5 + (2 if 0 < chance < 1 else 0)
