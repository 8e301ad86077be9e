"""The requests and replies about clubs."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stemtide.schema import Options, Result
from stemtide.server.protocol.contests import ContestSummary
from stemtide.server.protocol.tables import Body, Kind, Level, Name, Pace, Pauses, Phase, Word

# From the least advantage to the most. A game is in the last that applies.
Ranking = Literal["together", "solo", "hints", "bots", "known"]
Title = Annotated[str, Field(min_length=1, max_length=40)]
Number = Annotated[int, Field(ge=1, lt=2**31)]


class NewClub(Body):
    """The club's `title`, and your `name` in it."""

    title: Title
    name: Name


class ClubKey(Body):
    key: Word


class ClubEntry(Body):
    """Only a newcomer needs the `key` of the club's link."""

    name: Name
    key: Word | None = None


class ClubChange(Body):
    """The club's `title`, the current `season`'s, or the member who is to be `organiser`."""

    title: Title | None = None
    season: Title | None = None
    organiser: Number | None = None


class NewSeason(Body):
    """`ending` is the current season's number, so that a request that is sent twice ends one season."""

    ending: Number
    title: Title | None = None


class SittingDown(Body):
    """`spoil` and `pauses` are as in `join`."""

    spoil: bool = True
    pauses: Pauses = "usual"


class ClubSummary(BaseModel):
    id: str
    title: str
    name: str = Field(description="Yours in this club")
    members: int
    tables: int = Field(description="How many are unfinished")


class ClubInvitation(BaseModel):
    title: str
    members: int


class ClubMember(BaseModel):
    number: int = Field(description="What stands for them in this club's replies")
    name: str = Field(description="Empty if they have deleted their data")
    gone: bool = Field(description="Whether they have left, and are listed only for their games")


class Season(BaseModel):
    number: int
    title: str | None
    began: str = Field(description="In ISO 8601")
    ended: str | None = Field(description="Null for the current season")
    games: int


class ClubSeat(BaseModel):
    """It is a `member`'s, a `guest`'s or a `bot`'s, or else empty."""

    seat: str
    role: str | None
    member: int | None = None
    guest: bool = False
    bot: Level | None = None


class ClubTable(BaseModel):
    """An unfinished table. It holds nothing that a watcher may not know."""

    id: str
    game: str
    options: Options
    kind: Kind
    phase: Phase
    pace: Pace
    turn: int
    updated: str
    locked: bool
    joined: bool = Field(description="Whether you are at the table, if only to watch")
    your_move: bool
    waiting_for: list[int] = Field(description="The members whom a watcher sees it wait for")
    seats: list[ClubSeat]


class Club(BaseModel):
    id: str
    title: str
    you: int
    organiser: int
    members: list[ClubMember]
    seasons: list[Season] = Field(description="The current one first")
    tables: list[ClubTable] = Field(description="Up to 50, the latest first")
    contests: list[ContestSummary] = Field(description="Up to 50, the open ones first")


class ClubGame(BaseModel):
    number: int
    season: int
    finished: str
    game: str
    options: Options
    ranking: Ranking = Field(description="The score list that it counts for")
    deal: str | None = Field(description="Its shared deal, while you could make a first try of that")
    result: Result | None = Field(description="Null, like `turn` and the roles, while there is a `deal`")
    turn: int | None
    seats: list[ClubSeat] = Field(description="Each with whoever made most of its moves")
    review: str | None = Field(description="The id in `/review/ID`. Null once the table is deleted.")


class ClubHistory(BaseModel):
    games: list[ClubGame] = Field(description="Up to 20, the latest first")
    more: bool = Field(description="Whether there are earlier games")


class ScoreLine(BaseModel):
    place: int
    member: int
    score: int
    played: int
    won: int
    wins: list[int] = Field(description="With the team, at each of the list's `difficulties`")


class ScoreList(BaseModel):
    """By `score`. Where nobody has any, by `wins` at the hardest difficulty, then at the next."""

    game: str
    ranking: Ranking
    games: int
    difficulties: list[Options] = Field(description="Those at which a team won, the hardest first")
    lines: list[ScoreLine]


class Pair(BaseModel):
    """Two `members`, how often they `played` at one table, and how often they both `won`."""

    members: list[int]
    played: int
    won: int


class ClubScores(BaseModel):
    lists: list[ScoreList] = Field(description="One for each game and `ranking` that was played")
    pairs: list[Pair] = Field(description="The most frequent first")
