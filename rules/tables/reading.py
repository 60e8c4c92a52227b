"""Reads a table in any format. A plain list is the last resort, for text that looks like one."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from rules.documents import markup_of
from rules.errors import Refusal
from rules.tables import layout
from rules.tables.cells import read_sheet
from rules.tables.exports import is_roll20, read_json_table, read_roll20
from rules.tables.lines import (
    ONLY_SPAN,
    OPEN_ENDED,
    ROW,
    closed,
    ends_of,
    heading_dice,
    row_of,
    title_dice,
)
from rules.tables.table import (
    MAX_ROWS,
    MAX_TEXT,
    Row,
    Table,
    build_table,
    one_die,
    results_of,
    weighted_table,
)
from rules.text import normalise, unwrapped

MAX_BYTES = 1 << 20

_FROM_TWO = re.compile(r"[2２][~〜～]")
_ODD_DASH = re.compile(r"(?<=\d)(?:\u00ad|\\-)(?=\d)")  # a range's, out of a PDF or Reddit
_A_PAIR = re.compile(r"^(\d{1,3})(?:[、・]|, )(\d{1,3})(?= )", re.M)
_JOINED = r"(?: or | and | ?[&/] ?|[,，、](?=\d+[:：]))"
_A_WORDED_PAIR = re.compile(rf"^(\d{{1,3}}){_JOINED}(\d{{1,3}})(?=[\s:：]|\. )", re.M | re.I)
_LEADING_NUMBERS = re.compile(rf"^\d{{1,3}}(?:(?:[-–~]|{_JOINED})\d{{1,3}})?", re.M | re.I)
_MARKDOWN_ONE = re.compile(r"^1\. ", re.M)  # which Markdown counts up by itself
_BULLET = re.compile(r"^(?:[-*•]\s+|・)")
_MARKED = re.compile(r"#{1,6} .+|\*\*[^*]+\*\*|__[^_]+__")
_LISTED = re.compile(r"[-*•]\s|[・①-⑳]")
_PERCENT = r"(\d{1,3}(?:\.\d{1,4})?) ?%"
_SHARE = re.compile(rf"(\D.{{0,200}}?)[ :(]+{_PERCENT}\)?|{_PERCENT}[ :]+(.+)")
_A_HEADING = re.compile(r"d\d+\b|.*(?:\.\.\.|[:?\t])|\S+ (?:result|encounter|effect|結果)s?$", re.I)


class Read(NamedTuple):
    table: Table
    skipped: list[str]  # titles and headers
    title: str = ""
    is_list: bool = False
    guessed_dice: bool = False
    wrapped: list[str] = []  # noqa: RUF012 - lines that were joined to the row above
    dates: list[str] = []  # noqa: RUF012 - that were read as ranges
    has_columns: bool = False
    has_weights: bool = False


def read_table(source: bytes | str, name: str) -> Read:
    text = "\n".join(unwrapped(source).splitlines())
    if (markup := markup_of(text)) == "json" or is_roll20(text):
        table, title = read_json_table(text, name) if markup else read_roll20(text, name)
        return Read(table, [], title)
    if markup:
        raise Refusal("table-unknown-format", kind=markup)
    if len(text) > MAX_TEXT or text.count("\n") > 5 * MAX_ROWS:
        raise Refusal("table-too-large", limit=MAX_TEXT)
    text, titles = _without_titles(text)
    sheet = read_sheet(_with_plain_numbers(text))
    if weighted := sheet.weighted or _with_percentages(sheet.lines):
        read = Read(weighted_table(name, weighted), [], has_weights=True)
    else:
        read = _from_lines(name, sheet.lines)
    skipped = [*titles, *sheet.skipped, *read.skipped]
    return read._replace(
        skipped=skipped, title="".join(skipped[:1]).strip("#* "), dates=sheet.dates
    )


def _without_titles(text: str) -> tuple[str, list[str]]:
    """Takes off what is marked as a title, and unmarks a heading that gives the dice."""
    lines = [line for line in text.split("\n") if line.strip()]
    marked = [_MARKED.fullmatch(line.strip()) for line in lines]
    first = next((place for place, each in enumerate(marked) if not each), 0)
    if (
        not first
        and len(lines) > 2
        and not _LISTED.match(lines[0])
        and all(map(_LISTED.match, lines[1:]))
    ):
        first = 1
    headings = [line.strip().strip("#*_ ") for line in lines]
    if not first:
        return text, []
    for heading, mark in zip(headings[first:], marked[first:], strict=True):
        if mark and (_dice_in(heading) or (mark[0][0] == "#" and _LISTED.match(lines[first]))):
            raise Refusal("table-two-tables", line=heading)
    kept = [each for each in headings[:first] if _dice_in(each)]
    return "\n".join([*kept, *lines[first:]]), [e for e in headings[:first] if e not in kept]


def _dice_in(heading: str) -> str:
    return heading_dice(heading) or title_dice(heading)


def _with_percentages(lines: list[str]) -> list[tuple[float, str]]:
    """Reads rows such as `SSR 3%`, if they come to a hundred."""
    found = [_SHARE.fullmatch(normalise(line)) for line in lines]
    shares = [(float(each[2] or each[3]), each[1] or each[4]) for each in found if each]
    return shares if all(found) and abs(sum(share for share, _ in shares) - 100) < 0.2 else []


def _with_plain_numbers(text: str) -> str:
    def as_a_range(pair: re.Match[str]) -> str:
        return f"{pair[1]}-{pair[2]}" if int(pair[1]) + 1 == int(pair[2]) else pair[0]

    def if_in_order(pair: re.Match[str]) -> str:
        return as_a_range(pair) if {int(pair[1]) - 1, int(pair[2]) + 1} & numbers else pair[0]

    starts = _LEADING_NUMBERS.findall(text)
    numbers = {int(each) for start in starts for each in re.findall(r"\d+", start)}
    if 2 * len(starts) > len(re.findall(r"^.", text, re.M)):  # and so it is no plain list
        text = _A_WORDED_PAIR.sub(if_in_order, text)
    if len(_MARKDOWN_ONE.findall(text)) > 1 and not re.search(r"^2\. ", text, re.M):
        text = _MARKDOWN_ONE.sub("", text)
    is_a_sheet = re.search(r"^\d+, \D", text, re.M)  # whose second cell may start with a number
    return _ODD_DASH.sub("-", text if is_a_sheet else _A_PAIR.sub(as_a_range, text))


def is_table(source: bytes | str) -> bool:
    """Says whether it can only be that, since its rows are numbered."""
    return not read_table(source, "…").is_list


def _heading(lines: list[str]) -> tuple[int, str]:
    """Returns how many lines come before the rows, and the dice that the last of them has."""
    for find in (heading_dice, title_dice):
        for place, line in enumerate(lines[:4]):
            if (dice := find(line)) and not any(map(ROW.fullmatch, lines[1:place])):
                return place + 1, dice
    return 0, ""


def _from_lines(name: str, lines: list[str]) -> Read:
    count, dice = _heading(lines)
    above, body = lines[:count], lines[count:]
    numbered = [line for line in layout.with_their_text(body) if line not in above[-1:]]
    is_loot = not dice and lines and _FROM_TWO.match(lines[0])  # as Sword World prints it
    if dice or is_loot:
        with suppress(Refusal):  # a list's first item may only look like dice
            rolls = results_of(dice or "2d6").values
            numbered = closed(numbered, int(rolls[0]), int(rolls[-1]))
    if not _is_numbered([ROW.fullmatch(line) for line in numbered], bool(dice)):
        is_its_own = above and (heading_dice(above[-1]) or _fits(title_dice(above[-1]), body))
        return _from_list(name, above, body) if is_its_own else _from_list(name, [], lines)
    start = next(place for place, line in enumerate(numbered) if ROW.fullmatch(line))
    skipped = [*above[:-1], *numbered[:start]]
    if above and (first := _run_on_row(above[-1], numbered[start], dice)):
        numbered, start, skipped = [first, *numbered], 0, above[:-1]
    read = _from_rows(name, dice, numbered[start:])
    has_words = above and normalise(above[-1]).replace(" ", "") != dice
    return read._replace(skipped=[*above, *skipped[count - 1 :]] if has_words else skipped)


def _fits(dice: str, rows: list[str]) -> bool:
    """Says whether a title's dice have a roll for each row, so that it is no row itself."""
    try:
        is_alone = bool(dice) and not any(map(title_dice, rows))
        return is_alone and len(results_of(dice).values) == len(rows)
    except Refusal:
        return False


def _run_on_row(heading: str, first: str, dice: str) -> str:
    least = int(results_of(dice).values[0])
    return layout.first_row_in(heading, least) if row_of(first).low > least else ""


def _from_rows(name: str, dice: str, lines: list[str]) -> Read:
    if bare := [line for line in lines if ONLY_SPAN.fullmatch(line)]:
        raise Refusal("table-bad-row", line=bare[0])
    if open_ended := list(filter(OPEN_ENDED.match, lines)):
        raise Refusal("table-needs-its-dice", line=open_ended[0])
    joined, wrapped = layout.unwrapped_rows(lines)
    listed = list(map(row_of, joined))
    _refuse_more_rolls(listed)
    if listed[0].low == 100 and listed[1:] and max(row.high for row in listed[1:]) < 99:
        listed[0] = listed[0]._replace(low=0, high=0)  # a first `00` is no hundred
    if dice.lower() in ("d10", "1d10") and max(row.high for row in listed) == 9:  # as it is marked
        listed = [Row(10, 10, row.text) if row.high == 0 else row for row in listed]
    covered = sum(row.high - row.low + 1 for row in listed)
    is_short = bool(dice) and covered < len(results_of(dice).values)
    rows = layout.side_by_side(listed, is_sure=is_short)
    table = build_table(name, dice or _likeliest_dice(rows), rows)
    read = Read(table, [], guessed_dice=not dice and table.rows[0].low != 1)
    return read._replace(wrapped=wrapped, has_columns=len(rows) > len(listed))


def _refuse_more_rolls(rows: list[Row]) -> None:
    """Refuses rows that go on with a second column of rolls, as for a minor and a major item."""
    spans = [found for row in rows if (found := ROW.fullmatch(row.text)) and found[2]]
    follow_on = all(ends_of(a)[1] + 1 == ends_of(b)[0] for a, b in pairwise(spans))
    if follow_on and 2 * len(spans) > len(rows) > 2:
        raise Refusal("table-two-rolls")


def _is_numbered(matches: list[re.Match[str] | None], has_dice: bool) -> bool:
    """Tells numbered rows (`1 goblins`, `2 wolves`) from a list (`3 goblins`, `2 wolves`)."""
    found = [match for match in matches if match]
    spans = [(int(match[1]), int(match[2] or match[1])) for match in found]
    steps = [b[0] - a[1] for a, b in pairwise(spans)]
    follows_on = bool(steps) and 2 * steps.count(1) >= len(steps)
    if 2 * len(found) < len(matches):  # its rows may be wrapped
        return follows_on and (has_dice or spans[0][0] == 1 or any(m[2] for m in found))
    if not found:
        return False
    if has_dice or 2 * sum(bool(match[2] or match[3]) for match in found) >= len(found):
        return True
    ascends = bool(steps) and all(step >= 0 for step in steps[:-1])
    is_ordered = ascends and spans[0][0] in (0, 1, 2, 3, 11)
    return is_ordered and (any(match[2] for match in found) or follows_on)


def _from_list(name: str, above: list[str], body: list[str]) -> Read:
    """A list may well have dice for an item. Its own come first or second, and fit its length."""
    heading, dice = above[-1] if 0 < len(above) <= 2 else "", ""
    is_bare = normalise(heading).replace(" ", "") == heading_dice(heading)
    if heading and _fits(title_dice(heading), body):
        dice = title_dice(heading)
    elif heading and (is_bare or _A_HEADING.match(normalise(heading))):
        count = len(results_of(heading_dice(heading)).values)
        if count == len(body):
            dice = heading_dice(heading)
        elif not any(map(heading_dice, body)):
            raise Refusal(
                "table-wrong-length", dice=heading_dice(heading), needs=count, has=len(body)
            )
    lines = body if dice else [*above, *body]
    if len(lines) < 2:
        raise Refusal("table-too-few-rows")
    bare = [match for line in lines if (match := ONLY_SPAN.fullmatch(line))]
    if 2 * len(bare) > len(lines) and any(match[2] for match in bare):  # its text has gone missing
        raise Refusal("table-bad-row", line=bare[0][0])
    if (open_ended := list(filter(OPEN_ENDED.match, lines))) and any(map(ROW.fullmatch, lines)):
        raise Refusal("table-needs-its-dice", line=open_ended[0])
    if len(lines) > MAX_ROWS:
        raise Refusal("table-too-many-rows", limit=MAX_ROWS)
    skipped = above[:-1] if is_bare else above
    skipped, dice = skipped if dice else [], dice or one_die(len(lines))
    items = [_BULLET.sub("", line).replace("\\n", "\n") for line in lines]
    rolls = results_of(dice).values.tolist()
    rows = [Row(roll, roll, item) for roll, item in zip(rolls, items, strict=True)]
    table = build_table(name, dice, rows)
    return Read(table, skipped, is_list=len({round(each, 9) for each in table.chances()}) == 1)


def _likeliest_dice(rows: list[Row]) -> str:
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    if (low, high) == (11, 66):
        is_sorted = len(rows) == 21 and all(row.low // 10 <= row.low % 10 for row in rows)
        return "D66S" if is_sorted else "D66"
    if low == 0:
        return f"1d{high + 1}-1"
    return f"{low}d{high // low}" if 1 < low <= 5 and not high % low else one_die(max(high, 1))
