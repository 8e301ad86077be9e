"""What only our page asks about a game over days."""

from typing_extensions import TypedDict

from stemtide.schema import View
from stemtide.server.protocol.tables import CardAnswer


class Missed(TypedDict):
    """Where the entries that you have not seen begin in your log, and if there are any, the view before."""

    log_from: int
    view: View | None


class StandingChoices(TypedDict):
    """The `suits`, your `cards` that can have an answer of their own, and the `usual` answer for a card."""

    suits: list[str]
    cards: list[str]
    usual: CardAnswer
    places: list[str]  # for a note
