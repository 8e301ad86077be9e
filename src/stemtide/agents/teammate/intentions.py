"""What a bot says as a partner's turn begins: what it means to do next, and what it needs of them.

It looks two turns ahead, without the draws between them. A meeting is offered if the two turns with it are
about as good as the best two without.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from stemtide.agents.explain.reasons import team
from stemtide.agents.explain.trace import View
from stemtide.agents.search.node import Node
from stemtide.agents.teammate.search import BoundSearch, deed_in_words, wins
from stemtide.agents.teammate.wishes import (
    ERRANDS,
    INTENDED,
    OFFERED,
    Kind,
    Statement,
    Wish,
    next_turn_of,
    sentence,
)
from stemtide.core.bits import bit
from stemtide.core.names import SEATS
from stemtide.core.state import BaseState

_MOST_MEETINGS = 3
_MOST_LACKING = 3
# How much worse the two turns may look. A partner expects to hear of the last card that a goal needs.
_WORTH_A_MEETING, _WORTH_THE_LAST_CARD = 0.005, 0.02
_URGENT = 30  # a deed's weight


def intend(view: View, level: str, wishes: Sequence[Wish], is_next: bool) -> list[Statement]:
    """Only the bot that `is_next` says where it will go, since the board will have changed for the others."""
    return _Outlook(view, "novice" if level == "novice" else "expert", wishes).statements(is_next=is_next)


class _Outlook:
    def __init__(self, view: View, level: str, wishes: Sequence[Wish]) -> None:
        self._search = search = BoundSearch(view, level, 0)
        self._players, self._teamwork = team(view), search.teamwork
        self._bot, self._partner = view["seat"], SEATS.id(search.now.current)
        self._turn = next_turn_of(search.now, search.seat, len(self._players))
        self._own = [each for each in wishes if each.seat == self._bot]
        self._is_partner_asked = any(
            self._partner == (each.partner if each.kind in ("give", "take") else each.seat) for each in wishes
        )
        # No plan may count on a card that is only this determinization's guess.
        seen = self._players[self._partner]["hand"] + [self._players[self._partner].get("stored")]
        guessed = [card for card in search.rules.hand(search.now, search.now.current) if card not in seen]
        self._limits = [Wish(self._partner, "keep", card, OFFERED) for card in guessed]

    def statements(self, *, is_next: bool) -> list[Statement]:
        theirs = self._partners_turn([])
        if theirs is None or theirs.state.is_over():
            return []
        mine = self._own_turn(theirs.state, [])
        if mine is None:
            return []
        if not self._is_partner_asked and (offer := self._offer(theirs, mine)):
            return [offer]
        is_bound = any(each.kind in ERRANDS for each in self._own)
        said = [] if is_bound else self._intention(mine, is_next=is_next)
        return said if self._is_partner_asked else [*said, *islice(self._requests(theirs), 1)]

    def _partners_turn(self, wishes: list[Wish]) -> Node | None:
        search = self._search
        search.plan_for(bit(search.now.current))
        return search.best(search.now, [*self._limits, *wishes], sampled=False)

    def _own_turn(self, after: BaseState, wishes: list[Wish]) -> Node | None:
        return self._search.best(self._own_start(after), [*self._own, *wishes], sampled=False)

    def _own_start(self, state: BaseState) -> BaseState:
        self._search.plan_for(bit(self._search.seat))
        return self._search.turn_of(state, self._search.seat)

    def _is_possible(self, wish: Wish) -> bool:
        """Whether the bot can do it if the partner does nothing but come to a meeting."""
        state = self._own_start(self._search.now).copy()
        if wish.partner and wish.place:
            self._teamwork.put_pawn(state, SEATS.find(wish.partner), wish.place)
        return self._search.can_meet([*self._own, wish], state)

    def _intention(self, mine: Node, *, is_next: bool) -> list[Statement]:
        """From its best plan after the partner's best, or if that relies on them, from its best alone."""
        for end in mine, self._own_turn(self._search.now, []):
            for deed in self._search.deeds(end) if end else []:
                wish = Wish(self._bot, deed.kind, deed.value, INTENDED, self._turn, deed.place)
                is_told = deed.kind == "goal" or (deed.kind == "clear" and is_next)
                if is_told and self._is_possible(wish):
                    return [Statement(wish, [deed_in_words("intends", deed)])]
        return []

    def _offer(self, theirs: Node, mine: Node) -> Statement | None:
        search = self._search
        for wish in self._planned_meetings(theirs, mine):
            if self._is_possible(wish):
                return self._offer_in_words(wish)
        if wins(mine):
            return None
        best, least = None, search.value(mine)
        for wish in islice(filter(self._is_possible, self._meetings()), _MOST_MEETINGS):
            giver = self._bot if wish.kind == "give" else self._partner
            coming = Wish(self._partner, "meet", wish.place or "", OFFERED, search.now.turn, wish.place)
            came = self._partners_turn([coming, Wish(giver, "keep", wish.value, OFFERED)])
            met = came and not came.state.is_over() and self._own_turn(came.state, [wish])
            is_last = self._teamwork.lacking(self._taker(wish), self._teamwork.suit_of(wish.value) or "") == 1
            worth = search.value(met) + (_WORTH_THE_LAST_CARD if is_last else _WORTH_A_MEETING) if met else 0
            if worth > least:
                best, least = wish, worth
        return best and self._offer_in_words(best)

    def _planned_meetings(self, theirs: Node, mine: Node) -> Iterator[Wish]:
        """The hand-overs between the two that their best plans hold anyway."""
        for deed in self._search.deeds(theirs):
            if deed.partner == self._bot:
                yield self._meeting("take" if deed.kind == "give" else "give", deed.value, deed.place)
        for deed in self._search.deeds(mine):
            if deed.partner == self._partner:
                yield self._meeting(deed.kind, deed.value, deed.place)

    def _meeting(self, kind: Kind, card: str, place: str) -> Wish:
        return Wish(self._bot, kind, card, OFFERED, self._turn, place, self._partner)

    def _meetings(self) -> list[Wish]:
        """Each hand-over towards whoever is nearer a goal. The nearest goal and shortest way go first."""
        teamwork, found = self._teamwork, {}
        bot, partner = self._players[self._bot], self._players[self._partner]
        collected = [each.value for each in self._own if each.kind == "collect"]
        for giver, taker in (bot, partner), (partner, bot):
            kind: Kind = "give" if giver is bot else "take"
            for card in giver["hand"]:
                suit = teamwork.suit_of(card)
                if suit is None or suit not in teamwork.open_suits(self._search.now):
                    continue
                lacks = teamwork.lacking(taker, suit)
                is_wanted = lacks <= min(_MOST_LACKING, teamwork.lacking(giver, suit))
                if lacks > 0 and (is_wanted or (kind == "take" and suit in collected)):
                    for place in teamwork.meeting_places(giver, taker, card):
                        way = sum(teamwork.roads.distance(each["at"], [place]) for each in (bot, partner))
                        found[self._meeting(kind, card, place)] = lacks, way
        return sorted(found, key=found.__getitem__)

    def _taker(self, wish: Wish) -> View:
        taker: View = self._players[self._partner if wish.kind == "give" else self._bot]
        return taker

    def _offer_in_words(self, wish: Wish) -> Statement:
        suit = self._teamwork.suit_of(wish.value) or ""
        taker = self._taker(wish)
        count = self._teamwork.held(taker, suit) + 1
        is_counted = len(taker["hand"]) == taker["hand_size"] and 1 < count <= self._teamwork.price(
            taker, suit
        )
        stays = self._players[self._partner]["at"] == wish.place
        code = ".".join(["offers", wish.kind, *["stay"] * stays, *["nth"] * is_counted])
        says = sentence(code, place=wish.place, card=wish.value, suit=suit, nth=f"nth-{count}")
        return Statement(wish, [says])

    def _requests(self, theirs: Node) -> Iterator[Statement]:
        teamwork, now = self._teamwork, self._search.now
        bot, partner = self._players[self._bot], self._players[self._partner]
        for deed in self._search.deeds(theirs):
            if deed.kind == "clear" and deed.weight >= _URGENT:
                errand = Wish(self._bot, "clear", deed.value, INTENDED, self._turn, deed.place)
                if not self._is_possible(errand):
                    wish = errand._replace(seat=self._partner, turn=now.turn)
                    yield Statement(wish, [sentence("requests.clear", value=deed.value)])
        for suit in teamwork.open_suits(now):
            cards = [card for card in partner["hand"] if teamwork.suit_of(card) == suit]
            if len(cards) == 1 and teamwork.lacking(bot, suit) == 1:
                nth = f"nth-{teamwork.price(bot, suit)}"
                wish = Wish(self._partner, "keep", cards[0], INTENDED, now.turn)
                yield Statement(wish, [sentence("requests.keep", card=cards[0], suit=suit, nth=nth)])
