"""Turns whatever an editor saved into text, and text into JSON, within limits."""

import codecs
import json
import re
from typing import Any

from stemtide.core.names import quote
from stemtide.messages.errors import invalid

LARGEST_FILE = 1_000_000
_DEEPEST_NESTING = 20
_LONGEST_NUMBER = 100
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_LINE_END = re.compile(r"\r*\n|\r")
_JSON_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[\[\]{}]')
# What word processors and phones put in place of what was typed.
_PLAIN = str.maketrans({"\ufeff": "", "\u00a0": " ", "\u201c": '"', "\u201d": '"', "\u201e": '"'})


def decode(data: bytes) -> str:
    check_size(len(data))
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise invalid("", "not-text")


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise invalid("", "too-large")


def split_lines(text: str) -> list[str]:
    check_size(len(text))
    return _LINE_END.split(text.translate(_PLAIN))


def read_json(lines: list[str], first_line: int = 1) -> object:
    """Every name in our formats is lower-case, so `TRUE` and `Null` can be read too."""
    text = "\n".join(lines).lower()
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if depth > _DEEPEST_NESTING:
            raise invalid(line_name(first_line + text.count("\n", 0, token.start())), "too-deep")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_read_integer)
    except json.JSONDecodeError as error:
        where = line_name(first_line + error.lineno - 1)
        raise invalid(where, "bad-json", column=error.colno, text=error.msg) from None


def line_name(number: int) -> str:
    return f"line {number}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise invalid("", "named-twice", text=quote(key))
        entries[key] = value
    return entries


def _read_integer(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise invalid("", "long-number", text=quote(digits))
    return int(digits)
