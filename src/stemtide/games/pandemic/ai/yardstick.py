"""How two plans in Pandemic differ."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from stemtide.agents.explain.differences import IN_REACH, has_done_more
from stemtide.agents.explain.reasons import team
from stemtide.agents.explain.trace import GameEvent, View
from stemtide.agents.explain.yardstick import Aspect, Claim, End, Pieces, Yardstick, claim
from stemtide.games.pandemic.ai.card_reasons import ROADS, uncured
from stemtide.games.pandemic.ai.reasons import FEW_HIDING_PLACES, LOW_SUPPLY, NEARLY_GONE, hiding_places
from stemtide.games.pandemic.ai.suits import COLOUR_OF, Colours
from stemtide.games.pandemic.rules.cubes import MOST_IN_A_CITY
from stemtide.games.pandemic.rules.roles.field_operative import CARDS_SAVED, SAMPLES_A_CURE
from stemtide.games.pandemic.rules.state import State
from stemtide.games.pandemic.rules.turn import end_turn
from stemtide.games.pandemic.rules.world import CITIES

_PLAIN_PURPOSES = {"forecast": 60, "one-quiet-night": 26, "commercial-travel-ban": 26}


class PandemicYardstick(Colours, Yardstick):
    roads = ROADS
    full = MOST_IN_A_CITY
    board_keys = ("cubes",)
    tally_keys = ("supply", "cures")
    needed_colours = {"purple"}
    last_verbs = {"cure", "give", "take", "request", "retrieve", "sample"}
    idle_verbs = {"return-sample"}

    def open_goals(self, view: View) -> list[str]:
        return uncured(view)

    def goals_in(self, game_events: Iterable[GameEvent]) -> list[str]:
        return [each["colour"] for each in game_events if each["kind"] == "cured"]

    def sites(self, view: View, goal: str) -> Collection[str]:
        return self.hubs(view)

    def meeting_places(self, giver: Any, taker: Any, card: str) -> Collection[str]:
        return CITIES.ids if giver["role"] == "researcher" or taker["role"] == "epidemiologist" else [card]

    def pieces(self, view: View) -> dict[Pieces, int]:
        return {
            Pieces(city, colour): n for city, cubes in view["cubes"].items() for colour, n in cubes.items()
        }

    def hubs(self, view: View) -> Collection[str]:
        stations: list[str] = view["stations"]
        return stations

    def slack(self, player: Any) -> int:
        return {"archivist": 1, "epidemiologist": 1, "field-operative": CARDS_SAVED}.get(player["role"], 0)

    def foresees(self, view: View) -> bool:
        return view["options"]["hands"] != "hidden" and not view["bt"]

    def end_turn(self, state: State) -> None:
        end_turn(state)

    def claims(self, better: End, other: End) -> Iterator[Claim]:
        if better.view["seat"] == "bt":
            yield from _harm(better, other)
            return
        if has_done_more(better, other):
            for find in (_diseases, _stations, _events, _hunt):
                yield from find(better, other)
        if better.actions_left == other.actions_left:
            yield from _places(better, other)
            yield from _flights(better, other)


def _cubes(end: End, colour: str) -> int:
    return sum(count for pieces, count in end.pieces.items() if pieces.colour == colour)


def _diseases(better: End, other: End) -> Iterator[Claim]:
    cures = better.view["cures"]
    for colour in better.view["supply"]:
        count, was = (end.view["supply"][colour] for end in (better, other))
        if was < count and was <= LOW_SUPPLY:
            yield claim(
                70 - 7 * was, "danger", Aspect.BOARD, "beats.supply", colour=colour, count=count, other=was
            )
        count, was = _cubes(better, colour), _cubes(other, colour)
        if cures.get(colour) == "eradicated" != other.view["cures"].get(colour):
            yield claim(75, "board", Aspect.BOARD | Aspect.CARDS, "why.eradicate", colour=colour)
        elif colour in cures and 0 < count < was and count <= NEARLY_GONE:
            details = {"colour": colour, "count": count, "other": was}
            yield claim(26 - 3 * count, "board", Aspect.BOARD, "beats.eradication", **details)
    for seat, player in better.players.items():
        for colour, count in player["samples"].items():
            was = other.players[seat]["samples"].get(colour, 0)
            if was < count <= SAMPLES_A_CURE and colour not in cures:
                details = {"colour": colour, "count": count, "other": was}
                yield claim(14 + 8 * count, "cards", Aspect.CARDS, "beats.samples", **details)


def _stations(better: End, other: End) -> Iterator[Claim]:
    others = other.view["stations"]
    for city in better.view["stations"]:
        if city not in others and city not in better.plan.before["stations"]:
            apart = ROADS.distance(city, others)
            code = "why.station" if others else "why.station.only"
            yield claim(22 + 2 * min(apart, 6), "station", Aspect.CARDS, code, city=city, count=apart)


def _events(better: End, other: End) -> Iterator[Claim]:
    others = {line.verb: line for line in other.plays}
    for line in better.plays:
        is_new = line.verb not in others or others[line.verb].slots != line.slots
        if is_new and line.verb in _PLAIN_PURPOSES:
            yield claim(_PLAIN_PURPOSES[line.verb], "timing", Aspect.CARDS, f"why.{line.verb}")
        elif is_new and line.verb == "resilient-population":
            yield claim(26, "timing", Aspect.CARDS, "why.resilient-population", city=line.first("card"))
    for seat, player in better.players.items():
        if player["role"] != other.players[seat]["role"]:
            details = {"role": player["role"], "other": other.players[seat]["role"]}
            yield claim(30, "timing", Aspect.CARDS, "beats.role", **details)
    orders = [line.slots["card"] for end in (better, other) for line in end.plan.lines_of("order")]
    if len(orders) == 2:
        for pieces, count in better.pieces.items():
            if pieces.place in orders[0] and orders[0].index(pieces.place) > orders[1].index(pieces.place):
                later = orders[0].index(pieces.place) - orders[1].index(pieces.place)
                details = {"place": pieces.place, "colour": pieces.colour, "count": count}
                yield claim(3 * count**2 + later, "danger", Aspect.CARDS, "beats.later", **details)


def _guarded(end: End, seat: str) -> set[str]:
    near = {end.at(seat), *ROADS.next_to[end.at(seat)]}
    return {pieces.place for pieces, count in end.pieces.items() if count == MOST_IN_A_CITY} & near


def _places(better: End, other: End) -> Iterator[Claim]:
    for seat, player in better.players.items():
        city = better.at(seat)
        if city == other.at(seat):
            continue
        if player["role"] == "quarantine-specialist":
            near = {other.at(seat), *ROADS.next_to[other.at(seat)]}
            if cities := sorted(_guarded(better, seat) - near):
                yield claim(17 + 8 * len(cities), "danger", Aspect.PAWNS, "why.guard", cities=cities)
        if city in better.view["stations"] and other.at(seat) not in other.view["stations"]:
            weight = 2 + 2 * len(better.view["stations"])
            yield claim(weight, "position", Aspect.PAWNS, "why.at-station", seat=seat, city=city)
        if city in player["hand"] and other.at(seat) not in other.players[seat]["hand"]:
            yield claim(7, "position", Aspect.PAWNS, "beats.charter", seat=seat, city=city)
        count, was = (len(ROADS.next_to[end.at(seat)]) for end in (better, other))
        if count > was + 1:
            yield claim(
                2, "position", Aspect.PAWNS, "beats.roads", seat=seat, city=city, count=count, other=was
            )


def _flights(better: End, other: End) -> Iterator[Claim]:
    """Each plan keeps one city card that the other spends."""
    for seat in better.players:
        own, others = (set(end.players[seat]["hand"]) & COLOUR_OF.keys() for end in (better, other))
        kept, spent = own - other.cards, others - better.cards
        if len(kept) == len(spent) == 1:
            cards = {"card": kept.pop(), "lost": spent.pop()}
            count, was = (
                sum(n for pieces, n in better.pieces.items() if pieces.place in (city, *ROADS.next_to[city]))
                for city in cards.values()
            )
            if count > was:
                yield claim(
                    min(count - was, 6),
                    "cards",
                    Aspect.CARDS,
                    "beats.flight",
                    **cards,
                    count=count,
                    other=was,
                )
            count, was = (better.moves[seat][city] for city in cards.values())
            if count < min(was, IN_REACH + 1):
                yield claim(
                    5 - count,
                    "cards",
                    Aspect.CARDS,
                    "beats.handy",
                    **cards,
                    seat=seat,
                    count=count,
                    other=was,
                )


def _hunt(better: End, other: End) -> Iterator[Claim]:
    """Uses only the view before the plans: where the determinization puts him is a guess."""
    before = better.plan.before
    if not before["bt"] or before["bt"]["captured"] or before["bt"]["gone"]:
        return
    if better.plan.lines_of("capture") and not other.plan.lines_of("capture"):
        yield claim(90, "other", ~Aspect.DICE, "why.capture")
    lairs = hiding_places(before)
    own, others = (
        {each["to"] for each in end.plan.emitted("moved")}.intersection(lairs) for end in (better, other)
    )
    if len(own) > len(others) and 1 < len(lairs) <= FEW_HIDING_PLACES:
        weight = 4 + 40 * (len(own) - len(others)) / len(lairs)
        yield claim(
            weight, "position", Aspect.PAWNS, "why.hunt", cities=sorted(own - others), count=len(lairs)
        )


def _harm(better: End, other: End) -> Iterator[Claim]:
    """The Bio-Terrorist's claims, which only he is told."""
    if better.plan.lines_of("draw") and not other.plan.lines_of("draw"):
        yield claim(20, "other", Aspect.CARDS, "why.bt.draw")
    if other.plan.lines_of("draw") and other.actions_left > better.actions_left + 1:
        return  # that plan goes on once the card is seen
    for weight, kind, code in (80, "outbreak", "why.bt.outbreak"), (40, "bt-infected", "why.bt.infect"):
        own, others = ({each["city"] for each in end.plan.emitted(kind)} for end in (better, other))
        if own - others:
            details = {"cities": sorted(own - others), "count": better.view["supply"]["purple"]}
            yield claim(weight, "other", Aspect.BOARD, code, **details)
    for city in other.view["stations"]:
        if city not in better.view["stations"]:
            yield claim(60, "other", Aspect.BOARD, "why.bt.sabotage", city=city)
    lairs = [end.view["bt"]["at"] for end in (better, other) if not end.view["bt"]["captured"]]
    if len(lairs) == 2 and all(lairs):
        pawns = [player["at"] for player in team(better.view).values()]
        count, was = (ROADS.distance(lair, pawns, better.view["stations"]) for lair in lairs)
        if count > was:
            yield claim(5, "other", Aspect.PAWNS, "why.bt.hide", city=lairs[0], count=count)
