"""The colour-bonus tables."""

from enum import StrEnum

from rules.errors import Refusal
from rules.magic.cards import LETTERS, WHEEL, Card, Colour
from rules.model import Frozen


class Ruleset(StrEnum):
    SIMPLE = "simple"
    CLASSIC = "classic"
    Y2018 = "2018"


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
}


class Table(Frozen):
    rules: Ruleset = Ruleset.SIMPLE
    house: dict[Colour, dict[Colour, int]] = {}  # noqa: RUF012 - pydantic copies defaults

    @property
    def has_key_cards(self) -> bool:
        return self.rules is Ruleset.Y2018

    def row(self, check: Colour) -> dict[Colour, int]:
        """The bonus for each colour of card. The colourless check is pure luck."""
        printed = dict.fromkeys(Colour, 0) if check is Colour.COLOURLESS else {}
        return _CELLS[self.rules].get(check, printed) | self.house.get(check, {})

    def with_cell(self, check: Colour, card: Colour, bonus: int) -> "Table":
        return self.but(house=self.house | {check: self.house.get(check, {}) | {card: bonus}})

    def colour_letters(self, card: Card) -> str:
        if self.rules is Ruleset.Y2018 and card.land_colours:
            return "".join(c for c in LETTERS if c in card.colours + card.land_colours)
        return card.colours

    def bonuses(self, check: Colour, letters: str) -> list[tuple[Colour, int]]:
        """The equally likely bonuses for a card of these colours, each with its colour."""
        row = self.row(check)
        options = []
        for colour in [LETTERS[letter] for letter in letters] or [Colour.COLOURLESS]:
            if colour not in row:
                raise Refusal("mtg-missing-cell", rules=self.rules, check=check, card=colour)
            options.append((colour, row[colour]))
        if self.rules is Ruleset.Y2018:
            return options
        return [max(options, key=lambda option: option[1])]
