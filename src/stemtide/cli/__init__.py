"""The `stemtide` command."""

from stemtide.cli.entry import main

__all__ = ["main"]
