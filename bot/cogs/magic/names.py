"""How cards, decks and tables are named in replies."""

from bot.presentation.i18n import Words
from bot.presentation.text import escape
from rules.magic.bonuses import BonusChart
from rules.magic.cards import KEY_CARDS, LETTERS, Card, Colour, Deck, critical_count

INITIALS = dict(zip(Colour, "WUBRGC", strict=True))
ICONS = dict(zip(Colour, ("⚪", "🔵", "⚫", "🔴", "🟢", "◇"), strict=True))


def card_name(card: Card, t: Words) -> str:
    return (card.japanese if t.japanese else "") or card.name


def card_colours(letters: str, t: Words) -> str:
    colours = [LETTERS[letter] for letter in letters] or [Colour.COLOURLESS]
    return ("" if t.japanese else "-").join(t.name(colour) for colour in colours)


def deck_name(deck: Deck, t: Words) -> str:
    return escape(deck.name) or t("mtg-sample-name")


def table_name(table: BonusChart, t: Words) -> str:
    return t("mtg-table-name", rules=table.rules, house="yes" if table.house else "no")


def check_name(colour: Colour, t: Words, table: BonusChart | None = None) -> str:
    if table and table.has_critical_cards:  # whose checks have no titles
        return f"{ICONS[colour]} {t(f'mtg-plain-check-{colour}')}"
    return f"{ICONS[colour]} {t(f'mtg-check-{colour}')}"


def mark_notes(deck: Deck, table: BonusChart, t: Words) -> list[str]:
    """Says so if the deck has marks, but not as many as these rules give it."""
    count = critical_count(deck.size) if table.has_critical_cards else KEY_CARDS
    is_odd = table.is_modern and deck.keys not in (0, count)
    return [t("mtg-odd-marks", has=deck.keys, count=count)] if is_odd else []


def deck_footer(deck: Deck, table: BonusChart, t: Words) -> str:
    return f"{table_name(table, t)} · {deck.name or t('mtg-using-sample')}"
