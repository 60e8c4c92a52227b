"""The shapes of a table's lines: a span of rolls, a row, and a heading with its dice."""

import re

from rules.errors import Refusal
from rules.tables.table import Row
from rules.text import normalise

SPAN = r"(-?\d{1,6})(?:\.0+)?(?:\s*(?:[-‐‑‒−–—~〜～－ー]|to)\s*(-?\d{1,6}))?"
ONLY_SPAN = re.compile(SPAN)
ROW = re.compile(rf"{SPAN}(?:\s*([:：)）、|\t]|[.．](?!\d))\s*|\s+)(.*)", re.S)

_POOL = r"\d{0,2}d\d{1,5}"
_DICE = rf"1d\(66\)|d%|{_POOL}(?:[asdn]|(?: ?[-+] ?(?:{_POOL}|\d{{1,4}})){{0,4}})"
_HEADING = re.compile(rf"(?:roll )?({_DICE})(?:$|[\t,;|: ] *(.*))", re.I | re.A)
_IN_A_TITLE = re.compile(rf"(?<![a-z\d])(?:{_DICE})(?![a-z\d])", re.I | re.A)


def heading_dice(line: str) -> str:
    """Returns the dice that a line starts with, if it may be a heading."""
    found = _HEADING.match(normalise(line[:100]))
    return found[1].replace(" ", "") if found else ""


def title_dice(line: str) -> list[str]:
    return [each.replace(" ", "") for each in _IN_A_TITLE.findall(normalise(line[:100]))]


def _number(digits: str) -> int:
    return 10 ** len(digits) if len(digits) > 1 and not int(digits) else int(digits)


def ends_of(span: re.Match[str]) -> tuple[int, int]:
    high = _number(span[2] or span[1])  # 00 is 100
    return int(span[1]) if span[2] else high, high


def row_of(line: str) -> Row:
    if not (match := ROW.fullmatch(line)) or not match[4].strip():
        raise Refusal("table-bad-row", line=line)
    low, high = ends_of(match)
    if low > high:
        raise Refusal("table-bad-row", line=line)
    return Row(low, high, match[4].strip().replace("\\n", "\n"))
