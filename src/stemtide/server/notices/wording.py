"""A notice's words. They name the game and its players, and nothing that happens in it."""

import json
import re
from functools import cache
from pathlib import Path

from stemtide import messages
from stemtide.messages.catalogue import catalogue_files, templates

# What chat services read as markup, a mention, an emoji or a link.
_ACTIVE = re.compile(r"[#$%&*/:<>@\[\\\]^_`{|}~]|\.(?=\w)")
_TO_FULL_WIDTH = 0xFEE0


@cache
def languages() -> list[str]:
    return sorted(path.parent.name for path in Path(messages.__file__).parent.glob("*/notify.json"))


@cache
def _texts(language: str) -> dict[str, str]:
    texts = templates().copy()
    for path in catalogue_files(language):
        texts |= json.loads(path.read_bytes())
    return {key: words for key, words in texts.items() if key.startswith(("notify.", "game."))}


def inert(name: str) -> str:
    """The name with a full-width twin for each active sign. No one way of escaping suits every service."""
    return _ACTIVE.sub(lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH), name)


def game_name(language: str, game: str) -> str:
    return _texts(language)[f"game.{game}"]


def sentence(language: str, key: str, **names: list[str]) -> str:
    texts = _texts(language)
    return texts[f"notify.{key}"].format(
        **{field: texts["notify.comma"].join(names[field]) for field in names}
    )
