"""Why a Pandemic plan does what it does with cards: cures, hand-overs and discards."""

from collections.abc import Iterator
from itertools import permutations

from stemtide.agents.explain.reasons import Reason, Roads, moved, reason, team
from stemtide.agents.explain.trace import Trace, View
from stemtide.games.pandemic.ai.suits import COLOUR_OF, SUITS
from stemtide.games.pandemic.rules.roles.field_operative import SAMPLES_A_CURE
from stemtide.games.pandemic.rules.world import CITIES, neighbours

ROADS = Roads(CITIES, neighbours)
MOVES_BEFORE_AN_ACTION = 3


def card_reasons(plan: Trace) -> Iterator[Reason]:
    for each in plan.emitted("cured"):
        yield reason(100, "why.cure", colour=each["colour"])
    yield from _gathered(plan)
    yield from _nearer_a_station(plan)
    yield from _meetings(plan)
    yield from _discards(plan)
    for line in plan.lines_of("sample"):
        colour = line.first("colour")
        count = team(plan.after)[line.seat]["samples"].get(colour, 0)
        if colour not in plan.after["cures"] and count <= SAMPLES_A_CURE:
            yield reason(18 + 6 * count, "why.sample", colour=colour, count=count)


def uncured(view: View) -> list[str]:
    return [colour for colour in dict.fromkeys(COLOUR_OF.values()) if colour not in view["cures"]]


def _gathered(plan: Trace) -> Iterator[Reason]:
    gains = [(each["to"], each["card"]) for each in plan.emitted("shared")]
    gains += [(each["seat"], each["card"]) for each in plan.emitted("retrieved")]
    for seat, card in gains:
        player, colour = team(plan.after)[seat], COLOUR_OF.get(card)
        if colour is None:
            yield reason(26, "why.event-back", card=card)
        elif colour in plan.after["cures"]:
            yield reason(7, "why.card", "cards", seat=seat, card=card)
        elif len(player["hand"]) < player["hand_size"]:
            yield reason(40, "why.gather.unseen", "cards", seat=seat, colour=colour)
        elif SUITS.lacking(player, colour) <= 0:
            yield reason(65, "why.gather.all", "cards", seat=seat, colour=colour)
        elif card in player["hand"]:
            count, price = SUITS.held(player, colour), SUITS.price(player, colour)
            yield reason(
                13 * count - 2, "why.gather", "cards", seat=seat, colour=colour, count=count, price=price
            )


def _nearer_a_station(plan: Trace) -> Iterator[Reason]:
    for seat, player in team(plan.after).items():
        was = ROADS.distance(team(plan.before)[seat]["at"], plan.before["stations"])
        now = ROADS.distance(player["at"], plan.after["stations"])
        for colour in uncured(plan.after):
            if SUITS.lacking(player, colour) <= 0 and now < was and now <= MOVES_BEFORE_AN_ACTION:
                code = "why.to-station.near" if now else "why.to-station"
                weight = 58 if was > MOVES_BEFORE_AN_ACTION else 30
                yield reason(weight, code, "cards", seat=seat, colour=colour, count=now)


def _meetings(plan: Trace) -> Iterator[Reason]:
    """A pawn ends where a card can change hands next turn, towards whoever is nearer the cure."""
    players, ways = team(plan.after), moved(plan)
    for giver, taker in permutations(players, 2):
        for waiter, comer in ((giver, taker), (taker, giver)):
            city = players[waiter]["at"]
            apart = ROADS.distance(players[comer]["at"], [city], plan.after["stations"])
            if waiter not in ways or apart > MOVES_BEFORE_AN_ACTION:
                continue
            any_card = players[giver]["role"] == "researcher" or players[taker]["role"] == "epidemiologist"
            for card in players[giver]["hand"]:
                colour = COLOUR_OF.get(card, "")
                if colour not in uncured(plan.after) or not (card == city or (any_card and apart <= 1)):
                    continue
                lacks = SUITS.lacking(players[taker], colour)
                if 0 < lacks <= min(3, SUITS.lacking(players[giver], colour)) and not plan.emitted("shared"):
                    code, weight = ("why.meet", 46) if card == city else ("why.meet.any", 30)
                    details = {"city": city, "giver": giver, "taker": taker, "colour": colour}
                    yield reason(weight - 6 * lacks - apart, code, "cards", **details)


def _discards(plan: Trace) -> Iterator[Reason]:
    lines = plan.lines_of("discard")
    if not lines:
        return
    # Amid a turn's actions a discard is a side issue.
    weight = 20 if plan.before["waiting"] == "discard" else 2
    yield reason(weight - 1, "why.discard", "discard")
    player = team(plan.after).get(lines[0].seat)
    colours = list(dict.fromkeys(COLOUR_OF.get(line.first("card"), "") for line in lines))
    if player is None or "" in colours:
        return
    if all(colour in plan.after["cures"] for colour in colours):
        yield reason(weight + 2, "why.discard.cured", "discard", colours=colours)
    for colour in uncured(plan.after):
        count, price = SUITS.held(player, colour), SUITS.price(player, colour)
        if count >= price:
            yield reason(weight + 3, "why.discard.enough", "discard", colour=colour)
        elif colour not in colours and count > 1:
            details = {"colour": colour, "count": count, "price": price}
            yield reason(weight + count / price, "why.discard.keeps", "discard", **details)
