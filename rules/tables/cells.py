"""A spreadsheet's rows, or a Markdown table's: which column has the rolls, or the weights."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from rules.errors import Refusal
from rules.tables.lines import ONLY_SPAN, heading_dice
from rules.text import name_key, normalise

Cells = list[list[str]]

_TOTAL = re.compile("(?:grand )?total|sum|合?計", re.I)
_RULE = re.compile(r"[-|:=\s,;]+|```\w*")
_WEIGHTS = re.compile(
    r"(?:weight(?:s|ing)?|chance|odds|prob(?:ability)?|freq(?:uency)?|percent|%|重み|ウ[ェエ]イト|確率"
    r"|比率|割合|頻度)(?: ?\(?%\)?)?"
)
_ROLLS = re.compile(r"roll|dice|die|range|#|no\.?|from|min|出目|ダイス")
_RANGE_END = re.compile(r"\b(?:max\w*|to|hi(?:gh\w*)?|end|upper|last)\b|まで|最大|上限|終")
_HEADER = re.compile(
    r"(?:item|name|result|entry|text|encounter|effect|event|description|outcome|loot)s?"
    r"|結果|名前|名称|アイテム|内容|効果|項目"
)
_WEIGHT = re.compile(r"(\d{1,9}(?:[.,]\d{1,6})?) ?%?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = "|".join(_MONTHS)
_DATE = re.compile(
    rf"(\d\d?)[-. ]+({_MONTH})(?:-\d\d+)?|({_MONTH})[-. ]+(\d\d?)|(?:\d{{4}}年)?(\d\d?)月(\d\d?)日"
    r"|(?:\d{4}[-/])(\d\d?)[-/](\d\d?)(?:[ T]0?0:00(?::00)?)?|(\d\d?)/(\d\d?)(?:/\d{2,4})?",
    re.I,
)


class Sheet(NamedTuple):
    """Either `weighted` rows, or `lines` with a tab after any numbers."""

    lines: list[str]
    weighted: list[tuple[float, str]] = []  # noqa: RUF012 - never changed
    skipped: list[str] = []  # noqa: RUF012
    dates: list[str] = []  # noqa: RUF012 - that were read as ranges


def read_sheet(text: str) -> Sheet:
    text, prose = _markdown_table(text)
    splits = list(_splits(text))
    for rows in splits:
        if found := _with_weights(rows):
            return found._replace(skipped=prose + found.skipped)
    for rows in splits:
        if found := _with_rolls(rows):
            return found._replace(skipped=prose)
    lines = [_unquoted(line.strip().rstrip(",;\t")) for line in text.split("\n")]
    lines = [line for line in lines if line and not _RULE.fullmatch(line)]
    if len(lines) > 2 and _is_a_header(lines[0]):
        return Sheet(lines[1:], skipped=[*prose, lines[0]])
    if not any(map(heading_dice, lines[:2])):
        for rows in splits:
            _refuse_unused_columns(rows, is_quoted='","' in text)
    return Sheet(lines, skipped=prose)


def _markdown_table(text: str) -> tuple[str, list[str]]:
    """Takes the one table out of a page, and returns the page's other lines too."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    blocks = [list(group) for _, group in groupby(lines, lambda line: line.startswith("|"))]
    tables = [each for each in blocks if each[0][0] == "|" and any(map(_RULE.fullmatch, each[1:2]))]
    if tables[1:]:
        raise Refusal("table-several", count=len(tables))
    if not tables:
        return text, []
    prose = [line for block in blocks if block is not tables[0] for line in block]
    kept = [line for line in prose[:2] if heading_dice(line) == normalise(line)]
    return "\n".join(kept + tables[0]), [line for line in prose if line not in kept]


def _splits(text: str) -> Iterator[Cells]:
    for delimiter in filter(text.__contains__, "\t,;|"):
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        rows = [[cell.strip() for cell in row] for row in rows]
        yield [row for row in rows if any(row) and not _RULE.fullmatch("".join(row))]


def _with_weights(rows: Cells) -> Sheet | None:
    """Reads a header that names weights. Beside a column of rolls, they are a thing's own."""
    for start, header in enumerate(rows[:4]):
        names = [name_key(cell[:40]) for cell in header]
        if any(heading_dice(name) or _ROLLS.fullmatch(name) for name in names):
            return None
        places = [place for place, name in enumerate(names) if _WEIGHTS.fullmatch(name)]
        if not places or sum(map(bool, names)) < 2:
            continue
        at, weighted = places[0], []
        for row in rows[start + 1 :]:
            weight = _WEIGHT.fullmatch(normalise(row[at][:30])) if at < len(row) else None
            text = ", ".join(filter(None, row[:at] + row[at + 1 :]))
            if not (weight and text):
                raise Refusal("table-bad-weight", line=", ".join(filter(None, row)))
            weighted.append((float(weight[1].replace(",", ".")), text.replace("\\n", "\n")))
        skipped = rows[: start + 1]
        if weighted and _TOTAL.fullmatch(weighted[-1][1]):
            weighted, skipped = weighted[:-1], [*skipped, rows[-1]]
        return Sheet([], weighted, [", ".join(filter(None, row)) for row in skipped])
    return None


def _with_rolls(rows: Cells) -> Sheet | None:
    rows, dates = [list(filter(None, row)) for row in rows], []
    for row in rows:
        for place in {0, len(row) - 1} if row[1:] else ():
            if (span := _undated(row[place])) and (not place or not _is_a_roll(row[0])):
                dates.append(f"{row[place]} → {span}")
                row[place] = span
    if _has_its_numbers_last(rows):
        rows = [[row[-1], *row[:-1]] for row in rows]
    numbered = [row for row in rows if len(row) > 1 and ONLY_SPAN.fullmatch(row[0])]
    if not 2 * len(numbered) >= len(rows) > 0:
        return None
    has_two_ends = all(
        len(row) > 2 and row[0].isdecimal() and row[1].isdecimal() and len(row[1]) < 7
        for row in numbered
    ) and all(int(a[1]) + 1 == int(b[0]) for a, b in pairwise(numbered))
    has_two_ends &= not _names_another_column(rows, numbered)
    for place in (1, -1):
        seconds = [
            found for row in numbered if row[2:] and (found := ONLY_SPAN.fullmatch(row[place]))
        ]
        follow_on = all(int(a[2] or a[1]) + 1 == int(b[1]) for a, b in pairwise(seconds))
        is_whole = len(seconds) == len(numbered) and any(span[2] for span in seconds)
        if follow_on and (is_whole or 2 * sum(bool(span[2]) for span in seconds) > len(numbered)):
            raise Refusal("table-two-rolls")
    if not has_two_ends:
        rows = _labelled(rows, numbered)
    joined = [
        [f"{row[0]}-{row[1]}", *row[2:]]
        if has_two_ends and row[0].isdecimal() and len(row) > 2
        else row
        for row in rows
    ]
    return Sheet([f"{row[0]}\t{', '.join(row[1:])}".strip() for row in joined], dates=sorted(dates))


def _names_another_column(rows: Cells, numbered: Cells) -> bool:
    """Says whether a header calls the second column anything but the end of a range."""
    header = rows[rows.index(numbered[0]) - 1]
    is_whole = header not in numbered and len(header) == len(numbered[0])
    return is_whole and not _RANGE_END.search(name_key(header[1][:40]))


def _labelled(rows: Cells, numbered: Cells) -> Cells:
    """Puts each header before its cell, where a row has many: bare, they would say nothing."""
    header = rows[rows.index(numbered[0]) - 1]
    is_whole = header not in numbered and all(len(row) == len(header) for row in numbered)
    if not is_whole or len(header) < 4 or len(set(header)) < len(header):
        return rows

    def labelled(row: list[str]) -> list[str]:
        cells = [f"{n}: {c}" for n, c in zip(header[1:], row[1:], strict=True) if c not in "-–—"]
        return [row[0], *(cells or ["—"])]

    return [labelled(row) if ONLY_SPAN.fullmatch(row[0]) and row[1:] else row for row in rows]


def _is_a_roll(cell: str) -> bool:
    return bool(ONLY_SPAN.fullmatch(cell) or _DATE.fullmatch(cell))


def _undated(cell: str) -> str:
    """Returns the range that a spreadsheet took for this date, in whichever order."""
    if not (found := _DATE.fullmatch(cell)):
        return ""
    parts = [each.lower() for each in found.groups() if each]
    low, high = sorted(_MONTHS.index(each) + 1 if each in _MONTHS else int(each) for each in parts)
    return f"{low}-{high}"


def _has_its_numbers_last(rows: Cells) -> bool:
    """Tells whether rolls come last. They follow on, and prices or weights do not."""
    spans = [m for r in rows if not ONLY_SPAN.fullmatch(r[0]) and (m := ONLY_SPAN.fullmatch(r[-1]))]
    follow_on = sum(int(a[2] or a[1]) + 1 == int(b[1]) for a, b in pairwise(spans))
    return 2 * len(spans) > len(rows) and 2 * follow_on >= len(spans)


def _is_a_header(line: str) -> bool:
    return bool(_HEADER.fullmatch(name_key(re.split(r"[\t,;|]", line[:100].lstrip("| "))[0])))


def _refuse_unused_columns(rows: Cells, *, is_quoted: bool) -> None:
    """Refuses to take for a plain list what has a column of numbers, or several of results."""
    rows = [list(filter(None, row)) for row in rows]
    with_numbers = [row for row in rows if row[1:] and _WEIGHT.fullmatch(row[-1])]
    if len(with_numbers) > 1 and 4 * len(with_numbers) > len(rows):
        raise Refusal("table-unused-numbers", line=",".join(with_numbers[0]))
    if is_quoted and len({len(row) for row in rows}) == 1 and len(rows[0]) > 2:
        raise Refusal("table-columns", count=len(rows[0]))


def _unquoted(line: str) -> str:
    """Removes the quotes that a spreadsheet puts round a lone cell with a comma or a quote."""
    inner = line[1:-1]
    is_quoted = line[:1] == line[-1:] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if is_quoted else line
