"""Making a check."""

from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.magic.bonuses import BonusChart
from rules.magic.cards import Card, Colour, Deck
from rules.magic.library import Library, unseen
from rules.magic.odds import DeckOdds, key_verdict


@dataclass(frozen=True, slots=True)
class Check:
    colour: Colour
    difficulty: int
    first: Card
    second: Card
    first_is_key: bool
    second_is_key: bool
    bonus_colour: Colour
    bonus: int
    modifier: int
    chance: Fraction  # as it stood before the draw
    reshuffled: bool
    unseen: int

    @property
    def target(self) -> int:
        return self.first.mana_value + self.difficulty

    @property
    def result(self) -> int:
        return self.second.mana_value + self.bonus + self.modifier

    @property
    def succeeded(self) -> bool:
        decided = key_verdict(self.first_is_key, self.second_is_key)
        return self.result >= self.target if decided is None else decided


def make_check(
    deck: Deck,
    library: Library,
    table: BonusChart,
    colour: Colour,
    difficulty: int,
    dice: Dice,
    modifier: int = 0,
) -> tuple[Library, Check]:
    # Before the draw and for the whole deck, so that a missing cell never depends on luck.
    bonuses = table.bonuses(colour, sorted({table.colour_letters(e.card) for e in deck.entries}))
    following = library.next_with(deck)
    seen = following.seen
    cards = unseen(deck, seen)
    # Even a secret check may be revealed, and must not tell what another has drawn.
    known = unseen(deck, following.in_public().seen) if following.hidden else cards
    chance = DeckOdds(known.values(), table).check(colour, modifier).chance(difficulty)
    places = list(cards)
    drawn = [places.pop(dice.roll(1, len(places))[0] - 1) for _ in range(2)]
    first, second = (cards[place] for place in drawn)
    options = bonuses[table.colour_letters(second.card)]
    bonus_colour, bonus = options[dice.roll(1, len(options))[0] - 1 if len(options) > 1 else 0]
    check = Check(
        colour=colour,
        difficulty=difficulty,
        first=first.card,
        second=second.card,
        first_is_key=table.has_key_cards and bool(first.keys),
        second_is_key=table.has_key_cards and bool(second.keys),
        bonus_colour=bonus_colour,
        bonus=bonus,
        modifier=modifier,
        chance=chance,
        reshuffled=bool(library.seen) and not seen,
        unseen=len(known) - len(drawn),
    )
    return following.but(seen=(*seen, *drawn)), check
