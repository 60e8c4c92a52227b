"""Reads a table: BCDice's format, ranges, a spreadsheet's CSV, or a plain list."""

import csv
import io
import re
from itertools import pairwise
from typing import NamedTuple

from rules.errors import Refusal
from rules.tables.table import MAX_ROWS, MAX_TEXT, Row, Table, build_table
from rules.text import as_text, normalise

MAX_BYTES = 1 << 20

_DICE = r"1d\(66\)|\d{0,2}d\d{1,5}(?:[asdn]|[-+]\d{1,4})?|d%"
_DICE_LINE = re.compile(
    rf"({_DICE})(?:$|[\t,;|]| (?=(?:result|encounter|effect|結果)s?$))", re.I | re.A
)
_SPAN = r"(-?\d{1,6})(?:\.0+)?(?:\s*(?:[-−–—~〜～－ー]|to)\s*(-?\d{1,6}))?"
_ONLY_SPAN = re.compile(_SPAN)
_ROW = re.compile(rf"{_SPAN}(?:\s*([:：)）、|\t]|[.．](?!\d))\s*|\s+)(.*)", re.S)
_AND_OVER = re.compile(r"^(\d{1,6})(?:[+＋]|以上| or more|[~〜～](?=[:：]|\s+\D))(?=[\s:：])")
_FROM_TWO = re.compile(r"[2２][~〜～]")
_RULE = re.compile(r"[-|:=\s,;]+|```\w*")
_BULLET = re.compile(r"^(?:[-*•]\s+|・)")


class Read(NamedTuple):
    table: Table
    skipped: list[str]  # titles and headers
    is_list: bool = False
    guessed_dice: bool = False


def read_table(source: bytes | str, name: str) -> Read:
    text = "\n".join(as_text(source).strip("\ufeff\x1a").splitlines())
    if len(text) > MAX_TEXT or text.count("\n") > 5 * MAX_ROWS:
        raise Refusal("table-too-large", limit=MAX_TEXT)
    lines = [line for line in _lines(text) if line and not _RULE.fullmatch(line)]
    dice, first = "", 0
    for place, line in enumerate(lines[:4]):
        if (match := _DICE_LINE.match(normalise(line[:100]))) and not dice:
            dice, first = match[1], place + 1
    is_loot = not dice and lines and _FROM_TWO.match(lines[0])  # as Sword World prints it
    if (dice or is_loot) and any(map(_AND_OVER.match, lines)):
        top = Table(name=name, dice=dice or "2d6", rows=()).results().values[-1]
        lines = [_AND_OVER.sub(rf"\1-{top}", line) for line in lines]
    matches = [_ROW.fullmatch(line) for line in lines]
    if not _is_numbered(matches[first:], bool(dice)):
        # A list may well have dice for an item; but its own dice can only come first or second.
        first = first if first <= 2 and _sides(dice) == len(lines) - first else 0
        return _from_list(name, lines[first:], lines[: max(first - 1, 0)])
    start = next(place for place, match in enumerate(matches) if match and place >= first)
    rows = [_row(match, line) for match, line in zip(matches[start:], lines[start:], strict=True)]
    skipped = [line for place, line in enumerate(lines[:start]) if place != first - 1]
    table = build_table(name, dice or _likeliest_dice(rows), rows)
    return Read(table, skipped, guessed_dice=not dice and table.rows[0].low != 1)


def is_table(source: bytes | str) -> bool:
    """Says whether it can only be that, since its rows are numbered."""
    return not read_table(source, "…").is_list


def _sides(dice: str) -> int | None:
    match = re.fullmatch(r"1?d(\d+)", dice, re.I)
    return int(match[1]) if match else None


def _lines(text: str) -> list[str]:
    """Splits into lines. A spreadsheet's row becomes one, with a tab after its numbers."""
    for delimiter in "\t,;|":
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        rows = [cells for row in rows if (cells := [cell.strip() for cell in row if cell.strip()])]
        if _has_its_numbers_last(rows):
            rows = [[row[-1], *row[:-1]] for row in rows]
        numbered = [row for row in rows if len(row) > 1 and _ONLY_SPAN.fullmatch(row[0])]
        if 2 * len(numbered) >= len(rows) > 0:
            has_two_ends = all(
                len(row) > 2 and row[0].isdecimal() and row[1].isdecimal() and len(row[1]) < 7
                for row in numbered
            ) and all(int(a[1]) + 1 == int(b[0]) for a, b in pairwise(numbered))
            joined = [
                [f"{row[0]}-{row[1]}", *row[2:]]
                if has_two_ends and row[0].isdecimal() and len(row) > 2
                else row
                for row in rows
            ]
            return [f"{row[0]}\t{', '.join(row[1:])}".strip() for row in joined]
    return [_unquoted(line.strip().rstrip(",;\t")) for line in text.split("\n")]


def _has_its_numbers_last(rows: list[list[str]]) -> bool:
    """Tells whether rolls come last. They follow on, and prices or weights do not."""
    spans = [
        m for r in rows if not _ONLY_SPAN.fullmatch(r[0]) and (m := _ONLY_SPAN.fullmatch(r[-1]))
    ]
    follow_on = sum(int(a[2] or a[1]) + 1 == int(b[1]) for a, b in pairwise(spans))
    return 2 * len(spans) > len(rows) and 2 * follow_on >= len(spans)


def _unquoted(line: str) -> str:
    """Removes the quotes that a spreadsheet puts round a lone cell with a comma or a quote."""
    inner = line[1:-1]
    is_quoted = line[:1] == line[-1:] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if is_quoted else line


def _is_numbered(matches: list[re.Match[str] | None], has_dice: bool) -> bool:
    """Tells numbered rows (`1 goblins`, `2 wolves`) from a list (`3 goblins`, `2 wolves`)."""
    found = [match for match in matches if match]
    if not found or 2 * len(found) < len(matches):
        return False
    if has_dice or 2 * sum(bool(match[2] or match[3]) for match in found) >= len(found):
        return True
    steps = [b - a for a, b in pairwise(int(match[2] or match[1]) for match in found)]
    ascends = bool(steps) and all(step >= 0 for step in steps[:-1])
    is_ordered = ascends and int(found[0][1]) in (0, 1, 2, 3, 11)
    return is_ordered and (any(match[2] for match in found) or 2 * steps.count(1) >= len(steps))


def _number(digits: str) -> int:
    return 10 ** len(digits) if len(digits) > 1 and not int(digits) else int(digits)


def _row(match: re.Match[str] | None, line: str) -> Row:
    if not match or not match[4].strip():
        raise Refusal("table-bad-row", line=line)
    high = _number(match[2] or match[1])  # 00 is 100
    low = int(match[1]) if match[2] else high
    if low > high:
        raise Refusal("table-bad-row", line=line)
    return Row(low, high, match[4].strip().replace("\\n", "\n"))


def _from_list(name: str, lines: list[str], skipped: list[str]) -> Read:
    if len(lines) < 2:
        raise Refusal("table-too-few-rows")
    bare = [match for line in lines if (match := _ONLY_SPAN.fullmatch(line))]
    if 2 * len(bare) > len(lines) and any(match[2] for match in bare):  # its text has gone missing
        raise Refusal("table-bad-row", line=bare[0][0])
    items = [_BULLET.sub("", line).replace("\\n", "\n") for line in lines]
    rows = [Row(number, number, item) for number, item in enumerate(items, 1)]
    return Read(build_table(name, _one_die(len(rows)), rows), skipped, is_list=True)


def _one_die(sides: int) -> str:
    return "1d(66)" if sides == 66 else f"1d{sides}"


def _likeliest_dice(rows: list[Row]) -> str:
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    if (low, high) == (11, 66):
        is_sorted = len(rows) == 21 and all(row.low // 10 <= row.low % 10 for row in rows)
        return "D66S" if is_sorted else "D66"
    if low == 0:
        return f"1d{high + 1}-1"
    return f"{low}d{high // low}" if 1 < low <= 5 and not high % low else _one_die(max(high, 1))
