"""Weapons and targets, and the limits on them."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

MAX_TEXT = 6000  # as much as a slash-command option holds
MAX_PROFILES = 30
MAX_ATTACKS = 3000  # with every die at its highest
MAX_WOUNDS = 600
MAX_KINDS = 8  # of model in a unit
NO_SAVE = 7


class Amount(NamedTuple):
    """`dice` dice of `sides` sides, plus `flat`."""

    flat: int
    dice: int = 0
    sides: int = 6

    @property
    def high(self) -> int:
        return self.flat + self.dice * self.sides

    @property
    def mean(self) -> Fraction:
        return Fraction(2 * self.flat + self.dice * (self.sides + 1), 2)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.flat)
        count = self.dice if self.dice > 1 else ""
        return f"{count}D{self.sides}" + (f"+{self.flat}" if self.flat else "")


class Reroll(IntEnum):
    """What may be rerolled, in rising order: of two on one weapon, the later applies."""

    NONE = 0
    ONES = 1
    FAILURES = 2
    FISH = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    attacks: Amount
    strength: int | Amount
    ap: int  # 2 is AP-2
    damage: Amount
    skill: int | None = None  # None only with Torrent, or for mortal wounds that need no roll
    name: str = ""
    count: int = 1
    melee: bool = False
    sustained: Amount | None = None
    lethal: bool = False
    devastating: bool = False
    twin_linked: bool = False
    anti: tuple[tuple[str, int], ...] = ()
    torrent: bool = False
    blast: int = 0
    cleave: int = 0
    rapid_fire: Amount | None = None
    melta: int = 0
    heavy: bool = False
    lance: bool = False
    indirect: bool = False
    ignores_cover: bool = False
    psychic: bool = False
    ignores_modifiers: bool = False  # those that would worsen its skill or its hit roll
    ignores_roll_modifiers: bool = False  # and not those to its skill, as cover is in 11th
    precision: bool = False
    conversion: bool = False
    mortals: Amount | None = None  # all that it does, in place of its stats
    hit_mortals: Amount | None = None  # these two are for each critical, on top of its damage
    wound_mortals: Amount | None = None
    critical_ap: int = 0
    more_attacks: int = 0
    better_skill: int = 0
    more_strength: int = 0
    more_ap: int = 0
    more_damage: int = 0
    reroll_attacks: bool = False  # these two when they are below the mean
    reroll_damage: bool = False
    reroll_one_hit: bool = False  # these two once for the whole profile
    reroll_one_wound: bool = False
    critical_hit: int = 6
    critical_wound: int = 6
    hit_reroll: Reroll = Reroll.NONE
    wound_reroll: Reroll = Reroll.NONE
    hit_modifiers: tuple[int, ...] = ()
    wound_modifiers: tuple[int, ...] = ()
    half_range: bool = False
    stationary: bool = False
    charged: bool = False
    overwatch: bool = False
    unseen: bool = False
    spotted: bool = False
    inert: tuple[str, ...] = ()  # abilities that change no odds
    uncounted: tuple[str, ...] = ()  # abilities of one datasheet, which might


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """One kind of model."""

    toughness: int
    save: int
    name: str = ""
    count: int = 1
    invulnerable: int | None = None
    invulnerable_ranged: int | None = None
    invulnerable_melee: int | None = None
    has_footnote: bool = False  # its invulnerable save was printed with a star
    feel_no_pain: int | None = None
    pain_mortal: int | None = None  # Feel No Pain against those alone
    pain_psychic: int | None = None
    save_reroll: Reroll = Reroll.NONE
    ignores_first_save: bool = False
    ap_reduction: int = 0
    resists_stronger: bool = False
    wounds_fail_up_to: int = 0
    wounds: int | None = None
    keywords: tuple[str, ...] = ()
    cover: bool = False
    stealth: bool = False
    half_damage: bool = False
    damage_reduction: int = 0
    hit_modifiers: tuple[int, ...] = ()
    wound_modifiers: tuple[int, ...] = ()
    half_range: bool = False
    unseen: bool = False
    spotted: bool = False
    inert: tuple[str, ...] = ()  # stats that change no odds

    @property
    def is_character(self) -> bool:
        return "character" in self.keywords


Attack = tuple[Weapon, ...]
Unit = tuple[Target, ...]  # in the order in which they take wounds

EXAMPLE_ATTACK = "A32 WS2+ S7 AP-2 Dam2 [Sustained Hits 1, crit 5+, reroll wounds]"
EXAMPLE_TARGET = "T9 2+ 4++"

GENERIC_TARGETS = {
    "light-infantry": "10x T3 5+ W1 [infantry]",
    "medium-infantry": "5x T4 3+ W2 [infantry]",
    "heavy-infantry": "5x T5 2+ 4++ W3 [infantry]",
    "light-vehicle": "T9 3+ W10 [vehicle]",
    "heavy-vehicle": "T12 2+ W16 [vehicle]",
}
JAPANESE_GENERIC_TARGETS = dict(
    zip(
        ("軽装歩兵", "中装歩兵", "重装歩兵", "軽車両", "重車両"),
        GENERIC_TARGETS.values(),
        strict=True,
    )
)
