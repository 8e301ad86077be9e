"""People's names: what may be one, and which two could be taken for each other (Unicode's UTS 39)."""

import unicodedata
from functools import cache
from itertools import product

import regex

from stemtide.server.errors import TableError

# Joiners and the tags of a region's flag are part of emoji, and joiners of some scripts' spelling too.
_JOINERS = "\u200c\u200d"
_FLAG = r"\U0001f3f4[\U000e0061-\U000e007a]{3,7}\U000e007f"
_CONTROL = regex.compile(rf"({_FLAG}|[\s{_JOINERS}])|[\p{{Cc}}\p{{Cf}}\p{{Cs}}]")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Letters and symbols without ink: Hangul fillers, the braille blank, the object mark, blank hieroglyphs
# and the null notehead. Some fonts give them the width of a space, and others none.
_BLANK = regex.compile(r"[\u115f\u1160\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159]")
_NO_CHARACTER = regex.compile(r"[\s\p{Mark}\p{Noncharacter_Code_Point}\p{Default_Ignorable_Code_Point}]*")


def plain(words: str) -> str:
    """One line, without the characters that could turn the text around it."""
    line = " ".join(_CONTROL.sub(r"\1", words).split())
    # NFC splits some letters, as Hindi's with a dot, and a name would then be too long to be sent again.
    return min(unicodedata.normalize("NFC", line), line, key=len).strip(" " + _JOINERS)


def checked_name(name: str | None) -> str:
    """The name as one plain line. One that would show as blank is refused."""
    name = plain(name or "")
    if _NO_CHARACTER.fullmatch(_BLANK.sub("", name)):
        raise TableError(422, "name-needed")
    return name


def look_alike(a: str, b: str) -> bool:
    """Whether two names differ only in case, width, invisible characters or letters of the same shape."""
    pairs = product(_skeletons(a), _skeletons(b))
    return any(one == other for ours, theirs in pairs for one, other in zip(ours, theirs, strict=True))


def _skeletons(name: str) -> set[tuple[str, str, str]]:
    """For each width of a blank: the skeleton as written, in lower case, and of its capitals' shapes."""
    found = set()
    for written in {_BLANK.sub("", name), _BLANK.sub(" ", name)}:
        # Lowering a whole skeleton would make Ian and Lan one name, since I has the shape of l.
        shapes = "".join(c if c.isascii() else _skeleton(c) or " " * c.isspace() for c in written)
        found.add((_skeleton(written), _skeleton(written.casefold()), _skeleton(shapes.casefold())))
    return found


def _skeleton(text: str) -> str:
    text = _IGNORABLE.sub("", unicodedata.normalize("NFD", text)).translate(_prototypes())
    text = unicodedata.normalize("NFKD", text).translate(_prototypes())
    return " ".join(unicodedata.normalize("NFD", text).split())


@cache
def _prototypes() -> dict[int, str]:
    """Each confusable character's prototype. The library lists every pair in both directions."""
    from confusable_homoglyphs.confusables import confusables_data

    def rank(glyph: str) -> tuple[int, int, int]:
        return len(confusables_data[glyph]), len(glyph), -ord(glyph.strip("\u200e")[0])

    table = {}
    for glyph, others in confusables_data.items():
        # Right-to-left entries come wrapped in direction marks.
        if len(character := glyph.strip("\u200e")) == 1:
            prototype = max(glyph, *(other["c"] for other in others), key=rank)
            table[ord(character)] = prototype.strip("\u200e")
    return table
