"""The colour-bonus tables."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from rules.errors import Refusal
from rules.magic.cards import CRITICAL_VALUE, LETTERS, WHEEL, Card, Colour, DeckRow
from rules.model import Frozen


class Ruleset(StrEnum):
    SIMPLE = "simple"
    CLASSIC = "classic"
    Y2018 = "2018"
    POP = "pop"


def _by_wheel(own: int, ally: int, enemy: int, colourless: int) -> dict[Colour, dict[Colour, int]]:
    by_distance = (own, ally, enemy, enemy, ally)
    return {
        check: {card: by_distance[(i - j) % 5] for j, card in enumerate(WHEEL)}
        | {Colour.COLOURLESS: colourless}
        for i, check in enumerate(WHEEL)
    }


_CELLS = {
    Ruleset.SIMPLE: _by_wheel(3, 2, 1, 1),
    # Only these three cells survive. The rest are for a GM to supply.
    Ruleset.CLASSIC: {Colour.RED: {Colour.BLACK: 3, Colour.GREEN: 2, Colour.COLOURLESS: 1}},
    Ruleset.Y2018: _by_wheel(5, 3, 0, 0),
    Ruleset.POP: _by_wheel(5, 3, 0, 0),
}


class BonusChart(Frozen):
    rules: Ruleset = Ruleset.SIMPLE
    house: dict[Colour, dict[Colour, int]] = {}  # noqa: RUF012 - pydantic copies defaults

    @property
    def has_key_cards(self) -> bool:
        return self.rules is Ruleset.Y2018

    @property
    def has_critical_cards(self) -> bool:
        return self.rules is Ruleset.POP

    @property
    def is_modern(self) -> bool:
        """Says whether lands have colours, and a card of several takes one at random."""
        return self.rules in (Ruleset.Y2018, Ruleset.POP)

    def value_of(self, row: DeckRow) -> int:
        """Returns the mana value that a single card counts as."""
        return CRITICAL_VALUE if row.keys and self.has_critical_cards else row.card.mana_value

    def row(self, check: Colour) -> dict[Colour, int]:
        """Returns the bonus for each colour of card. The colourless check is pure luck."""
        printed = dict.fromkeys(Colour, 0) if check is Colour.COLOURLESS else {}
        return _CELLS[self.rules].get(check, printed) | self.house.get(check, {})

    def with_cell(self, check: Colour, card: Colour, bonus: int) -> "BonusChart":
        return self.but(house=self.house | {check: self.house.get(check, {}) | {card: bonus}})

    def colour_letters(self, card: Card) -> str:
        if card.land_colours and self.is_modern:
            return "".join(c for c in LETTERS if c in card.colours + card.land_colours)
        return card.colours

    def bonuses(
        self, check: Colour, palettes: Iterable[str]
    ) -> dict[str, list[tuple[Colour, int]]]:
        """Returns the equally likely bonuses, with their colours, for each set of letters."""
        row, at_random = self.row(check), self.is_modern
        bonuses = {}
        for letters in palettes:
            colours = _colours(letters)
            try:
                if len(colours) > 1 and not at_random:
                    colours = (max(colours, key=row.__getitem__),)
                bonuses[letters] = [(colour, row[colour]) for colour in colours]
            except KeyError as missing:
                card = missing.args[0]
                raise Refusal(
                    "mtg-missing-cell", rules=self.rules, check=check, card=card
                ) from None
        return bonuses


@cache
def _colours(letters: str) -> tuple[Colour, ...]:
    return tuple(LETTERS[letter] for letter in letters) or (Colour.COLOURLESS,)
