"""The commands that change a table. Each is a body, over HTTP or on a socket, and what it does to a draft."""

from typing import Annotated, ClassVar

from pydantic import Field, PrivateAttr

from stemtide.agents.teammate.wishes import Reply
from stemtide.core.fields import Field as Input
from stemtide.schema import Options
from stemtide.server.errors import TableError
from stemtide.server.limits import LONGEST_NOTE, MOST_LINES
from stemtide.server.players.names import plain
from stemtide.server.protocol.tables import Body, Level, Name, Pauses, SettingsChange, StandingAnswers, Word
from stemtide.server.tables import (
    borrowing,
    consent,
    handover,
    moves,
    nods,
    notes,
    promises,
    proposals,
    seating,
    setup,
    standing,
    talk,
    visits,
)
from stemtide.server.tables.config import Member
from stemtide.server.tables.conversation import Promise
from stemtide.server.tables.table import Table

Lines = Annotated[list[Annotated[str, Field(max_length=500)]], Field(max_length=MOST_LINES)]


class Preview(Body):
    seat: Word | None = None
    lines: Lines = Field(default=[])


class Command(Body):
    seat: Annotated[Word | None, Field(description="The seat of yours that you act and look from")] = None
    is_talk: ClassVar[bool] = False  # whether it counts towards the limit on talk

    def run(self, table: Table, player_id: str) -> None:
        self.apply(table, *self.sender(table, player_id))

    def sender(self, table: Table, player_id: str) -> tuple[Member, str | None]:
        member = table.member(player_id)
        asked = None if self.seat is None else table.own_seat(member, self.seat)
        return member, asked or table.viewer(member, None)

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        raise NotImplementedError


class Consulting(Command):
    """A command to which a bot may have to reply. The reply is worked out first, outside the table's lock."""

    is_talk = True
    _reply: Reply | None = PrivateAttr(default=None)

    def question(self, table: Table, member: Member, seat: str | None) -> promises.Question | None:
        raise NotImplementedError

    def hear(self, reply: Reply) -> None:
        self._reply = reply

    def reply(self) -> Reply:
        if self._reply is None:  # a bot has taken the seat meanwhile
            raise TableError(409, "stale")
        return self._reply


class Join(Command):
    """Become a member, change your name, or use a personal link's key.

    A name must not be blank or look like another's. A key moves its member, with their seats, to your token.
    At a full table, a watcher who has gone makes room. Each seat that a new member takes starts with
    their `pauses`.

    With `spoil` false, joining is refused if it would spoil a first try of a shared deal. The answer is 409
    `table.spoils-theirs` for this table's, `table.spoils-yours` for yours elsewhere, or `table.spoils-both`.
    It is `table.spoils-later` if you would see the cards of a shared deal for the first time.
    """

    name: Name | None = None
    key: Word | None = None
    spoil: bool = True
    pauses: Pauses = "usual"
    is_talk = True

    def run(self, table: Table, player_id: str) -> None:
        if self.key is None:
            seating.join(table, player_id, self.name, self.pauses)
        else:
            seating.use_key(table, player_id, self.key)


class GiveSeat(Command):
    """Give the `target` seat to a member or a bot, or with neither, empty it.

    Anyone can take an empty seat, give up their own, or take it back from a bot that stands in. The host can
    give away any seat in the lobby, and later one that is a bot's, an absent member's or overdue. Other
    players can put a bot in an overdue seat, or while the host is absent in an empty or absent one. A seat
    with secrets goes to another member only from its player, or after ten minutes of their absence; before
    that the answer is 409 `table.secrets-kept`.

    At the pace of `days` absence counts for nothing: until a seat is overdue, the answer is 409
    `table.seat-kept`. Its secrets can then pass on at once, unless its player is present.

    In an open contest a teammate stands in where a bot would, and for a hidden hand once it is overdue. A
    seat that is still kept gets 409 `table.contest-seat-kept`.
    """

    target: Word
    member: Word | None = None
    bot: Level | None = None

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        handover.give_seat(table, member, self.target, self.member, self.bot)


class PickRole(Command):
    """Pick a role in the lobby, for your seat or a bot's. Null draws one."""

    target: Word
    role: Word | None = None

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        setup.pick_role(table, member, self.target, self.role)


class Configure(Command):
    """The host changes the `settings` that are named, or in the lobby the game and all its options."""

    game: Word | None = None
    options: Options | None = None
    settings: SettingsChange = SettingsChange()

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        table.check_host(member)
        if self.game is not None or self.options is not None:
            setup.change_options(table, self.game, self.options or {})
        setup.change_settings(table, self.settings.model_dump(exclude_unset=True))


class Start(Command):
    """The host deals, once no seat is empty."""

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        setup.start(table, member)


class Ready(Command):
    """Let the bots begin. In the lobby, `on` false asks them to wait for this after the deal.

    Online they wait only for players who are present, and for at most 30 seconds.
    """

    on: bool = True

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        setup.set_ready(table, member, on=self.on)


class Remove(Command):
    """The host sends a member away.

    Whoever opened the table cannot be removed. After the deal, nor can a player who is present or whose
    secrets are kept.
    """

    member: Word

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        seating.remove(table, member, self.member)


class SetPauses(Command):
    """Choose which event windows wait for a seat of yours."""

    target: Word
    pauses: Pauses

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        name = table.own_seat(member, self.target)
        table.put_seat(name, table.config.seats[name].but(pauses=self.pauses))
        moves.settle(table)


class StandingChange(StandingAnswers, frozen=True, extra="forbid", strict=True):
    """Answers that are left out stay as they are."""


class SetStanding(Command):
    """Leave standing `answers` for all your seats. They also answer the requests that wait for you.

    With hidden hands, `cards`, `discard` and `lend` are refused, and `take` holds only for a card that the
    taker has been shown.
    """

    answers: StandingChange

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        standing.change(table, member, self.answers.model_dump(exclude_unset=True))
        consent.follow_standing(table, member)
        moves.settle(table)


class Seen(Command):
    """Say that you have seen this `version`, so that no device of yours replays it. A move says so too."""

    version: int

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        if table.config.dealt and self.version == table.game.version_for(seat):
            visits.note_seen(table, member)


class PinNote(Command):
    """Pin a note to a place, for your team or as an opponent for yourself. It replaces your last there."""

    place: Word
    text: str = Field(min_length=1, max_length=LONGEST_NOTE)
    is_talk = True

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        notes.pin(table, member, seat, self.place, self.text)


class EraseNote(Command):
    """Remove the `note` with this id. Whoever is sent a note can."""

    note: Word
    is_talk = True

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        notes.erase(table, seat, self.note)


class Answer(Command):
    """Say whether you `allow` a request for consent. The asker withdraws it with false.

    With `always`, a yes also becomes a standing answer: for your pawns, for gifts, or for that card's suit.
    """

    request: Word
    allow: bool
    always: bool = False

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        if self.allow and self.always:
            consent.allow_always(table, member, self.request)
        else:
            consent.answer(table, member, self.request, allow=self.allow)


class Say(Command):
    """Write in the chat, which everyone at the table reads."""

    text: str = Field(min_length=1, max_length=500)
    is_talk = True

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        if words := plain(self.text):
            table.write(words, member=member.id, name=member.name)


class Point(Command):
    """Show everyone a place. Only sockets receive it."""

    place: Word
    is_talk = True

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        verbs = table.game.match.rules.notation.verbs
        places = next(slot.names for verb in verbs for slot in verb.slots if slot.kind == "place")
        self.place = Input(self.place, "place").choice(places)


class Choosing(Command):
    """While this is `on`, your team's bots wait up to 30 seconds for you to choose a move.

    They wait as long for a request of yours. No bot's move is put off by more than a minute.
    """

    on: bool

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        if seat is None:
            raise TableError(403, "no-seat")


class InPlay(Command):
    version: int

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        if seat is None:
            raise TableError(403, "no-seat")
        moves.check_version(table, seat, self.version)
        self.act(table, member, seat)
        visits.note_seen(table, member)

    def act(self, table: Table, member: Member, seat: str) -> None:
        raise NotImplementedError


class PlayMoves(InPlay):
    """Play lines, or decline a window with `continue`.

    All are played or none, except that a line that revealed something is never taken back, and that play
    stops at a surprise, at a held moment, or once a price is paid.
    """

    lines: Lines = Field(min_length=1)

    def act(self, table: Table, member: Member, seat: str) -> None:
        borrowing.play(table, member, seat, self.lines)


class Undo(InPlay):
    """Take back your last `moves`, if it revealed nothing and nobody has moved since.

    A followed game can take back anything. With `window`, it goes back only from a question to the event
    window before it, so that a card can be played there.
    """

    window: bool = False

    def act(self, table: Table, member: Member, seat: str) -> None:
        if self.window and table.game.decider in table.may_move(member, seat):
            moves.reopen_window(table)
        else:
            borrowing.undo(table, member, seat)


class Propose(Consulting, InPlay):
    """Offer the deciding player a plan, made of their lines and, with open hands, yours.

    It replaces your last proposal, an empty one withdraws it, and any move ends it. A bot judges it beside
    its own plan and answers in the chat. It plays yours if you `insist`, or else unless that is clearly
    worse or breaks a promise.
    """

    lines: Lines
    insist: bool = False

    def question(self, table: Table, member: Member, seat: str | None) -> promises.Question | None:
        if not self.lines or seat is None or table.game.decider not in talk.team_bots(table):
            return None
        moves.check_version(table, seat, self.version)
        proposal = proposals.read(table, member, talk.speaker(table, seat), self.lines)
        return nods.question_about(table, proposal, insist=self.insist)

    def act(self, table: Table, member: Member, seat: str) -> None:
        proposal = proposals.read(table, member, seat, self.lines) if self.lines else None
        proposals.offer(table, member, proposal)
        if proposal is not None and table.config.seats[proposal.seat].bot:
            nods.record_verdict(table, seat, proposal, self.reply())


class AskBot(Consulting):
    """Ask the bot in the `target` seat for one thing. Its answer is in the reply's `chat` and `talk.wishes`.

    It agrees, says that it cannot, or objects and names the cost. `insist` overrules an objection, and
    `withdraw` takes the wish back. A new `meet` or `collect` replaces the last.
    """

    target: Word
    meet: Annotated[Word | None, Field(description="A place in which to end its next turn")] = None
    treat: Annotated[Word | None, Field(description="A place to treat, or defeat at, in its next turn")] = (
        None
    )
    keep: Annotated[Word | None, Field(description="A card to keep, unless it gives it to you")] = None
    collect: Annotated[Word | None, Field(description="A colour or town whose cards to keep and seek")] = None
    hold: Annotated[Word | None, Field(description="An event, or a card like one, not to play")] = None
    insist: bool = False
    withdraw: bool = False
    version: Annotated[
        int | None, Field(description="May be sent as with a move, but need not be current")
    ] = None

    def _wish(self, table: Table, seat: str | None) -> Promise:
        kinds = [kind for kind in promises.WISH_KINDS if getattr(self, kind) is not None]
        if len(kinds) != 1:
            raise TableError(422, "one-wish", count=len(kinds))
        return promises.read_wish(
            table, seat, self.target, kinds[0], getattr(self, kinds[0]), insist=self.insist
        )

    def question(self, table: Table, member: Member, seat: str | None) -> promises.Question | None:
        return None if self.withdraw else promises.question_about(table, self._wish(table, seat))

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        if self.withdraw:
            promises.withdraw(table, self._wish(table, seat))
        else:
            promises.record_answer(table, self._wish(table, seat), self.reply())


class Nod(Command):
    """Let the bot in the `target` seat play the plan that it shows in `talk.plan`.

    With `go` false, have it stop, or stop when its turn comes, and show its plan.
    """

    target: Word
    go: bool = True
    is_talk = True

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        nods.nod(table, member, seat, self.target, go=self.go)


class Tell(Command):
    """With hidden hands, tell your team of these `cards` of yours, or else of all that you hold.

    With a bot's seat as `target`, that bot tells its hand instead. What was told is in `talk.told`.
    """

    cards: Annotated[list[Word], Field(min_length=1, max_length=MOST_LINES)] | None = None
    target: Word | None = None
    is_talk = True

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        talk.tell(table, seat, self.target, self.cards)


class Accept(InPlay):
    """Play the `proposal` with this id."""

    proposal: Word

    def act(self, table: Table, member: Member, seat: str) -> None:
        proposals.accept(table, member, self.proposal)


class Dismiss(Command):
    """Turn down a `proposal` that was made to a seat of yours."""

    proposal: Word

    def apply(self, table: Table, member: Member, seat: str | None) -> None:
        proposals.dismiss(table, member, self.proposal)


COMMANDS: dict[str, type[Command]] = {
    "join": Join,
    "seat": GiveSeat,
    "role": PickRole,
    "configure": Configure,
    "start": Start,
    "ready": Ready,
    "remove": Remove,
    "moves": PlayMoves,
    "undo": Undo,
    "pauses": SetPauses,
    "answer": Answer,
    "standing": SetStanding,
    "seen": Seen,
    "choosing": Choosing,
    "propose": Propose,
    "accept": Accept,
    "dismiss": Dismiss,
    "ask": AskBot,
    "nod": Nod,
    "tell": Tell,
    "say": Say,
    "point": Point,
    "note": PinNote,
    "erase": EraseNote,
}
