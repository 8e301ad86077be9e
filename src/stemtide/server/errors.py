"""A request that the server turns down."""

from typing import Any

from stemtide.messages.catalogue import text


class TableError(Exception):
    def __init__(self, status: int, code: str, **details: Any) -> None:
        self.status = status
        self.code = f"table.{code}"
        self.details = details
        super().__init__(text(self.code, details))
