"""The state of one table. A command changes a copy, which takes the table's place once it is stored."""

import time
from dataclasses import dataclass, field
from typing import Any

from stemtide.core.match import Deal
from stemtide.core.names import SEATS
from stemtide.messages.catalogue import text
from stemtide.server.errors import TableError
from stemtide.server.limits import CHAT_KEPT
from stemtide.server.players.presence import Presence
from stemtide.server.protocol.tables import ChatEntry, Kind, Phase
from stemtide.server.tables.config import Member, Seat, TableConfig
from stemtide.server.tables.conversation import SILENCE, Conversation
from stemtide.server.tables.game import TableGame
from stemtide.server.tables.pending import NOTHING_PENDING, PendingState
from stemtide.server.tables.traces import NO_TRACES, Traces


def now() -> int:
    """Milliseconds since 1970."""
    return int(time.time() * 1000)


@dataclass(slots=True)
class Table:
    """In the lobby `game` is a deal that nobody is shown: it holds the options, the seats and the seed."""

    id: str
    config: TableConfig
    game: TableGame
    updated: str = ""
    pending: PendingState = NOTHING_PENDING
    chat: tuple[ChatEntry, ...] = ()
    presence: Presence = field(default_factory=Presence)
    overdue: tuple[str, ...] = ()  # seats that have been waited for too long
    talk: Conversation = SILENCE
    traces: Traces = NO_TRACES

    def copy(self) -> "Table":
        return Table(
            self.id,
            self.config,
            self.game,
            self.updated,
            self.pending,
            self.chat,
            self.presence,
            self.overdue,
            self.talk,
            self.traces,
        )

    @property
    def game_id(self) -> str:
        return self.game.match.rules.name

    @property
    def phase(self) -> Phase:
        return "lobby" if not self.config.dealt else "over" if self.game.over else "playing"

    @property
    def kind(self) -> Kind:
        return self.config.source or ("chosen" if self.config.known else "fresh")

    @property
    def admits_others(self) -> bool:
        """A followed game is played at one screen, but whoever has its link may watch."""
        return self.config.online or self.game.is_followed

    @property
    def is_over_days(self) -> bool:
        """Whether its people take their turns when they have time, so that no short clock may decide."""
        return self.config.settings.pace == "days"

    @property
    def is_sealed(self) -> bool:
        """Whether it plays in a contest that is still open. Only its team may then know anything of it."""
        return self.config.contest is not None and self.config.contest.open

    @property
    def is_revealed(self) -> bool:
        """Whether its members may know all of it: the seed, the record and the hidden entries of the log."""
        return self.phase == "over" and not self.is_sealed

    @property
    def seed(self) -> str:
        """Secret until the table `is_revealed`."""
        return str(self.game.match.state.seed.value)

    @property
    def host(self) -> Member:
        return self.config.members[self.config.host]

    @property
    def owner(self) -> str:
        """The member who opened the table. Only they can delete it, and they are its host while here."""
        return self.config.owner or self.config.host

    def make_host(self, member: str) -> None:
        self.config = self.config.but(host=member, owner=self.owner)
        self.announce("host", name=self.host.name)

    def check_host(self, member: Member) -> None:
        if member.id != self.config.host:
            raise TableError(403, "host-only")

    def options(self) -> dict[str, Any]:
        origin = self.game.match.origin
        given = origin.setup.to_json() if isinstance(origin, Deal) else self.game.view(None)["options"]
        return {key: value for key, value in given.items() if key != "roles"}

    def members(self) -> list[Member]:
        return [member for member in self.config.members.values() if not member.gone]

    def find_member(self, player_id: str) -> Member | None:
        return self.config.by_player.get(player_id)

    def member(self, player_id: str) -> Member:
        member = self.find_member(player_id)
        if member is not None:
            return member
        if not self.admits_others:
            raise TableError(404, "not-found")
        raise TableError(
            403,
            "not-joined",
            game=self.game_id,
            host=self.host.name,
            phase=self.phase,
            locked=self.config.settings.locked,
            **({} if self.config.online else {"followed": True}),
        )

    def member_by_id(self, member_id: str) -> Member:
        member = self.config.members.get(member_id)
        if member is None or member.gone:
            raise TableError(409, "no-member")
        return member

    def seat_named(self, name: str) -> str:
        return SEATS.id(self.game.match.seat(name))

    def held_by(self, member: str | None) -> list[str]:
        return self.config.seats_by_member.get(member, [])

    def seats_of_player(self, seat: str) -> list[str]:
        """Every seat of whoever plays this one. A bot has one only."""
        return self.held_by(self.config.seats[seat].member) or [seat]

    def own_seat(self, member: Member, name: str) -> str:
        seat = self.seat_named(name)
        if self.config.seats[seat].member != member.id:
            raise TableError(403, "not-your-seat", seat=seat)
        return seat

    def may_move(self, member: Member, viewer: str | None) -> list[str]:
        """The seats for which a member can move now: those on the viewer's side, one side at a time."""
        sides, seats = self.game.sides, self.held_by(member.id)
        if viewer is None or self.game.secrets:
            seats = [seat for seat in seats if viewer and sides[seat] == sides[viewer]]
        return seats + self.bots_sharing_price() if self.game.decider in seats else seats

    def bots_sharing_price(self) -> list[str]:
        """The bots that can pay part of a price that the team owes. Whoever decides may move for them."""
        game = self.game
        if game.match.state.waiting() != "price":
            return []
        bots = [name for name, seat in self.config.seats.items() if seat.bot and name != game.decider]
        return [name for name in bots if game.match.legal_moves(1 << SEATS.find(name))]

    def viewer(self, member: Member, asked: str | None) -> str | None:
        """The seat that a member is shown, or None for a watcher."""
        seats = self.held_by(member.id) if asked is None else self.may_move(member, asked)
        if self.config.dealt and self.game.decider in seats:
            return self.game.decider
        return asked or next(iter(seats), None)

    def check_playing(self) -> None:
        if not self.config.dealt:
            raise TableError(409, "not-dealt")

    def put_member(self, member: Member) -> None:
        self.config = self.config.but(members={**self.config.members, member.id: member})

    def put_seat(self, name: str, seat: Seat) -> None:
        self.config = self.config.but(seats={**self.config.seats, name: seat})

    def write(self, words: str, **rest: Any) -> None:
        entry = ChatEntry(n=self.chat[-1].n + 1 if self.chat else 1, at=now(), text=words, **rest)
        self.chat = (*self.chat[1 - CHAT_KEPT :], entry)

    def announce(self, code: str, **details: Any) -> None:
        if self.config.online:
            key = f"announce.{code}"
            self.write(text(key, details), code=key, details=details)
