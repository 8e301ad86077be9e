"""What can be told of a move from its number alone. The same few thousand come up again and again."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import orjson

from stemtide.core.flow import CONTINUE, PASS
from stemtide.core.moves import arguments, is_unfinished, length, seat_of, verb_code_of
from stemtide.core.names import SEATS
from stemtide.core.notation import NO_SEAT, spell
from stemtide.core.rules import Rules
from stemtide.core.verbs import Verb, verb_of

_REMEMBERED = 30_000
Price = tuple[int, tuple[str, ...]]  # the actions and the cards that a move takes


@dataclass(frozen=True, slots=True)
class Wording:
    move: int
    seat: str
    line: str
    verb: Verb[Any]
    form: tuple[int, int, int]  # the seat, the verb and the number of arguments
    args: tuple[tuple[str, str, str], ...]  # slot, kind and id
    places: tuple[str, ...]
    cards: tuple[str, ...]
    traveller: str | None  # whose pawn it moves, if that is its purpose
    priceless: bool


@lru_cache(maxsize=_REMEMBERED)
def wording(move: int) -> Wording:
    verb, seat = verb_of(move), SEATS.id(seat_of(move))
    slots = [(verb.slot(index), value) for index, value in enumerate(arguments(move))]
    args = [(slot.name, slot.kind, slot.names.id(value)) for slot, value in slots]
    if verb.suffix:
        args.append((verb.suffix, "word", verb.suffix))
    pawn = next((name for slot, _, name in args if slot == "pawn"), seat)
    return Wording(
        move=move,
        seat=seat,
        line=spell(move, NO_SEAT),
        verb=verb,
        form=(seat_of(move), verb_code_of(move), length(move)),
        args=tuple(args),
        places=tuple(name for _, kind, name in args if kind == "place"),
        cards=tuple(name for _, kind, name in args if kind == "card"),
        traveller=pawn if verb.travels() and not is_unfinished(move) else None,
        priceless=is_unfinished(move) or verb is PASS or verb is CONTINUE,
    )


@lru_cache(maxsize=_REMEMBERED)
def meaning(rules: Rules[Any], line: str) -> Wording:
    """What a line says, legal or not. Where two roles' verbs share a name, the first."""
    return wording(rules.notation.read(line)[0])


@lru_cache(maxsize=_REMEMBERED)
def offer(move: int, price: Price) -> bytes:
    """One entry of `moves`, as JSON."""
    words = wording(move)
    described = {
        "seat": words.seat,
        "text": words.line,
        "verb": words.verb.name,
        "args": [{"slot": slot, "kind": kind, "id": name} for slot, kind, name in words.args],
        "unfinished": is_unfinished(move),
        "cost": price[0],
        "spends": price[1],
    }
    return bytes(memoryview(orjson.dumps(described)))  # a copy, without orjson's spare room


def json_list(items: list[bytes]) -> bytes:
    return b"[" + b",".join(items) + b"]"
