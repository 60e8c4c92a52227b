"""Names that stand for a saved profile."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rules.text import name_key
from rules.warhammer.notation.phrasing import clean
from rules.warhammer.notation.scanner import MAX_NAME
from rules.warhammer.notation.stats import TARGETS, WEAPONS

_LEADING_COUNT = re.compile(r"(\d{1,9})(?: ?[x×] ?|[体丁人]の? ?| )|[x×] ?(\d{1,9}) ?")
_MORE_OF_A_NAME = re.compile(r"(?!\d+[体丁人])[\w-]")


@lru_cache(maxsize=8)  # a paste is searched once for each of its lines
def _index(names: tuple[str, ...]) -> tuple[dict[str, str], list[int]]:
    """Returns each name under its spelling with no hyphens; and their lengths, longest first."""
    spaced = {name.replace("-", " "): name for name in reversed(names)}
    return spaced, sorted({len(name) for name in names}, reverse=True)


def split_saved(text: str, saved: Mapping[str, str]) -> tuple[str, str] | None:
    """Returns the saved name that `text` starts with, and the other words."""
    if not saved:
        return None
    text = name_key(text)
    names, lengths = _index(tuple(saved))
    count = _LEADING_COUNT.match(text)
    for start in (0, count.end()) if count else (0,):
        rest = text[start:]
        spaced = rest[: MAX_NAME + 1].replace("-", " ")
        for end in lengths:
            name = names.get(spaced[:end]) if end <= len(spaced) else None
            if name is not None and not _MORE_OF_A_NAME.match(rest, end):
                after = rest[end:]
                return name, f"{count[1] or count[2]}x {after}" if count and start else after
    return None


def is_notation(name: str) -> bool:
    """Tells whether a name to save under would be taken for part of a profile."""
    text = clean(name)
    return ";" in text or any(
        not tokens or tokens[0].is_stat or all(token.field != "unknown" for token in tokens)
        for tokens in (WEAPONS.scan(text), TARGETS.scan(text))
    )
