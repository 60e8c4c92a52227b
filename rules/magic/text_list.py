"""Decklists in plain text, with their sections, headings and comments."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from rules.errors import Refusal
from rules.magic.card_line import LONGEST_LINE, MAIN, CardLine, read_card_line, squeezed
from rules.magic.cards import MAX_CARDS
from rules.magic.names import card_key
from rules.magic.sample import BASIC_LANDS

_MOST_CARD_LINES = 5 * MAX_CARDS
_MOST_CARD_TEXT = (MAX_CARDS + 200) * LONGEST_LINE  # in all sections together
_SIDEBOARD_SIZE = 15
_SECTIONS = {
    MAIN: r"deck(?: ?list)?|main(?: ?(?:deck|board))?|デッキ(?:リスト)?|メイン(?:デッキ|ボード)?",
    "sideboard": r"side(?: ?board)?|サイド(?:ボード)?",
    "commander": r"commanders?|統率者",
    "companion": r"companions?|相棒",
    "maybeboard": r"maybe(?: ?board)?|considering|検討中",
    "tokens": r"tokens?|トークン",
    "about": r"about|metadata|概要",
}
_KINDS = (
    r"(?:other |non-?creature )?(?:creatures?|lands?|instants?|sorcer(?:y|ies)|sorc\.|artifacts?"
    r"|enchantments?|planeswalkers?|battles?|spells?|others?|cards?|total)"
    r"|ramp|removal|(?:card )?draw|protection|tutors|finishers"
    r"|クリーチャー|土地|呪文|インスタント|ソーサリー|エンチャント|アーティファクト"
    r"|プレインズウォーカー|その他|合計|\d{1,2}マナ(?:以上)?|無色|[白青黒赤緑]{1,5}"
)


def _heading(words: str) -> re.Pattern[str]:
    edge, count = r"[-=/#*~■●◆【】\[\]\s:,;]*+", r"[(x×]? ?\d{1,4} ?(?:枚|cards?)?\)?"
    return re.compile(
        rf"{edge}(?P<first>{count})?\s*(?:{words}){edge}(?(first)|(?:{count})?){edge}", re.I
    )


_SECTION = _heading(
    "|".join(f"(?P<{name}>(?:{words})(?: cards)?)" for name, words in _SECTIONS.items())
)
_CATEGORY = _heading(rf"(?:{_KINDS})(?:(?: and | ?[&/・] ?)(?:{_KINDS}))?")
_OTHER_SECTION = re.compile(r"\[[a-z ]+\]", re.I)
_COMMENT = re.compile(r"//|#|[-=_*]{3,}$")
_DECK_NAME = re.compile(r"(?://\s*)?(?:deck ?)?(?:name|名前)\s*[:=\s]\s*(.+)", re.I)
_BASICS = {card_key(name) for card in BASIC_LANDS for name in (card.name, card.japanese)}


@dataclass(slots=True)
class Listing:
    """Any format, once read: each card line with its section, and the other lines."""

    name: str = ""
    cards: list[CardLine] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    card_text: int = 0  # the length of all its card lines

    def add(self, line: CardLine, section: str) -> None:
        self.card_text += len(line.text)
        if len(self.cards) >= _MOST_CARD_LINES or self.card_text > _MOST_CARD_TEXT:
            raise Refusal("mtg-too-many-cards", limit=MAX_CARDS)
        self.cards.append(line._replace(section=line.section or section))


def section_named(text: str) -> str | None:
    match = _SECTION.fullmatch(text) if len(text) < 60 else None
    return match.lastgroup if match else None


def read_text(text: str) -> Listing:
    listing, section, has_headers = Listing(), MAIN, False
    has_main = has_cards_elsewhere = False
    breaks: list[int] = []  # how many cards came before each blank line
    group = 0  # and before the latest heading
    last_line = text.rstrip()[-100:]
    for raw in text.splitlines():
        line = raw.strip(" \t,;")
        if len(line) > 2 * LONGEST_LINE:
            line = squeezed(line)
        if len(line) > 2 and line[0] == line[-1] == '"' and line[1].isdigit():
            line = line[1:-1].replace('""', '"')  # a spreadsheet quotes a line with a comma
        if not line:
            breaks.append(len(listing.cards))
            if section in ("commander", "companion") and len(listing.cards) > group:
                section = MAIN
        elif named := section_named(line):
            section, has_headers = named, True
            if line.startswith("-サイド") and last_line.endswith(line):
                # The official Japanese layout puts each heading under its cards.
                listing.cards[group:] = [c._replace(section=named) for c in listing.cards[group:]]
            group = len(listing.cards)
        elif len(line) < 60 and _OTHER_SECTION.fullmatch(line) and not _CATEGORY.fullmatch(line):
            section, has_headers = line[1:-1].lower(), True
        elif (section in ("about", "shop") and not line[0].isdigit()) or _COMMENT.match(line):
            if not listing.name and (match := _DECK_NAME.match(line)):
                listing.name = match[1]
            else:
                listing.skipped.append(line)
        elif len(line) < 60 and _CATEGORY.fullmatch(line):
            # These sections come before a main deck that may have no header of its own.
            if section in ("commander", "companion") or (has_cards_elsewhere and not has_main):
                section = MAIN
            group = len(listing.cards)
            listing.skipped.append(line)
        else:
            section = MAIN if section == "about" else section
            listing.add(read_card_line(line), section)
            has_main |= section == MAIN
            has_cards_elsewhere |= section != MAIN
    if not has_headers and all(card.section == MAIN for card in listing.cards):
        start = _sideboard_start(listing.cards, breaks)
        listing.cards[start:] = [c._replace(section="sideboard") for c in listing.cards[start:]]
    return listing


def _sideboard_start(cards: list[CardLine], breaks: list[int]) -> int:
    """Where a blank line starts a sideboard, rather than merely separating kinds of card."""
    breaks = sorted({place for place in breaks if 0 < place < len(cards)})
    basics = [n for n, card in enumerate(cards) if not _BASICS.isdisjoint(card.name_keys)]
    total = sum(card.copies for card in cards)
    main, previous = 0, 0
    for place in breaks:
        main += sum(card.copies for card in cards[previous:place])
        side, previous = total - main, place
        if side > _SIDEBOARD_SIZE and (main != 40 or len(breaks) > 1 or total in (60, 100)):
            continue
        basics_before = bisect_left(basics, place)
        if basics and not basics_before:
            continue  # the lands come last
        if main >= 60 and (total != 100 or main >= 98):
            return place
        # 48 and 12 are one deck of 60.
        has_spells_and_lands = 0 < basics_before < place and total not in (40, 60, 100)
        if len(breaks) == 1 and (
            main >= 55 or (has_spells_and_lands and (side < main or main == 40))
        ):
            return place
    return len(cards)
