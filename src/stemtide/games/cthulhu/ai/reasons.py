"""Why a plan in Reign of Cthulhu is worth playing."""

from collections.abc import Iterator
from itertools import permutations

from stemtide.agents.explain.reasons import (
    Reason,
    Roads,
    moved,
    played_to_make_room,
    reason,
    risk_averted,
    team,
)
from stemtide.agents.explain.trace import Trace, View
from stemtide.games.cthulhu.ai.suits import SUITS
from stemtide.games.cthulhu.rules.figures import MOST_AT_A_PLACE
from stemtide.games.cthulhu.rules.state import SHOGGOTHS
from stemtide.games.cthulhu.rules.towns import BUS_STATIONS, GATES, PLACES, TOWNS, neighbours, town_of

ROADS = Roads(PLACES, neighbours)
TOWN_OF = {place: TOWNS.id(town_of(number)) for number, place in enumerate(PLACES.ids)}
GATE_OF = {TOWN_OF[place]: place for place in PLACES.ids_in(GATES)}
_MOVES_BEFORE_AN_ACTION = 3
LOW_SUPPLY = 6
_PLAIN_PURPOSES = {
    "book-of-shadow": 60,
    "bizarre-statue": 23,
    "warded-box": 21,
    "mi-go-eye": 21,
    "alien-carving": 5,
    "lose-sanity": 10,
    "add-cultist": 10,
}


def reasons(plan: Trace) -> Iterator[Reason]:
    for line in plan.lines_of("pick"):
        yield reason(50, f"why.pick.{line.first('role')}")
        return
    for each in plan.emitted("sealed"):
        yield reason(100, "why.seal", town=each["town"], count=len(open_towns(plan.after)))
    yield from risk_averted(plan, "why.ritual")
    for find in (_shoggoths, _cultists, _clues, _meetings, _discards, _cards, _places):
        yield from find(plan)


def open_towns(view: View) -> list[str]:
    return [town for town in TOWNS.ids if town not in view["sealed"]]


def to_a_gate(view: View, place: str) -> int:
    return ROADS.distance(place, [GATE_OF[town] for town in open_towns(view)])


def _shoggoths(plan: Trace) -> Iterator[Reason]:
    for each in plan.emitted("shoggoth-removed"):
        steps = to_a_gate(plan.before, each["place"])
        code = "why.shoggoth" if steps else "why.shoggoth.at-gate"
        yield reason(max(50, 80 - 8 * steps), code, "shoggoth", place=each["place"], count=steps)
        if len(plan.before["shoggoths"]) == SHOGGOTHS:
            yield reason(86, "why.shoggoth.last", "shoggoth", place=each["place"])
    for each in plan.emitted("shoggoth-moved"):
        steps = to_a_gate(plan.after, each["to"])
        if steps > to_a_gate(plan.after, each["from"]):
            yield reason(48 - 4 * steps, "why.shoggoth.lured", "shoggoth", count=steps)
    for line in plan.lines_of("steer"):
        ways = {
            way
            for step in plan.before["shoggoth_steps"]
            if step["at"] == line.first("from")
            for way in step["to"]
        }
        pawns, goal = {player["at"] for player in plan.before["players"]}, line.first("to")
        if goal not in pawns and ways & pawns:
            yield reason(30, "why.steer.away", "shoggoth")
        apart = ROADS.distance(goal, pawns)
        yield reason(20, "why.steer" if apart else "why.steer.onto", "shoggoth", count=apart)


def _cultists(plan: Trace) -> Iterator[Reason]:
    before, after = plan.before["cultists"], plan.after["cultists"]
    relieved = [place for place, count in before.items() if count == MOST_AT_A_PLACE > after.get(place, 0)]
    if relieved:
        yield reason(16 + 10 * len(relieved), "why.relieve.cultists", "danger", places=relieved)
    removed = plan.emitted("cultists-removed")
    if removed:
        count, places = sum(each["count"] for each in removed), [each["place"] for each in removed]
        yield reason(
            min(22, 10 + 3 * count), "why.defeat", "danger", count=count, places=list(dict.fromkeys(places))
        )
        supply = plan.before["supply"]["cultists"]
        if supply <= LOW_SUPPLY:
            yield reason(70 - 6 * supply, "why.supply.cultists", count=supply)
    for each in plan.emitted("cultist-moved"):
        if each["to"] in [player["at"] for player in plan.after["players"]]:
            yield reason(9, "why.lure", "danger", place=each["to"])
        yield reason(4, "why.lure.from", "danger", place=each["from"])


def _clues(plan: Trace) -> Iterator[Reason]:
    for seat, player in team(plan.after).items():
        earlier = team(plan.before)[seat]
        for town in open_towns(plan.after):
            count, price = player["hand"].count(town), player["clues_to_seal"]
            if SUITS.lacking(player, town) <= 0 < SUITS.lacking(earlier, town):
                yield reason(65, "why.clues.all", "clues", seat=seat, town=town)
            elif earlier["hand"].count(town) < count < price:
                yield reason(
                    13 * count - 2, "why.clues", "clues", seat=seat, town=town, count=count, price=price
                )
            was, now = (ROADS.distance(each["at"], [GATE_OF[town]]) for each in (earlier, player))
            if count >= price and now < was and now <= _MOVES_BEFORE_AN_ACTION:
                weight = 58 if was > _MOVES_BEFORE_AN_ACTION else 30
                code = "why.to-gate.near" if now else "why.to-gate"
                yield reason(weight, code, "clues", seat=seat, town=town, count=now)
    for each in plan.emitted("shared"):
        yield reason(7, "why.card", "clues", seat=each["to"], card=each["card"])


def _meetings(plan: Trace) -> Iterator[Reason]:
    """A pawn ends in a town whose clue can change hands there next turn."""
    players = team(plan.after)
    for giver, taker in permutations(players, 2):
        for waiter, comer in ((giver, taker), (taker, giver)):
            place = players[waiter]["at"]
            town, apart = TOWN_OF[place], ROADS.distance(players[comer]["at"], [place])
            if waiter not in moved(plan) or apart >= _MOVES_BEFORE_AN_ACTION or plan.emitted("shared"):
                continue
            lacks = SUITS.lacking(players[taker], town)
            is_wanted = town in open_towns(plan.after) and 0 < lacks <= min(
                3, SUITS.lacking(players[giver], town)
            )
            if is_wanted and town in players[giver]["hand"]:
                details = {"place": place, "town": town, "giver": giver, "taker": taker}
                yield reason(38 - 6 * lacks - apart, "why.meet.clue", "clues", **details)


def _discards(plan: Trace) -> Iterator[Reason]:
    lines = plan.lines_of("discard")
    if not lines:
        return
    weight = 2 if plan.before["waiting"] == "action" else 20
    yield reason(weight - 1, "why.discard.least", "discard")
    player, cards = team(plan.after)[lines[0].seat], list(dict.fromkeys(line.first("card") for line in lines))
    if all(card in plan.after["sealed"] for card in cards):
        yield reason(weight + 2, "why.discard.sealed", "discard", towns=cards)
    for town in open_towns(plan.after):
        count, price = player["hand"].count(town), player["clues_to_seal"]
        if count >= price:
            yield reason(weight + 3, "why.discard.can-seal", "discard", town=town)
        elif town not in cards and count > 1:
            yield reason(
                weight + count / price, "why.discard.clues", "discard", town=town, count=count, price=price
            )


def _cards(plan: Trace) -> Iterator[Reason]:
    for line in plan.played:
        if line.emitted("relic-wasted"):
            continue
        if line.verb in _PLAIN_PURPOSES:
            yield reason(
                _PLAIN_PURPOSES[line.verb],
                f"why.{line.verb}",
                "danger" if line.verb == "bizarre-statue" else "price",
            )
        elif line.verb == "elder-sign":
            yield reason(25, "why.elder-sign", town=line.first("town"))
        elif line.verb == "seal-of-leng":
            yield reason(25, "why.seal-of-leng", old_one=line.first("old_one"))
        elif line.verb == "order":
            yield reason(10, "why.order.drawn", cards=line.slots["card"][:2])
    for each in plan.emitted("sane"):
        yield reason(45, "why.sane", "sanity", seat=each["seat"])
    regained = sum(each["count"] for each in plan.emitted("sanity-regained"))
    if regained:
        yield reason(18 + 2 * regained, "why.sanity", "sanity", count=regained)
    yield from played_to_make_room(plan, plan.emitted("relic"))
    if plan.emitted("relic") and plan.before["must_play_relic"]:
        yield reason(8, "why.relic-owed")


def _places(plan: Trace) -> Iterator[Reason]:
    for seat, (start, end) in moved(plan).items():
        yield reason(3, "why.move.location", "place", seat=seat, place=end)
        if end in PLACES.ids_in(BUS_STATIONS):
            yield reason(6, "why.at-bus", "place", seat=seat, place=end)
        for place, count in plan.after["cultists"].items():
            apart = ROADS.distance(end, [place])
            if count > 1 and apart < min(_MOVES_BEFORE_AN_ACTION, ROADS.distance(start, [place])):
                code = "why.towards.cultists" if apart else "why.towards.cultists.there"
                yield reason(4 * count + 3 - 2 * apart, code, "place", seat=seat, place=place, count=count)
        for place in plan.after["shoggoths"]:
            if ROADS.distance(end, [place]) < min(2, ROADS.distance(start, [place])):
                yield reason(16, "why.towards.shoggoth", "place", seat=seat, place=place)
