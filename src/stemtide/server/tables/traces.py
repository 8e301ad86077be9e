"""What members leave at a table between visits. It is stored as JSON, so a new field needs a default."""

from pydantic import Field

from stemtide.server.protocol.tables import Frozen, Note, StandingAnswers


class Traces(Frozen, frozen=True):
    """It is no part of the config, whose every change all members can notice."""

    standing: dict[str, StandingAnswers] = Field(default={})  # by member
    notes: dict[str, tuple[Note, ...]] = Field(default={})  # by camp
    # These two are kept only over days.
    seen: dict[str, int] = Field(default={})  # how many moves had been played when each member last looked
    waiting_since: int = 0


NO_TRACES = Traces()
