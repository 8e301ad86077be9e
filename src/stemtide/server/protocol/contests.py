"""The requests and replies about contests."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stemtide.registry import DEFAULT_GAME
from stemtide.schema import Options, Private, Result, Step
from stemtide.server.protocol.tables import Body, Name, Pace, Pauses, Word

MOST_TEAMS = 12
TeamState = Literal["waiting", "playing", "finished", "unfinished", "absent"]


class NewContest(Body):
    """A contest's `name`, the names of its `teams`, and a `game` with `options`, which may hold no seed."""

    name: Annotated[str, Field(min_length=1, max_length=60)]
    teams: Annotated[list[Name], Field(min_length=2, max_length=MOST_TEAMS)]
    game: Word = DEFAULT_GAME
    options: Options = Field(default={})
    pace: Pace = Field(default="live", description="What each team's table starts with")
    turn_seconds: int | None = Field(default=None, ge=30, le=7 * 86_400, description="The time for one turn")
    closes_at: int | None = Field(default=None, description="In milliseconds since 1970, within a year")
    club: Word | None = Field(default=None, description="A club of yours, whose page is to list it")


class Entering(Body):
    """The `team` to join, by its `number`. Each seat that you take starts with your `pauses`."""

    team: int = Field(ge=1, le=MOST_TEAMS)
    name: Name
    pauses: Pauses = "usual"


class Chance(BaseModel):
    """A team's `chance` to win as a `turn` began. The last one is where its game ended or was stopped."""

    turn: int
    chance: float
    step: Private[int]


class Team(BaseModel):
    """Everything from `place` on is null while the contest is open, and for a team that was `absent`."""

    number: int = Field(description="From 1")
    name: str
    players: list[str]
    state: TeamState = Field(
        description="At the closing, `playing` turns `unfinished` and `waiting` `absent`"
    )
    place: int | None = None
    turn: int | None = None
    result: Result | None = None
    review: str | None = Field(default=None, description="Its review is the page `/review/REVIEW`")
    chances: list[Chance] | None = Field(
        default=None, description="Null until it is analysed, and empty if no chance is stated"
    )


class Branch(BaseModel):
    """The `teams` that chose alike, and the `lines` with which they all went on."""

    teams: list[int]
    lines: list[str]
    steps: Private[list[Step]]


class Parting(BaseModel):
    """The first move in which any teams differed, with the `branches` that they took."""

    turn: int
    seat: str
    roles: Private[dict[str, str]] = {}
    step: Private[int]
    branches: list[Branch]


class Divergence(BaseModel):
    """The turn in which the gap between the highest and the lowest chance grew most."""

    turn: int
    before: float = Field(description="The gap as the turn began")
    after: float = Field(description="The gap as it ended")
    ahead: int = Field(description="The team with the highest chance after it")
    behind: int = Field(description="The team with the lowest")


class ContestSummary(BaseModel):
    id: str
    name: str
    game: str
    options: Options
    open: bool = Field(description="Until all teams have finished, or it has closed")
    closes_at: int | None
    created: str = Field(description="In ISO 8601")


class Contest(ContestSummary):
    pace: Pace
    turn_seconds: int | None
    club: str | None = Field(description="The id of its club, if you are a member")
    organiser: bool = Field(description="Whether you opened it, and so may close it")
    team: int | None = Field(description="The number of yours")
    table: str | None = Field(description="Your team's table, if you are at it")
    teams: list[Team]
    seed: str | None = Field(default=None, description="Null while it is open, like the rest")
    calibrated: bool | None = Field(default=None, description="Whether chances are stated for this game")
    parting: Parting | None = Field(default=None, description="Null too if no two teams differed")
    divergence: Divergence | None = Field(default=None, description="Null until every game is analysed")
