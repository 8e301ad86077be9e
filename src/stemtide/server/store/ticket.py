"""The ticket that stands in for the server's password. Neither of them is stored."""

import asyncio
import hashlib
import hmac
import secrets
import sqlite3
from base64 import urlsafe_b64encode

from stemtide.server.store import notices
from stemtide.server.store.storage import Change, Storage

_TICKET_BYTES = 18


def _stored(db: sqlite3.Connection) -> str:
    (value,) = db.execute("SELECT value FROM secrets WHERE name = 'password'").fetchone() or [""]
    return str(value)


def _derive(password: bytes, salt: str) -> tuple[str, str]:
    """The row by which this password is recognised, and its ticket. Neither tells of the other."""
    key = hashlib.scrypt(password, salt=salt.encode(), n=2**14, r=8, p=1)
    row, ticket = (hmac.digest(key, purpose, "sha256") for purpose in (b"row", b"ticket"))
    return f"{salt} {row.hex()}", urlsafe_b64encode(ticket[:_TICKET_BYTES]).decode()


async def ticket_for(storage: Storage, password: bytes) -> str:
    """The same until the password changes. Then the salt is new, so going back revives no old ticket."""
    stored = await storage.read(_stored)
    row, ticket = await asyncio.to_thread(_derive, password, stored.partition(" ")[0])
    if row != stored:
        row, ticket = await asyncio.to_thread(_derive, password, secrets.token_hex(16))
        # Whoever is shut out hears no more. A browser that comes in again renews its subscription.
        replaced = Change([("REPLACE INTO secrets VALUES ('password', ?)", (row,))])
        await storage.write(replaced + notices.all_unsubscribed())
    return ticket
