"""Finds what a typed name stands for, or what it may have been meant as."""

from collections.abc import Collection, Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

NEAR = 70  # of 100, for two spellings of one name
_CONTAINED = 60  # the least that a name scores for containing the text, however long it is


def likeness(first: str, second: str) -> float:
    """From 0, for nothing in common, to 100."""
    return fuzz.ratio(first, second)


def is_slip_for(typed: str, words: Iterable[str]) -> bool:
    """Says whether it is one of the words cut short or mistyped. A long one may have two slips."""
    return any(
        word.startswith(typed) or OSA.distance(typed, word) <= (2 if len(word) > 8 else 1)
        for word in words
        if word != typed
    )


def nearest(key: str, keys: Iterable[str], *, at_least: int = NEAR, limit: int = 3) -> list[str]:
    """The keys that are spelled most like this one, the nearest first."""
    found = process.extract(key, list(keys), scorer=fuzz.ratio, limit=limit, score_cutoff=at_least)
    return [each for each, _, _ in found]


def resembling(key: str, keys: Iterable[str], *, at_least: int = _CONTAINED) -> list[str]:
    """Returns up to three keys that are like this one, those that contain it first."""
    found = process.extract(key, list(keys), scorer=fuzz.WRatio, limit=None, score_cutoff=at_least)
    return sorted((each for each, _, _ in found), key=lambda each: key not in each)[:3]


def meant(key: str, keys: Collection[str], *, by_start: bool = False) -> str | None:
    """Returns the key if it is among them; or else, `by_start`, the only one that starts so."""
    if key in keys:
        return key
    starting = [each for each in keys if each.startswith(key)]
    return starting[0] if by_start and len(starting) == 1 else None
