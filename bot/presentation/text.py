"""How numbers and players' own text are printed."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from unicodedata import east_asian_width

from rules.caches import cached_when_short
from rules.text import without_controls

_MARKUP = re.compile(r"[\\*_~`|]|^(?:[#>]|-(?=#)|[-+](?= |$))|(?<=\])\(")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)](?: |$))")
# A zero-width space defuses what a backslash does not: mentions, emoji tags and bare links.
_LIVE = re.compile(r"@|<(?=[#:/]|\w+:)|(?<=\w):(?=//)|(?i:(?<=discord))\.(?=\w)")


def one_line(text: str, limit: int = 100) -> str:
    text = " ".join(without_controls(text).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def length(text: str) -> int:
    """Counts characters as Discord does."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)]
    return kept.decode("utf-16-le", "ignore") + "…"


@cached_when_short(1024)  # the same few names, over and over
def escape(text: str, limit: int = 100) -> str:
    """Makes a player's text one line that cannot ping, link or format."""
    text = _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", one_line(text, limit)))
    return _LIVE.sub("\\g<0>\u200b", text)


def plain(markdown: str) -> str:
    """Takes off what `escape` and our own emphasis put on, for a file."""
    return re.sub(r"\\(.)|\*\*|`|\u200b", r"\1", markdown)


def code(text: str, limit: int = 400) -> str:
    return "`" + (one_line(text, limit).replace("`", "ˋ").replace("@", "@\u200b") or " ") + "`"


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def decimal(value: float | Fraction) -> str:
    # The nudge rounds halves away from zero, wherever the float fell.
    text = f"{float(value) + (1e-9 if value >= 0 else -1e-9):.2f}"
    return "0.00" if text == "-0.00" else text


def percent(chance: float | Fraction) -> str:
    text = decimal(chance * 100)
    if text == "0.00" and chance > 0:
        return "<0.01%"
    if text == "100.00" and chance < 1:
        return ">99.99%"
    return f"{text}%"


@lru_cache(maxsize=512)  # a fraction's arithmetic is slow
def whole_percent(chance: float | Fraction) -> str:
    """Rounds a chance for a button. Only the impossible is 0%, and only the certain 100%."""
    least, most = 1 if chance > 0 else 0, 100 if chance >= 1 else 99
    return f"{min(max(int(100 * chance + 0.5), least), most)}%"


def signed(value: int) -> str:
    return f"{value:+}"


def width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def grid(rows: Sequence[Sequence[str]]) -> str:
    """Returns a code block with right-aligned columns. About 28 characters fit across a phone.

    Japanese glyphs are not two Latin ones wide on every client, so keep them to the last
    column, or to the same count in every row.
    """
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = [
        " ".join(" " * (w - width(cell)) + cell for cell, w in zip(row, widths, strict=True))
        for row in rows
    ]
    return "```\n" + "\n".join(lines) + "\n```"
