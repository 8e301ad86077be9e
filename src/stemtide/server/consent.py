"""A person is asked before somebody else moves their pawn, or gives or takes a card."""

import secrets
from collections.abc import Collection
from typing import Any

from stemtide.agents.words.steps import describe
from stemtide.core.names import SEATS
from stemtide.messages.errors import IllegalMove
from stemtide.server import moving, windows
from stemtide.server.errors import TableError
from stemtide.server.facts import Ask, Member, Request, Thought
from stemtide.server.play import BT
from stemtide.server.table import Table, now
from stemtide.server.wording import Wording, meaning, wording

_TAKING = ("take", "request")
_GIVING = ("give", "re-examined-research")


def asks_for(table: Table, lines: list[str], willing: Collection[str | None] = ()) -> list[Ask]:
    """Read from the words alone, so it tells no secret. `willing` are members who have agreed already."""
    asks = []
    for line in lines if table.facts.settings.consent else []:
        try:
            words = meaning(table.play.match.rules, line)
        except IllegalMove:
            break  # playing it gives the reason
        asks += _asks_of(table, words, willing)
    return asks


def _asks_of(table: Table, words: Wording, willing: Collection[str | None]) -> list[Ask]:
    seats, asks = table.facts.seats, []
    for slot, kind, seat in words.args:
        if kind != "seat" or seat not in seats or seat == BT:
            continue
        if seats[seat].member in (None, seats[words.seat].member, *willing):
            continue
        if slot == "pawn":
            asks.append(Ask(seat=seat, kind="move", to=next(reversed(words.places), None)))
        elif words.verb.name in _TAKING:
            asks.append(Ask(seat=seat, kind="take", card=words.cards[0] if words.cards else None))
        elif words.verb.name in _GIVING:
            asks.append(Ask(seat=seat, kind="give", card=words.cards[0] if words.cards else None))
        else:
            asks.append(Ask(seat=seat, kind="other"))
    return asks


def play_or_ask(
    table: Table,
    seat: str,
    lines: list[str],
    thought: Thought | None = None,
    willing: Collection[str | None] = (),
) -> None:
    asks = asks_for(table, lines, willing)
    if not asks:
        moving.play_lines(table, lines, thought)
        return
    moving.play_lines(table.copy(), lines)  # nobody is asked about an illegal move
    moment, hidden = table.moment, table.play.hands_are_hidden
    if any(each.seat == seat and each.lines == lines for each in moment.requests):
        return
    request = Request(
        id=secrets.token_hex(6),  # a count would tell of the requests that others are not shown
        seat=seat,
        lines=lines,
        asks=asks,
        steps=describe(table.play.view(seat if hidden else None), lines),
        thought=thought,
        closes_at=windows.deadline(table),
    )
    table.moment = moment.but(requests=(*[each for each in moment.requests if each.seat != seat], request))
    if moment.closes_at is not None and not (hidden or moment.refusals or moment.requests):
        table.moment = table.moment.but(closes_at=request.closes_at)  # time to answer, but not for ever


def answer(table: Table, member: Member, request_id: str, *, allow: bool) -> None:
    held = table.held_by(member.id)
    request = next((each for each in table.moment.requests if each.id == request_id), None)
    asked = [] if request is None else [ask.seat for ask in request.asks if ask.seat in held]
    if request is None or not (asked or (request.seat in held and not allow)):
        raise TableError(409, "no-request")
    if not allow:
        _turn_down(table, request)
        if asked and not table.play.hands_are_hidden:
            table.announce("refused", name=member.name, seat=request.seat)
        return
    asks = [ask.but(allowed=True) if ask.seat in held else ask for ask in request.asks]
    if all(ask.allowed for ask in asks):
        _drop(table, request)
        moving.play_lines(table, request.lines, request.thought)
    else:
        requests = [each.but(asks=asks) if each is request else each for each in table.moment.requests]
        table.moment = table.moment.but(requests=tuple(requests))


def _drop(table: Table, request: Request) -> None:
    table.moment = table.moment.but(requests=tuple(e for e in table.moment.requests if e.id != request.id))


def _turn_down(table: Table, request: Request) -> None:
    _drop(table, request)
    refused = table.moment.refused
    if table.facts.seats[request.seat].bot is not None:
        refused = tuple(dict.fromkeys([*refused, *request.lines, *_lines_like(table, request)]))
    table.moment = table.moment.but(refused=refused, refusals=table.moment.refusals + 1)


def _lines_like(table: Table, request: Request) -> list[str]:
    """Whoever will not be sent to Paris should not be asked about London next."""
    refused = {(ask.seat, ask.kind) for ask in request.asks}
    return [
        words.line
        for words in map(wording, table.play.match.legal_moves(1 << SEATS.find(request.seat)))
        if any((ask.seat, ask.kind) in refused for ask in _asks_of(table, words, ()))
    ]


def expire(table: Table) -> None:
    """End whatever has waited past its time."""
    for request in table.moment.requests:
        if request.closes_at is not None and request.closes_at <= now():
            _turn_down(table, request)
            if not table.play.hands_are_hidden:
                table.announce("unanswered", seat=request.seat)
    if table.moment.closes_at is not None and table.moment.closes_at <= now():
        for seat in windows.awaited_people(table):
            windows.decline(table, seat)
        moving.settle(table)


def shown_requests(table: Table, member: Member, viewer: str | None) -> list[dict[str, Any]]:
    if viewer is None or viewer == BT:
        return []
    shown, held = [], table.held_by(member.id)
    for request in table.moment.requests:
        whole = request.model_dump()
        if not table.play.hands_are_hidden or request.seat in table.may_move(member, viewer):
            shown.append(whole)
        elif asks := [ask for ask in request.asks if ask.seat in held]:
            in_sight = {card for player in table.play.view(viewer)["players"] for card in player["hand"]}
            veiled = [(ask if ask.card in in_sight else ask.but(card=None)).model_dump() for ask in asks]
            shown.append({**whole, "lines": None, "steps": None, "thought": None, "asks": veiled})
    return shown


def unanswered(table: Table) -> list[str]:
    """The seats that everybody may know are being asked."""
    if table.play.hands_are_hidden and table.facts.online:
        return []
    return [ask.seat for request in table.moment.requests for ask in request.asks if not ask.allowed]
