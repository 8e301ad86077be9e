"""Standing answers: what a player allows unasked, which windows they skip, and what they lend.

With hidden hands no answer may depend on a card that the others cannot see. Whom the table waits for, and
how soon a request is answered, would tell of it.
"""

from typing import Any

from stemtide.core.fields import Field
from stemtide.core.flow import TURN_BEGAN
from stemtide.core.moves import seat_of
from stemtide.core.names import SEATS, Names
from stemtide.core.verbs import verb_of
from stemtide.registry import plugin
from stemtide.server.errors import TableError
from stemtide.server.protocol.tables import Ask, CardAnswer, StandingAnswers
from stemtide.server.tables.config import Member
from stemtide.server.tables.table import Table
from stemtide.server.tables.talk import teamwork_of

NO_ANSWERS = StandingAnswers()


def of_member(table: Table, member: str | None) -> StandingAnswers:
    return table.traces.standing.get(member or "", NO_ANSWERS)


def _of_seat(table: Table, seat: str) -> StandingAnswers:
    return of_member(table, table.config.seats[seat].member)


def held_cards(table: Table, seat: str) -> list[str]:
    """The seat's cards that are played for their effect."""
    match = table.game.match
    return match.rules.playable_cards(match.state, SEATS.find(seat))


def change(table: Table, member: Member, changes: dict[str, Any]) -> None:
    if all(seat in table.game.opponents for seat in table.held_by(member.id)):
        raise TableError(403, "not-in-team" if table.held_by(member.id) else "no-seat")
    teamwork = teamwork_of(table)
    if "take" in changes:
        suits = {Field(name, "take").choice(teamwork.suits) for name in changes["take"]}
        changes["take"] = [suit for suit in teamwork.suits.ids if suit in suits]
    if "cards" in changes:
        cards = Names("card", [card for card in teamwork.cards.ids if teamwork.suit_of(card) is None])
        changes["cards"] = {Field(name, "cards").choice(cards): to for name, to in changes["cards"].items()}
    needs_open_hands = changes.get("cards") or changes.get("discard") or changes.get("other_cards") == "lend"
    if needs_open_hands and table.game.hands_are_hidden:
        raise TableError(422, "would-show-hand")
    answers = of_member(table, member.id).but(**changes)
    table.traces = table.traces.but(standing={**table.traces.standing, member.id: answers})


def answers_like(table: Table, member: Member, asks: list[Ask]) -> dict[str, Any]:
    """The changes that allow the like of these asks. A card that is not held was not named to the member."""
    own = [ask for ask in asks if ask.seat in table.held_by(member.id)]
    held = {card for ask in own for card in table.game.visible_cards(ask.seat, ask.seat)}
    suits = [teamwork_of(table).suit_of(ask.card) for ask in own if ask.kind == "take" and ask.card in held]
    changes: dict[str, Any] = {ask.kind: True for ask in own if ask.kind in ("move", "give")}
    return {**changes, "take": [*of_member(table, member.id).take, *filter(None, suits)]}


def allows(table: Table, ask: Ask, asker: str) -> bool:
    """Whether the seat that would be asked has said yes already."""
    answers = _of_seat(table, ask.seat)
    if ask.card is None or ask.kind == "give":
        return (ask.kind == "move" and answers.move) or (ask.kind == "give" and answers.give)
    if ask.card not in table.game.visible_cards(asker, ask.seat):
        return False
    may_take = teamwork_of(table).suit_of(ask.card) in answers.take
    if ask.kind == "take":  # whoever may play a card may as well take it
        return may_take or (asker == table.game.acting and ask.card in _lent_cards(table, ask.seat))
    return ask.kind == "other" and may_take and answers.give  # a swap


def usual_answer(table: Table, seat: str) -> CardAnswer:
    """For a card that its holder has said nothing about."""
    return "hazard" if table.is_over_days and table.config.seats[seat].pauses == "timely" else "ask"


def card_answer(table: Table, seat: str, card: str) -> CardAnswer:
    """The answer that holds now. In their own turn a player is there anyway, and a bot always is."""
    member = table.config.seats[seat].member
    if member is None or member == table.config.seats[table.game.acting].member:
        return "ask"
    answers = _of_seat(table, seat)
    answer = answers.other_cards
    if not table.game.hands_are_hidden:
        answer = answers.cards.get(card, answer)
    if answer == "lend" and not _has_deputy(table, seat):
        return "hazard"
    return answer or usual_answer(table, seat)


def _has_deputy(table: Table, seat: str) -> bool:
    """Whether the player in turn is another person of the team, who sees this seat's hand."""
    game, seats = table.game, table.config.seats
    is_other_person = seats[game.acting].member not in (None, seats[seat].member)
    return is_other_person and game.sides[game.acting] == game.sides[seat]


def cards_to_stop_for(table: Table, seat: str) -> dict[str, set[str] | None]:
    """By holder, the cards for which the open window may wait for this seat. None stands for any."""
    if not table.traces.standing and not table.is_over_days:
        return {seat: None}
    if seat == table.game.acting:
        return {**{holder: _lent_cards(table, holder) for holder in table.config.seats}, seat: None}
    wanted = ("ask", "hazard") if _is_hazardous(table) else ("ask",)
    if table.game.hands_are_hidden:
        return {seat: None} if card_answer(table, seat, "") in wanted else {}
    return {seat: {card for card in held_cards(table, seat) if card_answer(table, seat, card) in wanted}}


def _is_hazardous(table: Table) -> bool:
    """Whether a hazard card has struck in this turn, or the coming draw would end the game."""
    game, state = table.game, table.game.match.state
    if table.pending.resumed:
        return True  # the log does not reach back to the start of the turn
    if state.waiting() == "before-draw":
        return not game.match.rules.turns_left(state)
    hazard = plugin(table.game_id).hazard_entry
    kinds = (entry.game_event.kind for entry in reversed(game.entries))
    return next((kind for kind in kinds if kind in (hazard, TURN_BEGAN.kind)), None) == hazard


def _lent_cards(table: Table, seat: str) -> set[str]:
    return {card for card in held_cards(table, seat) if card_answer(table, seat, card) == "lend"}


def last_lender(table: Table) -> str | None:
    """The seat for which the player in turn has made the last move, if any."""
    played = table.game.moves
    return SEATS.id(seat_of(played[-1])) if len(played) - 1 in table.pending.lent_moves else None


def _lends_decision(table: Table, seat: str) -> bool:
    """Whether the player in turn may answer, for this seat, what the game now asks."""
    waiting = table.game.match.state.waiting()
    if waiting == "order":
        return last_lender(table) == seat and _has_deputy(table, seat)  # it belongs to the lent card
    return waiting in ("discard", "price") and _of_seat(table, seat).discard and _has_deputy(table, seat)


def decider(table: Table) -> str:
    """The seat whose player is to decide."""
    game = table.game
    return game.acting if table.traces.standing and _lends_decision(table, game.decider) else game.decider


def lent_to(table: Table, member: Member) -> dict[str, set[str]]:
    """By seat, the verbs that this member may now play for others."""
    if not table.traces.standing or table.phase != "playing":
        return {}
    if table.config.seats[table.game.acting].member != member.id:
        return {}
    lent = {seat: lent_verbs(table, seat) for seat in table.config.seats}
    return {seat: verbs for seat, verbs in lent.items() if verbs}


def lent_verbs(table: Table, seat: str) -> set[str]:
    return _lent_cards(table, seat) | _lent_answers(table, seat)


def _lent_answers(table: Table, seat: str) -> set[str]:
    if not _lends_decision(table, seat):
        return set()
    match = table.game.match
    verbs = {verb_of(move).name for move in match.legal_moves(1 << SEATS.find(seat))}
    # At the hand limit a seat may also have cards to play, and free moves of its role.
    return verbs & {"discard"} if match.state.waiting() == "discard" else verbs - {*held_cards(table, seat)}
