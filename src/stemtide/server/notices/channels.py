"""The host's own channels, such as a chat room, through Apprise."""

import logging
import re
from functools import partial

from stemtide.messages.errors import invalid
from stemtide.server.notices.outbox import Outbox, Undelivered

_SCHEME = re.compile(r"[a-z0-9]{2,20}(?=://)")


class Channel:
    """Its URL holds a secret, so errors and the log know it only by its number and its service."""

    def __init__(self, url: str, number: int, source: str) -> None:
        from apprise import Apprise, AppriseAsset

        logging.getLogger("apprise").disabled = True  # it quotes URLs and replies
        # With either of the last two, Apprise sends from threads that the process would wait for at its end.
        asset = AppriseAsset(app_id="Stemtide", app_desc="Stemtide", async_mode=False, service_timeout=0)
        try:
            service = Apprise.instantiate(url, asset)
        except Exception:  # noqa: BLE001 - its plugins' parsers raise what they like
            service = None
        if service is None:
            scheme = _SCHEME.match(url.lower())
            raise invalid(source, "bad-notify", number=number, start=f"{scheme[0]}://…" if scheme else "…")
        self._apprise = Apprise(service, asset=asset)
        self._outbox = Outbox(f"channel {number}, {service.service_name}")

    def close(self) -> None:
        self._outbox.close()

    def send(self, title: str, body: str) -> None:
        self._outbox.put(partial(self._send, title, body))

    def _send(self, title: str, body: str) -> None:
        if not self._apprise.notify(body, title, body_format="text"):
            raise Undelivered("it refused, or did not answer")
