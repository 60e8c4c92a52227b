"""Undoes a book's layout: a range on a line of its own, wrapped rows, and rows side by side."""

import re
from collections import defaultdict

from rules.errors import Refusal
from rules.tables.lines import ONLY_SPAN, ROW, SPAN, ends_of
from rules.tables.table import Row

_INNER_SPAN = re.compile(rf"(?<=[\s|]){SPAN}(?:[:.,)|]\s*|\s+)(?=\S)")
_LONG_ENOUGH_TO_WRAP = 20


def with_their_text(lines: list[str]) -> list[str]:
    """Joins each span that stands alone to the line after it."""
    joined: list[str] = []
    for line in lines:
        if joined and _is_alone(joined[-1]) and not _is_alone(line):
            joined[-1] = f"{joined[-1].rstrip('.:')}\t{line}"
        else:
            joined.append(line)
    return joined


def _is_alone(line: str) -> bool:
    return bool(ONLY_SPAN.fullmatch(line.rstrip(".:")))


def unwrapped_rows(lines: list[str]) -> tuple[list[str], list[str]]:
    """Joins each line that is no row to the one above. Returns the rows, and those lines."""
    rows: list[list[str]] = []
    high, wrapped = 0, []
    for line in lines:
        match = ROW.fullmatch(line)
        if match and not (rows and _goes_on(rows[-1][-1], match, high)):
            rows.append([line])
            high = ends_of(match)[1]
            continue
        above = rows[-1][-1]
        if re.search(r"[a-z][-\u00ad]$", above) and line[0].islower():
            rows[-1][-1] = above[:-1]
        elif above[-1].isascii() or line[0].isascii():
            rows[-1].append(" ")
        rows[-1].append(line)
        wrapped.append(line)
    return ["".join(pieces) for pieces in rows], wrapped


def _goes_on(above: str, match: re.Match[str], high: int) -> bool:
    """Says whether it only starts with a number, as the `10 feet away` of a sentence does."""
    is_unfinished = len(above) >= _LONG_ENOUGH_TO_WRAP and (above[-1].isalpha() or above[-1] == ",")
    is_plain = not (match[2] or match[3]) and match[4][:1].islower()
    return is_unfinished and is_plain and ends_of(match)[0] != high + 1


def side_by_side(rows: list[Row], *, is_sure: bool) -> list[Row]:
    """Cuts out of the rows' text the further rows that follow on from them.

    Unless it `is_sure` that rows are missing, one must be a range or be set apart as a column is.
    """
    inner: dict[int, list[tuple[int, re.Match[str]]]] = defaultdict(list)
    for place, row in enumerate(rows):
        for span in _INNER_SPAN.finditer(row.text):
            if is_sure or span[2] or _is_set_apart(span):
                inner[ends_of(span)[0]].append((place, span))
    highs = {row.low: row.high for row in rows}
    cuts: dict[int, list[re.Match[str]]] = defaultdict(list)
    low, place = min(highs), -1
    while low in highs or inner[low]:
        if low not in highs:
            place, span = _likeliest(inner[low], (place + 1) % len(rows), is_sure=is_sure)
            cuts[place].append(span)
            highs[low] = max(ends_of(span))
        low = highs[low] + 1
    if not is_sure and len(cuts) < max(2, len(rows) - 1):
        return rows
    return [each for place, row in enumerate(rows) for each in _cut(row, cuts[place])]


def _is_set_apart(span: re.Match[str]) -> bool:
    return span.string.endswith((", ", "  ", "| ", "\t"), 0, span.start())


def _likeliest(
    spans: list[tuple[int, re.Match[str]]], next_row: int, *, is_sure: bool
) -> tuple[int, re.Match[str]]:
    """Tells a row's number from the 4 of `a set of 4 spoons`, or refuses."""

    def rank(found: tuple[int, re.Match[str]]) -> tuple[bool, bool, bool]:
        place, span = found
        return place == next_row, _is_set_apart(span), not span.string[span.end()].islower()

    best, *others = sorted(spans, key=rank, reverse=True)
    if is_sure and others and rank(others[0]) == rank(best):
        raise Refusal("table-which-column", number=best[1][0].strip(), line=best[1].string)
    return best


def _cut(row: Row, spans: list[re.Match[str]]) -> list[Row]:
    found, end = [], len(row.text)
    for span in sorted(spans, key=lambda each: -each.start()):
        found.append(Row(*ends_of(span), row.text[span.end() : end].strip(" ,|\t")))
        end = span.start()
    return [row._replace(text=row.text[:end].strip(" ,|\t")) if spans else row, *found]


def first_row_in(heading: str, low: int) -> str:
    """Finds the first row, where it has run on from the heading."""
    span = next((each for each in _INNER_SPAN.finditer(heading) if ends_of(each)[0] == low), None)
    return heading[span.start() :] if span else ""
