"""A table's game: the match, its log, what can be undone, and each side's version."""

from collections.abc import Collection
from typing import Any

from stemtide.core import referee
from stemtide.core.flow import CONTINUE
from stemtide.core.journal import Entry, Journal
from stemtide.core.match import Match
from stemtide.core.moves import is_unfinished, seat_of
from stemtide.core.names import SEATS, WATCHER
from stemtide.core.resume import write_result
from stemtide.core.rules import TEAM
from stemtide.core.verbs import verb_of
from stemtide.messages.errors import refusal
from stemtide.registry import plugin
from stemtide.schema import Result
from stemtide.server.errors import TableError
from stemtide.server.limits import MOST_MOVES


def number_of(seat: str | None) -> int:
    return WATCHER if seat is None else SEATS.find(seat)


def log_for(entries: list[Entry], seat: str | None, *, over: bool) -> list[dict[str, Any]]:
    """The entries that a seat may see. Once the game is over, that includes the hidden ones."""
    journal = Journal()
    journal.entries = entries
    return journal.whole_story() if over else journal.seen_by(number_of(seat))


class TableGame:
    """Only a `draft` is changed, and only until it is stored."""

    def __init__(self, match: Match) -> None:
        if match.moves_played() > MOST_MOVES:
            raise TableError(429, "too-many-moves", most=MOST_MOVES)
        self.match = match
        self.is_followed = match.is_followed()
        self.sides = {seat: match.rules.side(match.state, SEATS.find(seat)) for seat in match.seats()}
        self.opponents = [seat for seat in self.sides if seat in match.rules.opponents]
        self.secrets = len(set(self.sides.values())) > 1
        self.hands_are_hidden = TEAM not in self.sides.values()
        self.moves: list[int] = list(match.played)
        # How many moves had been played when each command that can be undone began.
        self.marks: list[int] = []
        self.version = 0
        self.unseen = 0  # changes that only the opponent knows of
        self.kept = 0  # how many moves this draft has in common with the game that it was made from
        self._starts: list[int] = []  # where each move's log entries begin
        self._in_actions: list[bool] = []  # whether each move was made while actions were left
        journal = Journal()
        state = match.origin.begin(journal)
        for move in self.moves:
            self._starts.append(len(journal.entries))
            self._in_actions.append(state.waiting() == "action")
            referee.play(state, move)
        self.entries = journal.entries
        self._shown: dict[str, int] = {}  # the glimpses that hidden hands have granted in this turn
        self._note_state()

    def _note_state(self) -> None:
        state = self.match.state
        self.over = state.is_over()
        self.decider = SEATS.id(referee.decider(state))
        self.acting = SEATS.id(state.current if self.is_followed else state.acting_seat())
        close = CONTINUE.by(state.acting_seat())
        # None unless the game is in a window that can be closed.
        self.closing_move = close if state.pending.step.window and referee.is_legal(state, close) else None
        self.fleeting = [] if state.is_asking() else self.match.rules.fleeting_cards(state)
        self.unshown: dict[str, int] = {}  # what the player in turn may ask to see of each hidden hand
        if self.hands_are_hidden:
            glimpses = zip(self.sides, self.match.rules.glimpses(state), strict=False)
            self.unshown = {seat: cards for seat, cards in glimpses if cards & ~self._shown.get(seat, 0)}
        self._informed = self.match.rules.informed_seats(state)
        self._views: dict[str | None, dict[str, Any]] = {}
        self._timely: set[str] | None = None

    def draft(self) -> "TableGame":
        twin = TableGame.__new__(TableGame)
        twin.__dict__ |= self.__dict__
        twin.match, twin.kept = self.match.copy(), len(self.moves)
        twin.moves, twin.marks = self.moves[:], self.marks[:]
        twin.entries, twin._starts, twin._in_actions = self.entries[:], self._starts[:], self._in_actions[:]
        return twin

    def view(self, seat: str | None) -> dict[str, Any]:
        if seat not in self._views:
            shared = self.shares_view(seat)
            self._views[seat] = {**self.view(None), "seat": seat} if shared else self.view_shown(seat, ())
        return self._views[seat]

    def timely_cards(self) -> set[str]:
        """The cards that could matter in the open window."""
        if self._timely is None:
            self._timely = plugin(self.match.rules.name).timely_cards(self.view(None))
        return self._timely

    def shares_view(self, seat: str | None) -> bool:
        """Whether this is a seat whose view is the watcher's, but for its `seat`."""
        return seat is not None and not self._informed >> SEATS.find(seat) & 1

    def view_shown(self, seat: str | None, willing: Collection[str]) -> dict[str, Any]:
        """The seat's view if the `willing` seats showed it their cards unasked."""
        rules, state = self.match.rules, self.match.state
        view = rules.view(state, number_of(seat))
        if seat == self.acting and (closed := self.unshown.keys() - willing):
            open_to_all = rules.view(state, WATCHER)["players"]
            for number in map(number_of, closed):
                view["players"][number] = open_to_all[number]
        return view

    def visible_cards(self, seat: str, holder: str) -> list[str]:
        players = dict(zip(self.sides, self.view(seat)["players"], strict=False))
        return players[holder]["hand"] if holder in players else []

    def show(self, holder: str) -> None:
        """Let the player in turn see what they could take from this hand."""
        self._shown = {**self._shown, holder: self.unshown[holder]}
        self.version += 1
        self._note_state()

    def shown_hands(self) -> list[str]:
        return [seat for seat in self._shown if seat not in self.unshown]

    def version_for(self, seat: str | None) -> int:
        return self.version + self.unseen if seat in self.opponents else self.version

    def result(self) -> Result | None:
        return write_result(self.match.state)

    def camp(self, seat: str) -> str:
        """Whom a seat plays for: the team, or as an opponent itself."""
        return self.match.rules.camp(seat)

    def read(self, line: str) -> int:
        move = self.match.read(line)
        if is_unfinished(move):
            raise refusal("unfinished")
        return move

    def mark(self) -> None:
        """Note that a command begins here, so that undo can take it back whole."""
        earliest = len(self.moves) - self.match.undoable
        self.marks = [*[mark for mark in self.marks if earliest <= mark < len(self.moves)], len(self.moves)]

    def make(self, move: int) -> bool:
        """Play a move. Returns whether it brought a roll, a surprise or a question, which ends a plan."""
        if len(self.moves) >= MOST_MOVES:
            raise TableError(429, "too-many-moves", most=MOST_MOVES)
        turn, in_actions = self.match.state.turn, self.match.state.waiting() == "action"
        news = self.match.state.journal = Journal()
        try:
            self.match.play(move)
        finally:
            self.match.state.journal = None
        self.moves.append(move)
        self._starts.append(len(self.entries))
        self._in_actions.append(in_actions)
        self.entries += news.entries
        if self.match.state.turn != turn:
            self._shown = {}
        self._note_state()
        return news.interrupts() or self.match.state.is_asking()

    def can_undo(self, seats: list[str]) -> bool:
        """Only a followed game can once it is over, since any other's record then shows every secret."""
        if not self.match.undoable or (self.over and not self.is_followed):
            return False
        mover = SEATS.id(seat_of(self.moves[-1]))
        # Not in an opponent's turn, or losing the chance would tell the team that they have moved.
        return mover in seats and self.camp(mover) == self.camp(self.acting)

    def undo(self, seats: list[str]) -> None:
        """Take back the last command, or as much of it as revealed nothing."""
        if self.over and not self.is_followed:
            raise refusal("game-over")
        if not self.can_undo(seats) and (self.secrets or self.match.undoable):
            # One answer for every reason: which one it is would tell of another seat's moves.
            raise TableError(422, "cannot-undo")
        earlier = [mark for mark in self.marks if mark < len(self.moves)]
        mark = earlier.pop() if earlier else len(self.moves)
        self._take_back()
        while len(self.moves) > mark and self.can_undo(seats):
            self._take_back()
        self.marks = earlier

    def can_reopen(self) -> bool:
        """Whether a followed game has just closed a window, at which somebody holds a card to play."""
        state, rules = self.match.state, self.match.rules
        if not state.is_asking() or not self.moves or verb_of(self.moves[-1]) is not CONTINUE:
            return False
        return any(rules.playable_cards(state, SEATS.find(seat)) for seat in self.sides)

    def reopen(self) -> None:
        if not self.can_reopen():
            raise TableError(422, "cannot-undo")
        self._take_back()

    def entries_before_telling(self) -> list[Entry]:
        """The log up to the players' latest action. What follows is news to the real table."""
        start = len(self.moves)
        while start and not self._in_actions[start - 1]:
            start -= 1
        return self.entries_before(start)

    def entries_before(self, move: int) -> list[Entry]:
        """The log as it was when so many moves had been played."""
        return self.entries[: self._starts[move]] if move < len(self.moves) else self.entries

    def _take_back(self) -> None:
        self.match.undo()
        self.moves.pop()
        self._in_actions.pop()
        del self.entries[self._starts.pop() :]
        self.kept = min(self.kept, len(self.moves))
        self._note_state()

    def count_change(self, before: "TableGame") -> bool:
        """Raise the version of each side that can see the change. Returns whether the team can."""
        others = (seat for seat in (None, *self.sides) if seat not in self.opponents)
        if before.acting in self.opponents and all(self._looks_like(before, seat) for seat in others):
            self.unseen += 1
            return False
        self.version += 1
        return True

    def _looks_like(self, other: "TableGame", seat: str | None) -> bool:
        common = min(len(self.entries), len(other.entries))
        differing = self.entries[common:] + other.entries[common:]
        return self.view(seat) == other.view(seat) and not log_for(differing, seat, over=False)
