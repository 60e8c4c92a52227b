"""Exact chances of a check. The cost follows the kinds of card, not the pairs."""

import struct
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import sqrt
from operator import sub

from rules.errors import Refusal
from rules.magic.bonuses import BonusChart
from rules.magic.cards import CRITICAL_VALUE, WHEEL, Colour, DeckRow

DIFFICULTIES = range(100)
SHEET_DIFFICULTIES = range(9)

# Weights are in sixtieths, so that a choice among one to five colours stays whole.
_SHARES = 60
# A weight for each difficulty, packed into one integer so that a single operation moves them all.
# The pairs of the largest deck weigh 2,000 × 2,000 × 60, which fits a slot.
_SLOTS = struct.Struct(f"<{len(DIFFICULTIES)}I")
_SLOT_BITS = 32
_ALL_SLOTS = (1 << 8 * _SLOTS.size) - 1


def key_verdict(first_is_key: bool, second_is_key: bool) -> bool | None:
    """Returns the verdict if one key card decides the check. Two cancel."""
    return None if first_is_key == second_is_key else second_is_key


@dataclass(frozen=True, slots=True)
class CheckOdds:
    """The chances of one check, as weights over ordered pairs of cards."""

    passing: list[int]  # at each difficulty, from the lowest
    total: int
    results: dict[int, int]
    lowest: int = 0

    def chance(self, difficulty: int) -> Fraction:
        return Fraction(self.passing[DIFFICULTIES.index(difficulty - self.lowest)], self.total)

    def result_spread(self) -> tuple[int, int, float, float]:
        """Returns the lowest and highest result, their mean and their standard deviation."""
        total = sum(self.results.values())
        mean = sum(result * weight for result, weight in self.results.items()) / total
        variance = sum((r - mean) ** 2 * weight for r, weight in self.results.items()) / total
        return min(self.results), max(self.results), mean, sqrt(variance)

    def same_chances(self, other: "CheckOdds") -> bool:
        """Compares the chances at every difficulty, not only those on the sheet."""
        pairs = zip(self.passing, other.passing, strict=True)
        return all(ours * other.total == theirs * self.total for ours, theirs in pairs)


def _margins(first_cards: dict[int, int], results: dict[int, int]) -> tuple[int, int]:
    """Weighs the pairs that pass at difficulty 0, and in slots those that pass by 0 to 99.

    Sweeps upwards. Slot n of `below` holds the copies whose mana value is n below the sweep.
    """
    passing = margins = below = copies = 0
    points = sorted({*first_cards, *results})
    previous = points[0]
    for point in points:
        step, previous = point - previous, point
        below = (below << step * _SLOT_BITS) & _ALL_SLOTS if step in DIFFICULTIES else 0
        if point in first_cards:
            below += first_cards[point]
            copies += first_cards[point]
        if point in results:
            margins += results[point] * below
            passing += results[point] * copies
    return passing, margins


class _Pile:
    """Copies by mana value: in all, and for each set of colours."""

    def __init__(self) -> None:
        self.values: dict[int, int] = defaultdict(int)
        self.palettes: dict[str, dict[int, int]] = defaultdict(partial(defaultdict, int))

    def add(self, letters: str, value: int, copies: int) -> None:
        self.values[value] += copies
        self.palettes[letters][value] += copies


class DeckOdds:
    def __init__(self, entries: Iterable[DeckRow], table: BonusChart, *, replacement: bool = False):
        self._table = table
        self._replacement = replacement
        self._ordinary, self._keys = _Pile(), _Pile()
        keyed, critical = table.has_key_cards, table.has_critical_cards
        for card, copies, keys in entries:
            letters = table.colour_letters(card) if card.land_colours else card.colours
            if keys and keyed:
                self._keys.add(letters, card.mana_value, keys)
                copies -= keys
            elif keys and critical:
                self._ordinary.add(letters, CRITICAL_VALUE, keys)
                copies -= keys
            if copies:
                self._ordinary.add(letters, card.mana_value, copies)
        self._piles = [pile for pile in (self._ordinary, self._keys) if pile.values]
        self._palettes = sorted({*self._ordinary.palettes, *self._keys.palettes})

    @property
    def kinds(self) -> int:
        return sum(len(values) for pile in self._piles for values in pile.palettes.values())

    def check(self, check: Colour, modifier: int = 0, reaching: int = 0) -> CheckOdds:
        """Works out a hundred difficulties: from 0, or from the lower one that it is `reaching`."""
        lowest = min(reaching, 0)
        bonuses = self._table.bonuses(check, self._palettes)
        ordinary, keys = sum(self._ordinary.values.values()), sum(self._keys.values.values())
        # A key card second, after an ordinary one, passes at any difficulty.
        passing, margins = ordinary * keys * _SHARES, 0
        all_results: dict[int, int] = defaultdict(int)
        # Margins matter only when both cards are ordinary or both are keys.
        for pile in self._piles:
            results: dict[int, int] = defaultdict(int)
            for letters, values in pile.palettes.items():
                share = _SHARES // len(bonuses[letters])
                for _, printed in bonuses[letters]:
                    bonus = printed + modifier - lowest
                    for value, copies in values.items():
                        results[value + bonus] += copies * share
                    # A card cannot be drawn against itself.
                    if bonus >= 0 and not self._replacement:
                        weight = sum(values.values()) * share
                        passing -= weight
                        margins -= weight << bonus * _SLOT_BITS
            for result, weight in results.items():
                all_results[result + lowest] += weight
            more_passing, more_margins = _margins(pile.values, results)
            passing, margins = passing + more_passing, margins + more_margins
        size = ordinary + keys
        pairs = size * (size if self._replacement else size - 1)
        by_margin = _SLOTS.unpack((margins & _ALL_SLOTS).to_bytes(_SLOTS.size, "little"))
        by_difficulty = accumulate(by_margin[:-1], sub, initial=passing)
        return CheckOdds(list(by_difficulty), pairs * _SHARES, all_results, lowest)

    def sheet(self, reaching: int = 0) -> dict[Colour, CheckOdds]:
        """Returns the five checks, less any that need a missing cell. Refuses if all do."""
        sheet, refusals = {}, []
        for check in WHEEL:
            try:
                sheet[check] = self.check(check, 0, reaching)
            except Refusal as refusal:
                refusals.append(refusal)
        if not sheet:
            raise refusals[0]
        return sheet
