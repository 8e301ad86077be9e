"""What each viewer is sent of the game itself, computed once for each version.

Legal actions must depend on nothing that the viewer cannot see. If all seats are on one side, they are read
from the true state, and kept only if no trial move touched a hidden card (`Trials.revealed`). In every other
case they are read from a determinization of the viewer's own view.
"""

from collections.abc import Callable
from typing import TypeVar, cast

from stemtide._api import games
from stemtide._api.records import notice_of
from stemtide.core.moves import is_unfinished
from stemtide.core.names import SEATS
from stemtide.core.rules import TEAM
from stemtide.registry import plugin
from stemtide.schema import Message
from stemtide.server.projection.following import following
from stemtide.server.projection.legal_actions import LegalActions
from stemtide.server.protocol.encoding import pre_encoded
from stemtide.server.protocol.moves import Move
from stemtide.server.protocol.tables import ActionFields, GameFields, LoggedThought, Peril
from stemtide.server.tables import hidden_hands
from stemtide.server.tables.game import TableGame, log_for
from stemtide.server.tables.move_details import parse_line
from stemtide.server.tables.table import Table

T = TypeVar("T")
_NO_ACTIONS = ActionFields(moves=[], routes=[], unavailable={})
_BEFORE_THE_DEAL = GameFields(
    **_NO_ACTIONS,
    perils=[],
    following=None,
    version=0,
    view=None,
    deciding=None,
    can_undo=False,
    thought=None,
    result=None,
    notice=None,
)


class _Side:
    """What the seats of one side share, at one version."""

    def __init__(self, game: TableGame, viewer: str | None) -> None:
        self.version = game.version_for(viewer)
        self.result = game.result()
        self.notice = cast("Message | None", notice_of(game.match))
        self.fields: dict[tuple[object, ...], GameFields] = {}
        self.perils: dict[str | None, list[Peril]] = {}  # by seat, or None for all that share a view
        self.legal: LegalActions | None = None
        self.is_determinized = False  # whether `legal` is of a determinization, rather than the true state


class ViewCache:
    def __init__(self) -> None:
        self._sides: dict[str | None, _Side] = {}
        self._last_perils: tuple[object, list[Peril]] = None, []  # with what they were found from

    def fields(self, table: Table, viewer: str | None, seats: list[str], *, for_page: bool) -> GameFields:
        """`seats` are those that the viewer may move for. Only our page needs routes, reasons and perils."""
        game, key = table.game, (for_page, viewer, *seats)
        if not table.config.dealt:
            return _BEFORE_THE_DEAL | {"version": game.version}
        side = self._side(game, viewer)
        fields = side.fields.get(key)
        if fields is None:
            actions = _NO_ACTIONS
            if viewer is not None:
                actions = _read(side, game, viewer, _describe, viewer, seats, for_page)
                if game.unshown and viewer == game.acting:
                    actions = _with_asking(game, actions)
            fields = side.fields[key] = {
                **actions,
                "version": side.version,
                "view": game.view(viewer),
                "deciding": None if game.over else game.decider,
                "can_undo": game.can_undo(seats),
                "thought": _thought(table, viewer),
                "perils": self._perils(table, side, viewer) if for_page else [],
                "following": following(game, viewer) if for_page else None,
                "result": side.result,
                "notice": side.notice,
            }
        return fields

    def next_parts(self, game: TableGame, viewer: str, line: str) -> list[Move]:
        """The moves that go on from an unfinished line."""
        return _read(self._side(game, viewer), game, viewer, _next_parts, line)

    def _perils(self, table: Table, side: _Side, viewer: str | None) -> list[Peril]:
        game = table.game
        seat = None if game.shares_view(viewer) else viewer
        if seat not in side.perils:
            state = game.match.state.unfollowed() if game.is_followed else game.match.state
            search = plugin(table.game_id).knowledge().worst_case(game.view(seat), state)
            if (basis := search.basis()) != self._last_perils[0]:
                self._last_perils = basis, [cast("Peril", peril._asdict()) for peril in search.perils()]
            side.perils[seat] = self._last_perils[1]
        return side.perils[seat]

    def _side(self, game: TableGame, viewer: str | None) -> _Side:
        name = viewer and game.sides[viewer]
        side = self._sides.get(name)
        if side is None or side.version != game.version_for(viewer):
            side = self._sides[name] = _Side(game, viewer)
        return side


def _read(side: _Side, game: TableGame, viewer: str, describe: Callable[..., T], *arguments: object) -> T:
    """Describe the side's legal actions: from the true state if that is safe, else from a determinization."""
    if side.legal is None and not game.secrets:
        side.legal = LegalActions(game.match)
    if side.legal is not None:
        found = describe(side.legal, *arguments)
        if side.is_determinized or not side.legal.trials.revealed:
            return found
    view = game.view(None if game.sides[viewer] == TEAM else viewer)
    side.legal, side.is_determinized = LegalActions(games.determinize(view, 0)), True
    return describe(side.legal, *arguments)


def _describe(legal: LegalActions, viewer: str, seats: list[str], for_page: bool) -> ActionFields:
    routes = legal.routes(seats) if for_page else []
    unavailable = legal.unavailable(viewer, seats, routes) if for_page else {}
    return {"moves": legal.moves(seats), "routes": routes and pre_encoded(routes), "unavailable": unavailable}


def _next_parts(legal: LegalActions, line: str) -> list[Move]:
    part = legal.match.read(line)
    return legal.next_parts(part) if is_unfinished(part) else []


def _with_asking(game: TableGame, actions: ActionFields) -> ActionFields:
    """Offer to ask to see a hand, in place of taking the cards that the determinization guessed there."""
    rules, seat = game.match.rules, game.acting
    moves = [
        move
        for move in actions["moves"]
        if not hidden_hands.unseen_holder(game, parse_line(rules, move["text"]))
    ]
    barred = {verb.name for verb in hidden_hands.taking_verbs(game)} - {move["verb"] for move in moves}
    barred &= {*rules.buttons(game.match.state, SEATS.find(seat))}
    reasons = dict.fromkeys(sorted(barred), Message(code="refusal.ask-to-see", details={}))
    moves += [hidden_hands.ask_move(seat, holder) for holder in game.unshown]
    return {"moves": moves, "routes": actions["routes"], "unavailable": actions["unavailable"] | reasons}


def _thought(table: Table, viewer: str | None) -> LoggedThought | None:
    pending, game = table.pending, table.game
    if pending.thought is None:
        return None
    log = log_for(game.entries[: pending.thought_from], viewer, over=table.is_revealed)
    return LoggedThought(**pending.thought.model_dump(), log=len(log))
