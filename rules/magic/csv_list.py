"""Decklists and collections from a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from rules.errors import Refusal
from rules.magic.card_line import LONGEST_LINE, MAIN, counted_card
from rules.magic.cards import MAX_CARDS
from rules.magic.headings import is_category, section_named
from rules.magic.listing import Doubt, Listing

_MOST_CELLS = 200_000
_FLAGS = ("sideboard", "maybeboard", "commander", "companion")
_COLUMNS = {
    "copies": r"(?:total |card |reg )?(?:count|quantityx?|qty|amount|copies)|枚数|数量|個数",
    "total": r"total (?:count|quantity|qty)",
    "foils": r"foil (?:count|quantity|qty)",
    "in main": r"main(?: ?(?:deck|board))?(?: (?:count|quantity|qty))?|メイン",
    "name": r"name|card(?: ?name)?|(?:product|english) name|title|カード名?|名前|商品名",
    "simple name": r"simple name",
    "section": r"board(?: ?type)?|section|zone|区分",
    "category": r"categor(?:y|ies)",
    "filed under": r"secondary categories|(?:folder|binder|list)(?: name)?",
    "sideboard": r"(?:is |in )?side(?: ?board(?:ed)?)?(?: (?:count|quantity|qty))?"
    r"|サイド(?:ボード)?",
    "maybeboard": r"(?:is |in )?maybe(?: ?board)?",
    "commander": r"(?:is )?commander",
    "companion": r"(?:is )?companion",
    "set": r"(?:set|edition)(?: ?code)?",
    "number": r"(?:collector'?s?|card) ?(?:number|no\.?|#)",
}
_YES = re.compile(r"y(?:es)?|true|x|1|○|はい", re.I)


def _header(line: str, delimiter: str) -> dict[str, int]:
    cells = [cell.strip(' "').replace("_", " ") for cell in line.split(delimiter, 200)]
    return {
        column: index
        for index, cell in reversed(list(enumerate(cells)))
        for column, pattern in _COLUMNS.items()
        if cell and re.fullmatch(pattern, cell, re.I)
    }


def read_csv(text: str) -> Listing | None:
    """Reads a spreadsheet. Returns None unless an early line is a header with a name."""
    lines = _lines(text)
    titles: list[str] = []
    for index, line in enumerate(islice(lines, 10)):
        for delimiter in (each for each in ",;\t|" if each in line[:2000].strip(",;\t| \n")):
            columns = _header(line[:2000].removesuffix("\n"), delimiter)
            has_counts = "copies" in columns or "in main" in columns
            # Under a title, `Name,Burn` is more likely the deck's.
            if "name" in columns and (has_counts or len(columns) > 1 or line.count(delimiter) > 1):
                if text.count(delimiter) > _MOST_CELLS:
                    raise Refusal("mtg-too-many-cards", limit=MAX_CARDS)
                listing = Listing(skipped=titles, doubts=[] if has_counts else [Doubt("no-counts")])
                rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
                try:
                    for row in rows:
                        _add_row(listing, columns, row)
                except csv.Error:
                    raise Refusal("mtg-bad-csv", line=index + 1 + rows.line_num) from None
                return _settled(listing)
        if line.strip(",;\t \n"):
            titles.append(line[:LONGEST_LINE].removesuffix("\n"))
    return None


def _lines(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start) + 1 or len(text)
        yield text[start:end]
        start = end


def _add_row(listing: Listing, columns: dict[str, int], row: list[str]) -> None:
    cells = {column: row[i].strip() if i < len(row) else "" for column, i in columns.items()}
    name = cells.get("simple name") or cells["name"]
    if not name and not cells.get("copies"):
        return
    code, number = cells.get("set", ""), cells.get("number", "")
    if re.fullmatch(r"\w{2,6}", code, re.A) and re.search(r"\d", number):
        name += f" ({code}) {number}"
    if "in main" in cells and "copies" not in cells:
        for section, copies in ((MAIN, cells["in main"]), ("sideboard", cells.get("sideboard"))):
            if copies and copies != "0":
                listing.add(counted_card(copies, name), section)
        return
    board = cells.get("section", "")[:60]
    places = [flag for flag in _FLAGS if _YES.fullmatch(cells.get(flag, ""))]
    places += filter(None, map(section_named, [board, *cells.get("category", "").split(",", 9)]))
    places += re.findall(r"sideboard|maybeboard", cells.get("filed under", "")[:200].lower())
    is_unknown = board and not places and not is_category(board)
    section = board.lower() if is_unknown else next((p for p in places if p != MAIN), MAIN)
    counts = [cells.get("total") or cells.get("copies", "1")]
    if cells.get("foils", "").strip("0") and "total" not in cells:
        counts = [*filter(None, counts), cells["foils"]]
    for copies in counts:
        listing.add(counted_card(copies, name), section)
        if is_unknown:
            listing.unsure.append(listing.cards[-1])


def _settled(listing: Listing) -> Listing:
    """Leaves out the sections that are not known, unless there is nothing else."""
    if listing.unsure and not listing.main:
        unknown = {line.section for line in listing.unsure}
        listing.cards = [
            c._replace(section=MAIN) if c.section in unknown else c for c in listing.cards
        ]
        listing.unsure = []
    if listing.unsure:
        listing.doubts.append(Doubt("section"))
    return listing
