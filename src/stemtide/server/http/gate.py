"""The server's password, and the ticket that cookies and invitations carry in its place."""

import hashlib
import hmac
import unicodedata

from stemtide.server.errors import TableError
from stemtide.server.limits import Allowance, Limits
from stemtide.server.store.storage import Storage
from stemtide.server.store.ticket import ticket_for

TICKET_COOKIE, TICKET_HEADER = "stemtide-ticket", "Stemtide-Ticket"
# A phone that installs the app fetches its manifest and icons without cookies.
APP_FILES = ("/app.webmanifest", "/icon-192.png", "/icon-512.png")
OPEN_PATHS = ("/healthz", "/api/gate", "/gate.js", "/gate.css", *APP_FILES)


def _digest(words: str) -> bytes:
    """Of one length, so that a comparison's time tells nothing. Keyboards differ in how they encode "ü"."""
    typed = unicodedata.normalize("NFKC", words).strip()  # pasting brings spaces and line ends along
    return hashlib.sha256(typed.encode(errors="surrogatepass")).digest()


class Gate:
    """Without a password it lets everybody in."""

    def __init__(self, password: str | None, limits: Limits) -> None:
        self._password = None if password is None else _digest(password)
        self._by_address, self._by_all = Allowance(limits.address_guesses), Allowance(limits.guesses)
        self.ticket: str | None = None

    async def prepare(self, storage: Storage) -> None:
        if self._password is not None:
            self.ticket = await ticket_for(storage, self._password)

    def admits(self, ticket: str) -> bool:
        """A ticket is too long to be guessed, so no flood of guesses shuts out those who have one."""
        if self._password is None:
            return True
        return self.ticket is not None and hmac.compare_digest(_digest(ticket), _digest(self.ticket))

    def check_password(self, password: str, address: str) -> None:
        """This machine's guesses count too, since a proxy on it may not say whose they are."""
        if self._password is None:
            return
        if not (self._by_address.has(address, 1) and self._by_all.has("", 1)):
            raise TableError(429, "too-many-guesses")
        if not hmac.compare_digest(_digest(password), self._password):
            self._by_address.charge(address, 1)
            self._by_all.charge("", 1)
            raise TableError(401, "wrong-password")

    def with_ticket(self, path: str) -> str:
        """It goes in the fragment, which a browser keeps out of its requests and so out of every log."""
        return path if self.ticket is None else f"{path}{'&' if '#' in path else '#'}ticket={self.ticket}"
