"""The differences between two plans that any game can have: in goals, cards, pieces and pawns."""

from collections.abc import Iterator
from itertools import permutations

from stemtide.agents.explain.reasons import FAR, LEAST_RISK_NAMED, ROUGH_TOLERANCE, in_points, risks, team
from stemtide.agents.explain.yardstick import Aspect, Claim, End, claim
from stemtide.agents.odds import TOLERANCE
from stemtide.core.flow import CARDS_A_DRAW
from stemtide.registry import plugin

MOST_LACKED = 3  # whoever lacks more cards than this is not yet collecting them
IN_REACH = 3  # moves, which leave an action
_NEARBY = 2
_THIN_LAYER = 12


def has_done_more(better: End, other: End) -> bool:
    """Whether the other plan has no more actions left with which to catch up."""
    return other.actions_left <= better.actions_left


def has_kept_more(better: End, other: End) -> bool:
    """Whether the better plan has no more actions left in which to spend what it keeps."""
    return better.actions_left <= other.actions_left


def differences(better: End, other: End) -> Iterator[Claim]:
    if has_done_more(better, other):
        for find in (_goals, _risk, _pieces, _plays):
            yield from find(better, other)
    if has_kept_more(better, other):
        yield from _kept_plays(better, other)
    if better.actions_left == other.actions_left:
        for goal in better.goals:
            if goal in other.goals:
                for about in (_collected, _kept_for_partner, _to_site, _to_meeting):
                    yield from about(better, other, goal)
        yield from _hand_sizes(better, other)
        yield from _pawns(better, other)
        if other.passed and not better.passed:
            yield claim(5, "idle", ~Aspect.DICE, "beats.idle", count=other.passed)


def _goals(better: End, other: End) -> Iterator[Claim]:
    own, others = (
        end.yardstick.goals_in(each for line in end.plan.played for each in line.game_events)
        for end in (better, other)
    )
    for goal in own:
        if goal not in others:
            yield claim(100, "goal", ~Aspect.DICE, f"beats.{better.game}.goal", goal=goal)


def _risks(end: End, tolerance: float) -> dict[str, float]:
    if tolerance not in end.found:
        end.found[tolerance] = risks(end.view, end.plan.states[1], tolerance)
    found: dict[str, float] = end.found[tolerance]
    return found


def _risk(better: End, other: End) -> Iterator[Claim]:
    """The place whose risk of overflowing differs most, if the whole risk is less."""
    if any(end.view["result"] or end.looks or end.plan.lines_of("capture") for end in (better, other)):
        return  # the odds would leave out what a look can avert, or count on a captive's guessed cards
    cleared = {each.place for each, count in other.pieces.items() if better.pieces.get(each, 0) < count}
    for tolerance, least in (ROUGH_TOLERANCE, LEAST_RISK_NAMED / 2), (TOLERANCE, LEAST_RISK_NAMED):
        own, others = _risks(better, tolerance), _risks(other, tolerance)
        saved = {place: others[place] - own[place] for place in own}
        # Where an overflow would begin says more than where it would spread.
        place = max((each * (1 + (place in cleared)), place) for place, each in saved.items())[1]
        if min(saved[place], sum(saved.values())) < least:
            return
    count, was = in_points(own[place]), in_points(others[place])
    aspect = Aspect.BOARD if place in cleared else ~Aspect.DICE
    code = f"beats.{better.game}.risk" + ".certain" * (was == 100 and not count)
    yield claim(
        min(90, 24 + 110 * sum(saved.values())), "danger", aspect, code, place=place, count=count, other=was
    )


def _pieces(better: End, other: End) -> Iterator[Claim]:
    view, code, full = better.view, f"beats.{better.game}", better.yardstick.full
    top = view["known_layers"][0] if view["known_layers"] else []
    deck = plugin(better.game).threat_deck
    for pieces, was in other.pieces.items():
        count = better.pieces.get(pieces, 0)
        if count >= was:
            continue
        details = {key: value for key, value in pieces._asdict().items() if value} | {
            "count": count,
            "other": was,
        }
        weight, kind = 5 * was + 2 * (was - count), "danger" if was == full else "board"
        if pieces.place in top and 1 < len(top) == view[f"{deck}_layers"][0] <= _THIN_LAYER:
            yield claim(weight + 8, kind, Aspect.BOARD, f"{code}.due", **details, cards=len(top))
        elif was == full:
            yield claim(weight + 4, kind, Aspect.BOARD, f"{code}.full", **details)
        else:
            yield claim(weight, kind, Aspect.BOARD, f"{code}.pieces", **details)
    before = sum(better.yardstick.pieces(better.plan.before).values())
    count, was = (before - sum(end.pieces.values()) for end in (better, other))
    if count - 1 > was >= 0:
        ending = "" if was else ".only"
        yield claim(
            8 + 4 * (count - was), "board", Aspect.BOARD, f"{code}.cleared{ending}", count=count, other=was
        )


def _plays(better: End, other: End) -> Iterator[Claim]:
    """A playable card that both plans part with, but to more purpose."""
    discarded = {line.first("card") for line in other.plan.lines_of("discard")}
    for line in better.plays:
        if line.verb in discarded and not better.yardstick.is_wasted(line):
            yield claim(22, "timing", ~Aspect.DICE, "beats.uses", card=line.verb)
    for card in better.looks & other.looks if better.actions_left > other.actions_left else ():
        details = {"card": card, "count": better.actions_left, "other": other.actions_left}
        yield claim(40, "timing", ~Aspect.DICE, "beats.sooner", **details)


def _kept_plays(better: End, other: End) -> Iterator[Claim]:
    for card in sorted(better.cards - other.cards):
        if better.yardstick.suit_of(card) is None:
            yield claim(34, "timing", Aspect.CARDS, "beats.keeps", card=card)


def _in_hands(end: End, goal: str) -> int:
    return sum(end.held(seat, goal) for seat in end.players)


def _collected(better: End, other: End, goal: str) -> Iterator[Claim]:
    """The hand that is nearest to the goal is nearer, or the team has more cards for it."""
    code, least = f"beats.{better.game}", better.least_lack(goal)
    for seat in filter(better.shows_hand, better.players):
        count, was, price = better.held(seat, goal), other.held(seat, goal), better.price(seat, goal)
        if was < count <= price and better.lacks(seat, goal) == least < other.least_lack(goal) and count > 1:
            began = team(better.plan.before)[seat]["hand"]
            is_given = count > sum(better.yardstick.suit_of(card) == goal for card in began)
            details = {"seat": seat, "goal": goal, "count": count, "price": price, "other": was}
            yield claim(
                max(70 - 16 * least, 14),
                "hand-over" if is_given else "cards",
                Aspect.CARDS,
                f"{code}.{'collects' if least else 'enough'}",
                **details,
            )
    count, was = _in_hands(better, goal), _in_hands(other, goal)
    if count > was and all(map(better.shows_hand, better.players)):
        weight = 8 + min(count, 5) + 3 * (count - was) if least else 3
        yield claim(weight, "cards", Aspect.CARDS, f"{code}.team", goal=goal, count=count, other=was)
    elif count > was:
        for card in sorted(better.cards - other.cards):
            if better.yardstick.suit_of(card) == goal:
                yield claim(10, "cards", Aspect.CARDS, "beats.keeps.card", card=card)


def wanted(end: End, goal: str) -> Iterator[tuple[str, str, str]]:
    """Each giver, taker and card of a hand-over to the hand that is nearest to the goal."""
    least = end.least_lack(goal)
    if 0 < least <= MOST_LACKED:
        for giver, taker in permutations(end.players, 2):
            if end.lacks(taker, goal) == least and end.shows_hand(taker):
                for card in dict.fromkeys(end.players[giver]["hand"]):
                    if end.yardstick.suit_of(card) == goal:
                        yield giver, taker, card


def _kept_for_partner(better: End, other: End, goal: str) -> Iterator[Claim]:
    offers = list(wanted(better, goal))
    if _in_hands(better, goal) <= _in_hands(other, goal):
        return
    for _, taker, card in offers:
        lacks = better.lacks(taker, goal)
        is_lost = all(card not in player["hand"] for seat, player in other.players.items() if seat != taker)
        if (
            is_lost
            and other.held(taker, goal) == better.held(taker, goal)
            and lacks <= other.least_lack(goal)
        ):
            spare = len({each for _, _, each in offers}) > lacks
            details = {"card": card, "goal": goal, "seat": taker, "price": better.price(taker, goal)}
            yield claim(
                (72 - 20 * lacks) * (0.7 if spare else 1) + 4,
                "cards",
                Aspect.CARDS,
                f"beats.{better.game}.partner" + ".last" * (lacks == 1),
                **details,
                count=better.held(taker, goal),
            )


def _to_site(better: End, other: End, goal: str) -> Iterator[Claim]:
    for seat in filter(better.shows_hand, better.players):
        lacks = better.lacks(seat, goal)
        count, was = (
            min((end.moves[seat][site] for site in end.yardstick.sites(end.view, goal)), default=FAR)
            for end in (better, other)
        )
        if lacks <= 1 and count < was < FAR and count <= IN_REACH + 1:
            weight = (44 if count <= IN_REACH < was else 26) - 13 * lacks + min(was - count, 4)
            aspect = Aspect.PAWNS if better.at(seat) != other.at(seat) else Aspect.CARDS
            code = f"beats.{better.game}.site" + ".short" * lacks
            yield claim(weight, "position", aspect, code, seat=seat, goal=goal, count=count, other=was)


def _apart(end: End, giver: str, taker: str, card: str) -> int:
    places = end.yardstick.meeting_places(end.players[giver], end.players[taker], card)
    return min(end.moves[giver][place] + end.moves[taker][place] for place in places)


def _to_meeting(better: End, other: End, goal: str) -> Iterator[Claim]:
    others = {offer: _apart(other, *offer) for offer in wanted(other, goal)}
    for offer in wanted(better, goal):
        giver, taker, card = offer
        count = _apart(better, *offer)
        if offer in others and count < min(others.values()) and count <= IN_REACH + 1:
            details = {"giver": giver, "taker": taker, "card": card, "goal": goal, "other": others[offer]}
            weight = 36 - 6 * better.lacks(taker, goal) - 2 * count + min(others[offer] - count, 3)
            yield claim(
                weight, "hand-over", Aspect.PAWNS, f"beats.{better.game}.meeting", **details, count=count
            )


def _hand_sizes(better: End, other: End) -> Iterator[Claim]:
    for seat in filter(better.shows_hand, better.players):
        count, was = (len(end.players[seat]["hand"]) for end in (better, other))
        if [count, was] != [end.players[seat]["hand_size"] for end in (better, other)]:
            continue  # it has gained a card that is a guess
        details = {"seat": seat, "count": count, "other": was}
        is_to_draw = seat == better.view["current"] and not better.view["resume"]["has_drawn"]
        if count > was:
            yield claim(4 + count - was, "cards", Aspect.CARDS, "beats.hand", **details)
        elif (
            is_to_draw
            and count < was
            and count + CARDS_A_DRAW <= better.players[seat]["hand_limit"] < was + CARDS_A_DRAW
        ):
            yield claim(3, "cards", Aspect.CARDS, "beats.room", **details)


def _pawns(better: End, other: End) -> Iterator[Claim]:
    code = f"beats.{better.game}"
    for seat in better.players:
        if better.at(seat) == other.at(seat):
            continue
        own, others = better.moves[seat], other.moves[seat]
        for pieces, size in better.pieces.items():
            place, count, was = pieces.place, own[pieces.place], others[pieces.place]
            if size > 1 and count < was and count <= IN_REACH and other.pieces.get(pieces, 0) >= size:
                is_first = count < other.nearest(place)
                weight = 2 * size**2 - 2 * count + min(was - count, 3) + 2
                details = {"seat": seat, "place": place, "pieces": size, "count": count, "other": was}
                yield claim(
                    weight * (1 if is_first else 0.45), "position", Aspect.PAWNS, f"{code}.near", **details
                )
        count, was = (
            sum(size for pieces, size in end.pieces.items() if end.moves[seat][pieces.place] <= _NEARBY)
            for end in (better, other)
        )
        if count > max(was, 1) and sum(better.pieces.values()) <= sum(other.pieces.values()):
            weight = min(3 + count - was, 12)
            yield claim(weight, "position", Aspect.PAWNS, f"{code}.nearby", seat=seat, count=count, other=was)
        for partner in better.players:
            count, was = own[better.at(partner)], others[other.at(partner)]
            if partner != seat and count < was and count <= _NEARBY:
                details = {"seat": seat, "partner": partner, "count": count, "other": was}
                yield claim(min(3 + was - count, 6), "position", Aspect.PAWNS, "beats.together", **details)
