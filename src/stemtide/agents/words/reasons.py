"""What the reasons of both games share."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from stemtide.agents.odds import odds_in
from stemtide.agents.words.trace import Trace, View
from stemtide.core.names import Names

FAR = 99
_WORTH_A_WORD = 0.03


class Reason(NamedTuple):
    """Something true of a plan. The weightiest is given as its purpose; a cure weighs 100."""

    weight: float
    code: str
    details: dict[str, Any]
    topic: str  # two reasons on one topic are never given together


def reason(weight: float, code: str, topic: str = "", /, **details: Any) -> Reason:
    return Reason(weight, code, details, topic or code)


def team(view: View) -> dict[str, Any]:
    return {f"p{index + 1}": player for index, player in enumerate(view["players"])}


def moved(plan: Trace) -> dict[str, tuple[str, str]]:
    """Where each pawn that ends up elsewhere began and ends."""
    after = team(plan.after)
    ends = {seat: (player["at"], after[seat]["at"]) for seat, player in team(plan.before).items()}
    return {seat: way for seat, way in ends.items() if way[0] != way[1]}


class Roads:
    def __init__(self, places: Names, neighbours: Callable[[Any], Any]) -> None:
        self.next_to = {place: places.ids_in(neighbours(number)) for number, place in enumerate(places.ids)}

    def distance(self, start: str, goals: Collection[str], hubs: Collection[str] = ()) -> int:
        """Moves to the nearest goal, where all hubs are one move apart."""
        reached, ring = {start}, {start}
        for moves in range(len(self.next_to)):
            if ring.intersection(goals):
                return moves
            outer = {other for place in ring for other in self.next_to[place]}
            ring = outer.union(hubs if ring.intersection(hubs) else ()) - reached
            reached |= ring
        return FAR


def risk_averted(plan: Trace, code: str) -> Iterator[Reason]:
    """The place whose risk of an outbreak or ritual falls most, if the whole risk falls."""
    before, after = (
        {place: each["outbreak"] for place, each in odds_in(view, state)["places"].items()}
        for view, state in zip((plan.before, plan.after), plan.states, strict=True)
    )
    place = max(before, key=lambda each: before[each] - after[each])
    saved = sum(before.values()) - sum(after.values())
    if min(saved, before[place] - after[place]) >= _WORTH_A_WORD:
        was, left = round(100 * before[place]), round(100 * after[place])
        ending = ".less" if left else ".certain" if was == 100 else ""
        yield reason(min(85, 24 + 70 * saved), code + ending, "danger", place=place, was=was, left=left)
