"""Web Push (RFC 8030, 8291 and 8292), to the browsers' own push services and nowhere else."""

import asyncio
import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from stemtide.server.errors import TableError
from stemtide.server.notices.outbox import Outbox, Undelivered
from stemtide.server.protocol.notices import Subscription
from stemtide.server.store import notices as stored
from stemtide.server.store.storage import Storage

if TYPE_CHECKING:
    from py_vapid import Vapid02

# Matched against the text itself, so that no two URL parsers can disagree about its host.
SERVICES = {
    "Google": r"https://(fcm\.googleapis\.com|jmt17\.google\.com)/(fcm/send|wp)/",
    "Mozilla": r"https://updates\.push\.services\.mozilla\.com/",
    "Apple": r"https://web\.push\.apple\.com/",
    "Microsoft": r"https://[a-z0-9-]+\.notify\.windows\.com/",
}
_REST = r"(?!.*\.\.)[A-Za-z0-9_.~:/?&=%+-]+"
_KEPT_SECONDS = 7 * 86_400  # by the service, for a device that is off
_TIMEOUT_SECONDS = 10
_AUTH_BYTES = 16
_GONE = (404, 410)
_NOT_NOW = (429, 503)
_RETRIES, _BACKOFF_SECONDS = 3, 5  # at once, and then after 10 and 20 seconds


def service_of(endpoint: str) -> str | None:
    return next((name for name, start in SERVICES.items() if re.fullmatch(start + _REST, endpoint)), None)


def check(subscription: Subscription) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    if service_of(subscription.endpoint) is None:
        raise TableError(422, "me-push-service")
    with suppress(ValueError):
        point, auth = (urlsafe_b64decode(f"{each}==") for each in (subscription.p256dh, subscription.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if len(auth) == _AUTH_BYTES:
            return
    raise TableError(422, "me-push-keys")


def _vapid(pem: str | None) -> "Vapid02":
    """The stored key, or a new one if that is missing or damaged."""
    from py_vapid import Vapid02

    vapid = Vapid02(conf={"no-strict": True})  # its own check of the contact refuses a port
    try:
        vapid.private_key = Vapid02.from_pem((pem or "").encode()).private_key
    except (ValueError, TypeError, IndexError):
        vapid.generate_keys()
    return vapid


class Push:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._key: Vapid02 | None = None
        self._making_key = asyncio.Lock()
        self._outboxes: dict[str, Outbox] = {}  # by service

    def close(self) -> None:
        for each in self._outboxes.values():
            each.close()

    async def _private_key(self) -> "Vapid02":
        async with self._making_key:
            if self._key is None:
                pem = await self._storage.read(stored.vapid_key)
                key = await asyncio.to_thread(_vapid, pem)
                if (new := key.private_pem().decode()) != pem:
                    await self._storage.write(stored.vapid_key_replaced(new))
                self._key = key
            return self._key

    async def public_key(self) -> str:
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        point = (await self._private_key()).public_key.public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        return urlsafe_b64encode(point).decode().rstrip("=")

    async def send(self, player_id: str, notice: Callable[[str], dict[str, str]]) -> None:
        """To each of a player's devices that has asked for it. `notice` words it in a language."""
        loop = asyncio.get_running_loop()
        for subscription, site in await self._storage.survey(stored.subscriptions, player_id):
            if (service := service_of(subscription.endpoint)) is None:
                continue
            key, data = await self._private_key(), json.dumps(notice(subscription.language))
            if service not in self._outboxes:
                self._outboxes[service] = Outbox(f"the push service of {service}")
            self._outboxes[service].put(partial(self._deliver, loop, key, subscription, site, data))

    def _deliver(
        self, loop: asyncio.AbstractEventLoop, key: "Vapid02", to: Subscription, site: str, data: str
    ) -> None:
        import pywebpush
        import requests
        from requests.adapters import HTTPAdapter
        from urllib3.util import Retry

        # Only where the service cannot have taken the notice, so that none comes twice.
        retry = Retry(
            total=_RETRIES,
            read=False,
            other=0,
            status_forcelist=_NOT_NOW,
            allowed_methods=None,
            backoff_factor=_BACKOFF_SECONDS,
            raise_on_status=False,
            respect_retry_after_header=False,
        )
        with requests.Session() as session:
            session.mount(f"{urlsplit(to.endpoint).scheme}://", HTTPAdapter(max_retries=retry))
            session.max_redirects = 0
            session.auth = _unchanged  # or a .netrc's password would go in place of our signature
            try:
                pywebpush.webpush(
                    {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                    data,
                    vapid_private_key=key,
                    vapid_claims={"sub": site},
                    timeout=_TIMEOUT_SECONDS,
                    ttl=_KEPT_SECONDS,
                    headers={"Urgency": "high"},  # or a dozing phone may get it hours later
                    requests_session=session,
                )
            except pywebpush.WebPushException as error:
                if error.status_code not in _GONE:
                    raise Undelivered(f"status {error.status_code}") from None
                asyncio.run_coroutine_threadsafe(self._storage.write(stored.endpoint_gone(to.endpoint)), loop)


def _unchanged(request: Any) -> Any:
    return request
