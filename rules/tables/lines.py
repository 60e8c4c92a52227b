"""The shapes of a table's lines: a span of rolls, a row, and a heading with its dice."""

import re

from rules.errors import Refusal
from rules.tables.table import Row
from rules.text import normalise

SPAN = r"(-?\d{1,6})(?:\.0+)?(?:(?!\t-\d)\s*(?:[-‐‑‒−–—~〜～－ー]|to)\s*(-?\d{1,6}))?"
ONLY_SPAN = re.compile(SPAN)
ROW = re.compile(rf"{SPAN}(?:\s*([:：)）、\t]|\|(?!\|)|[.．](?!\d))\s*|\s+)(.*)", re.S)

_POOL = r"\d{0,2}d\d{1,5}"
_DICE = rf"1d\(66\)|d%|{_POOL}(?:[asdn]|(?: ?[-+] ?(?:{_POOL}|\d{{1,4}})){{0,4}})"
_HEADING = re.compile(rf"(?:roll )?({_DICE})(?:$|[\t,;|: ] *(.*))", re.I | re.A)
_IN_A_TITLE = re.compile(rf"(?<![a-z\d])(?:{_DICE})(?=[)\]】:*]|$)", re.I | re.A)
_OR_MORE = r"[+＋]|以上| (?:or|and) (?:more|higher|above|over|up)|[~〜～](?=[:：]|\s+\D)"
_OR_LESS = r"以下| (?:or|and) (?:less|lower|below|under|fewer)"
OPEN_ENDED = re.compile(rf"(\d{{1,6}})(?:({_OR_MORE})|{_OR_LESS})(?=[\s:：])", re.I)
_ANOTHER_NUMBER = re.compile(r"(?:or|&) \d")  # as in `4 or 6`, which is no range
_FIRST_AND_UNDER = re.compile(r"(\d{1,6})[-−](?=\s+\D)")


def heading_dice(line: str) -> str:
    """Returns the dice that a line starts with, if it may be a heading."""
    found = _HEADING.match(normalise(line[:100]))
    return found[1].replace(" ", "") if found else ""


def title_dice(line: str) -> str:
    """Returns the dice that a title ends with, or has in brackets."""
    found = None if ROW.fullmatch(line) else _IN_A_TITLE.search(normalise(line[:100]))
    return found[0].replace(" ", "") if found else ""


def closed(lines: list[str], least: int, most: int) -> list[str]:
    """Writes out `10+` and `6 or less`. `6-` is that too, if no other row has the dash."""
    dashed = [line for line in lines if _FIRST_AND_UNDER.match(line)]
    written = []
    for line in lines:
        if found := OPEN_ENDED.match(line):
            span = f"{found[1]}-{most}" if found[2] else f"{least}-{found[1]}"
            line = span + line[found.end() :]
        elif [line] == dashed:
            line = _FIRST_AND_UNDER.sub(rf"{least}-\1", line, count=1)
        written.append(line)
    return written


def _number(digits: str) -> int:
    return 10 ** len(digits) if len(digits) > 1 and not int(digits) else int(digits)


def ends_of(span: re.Match[str]) -> tuple[int, int]:
    high = _number(span[2] or span[1])  # 00 is 100
    return int(span[1]) if span[2] else high, high


def row_of(line: str) -> Row:
    if not (match := ROW.fullmatch(line)) or not match[4].strip():
        raise Refusal("table-bad-row", line=line)
    low, high = ends_of(match)
    if low > high or (_ANOTHER_NUMBER.match(match[4]) and not match[3]):
        raise Refusal("table-bad-row", line=line)
    return Row(low, high, match[4].strip().replace("\\n", "\n"))
