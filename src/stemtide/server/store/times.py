"""Times as the database holds them. They all have one form, so that they can be compared as text."""

from datetime import UTC, datetime, timedelta


def timestamp(ago: timedelta = timedelta()) -> str:
    return (datetime.now(UTC) - ago).isoformat(timespec="milliseconds")
