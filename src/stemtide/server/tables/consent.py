"""A person is asked before somebody else moves their pawn, gives or takes a card, or sees their hand.

A bot also asks before it plays a card of its own in a person's turn.
"""

import secrets
from collections.abc import Collection
from contextlib import suppress
from itertools import takewhile

from stemtide.agents.explain.steps import describe
from stemtide.core.chance import Seed
from stemtide.core.names import SEATS
from stemtide.core.verbs import Consent
from stemtide.messages.errors import IllegalMove
from stemtide.schema import Step
from stemtide.server.errors import REFUSALS, TableError
from stemtide.server.protocol.tables import Ask, Outcome, Reason, Thought
from stemtide.server.tables import hidden_hands, moves, standing, windows
from stemtide.server.tables.config import Member
from stemtide.server.tables.move_details import MoveDetails, Trials, details_of, parse_line
from stemtide.server.tables.pending import Request
from stemtide.server.tables.table import Table, now


def asks_for(
    table: Table, lines: list[str], willing: Collection[str | None] = (), asker: str | None = None
) -> list[Ask]:
    """Who must consent. Only the lines' text is read, so nothing leaks. `willing` members have agreed.

    The `asker` is a seat that plays the lines of another.
    """
    if holder := hidden_hands.holder_asked(lines):
        is_asked = _is_another_persons(table, holder, moves.seat_in(lines[0]), willing)
        return [Ask(seat=holder, kind="see")] if is_asked else []
    asks = []
    for line in lines:
        try:
            details = parse_line(table.game.match.rules, line)
        except IllegalMove:
            break  # playing it gives the reason
        # A hidden card is a secret, whatever the table has agreed about pawns and open cards.
        if table.config.settings.consent or hidden_hands.unseen_holder(table.game, details):
            asks += _asks_of(table, details, willing, asker or details.seat)
    return asks


def _is_another_persons(table: Table, seat: str, asker: str, willing: Collection[str | None]) -> bool:
    seats = table.config.seats
    is_teammate = seat in seats and seat not in table.game.opponents
    return is_teammate and seats[seat].member not in (None, seats[asker].member, *willing)


def _asks_of(table: Table, details: MoveDetails, willing: Collection[str | None], asker: str) -> list[Ask]:
    wanted = [_ask(details, seat, kind) for seat, kind in details.consents]
    if asker != details.seat and any(ask.kind == "other" and ask.card for ask in wanted):
        # A swap also takes a card from the seat that plays it, and only the swapping card is lent.
        wanted.append(Ask(seat=details.seat, kind="take", card=details.cards[0]))
    asks = [
        ask
        for ask in wanted
        if _is_another_persons(table, ask.seat, asker, willing) and not standing.allows(table, ask, asker)
    ]
    acting = table.game.acting
    is_unasked = _is_bots_card(table, details) and all(ask.seat != acting for ask in asks)
    if is_unasked and _is_another_persons(table, acting, details.seat, willing):
        asks.append(Ask(seat=acting, kind="play", card=details.verb.name))
    return asks


def _ask(details: MoveDetails, seat: str, kind: Consent) -> Ask:
    """A swap is of the kind `other`, and names last the card that it takes."""
    to = details.places[-1] if details.places and kind == "move" else None
    card = details.cards[-1 if kind == "other" else 0] if details.cards and kind != "move" else None
    return Ask(seat=seat, kind=kind, to=to, card=card)


def _is_bots_card(table: Table, details: MoveDetails) -> bool:
    settings, match, seat = table.config.settings, table.game.match, table.config.seats.get(details.seat)
    if not (seat and seat.bot and settings.consent and settings.ask_events):
        return False
    if table.is_over_days and windows.is_open(table) and not windows.turn_is_unended(table):
        return False  # the player has ended their turn, and would have to come back for this
    return details.verb.name in match.rules.playable_cards(match.state, SEATS.find(details.seat))


def _spends(table: Table, seat: str, lines: list[str]) -> list[str]:
    """The cards that the lines would use up. They are tried on a determinization, so no secret stops them."""
    if hidden_hands.holder_asked(lines):
        return []
    number = SEATS.find(seat)
    match = table.game.match.sample(number, Seed(0))
    spent: list[str] = []
    with suppress(IllegalMove):
        for line in lines:
            details = details_of(match.read(line))
            passed = details.cards if any(kind == "give" for _, kind in details.consents) else ()
            spent += [
                card for card in Trials(match.rules).price(match.state, details)[1] if card not in passed
            ]
            match.play(details.move)
    return spent


def _check_possible(table: Table, lines: list[str]) -> None:
    """Refuse illegal lines before anybody is asked, but without revealing whether an unseen card is held."""
    game = table.game

    def is_visible(line: str) -> bool:
        return hidden_hands.unseen_holder(game, parse_line(game.match.rules, line)) is None

    if game.hands_are_hidden and not hidden_hands.holder_asked(lines):
        if hidden_hands.could_be_taken(game, parse_line(game.match.rules, lines[0])):
            return
        lines = list(takewhile(is_visible, lines)) or lines[:1]
    moves.play_lines(table.copy(), lines)


def _steps(table: Table, seat: str, lines: list[str]) -> list[Step]:
    if hidden_hands.holder_asked(lines):
        return []
    return describe(table.game.view(seat if table.game.hands_are_hidden else None), lines)


def play_or_ask(
    table: Table,
    seat: str,
    lines: list[str],
    thought: Thought | None = None,
    willing: Collection[str | None] = (),
    *,
    lent: bool = False,
) -> None:
    """With `lent`, the seat plays another's line by their standing answer."""
    asks = asks_for(table, lines, willing, seat if lent else None)
    if not asks:
        _play(table, lines, thought, lent=lent)
        return
    _check_possible(table, lines)
    pending, hidden = table.pending, table.game.hands_are_hidden
    if any(each.seat == seat and each.lines == lines for each in pending.requests):
        return
    request = Request(
        id=secrets.token_hex(6),  # a count would tell of the requests that others are not shown
        seat=seat,
        lines=lines,
        asks=asks,
        steps=_steps(table, seat, lines),
        thought=thought,
        closes_at=windows.deadline(table),
        spends=tuple(_spends(table, seat, lines)),
        lent=lent,
    )
    table.pending = pending.but(requests=(*[each for each in pending.requests if each.seat != seat], request))
    if pending.closes_at is not None and not (hidden or pending.refusals or pending.requests):
        table.pending = table.pending.but(closes_at=request.closes_at)  # time to answer, but not for ever


def _play(table: Table, lines: list[str], thought: Thought | None, *, lent: bool) -> None:
    if lent:
        moves.play_lent(table, lines[0])
    else:
        moves.play_lines(table, lines, thought)


def _has_lost_loan(table: Table, request: Request) -> bool:
    """Whether its line was lent, but the holder has thought again or the asker's turn is over."""
    if not request.lent:
        return False
    details = parse_line(table.game.match.rules, request.lines[0])
    is_lent = details.verb.name in standing.lent_verbs(table, details.seat)
    return not is_lent or request.seat != table.game.acting


def spare_programs(table: Table, on_pages: Collection[str]) -> None:
    """A program may not know that a bot asks about its own card, so its silence soon counts as a yes."""
    for request in () if table.is_over_days else table.pending.requests:
        asks = [ask for ask in request.asks if not ask.allowed]
        people = {table.config.seats[ask.seat].member for ask in asks}
        if not request.tacit and all(ask.kind == "play" for ask in asks) and people.isdisjoint(on_pages):
            _replace(table, request.but(tacit=True, closes_at=windows.tacit_deadline()))


def answer(table: Table, member: Member, request_id: str, *, allow: bool) -> None:
    held = table.held_by(member.id)
    request = next((each for each in table.pending.requests if each.id == request_id), None)
    asked = [] if request is None else [ask.seat for ask in request.asks if ask.seat in held]
    if request is None or not (asked or (request.seat in held and not allow)):
        raise TableError(409, "no-request")
    if not allow:
        _turn_down(table, request, "refused" if asked else None)
        if asked and not table.game.hands_are_hidden:
            table.announce("refused", name=member.name, seat=request.seat)
        return
    asks = [ask.but(allowed=True) if ask.seat in held else ask for ask in request.asks]
    if not all(ask.allowed for ask in asks):
        _replace(table, request.but(asks=asks))
        return
    _grant(table, request)


def allow_always(table: Table, member: Member, request_id: str) -> None:
    asks = [ask for each in table.pending.requests if each.id == request_id for ask in each.asks]
    changes = standing.answers_like(table, member, asks)  # now, while the cards are still held
    answer(table, member, request_id, allow=True)
    standing.change(table, member, changes)
    follow_standing(table, member)


def follow_standing(table: Table, member: Member) -> None:
    """After a change of a member's standing answers, apply them to the requests that are waiting."""
    held = table.held_by(member.id)
    for request_id in [each.id for each in table.pending.requests]:
        request = next((each for each in table.pending.requests if each.id == request_id), None)
        if request is None:
            continue  # a request that was granted has ended it
        if _has_lost_loan(table, request):
            _end(table, request, "overtaken")
            continue
        asks = [ask for ask in request.asks if ask.seat in held and not ask.allowed]
        if asks and all(standing.allows(table, ask, request.seat) for ask in asks):
            game, pending = table.game, table.pending
            try:
                answer(table, member, request_id, allow=True)
            except TableError:  # a moment is held for somebody else, so the request stays
                table.game, table.pending = game, pending


def _grant(table: Table, request: Request) -> None:
    _end(table, request, None)
    game, pending = table.game, table.pending
    try:
        _play(table, request.lines, request.thought, lent=request.lent)
    except IllegalMove:  # the card that was asked for unseen is not held
        table.game, table.pending = game, pending
        _turn_down(table, request, "refused")


def recheck(table: Table) -> None:
    """After a move, end the requests that are no longer legal."""
    for request in table.pending.requests:
        if _has_lost_loan(table, request):
            _end(table, request, "overtaken")
            continue
        try:
            _check_possible(table, request.lines)
        except REFUSALS as error:
            if error.code != "table.moment-held":  # that passes
                _end(table, request, "overtaken")
        else:
            _replace(table, request.but(steps=_steps(table, request.seat, request.lines)))


def end_requests_of(table: Table, seats: list[str]) -> None:
    """End the requests that these seats have made, would move in or must answer."""
    for request in table.pending.requests:
        involved = [request.seat, *map(moves.seat_in, request.lines), *[ask.seat for ask in request.asks]]
        if any(seat in seats for seat in involved):
            _end(table, request, "overtaken")


def _replace(table: Table, request: Request) -> None:
    requests = [request if each.id == request.id else each for each in table.pending.requests]
    table.pending = table.pending.but(requests=tuple(requests))


def _end(table: Table, request: Request, reason: Reason | None) -> None:
    """Remove a request, and record the reason for its asker if there is one."""
    pending = table.pending
    outcomes = [each for each in pending.outcomes if each.seat != request.seat]
    if reason is not None:
        outcomes.append(Outcome(request=request.id, seat=request.seat, reason=reason))
    requests = tuple(each for each in pending.requests if each.id != request.id)
    table.pending = pending.but(requests=requests, outcomes=tuple(outcomes))


def _turn_down(table: Table, request: Request, reason: Reason | None) -> None:
    _end(table, request, reason)
    refused = table.pending.refused
    if table.config.seats[request.seat].bot is not None:
        refused = tuple(dict.fromkeys([*refused, *_lines_like(table, request)]))
    table.pending = table.pending.but(refused=refused, refusals=table.pending.refusals + 1)


def _lines_like(table: Table, request: Request) -> list[str]:
    """The lines that would ask the same seats for the same kind of consent as a refused request."""
    if holder := hidden_hands.holder_asked(request.lines):
        return request.lines + hidden_hands.every_take(table.game, request.seat, holder)
    refused = set(map(_subject, request.asks))
    return request.lines + [
        details.line
        for details in map(details_of, table.game.match.legal_moves(1 << SEATS.find(request.seat)))
        if any(_subject(ask) in refused for ask in _asks_of(table, details, (), request.seat))
    ]


def _subject(ask: Ask) -> tuple[str, str, str | None]:
    return ask.seat, ask.kind, ask.card if ask.kind == "play" else None


def expire(table: Table) -> None:
    """End whatever has waited past its time."""
    for request in table.pending.requests:
        if request.closes_at is None or request.closes_at > now():
            continue
        if request.tacit:
            try:
                _grant(table, request)
            except TableError:  # a moment is held for somebody else
                _turn_down(table, request, "overtaken")
        else:
            _turn_down(table, request, "unanswered")
            if not table.game.hands_are_hidden:
                table.announce("unanswered", seat=request.seat)
    if table.pending.closes_at is not None and table.pending.closes_at <= now():
        for seat in windows.awaited_people(table):
            windows.decline(table, seat)
        moves.settle(table)


def unanswered(table: Table, *, openly: bool = True) -> list[str]:
    """The seats that are being asked, or `openly` those of which everybody may know it."""
    if openly and table.game.hands_are_hidden and table.config.online:
        return []
    return [ask.seat for request in table.pending.requests for ask in request.asks if not ask.allowed]
