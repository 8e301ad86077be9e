"""How much one token, address or table may ask for. docs/hosts/limits.md states these."""

import ipaddress
import time
from dataclasses import dataclass
from functools import lru_cache

from stemtide.server.errors import TableError

LARGEST_MESSAGE = 16_384
MOST_LINES = 20
MOST_MOVES = 10_000
MOST_MEMBERS = 24
CHAT_KEPT = 200
REMARKS_KEPT = 200
MOST_NOTES, LONGEST_NOTE = 12, 200
PARTICIPANTS_KEPT = 100
MOST_MOVES_REVIEWED = 2000
UPLOADS_OF_A_PLAYER, UPLOADS_KEPT = 20, 1000
CLUBS_OF_A_PLAYER, CLUB_MEMBERS, CLUB_SEASONS = 20, 50, 200
LARGEST_UPLOAD = 50_000  # in compressed bytes, of a stored record and again of its analysis
KEYS_KEPT = 5  # of one player's pairing links
DEVICES_PUSHED_TO = 10  # of one player's, the latest used
NOTE_BYTES = 500  # what a small row counts as, with its indexes
TEAM_BYTES = 20_000  # what a contest keeps of one team's game: its record and its analysis
_MOST_KEYS = 50_000
_MOVES_A_REQUEST = 1000
_BYTES_A_TABLE = 20_000
_DAY = 86_400


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int


@dataclass(frozen=True)
class Limits:
    token_requests: Rate = Rate(50, 1000)
    address_requests: Rate = Rate(100, 2000)
    address_tables: Rate = Rate(1 / 60, 100)
    address_bytes: Rate = Rate(10_000_000 / _DAY, 20_000_000)
    address_guesses: Rate = Rate(1 / 60, 10)  # wrong passwords, and apart from them recovery codes
    guesses: Rate = Rate(1 / 6, 100)
    talk: Rate = Rate(2, 30)
    hints: Rate = Rate(0.5, 30)
    channel_notices: Rate = Rate(1 / 5, 60)
    token_tables: int = 1000
    spare_bytes: int = 100_000_000  # of the disk, kept for the games in progress
    open_tables: int = 2000
    address_open_tables: int = 200
    member_sockets: int = 8
    address_sockets: int = 200
    sockets: int = 5000
    address_hints: int = 4
    waiting_hints: int = 32
    think_seconds: float = 30
    away_seconds: float = 5
    absent_seconds: float = 120  # until the host's role passes on
    long_absent_seconds: float = 600  # until a seat with secrets can go to another person
    patience_seconds: float = 120
    days_patience_seconds: float = 3 * _DAY  # the same in a game over days
    choice_seconds: float = 30  # that bots wait for a person who is choosing or asking
    idle_seconds: float = 300
    reminder_seconds: float = 120  # from looking away in one's move until the notice
    open_page_seconds: float = 1800  # of a wait, until the notice comes though the table is on a screen
    key_seconds: int = 600  # that a pairing link works
    unplayed_days: float = 30  # until a table that nobody has played at expires
    review_seconds: float | None = 60  # until a finished game is analysed unasked; None for never


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[str, float] = {}

    def has(self, key: str, times: int) -> bool:
        now = time.monotonic()
        owed = max(self._full_at.get(key, now) - now, 0) * self._rate.per_second
        return owed + times <= self._rate.burst + 0.001

    def spend(self, key: str, times: int = 1) -> None:
        if not self.has(key, times):
            raise TableError(429, "too-fast")
        self.charge(key, times)

    def charge(self, key: str, times: int) -> None:
        """Spend even what the key does not have. The debt has to run off before it can spend again."""
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + times / self._rate.per_second
        if len(self._full_at) >= _MOST_KEYS:
            owing = [each for each in self._full_at.items() if each[1] > now]
            self._full_at = dict(owing[-_MOST_KEYS // 2 :])
        self._full_at[key] = full_at


@dataclass(frozen=True)
class Caller:
    player_id: str  # opaque, and the same for all devices of a player
    address: str  # empty for this machine, which has no limits by address
    device: str  # the hash of the token

    @property
    def who(self) -> str:
        """The address where there is one, since a new token costs nothing."""
        return self.address or self.player_id


SERVER = Caller("", "", "")  # for its own work


@lru_cache(maxsize=4096)
def address_key(address: str) -> str:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address):
        if parsed.ipv4_mapped is None and not parsed.is_loopback:
            return parsed.exploded[:19]  # one home has a whole /64
        parsed = parsed.ipv4_mapped or parsed
    return "" if parsed.is_loopback else str(parsed)


class Meters:
    """What has been spent of the limits."""

    def __init__(self, limits: Limits) -> None:
        self._by_token = Allowance(limits.token_requests)
        self._by_address = Allowance(limits.address_requests)
        self._tables = Allowance(limits.address_tables)
        self._bytes = Allowance(limits.address_bytes)
        self._kept_for_play = limits.address_bytes.burst // 2
        self.talk = Allowance(limits.talk)
        self.hints = Allowance(limits.hints)

    def request(self, caller: Caller, times: int = 1) -> None:
        self._by_token.spend(caller.device, times)
        if caller.address:
            self._by_address.spend(caller.address, times)

    def long_game(self, caller: Caller, moves: int) -> None:
        """Its log and its undo take time by the move. No game that is played in earnest is this long."""
        if moves >= _MOVES_A_REQUEST:
            self.request(caller, moves // _MOVES_A_REQUEST)

    def new_table(self, caller: Caller, file_size: int) -> None:
        if caller.address:
            self._tables.spend(caller.address, 1 + file_size // _BYTES_A_TABLE)

    def check_room(self, caller: Caller) -> None:
        """Before something new is stored. Half of an address's bytes are kept for its games in progress."""
        if caller.address and not self._bytes.has(caller.address, self._kept_for_play):
            raise TableError(429, "stored-too-much")

    def store(self, address: str, size: int, *, asked: bool = True) -> None:
        """Count bytes that the database gains. What nobody `asked` for, like a bot's move, is not refused."""
        if not address or not size:
            return
        if asked and not self._bytes.has(address, size):
            raise TableError(429, "stored-too-much")
        self._bytes.charge(address, size)
