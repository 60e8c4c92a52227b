"""What every format of decklist is read into, and the checks on that reading."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from rules.errors import Refusal
from rules.magic.card_line import LONGEST_LINE, MAIN, CardLine
from rules.magic.cards import MAX_CARDS

USUAL_SIZES = (40, 60, 80, 98, 99, 100)  # commanders are not in the library

_MOST_CARD_LINES = 5 * MAX_CARDS
_MOST_CARD_TEXT = (MAX_CARDS + 200) * LONGEST_LINE  # in all sections together


class Subtotal(NamedTuple):
    heading: str
    stated: int
    place: int  # how many card lines came before it
    is_below: bool = False  # its cards


class Doubt(NamedTuple):
    kind: str
    text: str = ""
    stated: int = 0
    counted: int = 0


def size_of(lines: list[CardLine]) -> int:
    return sum(line.copies for line in lines)


@dataclass(slots=True)
class Listing:
    """Each card line with its section, and the other lines."""

    name: str = ""
    cards: list[CardLine] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    card_text: int = 0  # the length of all its card lines
    gaps: set[int] = field(default_factory=set)  # where a blank line, heading or comment was
    subtotals: list[Subtotal] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    unsure: list[CardLine] = field(default_factory=list)  # left out on a guess
    doubtful_from: int = 0  # the place of the first line that was kept on a guess

    @property
    def main(self) -> list[CardLine]:
        return [line for line in self.cards if line.section == MAIN and line.copies]

    def add(self, line: CardLine, section: str) -> None:
        self.card_text += len(line.text)
        if len(self.cards) >= _MOST_CARD_LINES or self.card_text > _MOST_CARD_TEXT:
            raise Refusal("mtg-too-many-cards", limit=MAX_CARDS)
        self.cards.append(line._replace(section=line.section or section))

    def move(self, start: int, section: str) -> None:
        self.cards[start:] = [card._replace(section=section) for card in self.cards[start:]]

    def miscounts(self) -> list[Doubt]:
        """Finds wrong subtotals. One may count copies or lines, above or below, over groups."""
        cards, found = self.cards, []
        sums = list(accumulate((card.copies for card in cards), initial=0))
        edges = {0, len(cards), *self.gaps}
        edges |= {n for n in range(1, len(cards)) if cards[n].section != cards[n - 1].section}
        totals, whole = {sums[edge] for edge in edges}, (size_of(self.main), sums[-1])
        places = [0, *(each.place for each in self.subtotals), len(cards)]
        for n, (heading, stated, place, is_below) in enumerate(self.subtotals):
            above, below = sums[place] - stated in totals, sums[place] + stated in totals
            if not (above or below or stated in whole or place + stated == places[n + 2]):
                counted = abs(sums[places[n if is_below else n + 2]] - sums[place])
                found.append(Doubt("subtotal", heading, stated, counted))
        return found

    def other_reading(self) -> list[CardLine]:
        """Adds what was left out on a guess; or else cuts at a gap that gives a usual size."""
        main = self.main
        if self.unsure:
            return [*main, *self.unsure]
        if size_of(main) in USUAL_SIZES and not self.doubtful_from:
            return []
        in_main = (card.copies if card.section == MAIN else 0 for card in self.cards)
        sizes = list(accumulate(in_main, initial=0))
        usual = [place for place in self.gaps if sizes[place] in USUAL_SIZES]
        cut = self.doubtful_from or max(usual, default=0)
        return [line for line in self.cards[:cut] if line.section == MAIN and line.copies]
