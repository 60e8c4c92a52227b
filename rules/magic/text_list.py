"""Decklists in plain text, with their sections, headings and comments."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from rules.magic.card_line import LONGEST_LINE, MAIN, CardLine, read_card_line, squeezed
from rules.magic.headings import is_category, section_named, stated_count
from rules.magic.listing import USUAL_SIZES, Doubt, Listing, Subtotal, size_of
from rules.magic.names import card_key
from rules.magic.sample import BASIC_LANDS

_SIDEBOARD_SIZE = 15
_MOST_TITLES = 3
_YEARS = range(2000, 2100)
_LONGEST_RUN = 4000  # of cards on one line
_BEFORE_MAIN = ("commander", "companion")
_OTHER_SECTION = re.compile(r"\[[a-z ]{1,57}\]", re.I)
_COMMENT = re.compile(r"//|#|[-=_*]{3,}$|LAYOUT (?:MAIN|SIDEBOARD):|(?:name|author) ?:", re.I)
_DECK_NAME = re.compile(r"(?://\s*)?(?:deck ?)?(?:name|名前)\s*[:=\s]\s*(.+)", re.I)
_DASHED = re.compile(r"(-[^-()《》]{1,20}\(\d{1,4}\)-)")
_NEXT_CARD = re.compile(r"(?:(?<=\})|(?<=\D)[,、;]) ?(?=\d{1,2}x? [^\d\s])")
_WITH_TIMES = re.compile(r"\d+x ")
_STARTS_WITH_A_COUNT = re.compile(r"^ {0,8}\d", re.M)
_IN_BRACKETS = re.compile(r"([^()]++)\(x?(\d{1,2})枚?\)( ?\{.*+|)")
_MOST_CATEGORIES, _MOST_IN_BRACKETS = 200, 3000
_BASICS = {card_key(name) for card in BASIC_LANDS for name in (card.name, card.japanese)}


def _lines(text: str) -> Iterator[str]:
    """Yields the lines, splitting off headings that a web page left among its cards."""
    for raw in text.splitlines():
        line = raw.strip(" \t,;")
        if len(line) > 2 and line[0] == line[-1] == '"' and line[1].isdigit():
            line = line[1:-1].replace('""', '"')  # a spreadsheet quotes a line with a comma
        if ")-" in line and len(line) < _LONGEST_RUN and not _COMMENT.match(line):
            yield from filter(None, map(str.strip, _DASHED.split(line)))
        else:
            yield squeezed(line) if len(line) > _LONGEST_RUN else line


def _cards_on(line: str) -> list[CardLine]:
    """Reads the cards on a line: several, only if each has its count."""
    if line.count("《") > 1:
        pieces = re.split("(?=《)" if line[0] == "《" else "(?<=》)", line)
    else:
        pieces = _NEXT_CARD.split(line) if line[0].isdigit() else []
    if len(pieces) > 1:
        cards = [read_card_line(p) for piece in pieces if (p := piece.strip(" \t,、;/"))]
        if all(card.is_counted for card in cards):
            return cards
    return [read_card_line(line)]


class _Reader:
    def __init__(self, text: str) -> None:
        self.listing, self.has_headers = Listing(), False
        self.breaks: list[int] = []  # how many cards came before each blank line
        self._group = 0  # and before the latest heading
        self._section, self._last_line = MAIN, text.rstrip()[-100:]
        self._has_main = self._has_main_heading = self._has_cards_elsewhere = False
        self._are_headings_below: bool | None = None  # as on the official Japanese site

    def read(self, line: str, *, is_own_category: bool = False) -> None:
        listing = self.listing
        if not line:
            self.breaks.append(len(listing.cards))
            self._gap()
        elif (named := section_named(line)) or (is_category(line) and not is_own_category):
            self._heading(line, named)
        elif is_own_category:
            self._section, self.has_headers = MAIN, True
            self._heading(line, None)
        elif _OTHER_SECTION.fullmatch(line):
            self._section, self.has_headers = line[1:-1].lower(), True
        elif (self._section in ("about", "shop") and not line[0].isdigit()) or _COMMENT.match(line):
            if not listing.name and (match := _DECK_NAME.match(squeezed(line))):
                listing.name = match[1]
            else:
                listing.skipped.append(line[:LONGEST_LINE])
            self._gap()
        else:
            self._section = MAIN if self._section == "about" else self._section
            for card in _cards_on(line):
                if not card.is_counted:  # it may be a heading that is not known
                    listing.gaps.add(len(listing.cards))
                listing.add(card, self._section)
            self._has_main |= self._section == MAIN
            self._has_cards_elsewhere |= self._section != MAIN

    def _gap(self) -> None:
        self.listing.gaps.add(len(self.listing.cards))
        are_early_tokens = self._section == "tokens" and not self._has_main
        is_early = self._section in _BEFORE_MAIN or are_early_tokens
        if is_early and len(self.listing.cards) > self._group:
            self._section = MAIN

    def _heading(self, line: str, named: str | None) -> None:
        listing, stated, place = self.listing, stated_count(line), len(self.listing.cards)
        is_dashed = line[0] == "-" and line[1] != "-"
        above = sum(card.copies for card in listing.cards[self._group :] if card.is_counted)
        may_be_below = bool(above) and (is_dashed or stated == above)
        if self._are_headings_below is None and (is_dashed or stated) and named != MAIN:
            self._are_headings_below = not named and may_be_below
        is_last = line.startswith("-サイド") and self._last_line.endswith(line)
        is_below = is_last or bool(may_be_below and self._are_headings_below)
        is_second_main = named == MAIN and self._has_main_heading and self._has_main
        if is_second_main and not listing.doubtful_from:
            listing.doubts.append(Doubt("second-deck", line))
            listing.doubtful_from = place
        self._has_main_heading |= named == MAIN
        if named:
            self._section, self.has_headers = named, True
            listing.move(self._group if is_below else place, named)
        else:
            listing.skipped.append(line)
            # These sections come before a main deck that may have no header of its own.
            if self._section in _BEFORE_MAIN or (self._has_cards_elsewhere and not self._has_main):
                self._section = MAIN
        if stated:
            listing.subtotals.append(Subtotal(line, stated, place, is_below))
        listing.gaps.add(place)
        self._group = place


def _own_categories(lines: list[str]) -> set[int]:
    """Finds the headings that a player made in Archidekt, which may be any words, a card's too.

    One is its first card's category; or in a list where only headings lack a count, follows a gap.
    """
    bare = [n for n, line in enumerate(lines[:-1]) if line and not line[0].isdigit()]
    if len(bare) > _MOST_CATEGORIES:
        return set()
    over_cards = [n for n in bare if _WITH_TIMES.match(lines[n + 1])]
    named = {n for n in over_cards if re.search(rf"\[{re.escape(lines[n])}[\],{{]", lines[n + 1])}
    after_gaps = {
        n for n in over_cards if not (n and lines[n - 1]) and not _COMMENT.match(lines[n])
    }
    return named | after_gaps if len(after_gaps) == len(bare) > 1 else named


def _with_counts_first(lines: list[str]) -> list[str]:
    """Reads `Opt (4)` as a count where the whole list is so. Elsewhere that is a card's number."""
    cards = {
        n: line
        for n, line in enumerate(lines)
        if line and not (section_named(line) or is_category(line) or _COMMENT.match(line))
    }
    found = {n: match for n, line in cards.items() if (match := _IN_BRACKETS.fullmatch(line))}
    if len(found) * 2 <= len(cards):
        return lines
    return [found[n].expand(r"\2 \1\3") if n in found else line for n, line in enumerate(lines)]


def read_text(text: str) -> Listing:
    reader = _Reader(text)
    lines = list(_lines(text))
    if not _STARTS_WITH_A_COUNT.search(text) and len(lines) <= _MOST_IN_BRACKETS:
        lines = _with_counts_first(lines)
    headings = _own_categories(lines)
    for place, line in enumerate(lines):
        reader.read(line, is_own_category=place in headings)
    listing = reader.listing
    _end_commanders(listing)
    _take_titles(listing)
    if not reader.has_headers and all(card.section == MAIN for card in listing.cards):
        listing.move(start := _sideboard_start(listing.cards, reader.breaks), "sideboard")
        if side := listing.cards[start:]:
            listing.doubts.append(Doubt("blank", counted=size_of(side)))
            listing.unsure = side
        else:
            _doubt_a_pool(listing, reader.breaks)
    return listing


def _doubt_a_pool(listing: Listing, breaks: list[int]) -> None:
    """Doubts a list that may be a deck of 40 and its spare cards, whatever they add up to."""
    cards = listing.cards
    if len(inner := {place for place in breaks if 0 < place < len(cards)}) == 1:
        before, after = cards[: min(inner)], cards[min(inner) :]
        if size_of(before) == 40 and any(_BASICS & {*card.name_keys} for card in before):
            listing.doubts.append(Doubt("kept", counted=size_of(after)))
            listing.doubtful_from = min(inner)


def _end_commanders(listing: Listing) -> None:
    """Ends a commander section that has run on into the deck, since nobody has three."""
    places = [n for n, card in enumerate(listing.cards) if card.section == "commander"]
    if len(places) > 2 and not listing.main:
        for place in places[1:]:
            listing.cards[place] = listing.cards[place]._replace(section=MAIN)
        listing.doubts.append(Doubt("commander", listing.cards[places[0]].text))


def _take_titles(listing: Listing) -> None:
    """Takes as titles the lines with no count, above a list whose cards have one."""
    cards = listing.cards
    if len(cards) > 1 and cards[0].copies in _YEARS:
        cards[0] = cards[0]._replace(is_counted=False)
    first = next((n for n, card in enumerate(cards) if card.is_counted), 0)
    titles = cards[:first]
    if not 0 < first <= _MOST_TITLES or sum(card.is_counted for card in cards) * 2 <= len(cards):
        return
    if any(c.facts or c.printing or c.section != MAIN or _BASICS & {*c.name_keys} for c in titles):
        return
    # With no copies, they are reported as left out.
    cards[:first] = [card._replace(copies=0) for card in titles]
    listing.name = listing.name or titles[0].text
    size = size_of(listing.main)
    if size not in USUAL_SIZES and size + first in USUAL_SIZES:
        listing.doubts.append(Doubt("title", titles[0].text))
        listing.unsure = [card._replace(text=f"1 {card.text}") for card in titles]


def _sideboard_start(cards: list[CardLine], breaks: list[int]) -> int:
    """Finds where a blank line starts a sideboard, rather than another kind of card."""
    first = next((n for n, card in enumerate(cards) if card.copies), 0)
    breaks = sorted({place for place in breaks if first < place < len(cards)})
    basics = [n for n, card in enumerate(cards) if not _BASICS.isdisjoint(card.name_keys)]
    total = size_of(cards)
    main, previous = 0, 0
    for place in breaks:
        main += size_of(cards[previous:place])
        side, previous = total - main, place
        if side > _SIDEBOARD_SIZE and (main != 40 or len(breaks) > 1 or total in (60, 100)):
            continue
        basics_before = bisect_left(basics, place)
        if basics and not basics_before:
            continue  # the lands come last
        if place != breaks[0] and side < _SIDEBOARD_SIZE / 2 and total != 100:
            continue  # among several groups, a small last one is one more
        if main >= 60 and (total != 100 or main >= 98):
            return place
        # 48 and 12 are one deck of 60.
        has_spells_and_lands = 0 < basics_before < place and total not in (40, 60, 100)
        is_deck = main >= 55 or (has_spells_and_lands and (side < main or main == 40))
        if len(breaks) == 1 and is_deck:
            return place
    return len(cards)
