"""What one seat may know. It is built up from the open facts, never by deleting from a position."""

from typing import Any

from mypy_extensions import i64

from stemtide.core.bits import bit, count
from stemtide.core.moves import seat_of
from stemtide.core.names import SEATS, WATCHER
from stemtide.core.resume import write_result
from stemtide.core.verbs import verb_of
from stemtide.pandemic.actions.share import are_together, may_pass_from
from stemtide.pandemic.cards import HAND_CARDS, INFECTION_CARDS
from stemtide.pandemic.event import Event
from stemtide.pandemic.events.forecast import cards_to_order
from stemtide.pandemic.hazard import is_epidemic
from stemtide.pandemic.position.writing import write_open_facts, write_open_player, write_open_resume
from stemtide.pandemic.state import INFECTION_TRACK, Player, State
from stemtide.pandemic.turn import ACTIONS, CARDS_A_DRAW
from stemtide.pandemic.world import CITIES, EVERY_CITY


def write_view(state: State, seat: i64) -> dict[str, Any]:
    return {
        **write_open_facts(state),
        "seat": None if seat == WATCHER else SEATS.id(seat),
        "turn": state.turn,
        "result": write_result(state),
        "players": [_view_player(state, seat, player) for player in state.players],
        "stations_left": state.stations_left(),
        "infection_rate": state.infection_rate(),
        "infection_track": list(INFECTION_TRACK),
        "player_deck": state.player_deck.size,
        "turns_left": state.player_deck.size // CARDS_A_DRAW,
        "epidemics_left": len([card for card in state.player_deck.top_first() if is_epidemic(card)]),
        "removed_player_cards": HAND_CARDS.ids_in(state.removed_player_cards),
        "infection_deck": state.infection_deck.size,
        "known_layers": [INFECTION_CARDS.ids_of(sorted(layer)) for layer in state.infection_deck.layers()],
        "removed_infection_cards": CITIES.ids_in(state.removed_infection_cards),
        "forecast": INFECTION_CARDS.ids_of(cards_to_order(state)),
        "resume": write_open_resume(state),
    }


def glimpse(state: State, holder: Player) -> i64:
    """The cards that the current player could take from this hidden hand now, if it held them."""
    if not state.options.hidden_hands or not holder.hand or not are_together(state.player(), holder):
        return 0
    return may_pass_from(holder) if state.pending.step is ACTIONS else 0


def _view_player(state: State, seat: i64, player: Player) -> dict[str, Any]:
    checked = glimpse(state, player) if seat == state.acting_seat() else 0
    visible = player.hand
    if state.options.hidden_hands and seat != player.seat:
        visible &= player.shown | checked | _announced(state, player)
    return {
        **write_open_player(player),
        "hand": HAND_CARDS.ids_in(visible),
        "hand_size": count(player.hand),
        "checked": ("every-city" if checked == EVERY_CITY else "own-city") if checked else None,
        "hand_limit": player.role.hand_limit(),
        "cards_to_cure": player.role.cards_to_cure(),
    }


def _announced(state: State, player: Player) -> i64:
    """An event that is being played part by part lies on the table."""
    if not state.part or seat_of(state.part) != player.seat:
        return 0
    verb = verb_of(state.part)
    return bit(verb.card) if isinstance(verb, Event) else 0
