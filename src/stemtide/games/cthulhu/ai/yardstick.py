"""How two plans in Reign of Cthulhu differ."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from stemtide.agents.explain.differences import has_done_more, has_kept_more
from stemtide.agents.explain.trace import GameEvent, Played, View
from stemtide.agents.explain.yardstick import Aspect, Claim, End, Pieces, Yardstick, claim
from stemtide.games.cthulhu.ai.reasons import GATE_OF, LOW_SUPPLY, ROADS, TOWN_OF, open_towns, to_a_gate
from stemtide.games.cthulhu.ai.suits import Clues
from stemtide.games.cthulhu.rules.figures import MOST_AT_A_PLACE
from stemtide.games.cthulhu.rules.state import SHOGGOTHS, State
from stemtide.games.cthulhu.rules.towns import BUS_STATIONS, PLACES
from stemtide.games.cthulhu.rules.turn import END_TURN

_PLAIN_PURPOSES = {"book-of-shadow": 60, "bizarre-statue": 26, "warded-box": 21, "mi-go-eye": 21}
_NEAR_A_SHOGGOTH = 2


class CthulhuYardstick(Clues, Yardstick):
    roads = ROADS
    full = MOST_AT_A_PLACE
    board_keys = ("cultists", "shoggoths")
    last_verbs = {"seal", "give", "take", "retrieve"}
    idle_verbs = {"lure"}

    def open_goals(self, view: View) -> list[str]:
        return open_towns(view)

    def goals_in(self, game_events: Iterable[GameEvent]) -> list[str]:
        return [each["town"] for each in game_events if each["kind"] == "sealed"]

    def sites(self, view: View, goal: str) -> Collection[str]:
        return [GATE_OF[goal]]

    def meeting_places(self, giver: Any, taker: Any, card: str) -> Collection[str]:
        return [place for place, town in TOWN_OF.items() if town == card]

    def pieces(self, view: View) -> dict[Pieces, int]:
        return {Pieces(place): count for place, count in view["cultists"].items()}

    def is_wasted(self, line: Played) -> bool:
        return bool(line.emitted("relic-wasted"))

    def slack(self, player: Any) -> int:
        return int(player["role"] == "reporter" and player["insane"])

    def end_turn(self, state: State) -> None:
        END_TURN.run(state, 0)

    def claims(self, better: End, other: End) -> Iterator[Claim]:
        for line in better.plan.lines_of("pick"):
            yield claim(50, "other", Aspect.CARDS, f"why.pick.{line.first('role')}")
        paid = [[line.verb for line in end.plan.played] for end in (better, other)]
        if paid in ([["lose-sanity"], ["add-cultist"]], [["add-cultist"], ["lose-sanity"]]):
            code = "beats.pays.sanity" if better.plan.lines_of("lose-sanity") else "beats.pays.cultist"
            yield claim(3, "sanity", Aspect.CARDS, code)
        yield from _steering(better, other)
        if has_done_more(better, other):
            yield from _figures(better, other)
            yield from _relics(better, other)
        if has_kept_more(better, other):
            yield from _sanity(better, other)
        if better.actions_left == other.actions_left:
            yield from _places(better, other)


def _steering(better: End, other: End) -> Iterator[Claim]:
    lines = [line for end in (better, other) for line in end.plan.lines_of("steer")]
    if len(lines) == 2 and lines[0].first("from") == lines[1].first("from"):
        count, was = (better.nearest(line.first("to")) for line in lines)
        if count and not was:
            yield claim(30, "sanity", Aspect.DICE, "why.steer.away")
        elif count < was:
            yield claim(20, "shoggoth", Aspect.BOARD, "beats.steer", count=count, other=was)


def _figures(better: End, other: End) -> Iterator[Claim]:
    count, was = (end.view["supply"]["cultists"] for end in (better, other))
    if was < count and was <= LOW_SUPPLY:
        yield claim(70 - 7 * was, "danger", Aspect.BOARD, "beats.supply.cultists", count=count, other=was)
    own, others = (Counter[str](end.view["shoggoths"]) for end in (better, other))
    removed = {each["place"] for each in better.plan.emitted("shoggoth-removed")}
    for place in sorted(removed.intersection(others - own)):
        steps = to_a_gate(better.plan.before, place)
        code = "why.shoggoth" if steps else "why.shoggoth.at-gate"
        if others.total() == SHOGGOTHS:
            code = "why.shoggoth.last"
        weight = max(50, 95 - 12 * steps)
        yield claim(weight, "shoggoth", Aspect.BOARD | Aspect.CARDS, code, place=place, count=steps)
    if own and others and own != others and not removed and better.goals and better.goals == other.goals:
        count, was = (min(to_a_gate(better.view, place) for place in each) for each in (own, others))
        if count > was:
            yield claim(44 - 6 * was, "shoggoth", Aspect.BOARD, "beats.shoggoth.far", count=count, other=was)


def _relics(better: End, other: End) -> Iterator[Claim]:
    others = {line.verb: line for line in other.plays}
    for line in better.plays:
        if line.emitted("relic-wasted") or (line.verb in others and others[line.verb].slots == line.slots):
            continue
        if line.verb in _PLAIN_PURPOSES:
            yield claim(_PLAIN_PURPOSES[line.verb], "timing", Aspect.CARDS, f"why.{line.verb}")
        elif line.verb == "elder-sign":
            yield claim(28, "timing", Aspect.CARDS, "why.elder-sign", town=line.first("town"))
        elif line.verb == "seal-of-leng":
            yield claim(28, "timing", Aspect.CARDS, "why.seal-of-leng", old_one=line.first("old_one"))
    orders = [line.slots["card"] for end in (better, other) for line in end.plan.lines_of("order")]
    if len(orders) == 2 and sorted(orders[0][:2]) != sorted(orders[1][:2]):
        yield claim(10, "timing", Aspect.CARDS, "why.order.drawn", cards=orders[0][:2])


def _sanity(better: End, other: End) -> Iterator[Claim]:
    count, was = (len(end.plan.emitted("rolled")) for end in (better, other))
    if count < was:
        yield claim(12 + 10 * (was - count), "sanity", Aspect.DICE, "beats.rolls", count=count, other=was)
    for seat, player in better.players.items():
        count, was = player["sanity"], other.players[seat]["sanity"]
        if count > was:
            weight = 14 + 4 * (count - was) + 20 * (not was)
            yield claim(weight, "sanity", Aspect.CARDS, "beats.sanity", seat=seat, count=count, other=was)


def _is_in_the_way(end: End, seat: str) -> bool:
    return any(step["to"] == [end.at(seat)] for step in end.view["shoggoth_steps"])


def _places(better: End, other: End) -> Iterator[Claim]:
    stations = PLACES.ids_in(BUS_STATIONS)
    for seat in better.players:
        place = better.at(seat)
        if place == other.at(seat):
            continue
        if place in stations and other.at(seat) not in stations:
            yield claim(8, "position", Aspect.PAWNS, "why.at-bus", seat=seat, place=place)
        if _is_in_the_way(other, seat) and not _is_in_the_way(better, seat):
            yield claim(9, "sanity", Aspect.PAWNS, "beats.shoggoth.aside", seat=seat)
        for lair in dict.fromkeys(better.view["shoggoths"]):
            count, was = better.moves[seat][lair], other.moves[seat][lair]
            if count < was and count <= _NEAR_A_SHOGGOTH and lair in other.view["shoggoths"]:
                details = {"seat": seat, "place": lair, "count": count, "other": was}
                weight = (19 if count < other.nearest(lair) else 8) - 3 * count
                yield claim(weight, "shoggoth", Aspect.PAWNS, "beats.shoggoth.near", **details)
