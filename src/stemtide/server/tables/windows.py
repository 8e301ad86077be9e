"""Whom a table waits for, and when it closes an event window.

Besides the rules' windows, a table holds a fleeting moment: one in which a card can be played only as the
very next move (`Rules.fleeting_cards`). Otherwise the player in turn could end it before its holder reacts.
"""

from collections.abc import Collection

from stemtide.core.flow import CONTINUE
from stemtide.core.names import SEATS
from stemtide.core.verbs import verb_of
from stemtide.server.protocol.tables import Pauses
from stemtide.server.tables import standing
from stemtide.server.tables.game import TableGame
from stemtide.server.tables.table import Table, now

TACIT_SECONDS: float = 5


def turn_is_unended(table: Table) -> bool:
    """Whether the current player has yet to say that the cards may be drawn."""
    game = table.game
    return game.match.state.waiting() == "before-draw" and game.acting not in table.pending.declined


def turn_is_ended(table: Table) -> bool:
    """Whether the current player has said so, and the cards have yet to be drawn."""
    game = table.game
    is_later_window = game.closing_move is not None and game.match.state.waiting() != "before-draw"
    return game.acting in table.pending.declined and not is_later_window and not game.match.state.actions_left


def _could_play(game: TableGame, seat: str, only: Collection[str] | None = None) -> bool:
    match, number = game.match, SEATS.find(seat)
    if game.hands_are_hidden:
        # Waiting only for those who can play would tell who can.
        return seat not in game.opponents and bool(match.rules.hand(match.state, number))
    verbs = map(verb_of, match.legal_moves(1 << number))
    return any(verb.name in only if only else verb is not CONTINUE and verb.opens_windows for verb in verbs)


def holding(table: Table) -> list[str]:
    """The seats that a fleeting moment is held for. The player in turn needs no pause: they move next."""
    game = table.game
    if not game.fleeting or table.phase != "playing":
        return []
    in_turn = [
        seat for seat in table.seats_of_player(game.acting) if game.sides[seat] == game.sides[game.acting]
    ]
    return [
        seat
        for seat in table.config.seats
        if seat not in (*in_turn, *table.pending.declined)
        and _could_play(game, seat, game.fleeting)
        and any(standing.card_answer(table, seat, card) in ("ask", "hazard") for card in game.fleeting)
    ]


def must_wait(table: Table, seat: str, verb: str) -> bool:
    """Whether a move would end a fleeting moment that another player has yet to answer."""
    if verb == CONTINUE.name or verb in table.game.fleeting:
        return False
    return any(other not in table.seats_of_player(seat) for other in holding(table))


def is_open(table: Table) -> bool:
    """Whether the table waits in a window, which `continue` declines."""
    return table.config.dealt and (table.game.closing_move is not None or bool(holding(table)))


def awaited(table: Table) -> list[str]:
    """The seats that the table is waiting for."""
    game = table.game
    if table.phase != "playing":
        return []
    held_for = holding(table)
    if game.closing_move is None:
        # At a shared screen the player in turn answers for all, as in any window.
        shares_screen = any(seat in held_for for seat in table.seats_of_player(game.acting))
        return [game.acting, *held_for] if shares_screen else held_for or [standing.decider(table)]
    ending = game.acting if turn_is_unended(table) else None
    return [
        name
        for name in table.config.seats
        if name == ending
        or name in held_for
        or (name not in table.pending.declined and _stops_for(table, name))
    ]


def _stops_for(table: Table, name: str) -> bool:
    """Whether the open window waits for this seat. A bot that stands in ignores its player's choice."""
    game, seat = table.game, table.config.seats[name]
    pauses = "usual" if seat.bot else "always" if game.is_followed and table.pending.resumed else seat.pauses
    return pauses != "never" and any(
        _stops_for_cards(table, pauses, holder, cards)
        for holder, cards in standing.cards_to_stop_for(table, name).items()
        if cards is None or cards
    )


def _stops_for_cards(table: Table, pauses: Pauses, holder: str, cards: set[str] | None) -> bool:
    game = table.game
    if not _could_play(game, holder, cards):
        return False
    if pauses == "always":
        return True
    if game.match.rules.is_routine_window(game.match.state):
        return False
    if pauses == "usual" or table.pending.resumed:
        return True
    timely = game.timely_cards() if cards is None else game.timely_cards() & cards
    return bool(timely) and _could_play(game, holder, timely)


def resume(table: Table) -> None:
    """Keep a game at the window in which it was saved, as long as anybody could play there."""
    if table.phase == "playing" and table.game.closing_move is not None and not awaited(table):
        table.pending = table.pending.but(resumed=True)


def decline(table: Table, seat: str) -> None:
    """Decline the open window for all seats of this seat's player."""
    declined = {*table.pending.declined, *table.seats_of_player(seat)}
    table.pending = table.pending.but(declined=tuple(sorted(declined)))


def close_unwanted(table: Table) -> bool:
    """Close windows for as long as they wait for nobody. `table.game` must be a draft."""
    surprised = False
    while (move := table.game.closing_move) is not None and not awaited(table):
        surprised |= table.game.make(move)
        forget_answers(table)
    return surprised


def forget_answers(table: Table) -> None:
    if table.pending.declined or table.pending.resumed or table.pending.closes_at is not None:
        table.pending = table.pending.but(declined=(), resumed=False, closes_at=None)


def deadline(table: Table) -> int | None:
    seconds = table.config.settings.window_seconds
    return None if seconds is None or table.is_over_days else now() + round(seconds * 1000)


def tacit_deadline() -> int:
    return now() + round(TACIT_SECONDS * 1000)


def awaited_people(table: Table) -> list[str]:
    """The seats that a window's clock runs for. Bots always answer, and one's own turn has no clock."""
    if table.game.closing_move is None or turn_is_unended(table):
        seats = [seat for seat in holding(table) if seat not in table.seats_of_player(table.game.acting)]
    else:
        seats = awaited(table)
    return [seat for seat in seats if table.config.seats[seat].bot is None]


def set_clock(table: Table) -> None:
    closes_at = (table.pending.closes_at or deadline(table)) if awaited_people(table) else None
    if closes_at != table.pending.closes_at:
        table.pending = table.pending.but(closes_at=closes_at)


def restart_clocks(table: Table) -> None:
    """Give everybody their full time again, after a restart or a change of the setting."""
    requests = tuple(
        each.but(closes_at=tacit_deadline())
        if each.tacit and not table.is_over_days
        else each.but(closes_at=deadline(table), tacit=False)
        for each in table.pending.requests
    )
    table.pending = table.pending.but(closes_at=None, requests=requests)
    set_clock(table)
    if table.phase == "playing" and not awaited(table):
        # A stored window can wait for nobody, as after a corrected rule. Its time is up.
        table.pending = table.pending.but(closes_at=now())
