"""One table: what a browser may do there, and what it is told."""

import secrets
from typing import Any

from stemtide._api import games
from stemtide._api.records import notice_of, write_record
from stemtide.core import referee
from stemtide.core.bits import set_of
from stemtide.core.flow import CONTINUE
from stemtide.core.journal import Journal
from stemtide.core.match import Match
from stemtide.core.moves import is_unfinished, seat_of
from stemtide.core.names import SEATS
from stemtide.core.resume import write_result
from stemtide.core.rules import TEAM
from stemtide.messages.errors import IllegalMove, refusal
from stemtide.server.errors import TableError
from stemtide.server.offers import Offers
from stemtide.server.storage import Saved, Seat, Stored


def new_version() -> int:
    """Random, not counted: a count would tell how many unseen moves were made. It fits a JSON number."""
    return secrets.randbits(53)


def summarise(match: Match) -> dict[str, Any]:
    """What the start page lists, from a watcher's view."""
    view = match.rules.view(match.state, match.seat(None))
    facts = {key: view[key] for key in ("game", "options", "turn", "result")}
    return {**facts, "roles": [each["role"] for each in view["players"] if each["role"]], "damaged": False}


class Table:
    """A private copy of a stored table, as one browser has it for the length of one request."""

    def __init__(self, stored: Stored, match: Match, holder: str) -> None:
        self.id = stored.id
        self.match = match
        self.version = stored.saved.version
        self.seats: list[Seat] = list(stored.seats)
        self._marks = list(stored.saved.undo_marks)
        self._held = set_of([SEATS.find(seat.name) for seat in stored.seats if seat.holder == holder])
        self._sides = {name: match.rules.side(match.state, SEATS.find(name)) for name in match.seats()}
        self._secrets = len(set(self._sides.values())) > 1
        self._news = Journal()

    def held_seat(self, name: str) -> int:
        seat = self.match.seat(name)
        if not self._held >> seat & 1:
            raise TableError(403, "not-your-seat", seat=SEATS.id(seat))
        return seat

    def _may_move(self, viewer: int) -> int:
        """A browser that holds several sides still uses them one at a time."""
        own = self._sides[SEATS.id(viewer)]
        return self._held & set_of([SEATS.find(seat) for seat, side in self._sides.items() if side == own])

    def play(self, viewer: int, lines: list[str]) -> None:
        """All the lines or none, unless one of them has revealed something: then the game stays there."""
        match = self.match
        self._marks.append(match.moves_played())
        match.state.journal = self._news
        for played, line in enumerate([self._with_seat(viewer, line) for line in lines]):
            try:
                match.play(self._read_whole(line))
            except IllegalMove:
                if match.undoable >= played:
                    raise
                break  # going back would undo a draw, and the refusal itself could tell of the cards
            if self._news.interrupts():
                break
        self.close_routine_windows()
        match.state.journal = None

    def _read_whole(self, line: str) -> int:
        move = self.match.read(line)
        if is_unfinished(move):
            raise refusal("unfinished")
        return move

    def _with_seat(self, viewer: int, line: str) -> str:
        """The seat is settled before the rules see the line, or their refusal could tell of another hand."""
        name, colon, _ = line.partition(":")
        if not colon:
            return f"{SEATS.id(viewer)}: {line}"
        seat = self.match.seat(name)
        if not self._may_move(viewer) >> seat & 1:
            raise TableError(403, "not-your-seat", seat=SEATS.id(seat))
        return line

    def close_routine_windows(self) -> None:
        match = self.match
        asking = set_of([SEATS.find(seat.name) for seat in self.seats if seat.ask_always])
        while match.rules.is_routine_window(match.state):
            close = CONTINUE.by(match.state.acting_seat())
            # With hidden hands, stopping only for those who can play would tell who can.
            hands_are_hidden = TEAM not in self._sides.values()
            if asking and (hands_are_hidden or set(match.legal_moves(asking)) - {close}):
                return
            match.play(close)

    def can_undo(self, viewer: int) -> bool:
        """Once the game is over its record is on offer, and with it every secret."""
        match = self.match
        if not match.undoable or match.state.is_over():
            return False
        return self._may_move(viewer) >> seat_of(match.last_move()) & 1 == 1

    def undo(self, viewer: int) -> None:
        """Take back the last request, or as much of it as revealed nothing."""
        match = self.match
        if match.state.is_over():
            raise refusal("game-over")
        if self._secrets and not self.can_undo(viewer):
            # One answer for every reason: which one it is would tell of another seat's moves.
            raise TableError(422, "cannot-undo")
        mark = self._marks.pop() if self._marks else match.moves_played()
        match.undo()
        while match.moves_played() > mark and self.can_undo(viewer):
            match.undo()

    def next_version(self) -> Saved:
        self.version = new_version()
        match = self.match
        marks = [mark for mark in self._marks if mark >= match.moves_played() - match.undoable - 1]
        return Saved(self.version, write_record(match), marks, summarise(match))

    def _offers(self, viewer: int, view: dict[str, Any]) -> Offers:
        return Offers(games.imagine(view, 0), self._may_move(viewer))

    def next_parts(self, viewer: int, line: str) -> list[dict[str, Any]]:
        part = self.match.read(self._with_seat(viewer, line))
        if not is_unfinished(part):
            return []
        return self._offers(viewer, self.match.rules.view(self.match.state, viewer)).next_parts(part)

    def reply(self, asked: int | None) -> dict[str, Any]:
        """Everything that the client shows, all of it from one seat's view."""
        match, state = self.match, self.match.state
        decider = referee.decider(state)
        viewer = decider if asked is None or self._may_move(asked) >> decider & 1 else asked
        viewer = self.held_seat(SEATS.id(viewer))
        view = match.rules.view(state, viewer)
        offers = self._offers(viewer, view)
        return {
            "id": self.id,
            "version": self.version,
            "game": match.rules.name,
            "seat": SEATS.id(viewer),
            "deciding": None if state.is_over() else SEATS.id(decider),
            "secrets": self._secrets,
            "seats": [
                {"seat": seat.name, "side": self._sides[seat.name], "ask_always": seat.ask_always}
                for seat in self.seats
            ],
            "view": view,
            # Once the game is over nothing is secret, and the log tells what was hidden too.
            "log": match.story() if state.is_over() else match.log(viewer),
            "fresh": len(self._news.whole_story() if state.is_over() else self._news.seen_by(viewer)),
            "moves": offers.moves(),
            "routes": offers.routes(),
            "unavailable": offers.unavailable(viewer),
            "can_undo": self.can_undo(viewer),
            "result": write_result(state),
            "notice": notice_of(match),
        }
