"""Folding of typed text, so that width and dash style never change a result."""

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
