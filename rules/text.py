"""Folding of typed text, so that width and dash style never change a result."""

import unicodedata

_FOLDED = (
    dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
    | dict.fromkeys(map(ord, "“”„″"), '"')
    | dict.fromkeys(map(ord, "‘’′ʼ"), "'")
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad\ufe0f"))
)


def normalise(text: str) -> str:
    if text.isascii():
        return text
    # Folded on both sides, since NFKC splits ″ in two and turns ﹘ into a long dash.
    return unicodedata.normalize("NFKC", text.translate(_FOLDED)).translate(_FOLDED)


def name_key(name: str) -> str:
    """The form under which a player's saved name is found."""
    return " ".join(normalise(name).casefold().split())
