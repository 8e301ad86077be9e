"""Recovery codes: 100 random bits in Crockford's Base32, which is made to be copied by hand."""

import re
import secrets
import unicodedata

from stemtide.server.errors import TableError

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GROUPS, _IN_A_GROUP = 5, 4
_MISREAD = str.maketrans("OIL", "011")


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_IN_A_GROUP)) for _ in range(_GROUPS))


def canonical(code: str) -> str:
    """The same whatever its case, width, spaces, dashes and quotation marks."""
    signs = re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", code).upper()).translate(_MISREAD)
    if len(signs) != _GROUPS * _IN_A_GROUP:
        raise TableError(422, "me-code-length", needed=_GROUPS * _IN_A_GROUP, found=len(signs))
    return signs
