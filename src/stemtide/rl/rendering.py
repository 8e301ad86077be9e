"""A seat's view as a few lines of text."""

from collections.abc import Iterator, Mapping
from textwrap import fill

from stemtide.messages.catalogue import text
from stemtide.rl.features import View

_WIDTH = 100


def describe(view: View, words: list[str]) -> str:
    """`words` are those of the move that the seat is spelling."""
    lines = [text("rl.turn", view), *(_pandemic(view) if view["game"] == "pandemic" else _cthulhu(view))]
    if view["result"] is not None:
        lines.append(text("cli.replay.result", view["result"]))
    elif words:
        lines.append(text("rl.spelling", {"text": " ".join(words)}))
    return "".join(
        fill(line, _WIDTH, subsequent_indent="    ", break_on_hyphens=False) + "\n" for line in lines
    )


def _pandemic(view: View) -> Iterator[str]:
    yield text("rl.pandemic", view)
    for number, player in enumerate(view["players"], 1):
        yield _player(f"p{number}", player["role"], player)
    if view["bt"] is not None:
        yield _player("bt", "bio-terrorist", view["bt"])
    for colour, supply in view["supply"].items():
        cities = {city: here[colour] for city, here in view["cubes"].items() if colour in here}
        key = f"rl.disease.{view['cures'].get(colour, 'uncured')}"
        yield text(key, {"colour": colour, "supply": supply, "cities": _counted(cities)})
    yield text("rl.stations", {"cities": _listed(view["stations"])})
    yield text("rl.in-force", {"cards": _listed([each["card"] for each in view["in_force"]])})


def _cthulhu(view: View) -> Iterator[str]:
    yield text("rl.cthulhu", {**view, "sealed": _listed(view["sealed"]), "awake": _listed(view["awake"])})
    for number, player in enumerate(view["players"], 1):
        yield f"{_player(f'p{number}', player['role'] or '?', player)} {text('rl.sanity', player)}"
    yield text("rl.cultists", {"supply": view["supply"]["cultists"], "places": _counted(view["cultists"])})
    yield text("rl.shoggoths", {"places": _listed(view["shoggoths"])})
    yield text("rl.in-force", {"cards": _listed(view["in_force"])})


def _player(seat: str, role: str, player: View) -> str:
    cards = player["hand"] + ["?"] * (player["hand_size"] - len(player["hand"]))
    return text("rl.player", {"seat": seat, "role": role, "at": player["at"] or "?", "cards": _listed(cards)})


def _counted(counts: Mapping[str, int]) -> str:
    return _listed([f"{name} {count}" for name, count in sorted(counts.items(), key=lambda each: -each[1])])


def _listed(names: list[str]) -> str:
    """Ids, as the actions have them."""
    return ", ".join(names) or "-"
