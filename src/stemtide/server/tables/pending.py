"""What is pending at a table. It is stored as JSON, so a new field needs a default."""

from stemtide.schema import Step
from stemtide.server.protocol.tables import Ask, Frozen, Outcome, Proposal, Thought


class Request(Frozen, frozen=True):
    """Lines that wait for consent."""

    id: str
    seat: str
    lines: list[str]
    asks: list[Ask]
    steps: list[Step] | None = None
    thought: Thought | None = None
    closes_at: int | None = None
    spends: tuple[str, ...] = ()
    tacit: bool = False  # whether it counts as allowed when its time is up
    lent: bool = False  # whether its line is one that a standing answer lends to the asker


class PendingState(Frozen, frozen=True):
    """Most of it lasts until the next move."""

    declined: tuple[str, ...] = ()  # the seats that have declined the open window
    held: bool = False  # whether the player in turn waits for others to answer a fleeting moment
    resumed: bool = False  # whether the game was opened in this window, which then waits for any card
    closes_at: int | None = None
    requests: tuple[Request, ...] = ()
    outcomes: tuple[Outcome, ...] = ()  # the latest for each seat
    proposals: tuple[Proposal, ...] = ()
    thought: Thought | None = None
    thought_from: int = 0  # how many log entries there were before the bot's move
    refused: tuple[str, ...] = ()  # lines that bots may not ask for again in this turn
    refusals: int = 0
    lent_moves: tuple[int, ...] = ()  # the indices of the moves that the player in turn has made for others
    interrupted: tuple[str, ...] = ()  # lines that wait for the answer to a followed game's question


NOTHING_PENDING = PendingState()  # as after most moves, which can then skip making one
