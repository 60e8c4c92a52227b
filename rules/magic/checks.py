"""Making a check."""

from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart
from rules.magic.cards import MIN_CARDS, Card, Colour, Deck
from rules.magic.library import Library
from rules.magic.odds import DeckOdds, key_verdict


@dataclass(frozen=True, slots=True)
class Check:
    colour: Colour
    difficulty: int
    first: Card
    second: Card
    first_is_key: bool
    second_is_key: bool
    values: tuple[int, int]  # that the two count as
    are_keys_decisive: bool
    bonus_colour: Colour
    bonus: int
    modifier: int
    chance: Fraction  # as it stood before the draw
    reshuffled: bool
    unseen: int

    @property
    def target(self) -> int:
        return self.values[0] + self.difficulty

    @property
    def result(self) -> int:
        return self.values[1] + self.bonus + self.modifier

    @property
    def succeeded(self) -> bool:
        decided = key_verdict(self.first_is_key, self.second_is_key)
        if decided is None or not self.are_keys_decisive:
            return self.result >= self.target
        return decided


def make_check(
    deck: Deck,
    library: Library,
    table: BonusChart,
    colour: Colour,
    difficulty: int,
    dice: Dice,
    modifier: int = 0,
) -> tuple[Library, Check]:
    rows = (*deck.entries, *deck.sideboard, *deck.commanders) if library.zones else deck.entries
    # Before the draw and for the whole deck, so that a missing cell never depends on luck.
    bonuses = table.bonuses(colour, sorted({table.colour_letters(e.card) for e in rows}))
    following = library.next_with(deck)
    seen = following.seen
    cards = following.unseen(deck)
    if len(cards) < MIN_CARDS:
        raise Refusal("mtg-too-few-to-check")
    # Even a secret check may be revealed, and must not tell what another has drawn.
    known = following.in_public().unseen(deck) if following.hidden or following.zones else cards
    known = known if len(known) >= MIN_CARDS else cards  # the rest came from the sideboard
    odds = DeckOdds(known.values(), table).check(colour, modifier, difficulty)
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
        first_is_key=table.is_modern and bool(first.keys),
        second_is_key=table.is_modern and bool(second.keys),
        values=(table.value_of(first), table.value_of(second)),
        are_keys_decisive=table.has_key_cards,
        bonus_colour=bonus_colour,
        bonus=bonus,
        modifier=modifier,
        chance=odds.chance(difficulty),
        reshuffled=bool(library.seen) and not seen,
        unseen=len(known) - len(drawn),
    )
    return following.but(seen=(*seen, *drawn)), check
