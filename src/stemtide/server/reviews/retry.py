"""Opens a table at a step of a reviewed game, so that it can be played differently."""

from functools import partial

from stemtide._api.games import read_seed
from stemtide._api.records import write_record
from stemtide.core import referee
from stemtide.core.match import Match, start
from stemtide.core.names import SEATS
from stemtide.server import creating
from stemtide.server.errors import TableError
from stemtide.server.limits import Caller
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.tables import Level, NewTable
from stemtide.server.tables.importing import GameFile
from stemtide.server.tables.table import Table

_STAND_IN: Level = "expert"


async def open_at_step(
    lobby: Lobby, caller: Caller, match: Match, step: int, table: Table | None
) -> LiveTable:
    """`table` is the one at which the match was played, unless it came from a file."""
    rewound, record = await lobby.replay(partial(_rewound, match, step))
    return await creating.create(
        lobby, caller, NewTable(bots=_bots_for(rewound, table), pauses="timely"), GameFile(record)
    )


def _rewound(match: Match, step: int) -> tuple[Match, bytes]:
    """The match at this step, and its record."""
    last = match.moves_played() - match.state.is_over()
    if step > last:
        raise TableError(422, "review-no-step", step=step)
    rewound = start(match.origin)
    for move in list(match.played)[:step]:
        rewound.play(move)
    if rewound.is_followed():  # it is played on screen, so its cards must be dealt
        rewound = rewound.sample(referee.decider(rewound.state), read_seed(None))
    return rewound, write_record(rewound).encode()


def _bots_for(match: Match, table: Table | None) -> dict[str, Level]:
    """The caller gets the deciding seat. Bots stay where they were, and play the other side."""
    decider = SEATS.id(referee.decider(match.state))
    camp = match.rules.camp
    bots: dict[str, Level] = {seat: _STAND_IN for seat in match.seats() if camp(seat) != camp(decider)}
    if table is not None:
        bots |= {name: seat.bot for name, seat in table.config.seats.items() if seat.bot and name != decider}
    return bots
