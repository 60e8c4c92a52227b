"""Exact chances of a check. The cost follows the kinds of card, not the pairs."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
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
    """Weights over ordered pairs. A margin is the result minus the first card's mana value."""

    margins: list[int]  # ascending
    passing: list[int]  # at a difficulty of each margin, and then at any above them all
    total: int
    results: dict[int, int]

    def chance(self, difficulty: int) -> Fraction:
        return Fraction(self.passing[bisect_left(self.margins, difficulty)], self.total)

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


class _Pile:
    """Copies by mana value: in all, and for each set of colours."""

    def __init__(self) -> None:
        self.values: dict[int, int] = defaultdict(int)
        self.palettes: dict[str, dict[int, int]] = defaultdict(lambda: defaultdict(int))

    def add(self, letters: str, value: int, copies: int) -> None:
        self.values[value] += copies
        self.palettes[letters][value] += copies


class DeckOdds:
    def __init__(self, entries: Iterable[Entry], table: Table, *, replacement: bool = False):
        self._table = table
        self._replacement = replacement
        self._ordinary, self._keys = _Pile(), _Pile()
        keyed = table.has_key_cards
        for card, copies, keys in entries:
            letters = table.colour_letters(card) if card.land_colours else card.colours
            if keys and keyed:
                self._keys.add(letters, card.mana_value, keys)
                copies -= keys
            if copies:
                self._ordinary.add(letters, card.mana_value, copies)
        self._piles = [pile for pile in (self._ordinary, self._keys) if pile.values]
        self._palettes = sorted({*self._ordinary.palettes, *self._keys.palettes})

    def check(self, check: Colour) -> CheckOdds:
        bonuses = self._table.bonuses(check, self._palettes)
        margins: dict[int, int] = defaultdict(int)
        all_results: dict[int, int] = defaultdict(int)
        # Margins matter only when both cards are ordinary or both are keys.
        for pile in self._piles:
            results: dict[int, int] = defaultdict(int)
            for letters, values in pile.palettes.items():
                share = _SHARES // len(bonuses[letters])
                for _, bonus in bonuses[letters]:
                    for value, copies in values.items():
                        results[value + bonus] += copies * share
                    if not self._replacement:  # a card cannot be drawn against itself
                        margins[bonus] -= sum(values.values()) * share
            first_cards = list(pile.values.items())
            for result, weight in results.items():
                all_results[result] += weight
                for value, copies in first_cards:
                    margins[result - value] += weight * copies
        ordinary, keys = sum(self._ordinary.values.values()), sum(self._keys.values.values())
        size = ordinary + keys
        pairs = size * (size if self._replacement else size - 1)
        ascending = sorted(margins)
        # A key card second, after an ordinary one, passes at any difficulty.
        passing = accumulate(
            map(margins.__getitem__, ascending[::-1]), initial=ordinary * keys * _SHARES
        )
        return CheckOdds(ascending, list(passing)[::-1], pairs * _SHARES, all_results)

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
