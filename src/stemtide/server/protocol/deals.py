"""The replies about shared deals and results."""

from typing import Literal

from pydantic import BaseModel, Field

from stemtide.schema import Options, Result
from stemtide.server.protocol.tables import Kind

Camp = Literal["team", "bt"]
LinkKind = Literal["shared", "daily", "chosen"]
Group = Literal["fresh", "shared", "known", "cardboard"]
Spoiler = Literal["other-table", "review", "other-person"]


class StoredResult(BaseModel):
    """One player's part in a finished game. It is stored, so a new field needs a default."""

    game: str
    options: Options
    turn: int
    result: Result
    side: Camp
    roles: list[str]
    people: int = Field(description="How many members held seats at the end")
    spoiled_by: Spoiler | None = Field(
        default=None,
        description="Why it was no first try: you saw the cards at another table or in a shared review, "
        "or another person at the table did. Results from earlier releases have no reason.",
    )


class OwnResult(StoredResult):
    finished: str = Field(description="In ISO 8601")
    kind: Kind
    won: bool
    bots: bool
    hints: bool
    table: str | None = Field(description="Null once you have deleted or left the table")
    deal: str | None = Field(description="The id of the deal, if it has a link")
    accuracy: float | None = Field(description="Of your own moves. Null unless a turn was judged.")
    judged_turns: int | None = Field(description="Null until the game is analysed")
    mistakes: dict[str, int] = Field(description="How many of each kind")


class Tally(BaseModel):
    played: int
    won: int
    score: int = Field(description="The sum of the team's scores")
    best: int


class DifficultyTally(Tally):
    """The games `played` and `won` at one `difficulty`, and the `best` score."""

    difficulty: Options


class RoleTally(Tally):
    role: str


class TrendPoint(BaseModel):
    finished: str
    accuracy: float
    running: float = Field(
        description="The mean over this game and the nine before it, by their judged turns"
    )


class Trend(BaseModel):
    games: list[TrendPoint] = Field(description="The last 50 that have an accuracy, the oldest first")
    earlier: float | None = Field(description="The running mean ten games ago")
    mistakes: dict[str, int] = Field(description="How many of each kind in the last ten, the commonest first")


class GameTally(Tally):
    """One game's sums: over all its results, and by `difficulties` and `roles`."""

    game: str
    difficulties: list[DifficultyTally]
    roles: list[RoleTally]
    trend: Trend = Field(description="Your accuracy from game to game")


class Results(BaseModel):
    deals: Group
    counts: dict[Group, int] = Field(
        description="Your results in each group; `cardboard` only if it is in use"
    )
    games: list[GameTally]
    latest: list[OwnResult] = Field(description="Up to 50")
    unanalysed: int = Field(description="How many results of this group still wait for their accuracy")
    puzzles: int = Field(description="How many you have tried")


class Standing(BaseModel):
    """A first try. It has nothing by which its table or its players could be found."""

    place: int
    yours: bool
    names: list[str] = Field(description="Of the players who have signed it")
    people: int
    result: Result
    turn: int
    bots: bool
    hints: bool


class DealPage(BaseModel):
    id: str
    game: str
    options: Options
    kind: LinkKind
    day: str | None = Field(description="The date of a deal of the day")
    seen: bool = Field(default=False, description="Whether you have been at a table of this deal")
    table: str | None = Field(
        default=None, description="Your unfinished table of this deal, unless its kind is `chosen`"
    )
    spoiled_by: Spoiler | None = Field(default=None, description="Why that table will be no first try")
    yours: list[OwnResult] = Field(default=[], description="Your results, up to 50")
    name: str | None = Field(default=None, description="What you have signed with")
    finished: int = Field(default=0, description="How many tables have finished a first try")
    won: int | None = Field(
        default=None, description="Null, like `standings`, until you have finished the deal"
    )
    standings: list[Standing] | None = None


class FirstTry(BaseModel):
    spoiled_by: Spoiler | None


class Daily(BaseModel):
    day: str
    ends_in: int = Field(description="Milliseconds until the next day's deals")
    deals: list[DealPage]
