"""Bytes into text, and folding of text so that width and dash style never change a result."""

import re
import unicodedata

_FOLDED = (
    dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
    | dict.fromkeys(map(ord, "“”„″"), '"')
    | dict.fromkeys(map(ord, "‘’′ʼ"), "'")
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad\ufe0f"))
)
# In pieces, since NFKC is quadratic in a run of combining marks.
_PIECE = re.compile(r".?[^\x00-\x7f]{1,200}")
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("ascii", "cp932", "cp1252"),
)


def decode(data: bytes) -> str:
    """Raises UnicodeError if the data is not text."""
    import chardet  # late, since it and its models take 35 MB

    encoding = chardet.detect(
        data,
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,  # the default stops at 200 kB
        no_match_encoding="cp932",  # too little of it to be sure, and not valid as anything else
        compat_names=False,
    )["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding)):
        raise UnicodeError("not text")
    # A line or two with no byte order mark can come out in the wrong order, and so with no spaces.
    if encoding in ("utf-16-le", "utf-16-be") and not any(space in text for space in " \t\r\n"):
        raise UnicodeError("unknown byte order")
    return text


def normalise(text: str) -> str:
    if text.isascii():
        return text
    # Folded on both sides, since NFKC splits ″ in two and turns ﹘ into a long dash.
    text = _PIECE.sub(
        lambda piece: unicodedata.normalize("NFKC", piece[0]), text.translate(_FOLDED)
    )
    return text.translate(_FOLDED)


def name_key(name: str) -> str:
    """The form under which a player's saved name is found."""
    return " ".join(normalise(name).casefold().split())
