"""Which critical cards help most."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from rules.distribution import Floats
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart
from rules.magic.building import mark_keys
from rules.magic.cards import CRITICAL_VALUE, Card, Colour, Deck, critical_count
from rules.magic.odds import DeckOdds

_MOST_KINDS = 400
_KINDS_TRIED = 12  # the best alone; marking one changes another's worth by a single pair


def _wins(
    firsts: Floats, seconds: Floats, bonuses: Sequence[Sequence[int]], difficulties: range
) -> Floats:
    """Returns the share of the difficulties that each pair of kinds passes."""
    found = np.zeros((len(firsts), len(seconds)))
    for column, options in enumerate(bonuses):
        margins = seconds[column] + np.array(options)[:, None] - firsts - difficulties.start
        found[:, column] = np.clip(margins + 1, 0, len(difficulties)).mean(axis=0)
    return found


def best_criticals(
    deck: Deck, table: BonusChart, checks: Sequence[Colour], difficulties: range
) -> list[Card]:
    """Picks the copies that give the best mean chance over those checks and difficulties."""
    cards: dict[tuple[int, str], list[Card]] = {}
    for card, copies, _ in deck.entries:
        cards.setdefault((card.mana_value, table.colour_letters(card)), []).extend([card] * copies)
    if len(cards) > _MOST_KINDS:
        raise Refusal("mtg-too-many-kinds", limit=_MOST_KINDS)
    kinds, counts = list(cards), np.array(list(map(len, cards.values())))
    plain = np.array([value for value, _ in kinds], np.float64)
    marked = np.full_like(plain, CRITICAL_VALUE)
    alone, together = np.zeros(len(kinds)), np.zeros((len(kinds), len(kinds)))
    for check in checks:
        options = table.bonuses(check, {letters for _, letters in kinds})
        bonuses = [[bonus for _, bonus in options[letters]] for _, letters in kinds]
        neither, second, first, both = (
            _wins(a, b, bonuses, difficulties) for a in (plain, marked) for b in (plain, marked)
        )
        gains = first - neither + (second - neither).T
        alone += gains @ counts - gains.diagonal()
        together += both - first - second + neither
    tried = np.argsort(-alone, kind="stable")[:_KINDS_TRIED].tolist()
    best = max(
        (
            some
            for some in combinations_with_replacement(tried, critical_count(deck.size))
            if all(times <= counts[kind] for kind, times in Counter(some).items())
        ),
        key=lambda some: (
            sum(alone[kind] for kind in some)
            + sum(together[a, b] + together[b, a] for a, b in combinations(some, 2))
        ),
    )
    return [card for kind, times in Counter(best).items() for card in cards[kinds[kind]][:times]]


class Suggestion(NamedTuple):
    cards: list[Card]
    now: float  # the mean chance, with the deck's present marks
    then: float


def suggest_criticals(
    deck: Deck, table: BonusChart, checks: Sequence[Colour], difficulties: range
) -> Suggestion:
    def mean(marked: Deck) -> float:
        odds = [DeckOdds(marked.entries, table).check(c, 0, difficulties.start) for c in checks]
        chances = [each.chance(n) for each in odds for n in difficulties]
        return float(sum(chances) / len(chances))

    cards = best_criticals(deck, table, checks, difficulties)
    return Suggestion(cards, mean(deck), mean(mark_keys(deck, [card.name for card in cards])))
