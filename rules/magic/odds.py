"""Exact chances of a check. The cost follows the kinds of card, not the pairs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from rules.errors import Refusal
from rules.magic.cards import WHEEL, Colour, Entry
from rules.magic.tables import Table

SHEET_DIFFICULTIES = range(9)

# Weights are in sixtieths, so that a choice among one to five colours stays whole.
_SHARES = 60


def key_verdict(first_is_key: bool, second_is_key: bool) -> bool | None:
    """One key card decides a check; two cancel."""
    return None if first_is_key == second_is_key else second_is_key


@dataclass(frozen=True, slots=True)
class CheckOdds:
    """Weights of the margin, result minus the first card's mana value, over ordered pairs."""

    margins: dict[int, int]
    automatic: int
    total: int
    results: dict[int, int]

    def chance(self, difficulty: int) -> Fraction:
        passing = sum([weight for margin, weight in self.margins.items() if margin >= difficulty])
        return Fraction(passing + self.automatic, self.total)

    def result_spread(self) -> tuple[int, int, float, float]:
        """The lowest and highest result, their mean and their standard deviation."""
        total = sum(self.results.values())
        mean = sum(result * weight for result, weight in self.results.items()) / total
        variance = sum((r - mean) ** 2 * weight for r, weight in self.results.items()) / total
        return min(self.results), max(self.results), mean, sqrt(variance)

    def same_chances(self, other: "CheckOdds") -> bool:
        """At every difficulty, not only those on the sheet."""
        steps = {0, *(m + 1 for m in (*self.margins, *other.margins) if m >= 0)}
        return all(self.chance(step) == other.chance(step) for step in steps)


class DeckOdds:
    def __init__(self, entries: Iterable[Entry], table: Table, *, replacement: bool = False):
        self._table = table
        self._replacement = replacement
        # Ordinary cards, then key cards: copies by colours and mana value.
        self._kinds: list[dict[tuple[str, int], int]] = [defaultdict(int), defaultdict(int)]
        keyed = table.has_key_cards
        for card, copies, keys in entries:
            kind = table.colour_letters(card) if card.land_colours else card.colours, card[1]
            if keys and keyed:
                self._kinds[1][kind] += keys
                copies -= keys
            if copies:
                self._kinds[0][kind] += copies

    def check(self, check: Colour) -> CheckOdds:
        palettes = {letters for kinds in self._kinds for letters, _ in kinds}
        bonuses = {letters: self._table.bonuses(check, letters) for letters in sorted(palettes)}
        margins: dict[int, int] = defaultdict(int)
        all_results: dict[int, int] = defaultdict(int)
        # Margins matter only when both cards are ordinary or both are keys.
        for kinds in self._kinds:
            results: dict[int, int] = defaultdict(int)
            values: dict[int, int] = defaultdict(int)
            for (letters, value), copies in kinds.items():
                values[value] += copies
                weight = copies * _SHARES // len(bonuses[letters])
                for _, bonus in bonuses[letters]:
                    results[value + bonus] += weight
                    if not self._replacement:
                        margins[bonus] -= weight  # a card cannot be drawn against itself
            for result, weight in results.items():
                all_results[result] += weight
                for value, copies in values.items():
                    margins[result - value] += weight * copies
        ordinary, keys = (sum(kinds.values()) for kinds in self._kinds)
        size = ordinary + keys
        pairs = size * (size if self._replacement else size - 1)
        return CheckOdds(margins, ordinary * keys * _SHARES, pairs * _SHARES, all_results)

    def sheet(self) -> dict[Colour, CheckOdds]:
        """The five checks, less those that need a missing cell. Refuses if none is left."""
        sheet, refusals = {}, []
        for check in WHEEL:
            try:
                sheet[check] = self.check(check)
            except Refusal as refusal:
                refusals.append(refusal)
        if not sheet:
            raise refusals[0]
        return sheet
