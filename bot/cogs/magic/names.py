"""How cards, decks and tables are named in replies."""

from bot.presentation.i18n import Words
from bot.presentation.text import escape
from rules.magic.bonuses import BonusChart
from rules.magic.cards import LETTERS, Card, Colour, Deck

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


def check_name(colour: Colour, t: Words) -> str:
    return f"{ICONS[colour]} {t(f'mtg-check-{colour}')}"


def deck_footer(deck: Deck, table: BonusChart, t: Words) -> str:
    return f"{table_name(table, t)} · {deck.name or t('mtg-using-sample')}"
