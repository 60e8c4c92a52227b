"""Reads a decklist in any format, down to its main deck and an account of the rest."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass, replace
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from rules.errors import Refusal
from rules.magic.card_line import MAIN, CardLine, read_card_line
from rules.magic.cards import MAX_CARDS, MIN_CARDS
from rules.magic.text_list import Listing, read_text, section_named
from rules.text import decode, normalise

MAX_BYTES = 2 * 1024 * 1024

_SKIPPED_SHOWN = 12
# The text is decoded already, and namespaces would only hide the tags.
_XML_PREAMBLE = re.compile(r'^<\?[^>]*>|\sxmlns(?::\w+)?="[^"]*"', re.I)
_CODE_FENCE = re.compile(r"^```\w*$", re.M)  # left by copying from a chat
_COLUMNS = {
    "copies": r"count|quantity|qty|amount|枚数",
    "name": r"name|card(?: ?name)?|カード名?|名前",
    "section": r"board|section|zone",
    "category": r"categor(?:y|ies)",
    "set": r"(?:set|edition)(?: ?code)?",
    "number": r"(?:collector'?s?|card) ?(?:number|no\.?|#)",
}


@dataclass(frozen=True, slots=True)
class Decklist:
    name: str
    main: list[CardLine]
    sections: dict[str, int]  # how many cards each other section held
    skipped: list[str]  # the first few lines that were not cards
    skipped_count: int
    text: str  # what to show for correction


def read_decklist(source: bytes | str) -> Decklist:
    text = re.sub(r"\r{1,2}\n|\r", "\n", normalise(_decode(source)))
    text = _CODE_FENCE.sub("", text).strip()
    listing = _read_xml(text) if text.startswith("<") else _read_csv(text)
    is_plain = listing is None
    listing = listing or read_text(text)
    main = [line for line in listing.cards if line.section == MAIN and line.copies]
    size = sum(line.copies for line in main)
    if size > MAX_CARDS:
        raise Refusal("mtg-too-many-cards", limit=MAX_CARDS)
    sections: Counter[str] = Counter()
    for line in listing.cards:
        if line.section != MAIN:
            sections[line.section or ""] += line.copies
    if size < MIN_CARDS:
        raise Refusal("mtg-too-few-cards", cards=size, elsewhere=sections.total())
    skipped = [line.text for line in listing.cards if not line.copies] + listing.skipped
    editable = text if is_plain else "\n".join(line.text for line in main)
    return Decklist(listing.name, main, sections, skipped[:_SKIPPED_SHOWN], len(skipped), editable)


def _decode(source: bytes | str) -> str:
    if len(source) > MAX_BYTES:
        raise Refusal("file-too-big", megabytes=MAX_BYTES >> 20)
    if isinstance(source, str):
        return source
    try:
        return decode(source).rstrip("\x1a")
    except UnicodeError:
        raise Refusal("mtg-not-text") from None


def _card(copies: str, name: str) -> CardLine:
    copies, name = copies.strip(), " ".join(name.split())
    line = read_card_line(f"{copies} {name}")
    is_count = re.fullmatch(r"\d{1,9}(?:\.0+)? ?[x枚]?", copies, re.I)
    return line if is_count and name else replace(line, names=(), facts=None)


def _read_xml(text: str) -> Listing:
    """Cockatrice and MTGO."""
    try:
        root = ElementTree.fromstring(_XML_PREAMBLE.sub("", text), forbid_dtd=True)
    except DefusedXmlException:
        raise Refusal("mtg-xml-entities") from None
    except ParseError as error:
        raise Refusal("mtg-bad-xml", line=error.position[0]) from None
    listing = Listing()
    for parent in root.iter():
        zone = {key.lower(): value for key, value in parent.items()}.get("name", MAIN)[:60]
        if parent.tag.lower() == "deckname":
            listing.name = (parent.text or "").strip()
        for element in parent:
            if element.tag.lower() in ("card", "cards"):
                facts = {key.lower(): value for key, value in element.items()}
                line = _card(
                    facts.get("number") or facts.get("quantity", ""), facts.get("name", "")
                )
                in_zone = parent.tag.lower() == "zone"
                section = (section_named(zone) or zone.lower()) if in_zone else MAIN
                is_side = facts.get("sideboard", "").lower() == "true"
                listing.add(line, "sideboard" if is_side else section)
    return listing


def _header(line: str, delimiter: str) -> dict[str, int]:
    cells = [cell.strip(' "').replace("_", " ") for cell in line.split(delimiter)]
    return {
        column: index
        for index, cell in reversed(list(enumerate(cells)))
        for column, pattern in _COLUMNS.items()
        if re.fullmatch(pattern, cell, re.I)
    }


def _read_csv(text: str) -> Listing | None:
    """None unless one of the first lines is a header with a count and a name."""
    lines = text.split("\n", 10)
    for index, line in enumerate(lines[:10]):
        for delimiter in ",;\t|":
            columns = _header(line[:2000], delimiter)
            if {"copies", "name"} <= columns.keys():
                listing = Listing(
                    skipped=[title for title in lines[:index] if title.strip(",;\t ")]
                )
                rows = csv.reader(
                    io.StringIO("\n".join(lines[index + 1 :])),
                    delimiter=delimiter,
                    skipinitialspace=True,
                )
                try:
                    for row in rows:
                        _add_row(listing, columns, row)
                except csv.Error:
                    raise Refusal("mtg-bad-csv", line=index + 1 + rows.line_num) from None
                return listing
    return None


def _add_row(listing: Listing, columns: dict[str, int], row: list[str]) -> None:
    cells = {column: row[i].strip() if i < len(row) else "" for column, i in columns.items()}
    if not cells["name"] and not cells["copies"]:
        return
    name = cells["name"]
    if re.fullmatch(r"\w{2,6}", cells.get("set", ""), re.A) and re.search(
        r"\d", cells.get("number", "")
    ):
        name += f" ({cells['set']}) {cells['number']}"
    board = cells.get("section", "")
    section = section_named(board or cells.get("category", ""))
    if section is None and board.lower() in ("acquire", "acquireboard", "scratchpad"):
        section = "maybeboard"
    listing.add(_card(cells["copies"], name), section or MAIN)
