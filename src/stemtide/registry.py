"""The one way from the rest of Stemtide to a game: each package in `games/` has a `plugin.py`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple, cast

if TYPE_CHECKING:
    from stemtide.agents.knowledge import Knowledge
    from stemtide.agents.puzzles.kit import PuzzleKit
    from stemtide.core.rules import Rules
    from stemtide.drawing import Drawing
    from stemtide.game_editor import GameEditor
    from stemtide.rl.encoding import Encoding

GAME_IDS: Final = ["pandemic", "cthulhu"]
DEFAULT_GAME: Final = GAME_IDS[0]
# The released flags, columns and keys call any opponent by this prefix, in every game.
OPPONENT: Final = "bt"


class GameModels(NamedTuple):
    """The `TypedDict`s of a game's `models.py` from which the API's schema is made."""

    options: type
    position: type
    view: type
    box: type


class GamePlugin(ABC):
    """What a game must provide. The attributes load nothing; each method imports its module when called."""

    title: str
    options: Sequence[str]  # those of `new_game` that take a value; each is a flag of `stemtide simulate`
    switches: Sequence[str]  # those that are on or off
    benchmarks: Mapping[str, Mapping[str, Any]]  # the options of each row of `stemtide bench`
    threat_deck: str  # the deck that is reshuffled, as views name it: X in `X_deck` and `X_discards`
    hazards: str  # the player cards that reshuffle it: X in `X_left` and `X_drawn`
    hazard_entry: str  # the kind of log entry that says that one has struck
    winning_reason: str  # a result's `reason` when the team wins
    tallies: Sequence[str]  # what `tally` counts, as the columns of `stemtide simulate --out`
    daily_options: Mapping[str, Any]  # the options of the deal of the day
    difficulty_options: Sequence[str]  # those by which a player's results are grouped
    opponent_options: Mapping[str, Sequence[str]] = {}  # the options that seat an opponent, if any do

    def __init__(self, package: str) -> None:
        self._package = package

    def rules(self) -> Rules[Any]:
        """The engine."""
        return cast("Rules[Any]", import_module(".rules.game", self._package).RULES)

    def knowledge(self) -> Knowledge:
        """What the agents, the hints and the review need to know."""
        return cast("Knowledge", self._module(".ai.knowledge").KNOWLEDGE)

    def puzzles(self) -> PuzzleKit:
        """What mining puzzles and lessons needs to know."""
        return cast("PuzzleKit", self._module(".ai.puzzles").KIT)

    def encoding(self) -> Encoding:
        """The learning environments' actions and observations. Needs the `rl` extra."""
        return cast("Encoding", self._module(".encoding").ENCODING)

    def drawing(self) -> Drawing:
        """The board as text and as a picture."""
        return cast("Drawing", self._module(".drawing").DRAWING)

    def editor(self) -> GameEditor:
        return cast("GameEditor", self._module(".editor").EDITOR)

    def timely_cards(self, view: Mapping[str, Any]) -> set[str]:
        """The cards that could matter in the open window, by a watcher's view: everybody sees a pause."""
        return set(self._module(".ai.stakes").timely_cards(view))

    def box(self) -> Mapping[str, object]:
        """What a form for the game's options can offer: its contents, limits and defaults."""
        return dict(self._module(".limits").describe_box())

    def _module(self, name: str) -> Any:
        self.rules()  # the cards get their numbers as the rules load
        return import_module(name, self._package)

    @abstractmethod
    def models(self) -> GameModels: ...

    @abstractmethod
    def roles(self, options: Mapping[str, Any]) -> list[str]:
        """The roles that can be picked with these options."""

    @abstractmethod
    def tally(self, state: Any) -> list[int]:
        """How far the team has come, and how near it is to a loss."""

    @abstractmethod
    def hardness(self, difficulty: Mapping[str, Any]) -> tuple[Any, ...]:
        """A key that sorts the values of `difficulty_options`, easiest first."""


@cache
def plugin(game: str) -> GamePlugin:
    """The plug-in of one of `GAME_IDS`."""
    found: GamePlugin = import_module(f"stemtide.games.{game}.plugin").PLUGIN
    return found


def plugins() -> dict[str, GamePlugin]:
    return {game: plugin(game) for game in GAME_IDS}


def options_that_seat_an_opponent() -> list[tuple[str, Sequence[str]]]:
    return [option for each in plugins().values() for option in each.opponent_options.items()]


def folder_of(game: str) -> Path:
    """The folder with the game's texts and weights."""
    return Path(__file__).parent / "games" / game
