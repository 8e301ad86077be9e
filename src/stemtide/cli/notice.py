"""The one-line notice that the engine runs interpreted. Commands give it once their input has passed."""

import sys

from stemtide.core.match import COMPILED
from stemtide.messages.catalogue import text


def note_if_interpreted() -> None:
    if not COMPILED:
        print(text("cli.interpreted"), file=sys.stderr, flush=True)
