"""A deck's size, colours and curve, and its files."""

from collections import Counter
from math import ceil

from bot.cogs.magic.names import ICONS, card_colours, card_name
from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.text import code, escape, joined
from rules.magic.building import described_list, plain_list, with_sections
from rules.magic.card_line import CardLine
from rules.magic.cards import LETTERS, Colour, Deck
from rules.magic.decklist import KEPT_SECTIONS, Decklist
from rules.magic.zones import Zone

_CURVE_TOP = 7
_BAR_WIDTH = 16


def summary_lines(deck: Deck, t: Words) -> list[str]:
    colours: Counter[Colour] = Counter()
    curve: Counter[int] = Counter()
    for card, copies, _ in deck.entries:
        curve[min(card.mana_value, _CURVE_TOP)] += copies
        for colour in [LETTERS[letter] for letter in card.colours] or [Colour.COLOURLESS]:
            colours[colour] += copies
    counts = [f"{ICONS[c]} {t.name(c)} {colours[c]}" for c in Colour if colours[c]]
    tallest = max(curve.values())
    bars = [
        f"{value}{'+' if value == _CURVE_TOP else ' '} {curve[value]:>3} "
        + "█" * ceil(_BAR_WIDTH * curve[value] / tallest)
        for value in range(max(curve) + 1)
    ]
    return [
        t.join(counts),
        t("mtg-curve"),
        "```\n" + "\n".join(bars) + "\n```",
        *key_lines(deck, t),
    ]


def key_lines(deck: Deck, t: Words) -> list[str]:
    keys = [escape(card_name(card, t)) for card, _, keys in deck.entries for _ in range(keys)]
    return [t("mtg-keys", cards=joined(*keys))] if keys else []


def card_lines(deck: Deck, t: Words) -> list[str]:
    return [
        t(
            "mtg-deck-line",
            copies=copies,
            name=escape(card_name(card, t)),
            value=card.mana_value,
            colours=card_colours(card.colours, t),
        )
        for card, copies, _ in sorted(deck.entries, key=lambda entry: entry.card.mana_value)
    ]


def outside_lines(deck: Deck, t: Words) -> list[str]:
    return [
        f"{t(f'choice-{zone}')}: " + t.join([f"{n} {escape(card_name(c, t))}" for c, n, _ in rows])
        for zone, rows in ((Zone.COMMAND, deck.commanders), (Zone.SIDEBOARD, deck.sideboard))
        if rows
    ]


def sections(lines: list[CardLine], t: Words) -> str:
    counts = Counter[str]()
    for line in lines:
        counts[line.section or ""] += line.copies
    return t.join([t("mtg-section", section=name, cards=cards) for name, cards in counts.items()])


def left_out_lines(decklist: Decklist, t: Words) -> list[str]:
    sections = [
        t("mtg-section", section=escape(name), cards=cards)
        for name, cards in decklist.sections.items()
        if not (decklist.outside and name in KEPT_SECTIONS)
    ]
    lines = [t("mtg-sections-left-out", sections=t.join(sections[:10]))] if sections else []
    if decklist.skipped:
        shown = [code(line, 40) for line in decklist.skipped]
        if decklist.skipped_count > len(shown):
            shown.append("…")
        lines.append(t("mtg-lines-left-out", count=decklist.skipped_count, lines=t.join(shown)))
    return lines


def doubt_lines(decklist: Decklist, t: Words, *, with_size: bool = True) -> list[str]:
    return [
        "❓ " + t("mtg-doubt", kind=kind, line=code(text, 60), stated=stated, counted=counted)
        for kind, text, stated, counted in decklist.doubts
        if with_size or kind != "size"
    ]


def described_file(deck: Deck, name: str = "deck.txt") -> File:
    return File(name, with_sections(deck, described_list).encode())


def plain_file(deck: Deck) -> File:
    return File("deck-plain.txt", with_sections(deck, plain_list).encode())
