"""Bytes into text, and folding of text so that width and dash style never change a result."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rules.errors import Refusal

_FOLDED = (
    dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
    | dict(zip(map(ord, "✕✖➕➖➗⁄"), "××+-÷/", strict=True))
    | dict.fromkeys(map(ord, "“”„″"), '"')
    | dict.fromkeys(map(ord, "‘’′ʼ"), "'")
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad\ufe0f"))
)
_FOLDABLE = re.compile(f"[{''.join(map(chr, _FOLDED))}]")
# Long text goes in pieces, since NFKC is quadratic in a run of combining marks and can make one
# character into eighteen. A piece runs on over whatever might combine with its last character.
_WHOLE = 200
_PIECE = re.compile(
    r"[\x00-\x7f]{0,2000}+.{0,64}+(?:[^\w\x00-\x7f]|[ﾞﾟ\u1160-\u11ff\u3131-\u318e]){0,30}+", re.S
)
_CONTROLS = [chr(point) for point in range(32) if chr(point) not in "\t\n\v\f\r\x1a"]
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("ascii", "cp932", "cp1252"),
)


class Rewrite(NamedTuple):
    """A named substitution, with an example that the tests run."""

    name: str
    pattern: re.Pattern[str]
    replacement: str | Callable[[re.Match[str]], str]
    before: str
    after: str


def rewritten(text: str, rules: Iterable[Rewrite]) -> str:
    for rule in rules:
        if rule.pattern.search(text):
            text = rule.pattern.sub(rule.replacement, text)
    return text


def decode(data: bytes) -> str:
    """Decodes by the likeliest encoding. Raises UnicodeError if the data is not text."""
    import chardet  # late, since it and its models take 35 MB

    encoding = chardet.detect(
        data,
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,  # the default stops at 200 kB
        no_match_encoding="cp932",  # too little of it to be sure, and not valid as anything else
        compat_names=False,
    )["encoding"]
    text = data.decode(encoding) if encoding else ""
    if encoding is None or any(control in text for control in _CONTROLS):
        raise UnicodeError("not text")
    # A line or two with no byte order mark can come out in the wrong order, and so with no spaces.
    if encoding in ("utf-16-le", "utf-16-be") and not any(space in text for space in " \t\r\n"):
        raise UnicodeError("unknown byte order")
    return text


def without_controls(text: str) -> str:
    """Drops what cannot be seen or stored. Tabs and the ends of lines stay."""
    return _UNSEEN.sub("", text)


def as_text(source: bytes | str) -> str:
    try:
        return without_controls(source if isinstance(source, str) else decode(source))
    except UnicodeError:
        raise Refusal("file-not-text") from None


def unwrapped(source: bytes | str) -> str:
    """Returns the text without the code fence of a chat or the marks at a file's ends."""
    return re.sub(r"^```\w*\s|```$", "", as_text(source).strip("\ufeff \t\r\n")).strip()


def normalise(text: str) -> str:
    if text.isascii():
        return text
    return _normal_piece(text) if len(text) <= _WHOLE else "".join(_normal_pieces(text))


def normalise_within(text: str, limit: int) -> str | None:
    """Normalises the text, or returns None if it is over the limit before or afterwards."""
    if len(text) > limit:
        return None
    if text.isascii():
        return text
    pieces = []
    for piece in _normal_pieces(text):
        if (limit := limit - len(piece)) < 0:
            return None
        pieces.append(piece)
    return "".join(pieces)


def _normal_pieces(text: str) -> Iterator[str]:
    return (_normal_piece(piece[0]) for piece in _PIECE.finditer(text))


def _normal_piece(text: str) -> str:
    # Folded on both sides, since NFKC splits ″ in two and turns ﹘ into a long dash.
    return _folded(unicodedata.normalize("NFKC", _folded(text)))


def _folded(text: str) -> str:
    return text.translate(_FOLDED) if _FOLDABLE.search(text) else text


def tidy(text: str) -> str:
    return " ".join(normalise(text).split())


def name_key(name: str) -> str:
    """Returns the form under which a player's saved name is found."""
    return tidy(name).casefold()
