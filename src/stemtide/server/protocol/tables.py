"""How a table is asked for, what a member is sent of it, and the socket's frames."""

from typing import Annotated, Any, Literal, NotRequired, Self

from pydantic import BaseModel, Field, RootModel
from typing_extensions import TypedDict

from stemtide.registry import DEFAULT_GAME
from stemtide.schema import LogEntry, Message, Options, Private, Result, Step, View
from stemtide.server.protocol.moves import Move, Route
from stemtide.server.protocol.talk import Remark, Talk

Json = dict[str, Any]
Phase = Literal["lobby", "playing", "over"]
Kind = Literal["fresh", "shared", "daily", "again", "chosen", "cardboard"]  # where a deal came from
Level = Literal["random", "novice", "expert", "master"]
Pauses = Literal["timely", "usual", "always", "never"]
Pace = Literal["live", "days"]
CardAnswer = Literal["ask", "hazard", "never", "lend"]
Reason = Literal["refused", "unanswered", "overtaken"]
Word = Annotated[str, Field(max_length=60)]
Name = Annotated[str, Field(min_length=1, max_length=24)]


# These are stored as well as sent, so a new field needs a default.


class Frozen(BaseModel, frozen=True, validate_by_name=True, serialize_by_alias=True):
    """An immutable model, which a table and its drafts can share."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Settings(Frozen, frozen=True):
    """`window_seconds` limits event windows and requests for consent. Online it starts at 20; null is none.

    `consent` has players asked before their pawn or cards are moved, `bot_seconds` is the pause before a
    bot's move, and `locked` keeps newcomers out. With `consent` and `ask_events`, a bot also asks before it
    plays an event in a person's turn. With `nod`, the team's bots show each plan and wait for a `nod`.

    At the `pace` of `days`, windows and requests have no clock, absence costs no seat, and bots play on
    while nobody is there.
    """

    window_seconds: Annotated[float, Field(ge=1, le=3600)] | None = None
    consent: bool = True
    bot_seconds: Annotated[float, Field(ge=0, le=10)] = 1
    locked: bool = False
    ask_events: bool = True
    nod: bool = False
    pace: Pace = "live"


class ContestEntry(Frozen, frozen=True):
    """A table's contest, and the number and `team_name` of its `team`. Times are like `now`."""

    id: str
    name: str
    team: int
    team_name: str
    open: bool = Field(
        default=True, description="Meanwhile only the team is let in, and gets no hint or seed"
    )
    closes_at: int | None = None
    turn_seconds: int | None = None
    turn_ends_at: int | None = Field(default=None, description="When the rest of this turn will be passed")
    timed_turn: Private[int] = 0
    had_grace: Private[bool] = False


class ChatEntry(Frozen, frozen=True):
    """A member's words, or an announcement, which has a `code` and no `member`. `at` is like `now`."""

    n: int = Field(description="The entry's number")
    at: int
    member: str | None = None
    name: str | None = None
    text: str
    code: str | None = None
    details: Json | None = None


class Ask(Frozen, frozen=True):
    """A seat is asked to allow a `move` of its pawn `to` a place, or to `give`, `take` or `see` a `card`.

    An `other` move that swaps cards names the `card` that it takes. A bot asks the person in turn whether
    it may `play` a `card` of its own.
    """

    seat: str
    kind: Literal["move", "give", "take", "see", "other", "play"]
    to: str | None = None
    card: str | None = None
    allowed: bool = Field(default=False, description="Whether the seat has agreed")


class StandingAnswers(Frozen, frozen=True):
    """Standing answers. Unasked, others may `move` your pawns, `give` you cards, and `take` the listed suits.

    With `discard`, the player in turn may choose what you discard or pay. `cards` says of each event how it
    is treated in others' turns, and `other_cards` of the rest: `ask` as your `pauses` say, only after a
    `hazard` card has struck in that turn or before a draw that loses, `never`, or `lend` it to the player in
    turn. A lent card can also be taken, and a swap needs both `give` and `take`. Null means
    `hazard` for a `timely` seat at the pace of `days`, and otherwise `ask`.
    """

    move: bool = False
    give: bool = False
    take: Annotated[list[Word], Field(max_length=20)] = Field(default=[])
    discard: bool = False
    cards: Annotated[dict[Word, CardAnswer], Field(max_length=20)] = Field(default={})
    other_cards: CardAnswer | None = None


class Note(Frozen, frozen=True):
    """Words that a `member` has pinned to a `place` in some `turn`."""

    id: str
    member: str
    place: str
    text: str
    turn: int


class Outcome(Frozen, frozen=True):
    """Why a request or a proposal, whose id is `request`, ended without being played."""

    request: str
    seat: str
    reason: Reason


class Proposal(Frozen, frozen=True):
    """A plan that a member offers to the deciding seat."""

    id: str
    member: str
    seat: str
    lines: list[str]
    steps: Private[list[Step]]
    objection: Private[list[Message]] = Field(default=[])  # why a bot would rather not


class Thought(Frozen, frozen=True, extra="allow"):
    """A bot's reason for its move."""

    seat: str
    code: str
    details: Json = {}


class LoggedThought(Thought, frozen=True):
    log: int = Field(description="How long the log was before the bot's move")


# These are only received.


class Body(BaseModel, extra="forbid", strict=True):
    """A request's body, in which an unknown key is an error."""


class SettingsChange(Settings, frozen=True, extra="forbid", strict=True):
    """Settings that are left out stay as they are."""


class NewTable(Body):
    """`bots` gives levels by seat. Online, you get the first seat without a bot, under your `name`.

    With `ready` false, the bots do not begin until you send `ready`. Each seat that you take starts with
    your `pauses`.

    In place of `game` and `options`, give a shared `deal`'s id, or a finished table of yours as `same_deal`.
    Online, that table's players then get their old seats, and its settings and bots are kept unless you give
    others. They all get the same `sequel` until it is over or deleted.

    With `deal` and `resume`, you get your unfinished `table` of that deal if you have one, as it is.

    An online table belongs to the `club` of yours whose id you give, and `name` is then by default yours
    there. A sequel stays in its club unless you have left that, or give null.
    """

    game: Word = DEFAULT_GAME
    options: Options = {}
    same_deal: Word | None = None
    deal: Word | None = None
    resume: bool = False
    club: Word | None = None
    online: bool = False
    name: Name | None = None
    bots: dict[Word, Level] = {}
    ready: bool = True
    pauses: Pauses = "usual"
    settings: SettingsChange = SettingsChange()


# These are only sent.


class Problem(Message):
    """A message, with its English `text`. For `input.bad-move`, `details.refusal` is the rules' reason."""

    text: str


class Error(TypedDict):
    """A refusal.

    The status is 400 unreadable, 401 not a token, 403 not allowed, 404 not found, 409 not possible now, 411
    no length stated, 413 too large, 422 bad input or an illegal move, 429 over a limit, or 503 not stored or
    not worked out.
    """

    error: Problem


class Token(TypedDict):
    token: str


class StoredSummary(TypedDict):
    """The part of a `Summary` that is the same for every member."""

    game: str
    options: Options
    roles: list[str]
    turn: int
    result: Result | None
    damaged: Annotated[bool, Field(description="Whether the stored table cannot be opened")]
    online: bool
    phase: Phase
    known: Annotated[bool, Field(description="Whether anybody may know the cards")]
    kind: Kind


class Summary(StoredSummary):
    """An entry in the list of your tables."""

    id: str
    updated: Annotated[str, Field(description="In ISO 8601")]
    host: Annotated[bool, Field(description="Whether you opened the table")]
    pace: Pace
    your_move: Annotated[
        bool, Field(description="Whether it waits for you: for a move, a window, an answer or a nod")
    ]
    friends: Annotated[list[str], Field(description="The names of the other people who hold seats")]
    waiting_for: Annotated[list[str], Field(description="The names of the friends whom it openly waits for")]
    contest: ContestEntry | None


class Member(TypedDict):
    id: str
    name: str
    present: Annotated[
        bool, Field(description="Whether they have a socket open, or had one within 5 seconds")
    ]
    ready: Annotated[bool, Field(description="False while they have asked the bots not to begin")]
    may_take: Annotated[list[str], Field(description="The seats that secrecy allows them")]


class Seat(TypedDict):
    seat: str
    side: Annotated[str, Field(description="Seats of one side keep nothing from one another")]
    member: Annotated[str | None, Field(description="With neither this nor `bot`, the seat is empty")]
    bot: Level | None
    role: Annotated[str | None, Field(description="The pick in the lobby")]
    pauses: Pauses
    kept_for: Annotated[str | None, Field(description="The member whom its bot or teammate stands in for")]


class Handover(TypedDict):
    """To whom you may give a seat."""

    members: list[str]
    bot: bool
    nobody: bool


class Deal(TypedDict):
    hash: Annotated[str, Field(description="The SHA-256 of the text SALT:SEED")]
    known: Annotated[bool, Field(description="Whether anybody may know the cards: false only if `fresh`")]
    kind: Kind
    seed: Annotated[
        str | None, Field(description="Null until the game and any contest are over, like `salt`")
    ]
    salt: str | None


class Waiting(TypedDict):
    """The `seats` that the table waits for, and whether in an event `window`. `closes_at` is like `now`.

    A seat is `overdue` once an online table has waited two minutes for it. That time restarts with a new
    player, when the table is loaded, and with any move that a watcher can see. At the pace of `days` it is
    three days, and runs on while the table is on the disk.
    """

    seats: list[str]
    window: bool
    closes_at: int | None
    overdue: Annotated[list[str], Field(description="Seats waited for so long that a bot may take them")]


class ConsentRequest(TypedDict):
    id: str
    seat: str
    lines: Annotated[list[str] | None, Field(description="Null for those asked, if hands are hidden")]
    steps: Private[list[Step] | None]
    asks: list[Ask]
    spends: Annotated[list[str], Field(description="The cards that it would cost, as far as you may know")]
    thought: Private[Thought | None]
    closes_at: int | None


class ConfigFields(TypedDict):
    """The fields that are the same for every member, and that moves leave alone."""

    id: str
    game: str
    online: bool
    phase: Phase
    options: Annotated[Options, Field(description="The game's options, without the seed and the roles")]
    fixed: Annotated[bool, Field(description="Whether a file or a deal fixes the options and roles")]
    settings: Settings
    host: str
    members: list[Member]
    seats: list[Seat]
    sequel: Annotated[str | None, Field(description="The table at which these people play this deal again")]
    club: Annotated[str | None, Field(description="The id of the club whose members can see this table")]
    deal: Deal
    contest: ContestEntry | None
    secrets: Annotated[bool, Field(description="Whether the seats are on more than one side")]


class ActionFields(TypedDict):
    """What a member can play. A socket has `routes` and `unavailable` only if it is our page's."""

    moves: Annotated[list[Move], Field(description="What your seats on this side can play")]
    routes: Private[list[Route]]
    unavailable: Private[dict[str, Message]]


class Peril(TypedDict):
    """A way in which the team can lose within a round, if nobody acts."""

    reason: Annotated[str, Field(description="As in a result")]
    colour: Annotated[str | None, Field(description="The colour whose supply would run out")]
    turns: Annotated[int, Field(description="By the end of which it can happen. The current turn is 1.")]
    hazard: Annotated[bool, Field(description="Whether it takes a hazard in the coming draw")]
    steps: Annotated[int, Field(description="How many a losing track has still to go, or 0 if none loses")]
    place: Annotated[str | None, Field(description="The full place whose card would move that track most")]
    chain: Annotated[bool, Field(description="Whether that card would move it more than one step")]


class Question(TypedDict):
    """`what` the real table must tell for a `seat`, for the `number`th time in a row."""

    what: str
    seat: str
    number: int
    chances: Annotated[dict[str, float], Field(description="Of each answer that is possible")]


class Following(TypedDict):
    question: Question | None
    told_from: Annotated[int, Field(description="The log's length after the players' last move of their own")]
    can_reopen: Annotated[bool, Field(description="Whether `undo` with `window` would let a card be played")]


class GameFields(ActionFields):
    """The fields that change only with the version."""

    version: Annotated[
        int, Field(description="Send it with a move. It changes only with what this side can see.")
    ]
    view: Annotated[View | None, Field(description="The seat's view, or null in the lobby")]
    deciding: Annotated[str | None, Field(description="The seat whose decision it is by the rules")]
    can_undo: Annotated[bool, Field(description="Whether you may send `undo`")]
    thought: Private[LoggedThought | None]
    perils: Private[list[Peril]]
    following: Private[Following | None]
    result: Result | None
    notice: Annotated[
        Message | None, Field(description="Set if an old record had to open at its last position")
    ]


class Snapshot(GameFields):
    """The fields that are made for each member after every change."""

    you: Annotated[str, Field(description="Your member id")]
    seat: str | None
    handover: Private[dict[str, Handover]]
    waiting: Waiting
    held_for: Annotated[
        str | None, Field(description="The card, playable only now, that the table waits for")
    ]
    requests: Annotated[list[ConsentRequest], Field(description="Moves that wait for consent")]
    outcomes: Annotated[
        list[Outcome], Field(description="Why each of your seats' last request or proposal ended unplayed")
    ]
    proposals: Annotated[list[Proposal], Field(description="Shown only to the team's members")]
    standing: StandingAnswers
    notes: Annotated[list[Note], Field(description="Those of the team, or an opponent's own")]
    talk: Talk
    remarks: Private[list[Remark]]


class Table(ConfigFields, Snapshot):
    """A table, as one member may know it.

    `seat` says whose view it is, and is null for a watcher. It is the deciding seat if you hold that and it
    is on the side of the seat that you asked for. After two minutes of absence, the role of `host` passes to
    the first player with an open socket, or in the lobby to any such member.
    """

    log: Annotated[list[LogEntry], Field(description="What the seat saw, and at the end what was hidden too")]
    chat: Annotated[list[ChatEntry], Field(description="The last 200 entries")]
    now: Annotated[int, Field(description="The server's clock, in milliseconds since 1970")]


class Link(TypedDict):
    path: str
    url: Annotated[str | None, Field(description="Null if only the server's own machine can reach it")]
    qr: Private[str | None]


class Outlook(ActionFields):
    """The game after the lines of a proposal in the making."""

    view: View
    steps: list[Step]
    log: list[LogEntry]
    ends: bool


class PlaceOdds(TypedDict):
    """The chances that its card is `drawn`, and of an `outbreak` or ritual, by the next threat step's end."""

    drawn: float
    outbreak: float


class DeckOdds(TypedDict):
    hazard: Annotated[float, Field(description="The chance that the next draw brings a hazard card")]
    places: dict[str, PlaceOdds]


class Odds(DeckOdds):
    version: int


class Why(Message):
    """The main reason for a plan, and perhaps a second."""

    also: NotRequired[Message]
    follow_up: NotRequired[list[Step]]  # the coming turn that it speaks of


class Plan(TypedDict):
    lines: list[str]
    steps: Private[list[Step]]
    why: Private[Why | None]


class HintedPlan(Plan):
    difference: Private[Why | None]  # why the first plan beats this one, or if this is the first, the second
    sure: Private[int]  # how many of the lines can be played before anything is revealed
    chance: Annotated[float | None, Field(description="The team's chance to win, or null if not calibrated")]


class Hint(TypedDict):
    version: int
    plans: Annotated[list[HintedPlan], Field(description="The best first. A watcher gets none.")]
    odds: DeckOdds


class TableFrame(Table):
    type: Literal["table"]


class LogChange(TypedDict, total=False):
    log_from: Annotated[int, Field(description="With `log`, which replaces the entries from this index on")]
    log: Private[list[LogEntry]]
    fresh: Private[int]  # how many of the log's last entries have just happened


class UpdateFrame(LogChange):
    """Also holds each field of the table that has changed. `chat` holds only the new entries."""

    type: Literal["update"]
    now: int
    chat: NotRequired[Private[list[ChatEntry]]]
    view_patch: NotRequired[Private[Json]]  # for our page, in place of `view`: its keys that have changed


class PointFrame(TypedDict):
    type: Literal["point"]
    member: str
    place: str


class DoneFrame(TypedDict):
    type: Literal["done"]
    id: int | None


class ErrorFrame(Error):
    type: Literal["error"]
    id: int | None


class ClosedFrame(Error):
    type: Literal["closed"]


class Frame(RootModel[TableFrame | UpdateFrame | PointFrame | DoneFrame | ErrorFrame | ClosedFrame]):
    """What the server sends on a socket."""
