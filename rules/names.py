"""Finds what a typed name stands for, or what it may have been meant as."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process

NEAR = 70  # of 100, for two spellings of one name


def likeness(first: str, second: str) -> float:
    """From 0, for nothing in common, to 100."""
    return fuzz.ratio(first, second)


def nearest(key: str, keys: Iterable[str], *, at_least: int = NEAR, limit: int = 3) -> list[str]:
    """The keys that are spelled most like this one, the nearest first."""
    found = process.extract(key, list(keys), scorer=fuzz.ratio, limit=limit, score_cutoff=at_least)
    return [each for each, _, _ in found]
