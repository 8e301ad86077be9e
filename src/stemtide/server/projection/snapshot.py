"""Builds a snapshot: the table as one member may know it."""

import hashlib
from collections.abc import Mapping

from stemtide.core.flow import CONTINUE
from stemtide.core.names import SEATS
from stemtide.schema import LogEntry, Message
from stemtide.server.errors import TableError
from stemtide.server.projection.talk import Remarks, chat_for, talk_for
from stemtide.server.projection.view_cache import ViewCache
from stemtide.server.protocol import tables as protocol
from stemtide.server.protocol.moves import Move
from stemtide.server.protocol.tables import ConfigFields, ConsentRequest, Handover, Json, Snapshot, Waiting
from stemtide.server.tables import borrowing, consent, handover, notes, standing, talk, windows
from stemtide.server.tables.config import Member
from stemtide.server.tables.game import TableGame, log_for
from stemtide.server.tables.move_details import FREE, details_of
from stemtide.server.tables.table import Table, now


class Projection:
    """Makes the snapshots of one table. The parts that members share are computed once for each change."""

    def __init__(self) -> None:
        self._views = ViewCache()
        self._remarks = Remarks()
        self._table: Table | None = None
        self.config: ConfigFields
        self._handovers: dict[str, dict[str, Handover]] = {}  # by member
        self._awaited: list[str] = []
        self._held_for: str | None = None
        self._waiting: Waiting
        self._patches: dict[int, Json] = {}  # of the watcher's view, by the version that they start from

    def snapshot(self, table: Table, member: Member, viewer: str | None, *, for_page: bool) -> Snapshot:
        if table is not self._table:
            self._follow(table)
        pending, seats = table.pending, table.may_move(member, viewer)
        if member.id not in self._handovers:
            self._handovers[member.id] = handover.options_for(table, member)
        in_team = viewer is not None and viewer not in table.game.opponents
        snapshot: Snapshot = {
            **self._views.fields(table, viewer, seats, for_page=for_page),
            "you": member.id,
            "seat": viewer,
            "handover": self._handovers[member.id],
            "waiting": self._waiting,
            "held_for": self._held_for,
            "requests": _requests(table, member, viewer, seats) if pending.requests and in_team else [],
            "outcomes": [each for each in pending.outcomes if each.seat in seats] if pending.outcomes else [],
            "proposals": list(pending.proposals) if in_team else [],
            "standing": standing.of_member(table, member.id),
            "notes": notes.notes_for(table, viewer),
            "talk": talk_for(table, viewer),
            "remarks": self._remarks.of(table, viewer),
        }
        if lent := standing.lent_to(table, member):
            offered = self._views.fields(table, viewer, list(lent), for_page=False)["moves"]
            snapshot["moves"] = snapshot["moves"] + [m for m in offered if m["verb"] in lent[m["seat"]]]
        if pending.lent_moves:
            snapshot["can_undo"] = table.game.can_undo(borrowing.seats_to_undo(table, member, viewer))
        if self._held_for and viewer is not None and windows.must_wait(table, viewer, ""):
            _hold_back(snapshot, table.game.fleeting)
        if self._waiting["window"] and (seat := self._declining_seat(table, member, seats)):
            snapshot["moves"] = [
                details_of(CONTINUE.by(SEATS.find(seat))).described(FREE),
                *snapshot["moves"],
            ]
        return snapshot

    def whole(self, table: Table, snapshot: Snapshot) -> protocol.Table:
        """The table, from the snapshot that was just made of it."""
        log, chat = log_of(table, snapshot["seat"]), chat_for(table, snapshot["seat"])
        return {**self.config, **snapshot, "log": log, "chat": chat, "now": now()}

    def view_patch(self, old: TableGame, new: TableGame, viewer: str | None) -> Json:
        """The keys of a view that have changed. Seats that share their view share this too."""
        if not (old.shares_view(viewer) and new.shares_view(viewer)):
            return differences(old.view(viewer), new.view(viewer))
        if old.version not in self._patches:
            self._patches[old.version] = differences(old.view(None), new.view(None))
        return self._patches[old.version]

    def next_parts(self, table: Table, member: Member, viewer: str | None, line: str) -> list[Move]:
        if viewer is None:
            raise TableError(403, "no-seat")
        (line,) = borrowing.read_lines(table, member, viewer, [line])
        return self._views.next_parts(table.game, viewer, line)

    def _follow(self, table: Table) -> None:
        old, self._table = self._table, table
        if (
            old is None
            or old.config is not table.config
            or (old.presence, old.overdue, old.phase) != (table.presence, table.overdue, table.phase)
        ):
            self.config, self._handovers = _config_fields(table), {}
        self._patches = {}
        self._awaited = windows.awaited(table)
        self._held_for = table.game.fleeting[0] if windows.holding(table) else None
        self._waiting = {
            "seats": list(dict.fromkeys(self._awaited + consent.unanswered(table))),
            "window": windows.is_open(table),
            "closes_at": table.pending.closes_at,
            "overdue": list(table.overdue),
        }

    def _declining_seat(self, table: Table, member: Member, seats: list[str]) -> str | None:
        """The seat for which this member is offered `continue`, if any."""
        held, acting = table.held_by(member.id), table.game.acting
        if not seats or seats[0] in table.game.opponents or not any(seat in held for seat in self._awaited):
            return None
        if acting in held and (acting in seats or acting in self._awaited):
            return acting if acting in seats else None  # a guest at a shared screen hands it back instead
        return seats[0]


def _hold_back(snapshot: Snapshot, fleeting: list[str]) -> None:
    """Leave only the moves that need not wait for a fleeting moment, and give the reason for the others."""
    reasons, reason = (
        dict(snapshot["unavailable"]),
        Message(code="table.moment-held", details={"card": fleeting[0]}),
    )
    for move in snapshot["moves"]:
        if move["verb"] not in fleeting:
            reasons[move["verb"]] = reasons[f"{move['seat']}:{move['verb']}"] = reason
    snapshot["moves"] = [move for move in snapshot["moves"] if move["verb"] in fleeting]
    snapshot["routes"], snapshot["unavailable"] = [], reasons


def _requests(table: Table, member: Member, viewer: str | None, seats: list[str]) -> list[ConsentRequest]:
    """With hidden hands a request is sent only to those concerned, and without any card they cannot see."""
    shown, held = [], table.held_by(member.id)
    for request in table.pending.requests:
        is_open, asks = not table.game.hands_are_hidden or request.seat in seats, request.asks
        spends = list(request.spends)
        if not is_open:
            players = talk.as_heard(table, table.game.view(viewer))["players"]
            visible = {card for player in players for card in player["hand"]}
            if table.config.seats[request.seat].bot:  # which says what it would spend
                visible.update(spends)
            asks = [ask if ask.card in visible else ask.but(card=None) for ask in asks if ask.seat in held]
            spends = [card for card in spends if card in visible]
        if asks:
            shown.append(
                ConsentRequest(
                    id=request.id,
                    seat=request.seat,
                    lines=request.lines if is_open else None,
                    steps=request.steps if is_open else None,
                    asks=asks,
                    spends=spends,
                    thought=request.thought if is_open else None,
                    closes_at=request.closes_at,
                )
            )
    return shown


def _config_fields(table: Table) -> ConfigFields:
    config, over = table.config, table.is_revealed
    return ConfigFields(
        id=table.id,
        game=table.game_id,
        online=config.online,
        phase=table.phase,
        options=table.options(),
        fixed=config.fixed,
        settings=config.settings,
        host=config.host,
        sequel=config.sequel,
        club=config.club,
        members=[
            protocol.Member(
                id=member.id,
                name=member.name,
                present=member.id in table.presence.present,
                ready=member.ready,
                may_take=[seat for seat in config.seats if handover.may_take(table, member, seat)],
            )
            for member in table.members()
        ],
        seats=[
            protocol.Seat(
                seat=name,
                side=table.game.sides[name],
                member=seat.member,
                bot=seat.bot,
                role=seat.role,
                pauses=seat.pauses,
                kept_for=seat.kept_for,
            )
            for name, seat in config.seats.items()
        ],
        # A commitment to the seed. The salt keeps even a small seed from being found by trying.
        deal=protocol.Deal(
            hash=hashlib.sha256(f"{config.salt}:{table.seed}".encode()).hexdigest(),
            known=config.known,
            kind=table.kind,
            seed=table.seed if over else None,
            salt=config.salt if over else None,
        ),
        contest=config.contest,
        secrets=table.game.secrets,
    )


def log_of(table: Table, viewer: str | None) -> list[LogEntry]:
    return log_for(table.game.entries, viewer, over=table.is_revealed) if table.config.dealt else []


def differences(old: Mapping[str, object], new: Mapping[str, object]) -> Json:
    """The entries of `new` that differ from those of `old`, which has the same keys."""
    return {key: value for key, value in new.items() if value is not old[key] and value != old[key]}
