"""Reads a decklist in any format, down to its main deck and an account of the rest."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from rules.documents import markup_of
from rules.errors import Refusal
from rules.magic.card_line import LONGEST_LINE, MAIN, CardLine, counted_card
from rules.magic.cards import MAX_CARDS, MIN_CARDS, MOST_OUTSIDE
from rules.magic.csv_list import read_csv
from rules.magic.headings import section_named
from rules.magic.listing import USUAL_SIZES, Doubt, Listing, size_of
from rules.magic.names import front_face
from rules.magic.text_list import read_text
from rules.text import decode, normalise_within, without_controls

MAX_BYTES = 2 * 1024 * 1024
KEPT_SECTIONS = ("sideboard", "companion", "commander")

_SKIPPED_SHOWN, _MISCOUNTS_SHOWN = 12, 4
# Each of these is several times what the largest deck needs, and bounds the work on any file.
_MOST_LINES = 150_000
_MOST_XML_MARKS = 50_000  # tags, attributes and entities
_XML_CHUNK = 1 << 17
_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_XML_DECLARATION = re.compile(r"<\?[^>]{0,200}>")  # the text is decoded already
_CODE_FENCE = re.compile(r"```(?<![^\n]```)\w{0,30}+$", re.M)  # left by copying from a chat
_TWO_COSTS = re.compile(r"\}[^{}/]*+/[^{}]*+\{")
_SURELY_A_DECK = 20  # cards


@dataclass(frozen=True, slots=True)
class Decklist:
    name: str
    main: list[CardLine]
    sections: dict[str, int]  # how many cards each other section held
    skipped: list[str]  # the first few lines that were not cards
    skipped_count: int
    text: str  # what to show for correction
    doubts: list[Doubt]
    other: list[CardLine]  # the main deck by another reading, if there is a likely one
    outside: list[CardLine]  # the sideboard, companion and commanders, unless they are too many


def read_decklist(source: bytes | str) -> Decklist:
    text = _tidy_text(source)
    if (markup := markup_of(text)) in ("json", "address"):
        raise Refusal("mtg-not-a-list", kind=markup)
    listing = _read_xml(text) if text.startswith("<") else read_csv(text)
    is_plain = listing is None
    listing = listing or read_text(text)
    size = size_of(main := listing.main)
    if size > MAX_CARDS:
        raise Refusal("mtg-too-many-cards", limit=MAX_CARDS)
    sections: Counter[str] = Counter()
    for line in listing.cards:
        if line.section != MAIN and line.copies:
            sections[line.section or ""] += line.copies
    if size < MIN_CARDS:
        raise Refusal("mtg-too-few-cards", cards=size, elsewhere=sections.total())
    skipped = [line.text for line in listing.cards if not line.copies] + listing.skipped
    editable = text if is_plain else "\n".join(line.text for line in main)
    doubts = [*listing.miscounts()[:_MISCOUNTS_SHOWN], *listing.doubts]
    # A split card's costs add up. An adventure's or a modal card's, written alike, do not.
    if two := [line for line in main if line.facts and _TWO_COSTS.search(line.text)]:
        names = ", ".join(front_face(line.names[0]) for line in two[:_MISCOUNTS_SHOWN])
        doubts.append(Doubt("split", names, counted=len(two)))
    if size not in USUAL_SIZES:
        doubts.append(Doubt("size", counted=size))
    shown, other = skipped[:_SKIPPED_SHOWN], listing.other_reading()
    outside = [line for line in listing.cards if line.section in KEPT_SECTIONS and line.copies]
    outside = outside if size_of(outside) <= MOST_OUTSIDE else []
    if not is_plain:
        editable += sections_text(outside)
    counted = len(skipped)
    return Decklist(listing.name, main, sections, shown, counted, editable, doubts, other, outside)


def sections_text(lines: list[CardLine]) -> str:
    """Writes lines that are outside the deck under their headings, to follow the deck's."""
    return "".join(
        f"\n{section.title()}\n" + "\n".join(own)
        for section in KEPT_SECTIONS
        if (own := [line.text for line in lines if line.section == section])
    )


def is_decklist(source: bytes | str) -> bool:
    """Says whether it can only be that. Counts that only rise are a table's numbers."""
    main = read_decklist(source).main
    counts = [line.copies for line in main if line.is_counted]
    is_rising = all(first < second for first, second in pairwise(counts))
    return sum(counts) >= _SURELY_A_DECK and 5 * len(counts) >= 4 * len(main) and not is_rising


def _tidy_text(source: bytes | str) -> str:
    text = None
    try:
        if len(source) <= MAX_BYTES:
            decoded = without_controls(source if isinstance(source, str) else decode(source))
            text = normalise_within(decoded, MAX_BYTES)
    except UnicodeError:
        raise Refusal("mtg-not-text") from None
    if text is None:
        raise Refusal("file-too-big", megabytes=MAX_BYTES >> 20)
    _refuse_past(3 * _MOST_LINES, text, "\r")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    _refuse_past(_MOST_LINES, text, _LINE_ENDS)
    _refuse_past(_MOST_LINES, text, "`")
    return _CODE_FENCE.sub("", text).strip()


def _refuse_past(limit: int, text: str, characters: str) -> None:
    if sum(text.count(character) for character in characters) > limit:
        raise Refusal("mtg-too-many-cards", limit=MAX_CARDS)


class _XmlDeck(ContentHandler):
    """Reads the decks of Cockatrice and MTGO."""

    def __init__(self) -> None:
        super().__init__()
        self.listing = Listing()
        self._open = [("", MAIN)]  # each tag, and the section of a card directly inside it

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag, section = name.rpartition(":")[2].lower(), MAIN
        facts = {key.lower(): value for key, value in attrs.items()}
        if tag == "zone":
            zone = facts.get("name", MAIN)[:60]
            section = section_named(zone) or zone.lower()
        elif tag == "deckname":
            self.listing.name = ""
        elif tag in ("card", "cards") and len(self._open) > 1:
            copies = facts.get("number") or facts.get("quantity", "")
            line = counted_card(copies, facts.get("name", ""))
            is_side = facts.get("sideboard", "").lower() == "true"
            self.listing.add(line, "sideboard" if is_side else self._open[-1][1])
        self._open.append((tag, section))

    def endElement(self, name: str) -> None:
        if self._open.pop()[0] == "deckname":
            self.listing.name = self.listing.name.strip()

    def characters(self, content: str) -> None:
        if self._open[-1][0] == "deckname":
            self.listing.name = (self.listing.name + content).lstrip()[:LONGEST_LINE]


def _read_xml(text: str) -> Listing:
    _refuse_past(_MOST_XML_MARKS, text, "<=&")
    deck, parser = _XmlDeck(), DefusedExpatParser(forbid_dtd=True)
    parser.setContentHandler(deck)
    declaration = _XML_DECLARATION.match(text)
    try:
        for start in range(declaration.end() if declaration else 0, len(text) + 1, _XML_CHUNK):
            parser.feed(text[start : start + _XML_CHUNK])
        parser.close()
    except DefusedXmlException:
        raise Refusal("mtg-xml-entities") from None
    except SAXParseException as error:
        raise Refusal("mtg-bad-xml", line=error.getLineNumber() or 1) from None
    return deck.listing
