"""Datasheets and the units fielded from them. An army stores them whole, to outlive the data."""

from collections import Counter
from typing import Literal

from pydantic import Field

from rules.model import Frozen
from rules.warhammer.abilities.model import Held

Phase = Literal["shooting", "melee"]

MAX_MODELS = 100


class Profile(Frozen):
    """One way to use a weapon."""

    name: str = ""
    text: str  # in the notation
    is_melee: bool
    reach: int = 0  # its range in inches, which an army stored in format 2 lacks
    only: tuple[str, ...] = ()  # it can attack only a target with one of these keywords
    # Words, target keywords, and whether the words need one of those or none.
    against: tuple[tuple[str, tuple[str, ...], bool], ...] = ()


class Ability(Frozen):
    """As a roster lists it. What a datasheet's abilities do is in its faction's codex."""

    name: str
    attack: str = ""  # its words in the notation, as far as they are known
    target: str = ""
    phase: Phase | None = None
    # Whom it helps: its own models, the unit that it leads, or whoever carries it as wargear.
    scope: Literal["own", "led", "bearer"] = "own"
    is_checked: bool = False  # and so counted unasked


class Models(Frozen):
    """A number of models that are alike."""

    name: str
    count: int
    stats: str  # in the notation
    gear: tuple[str, ...] = ()  # what each carries, weapons and all, once for each copy
    most: int = 0  # on a datasheet, where `count` is the least


class Swap(Frozen):
    gone: tuple[str, ...]
    new: tuple[str, ...]
    model: str = ""
    most: int = 0  # of the unit's models; 0 is all
    for_every: int = 0  # so many models in the unit


class Datasheet(Frozen):
    name: str
    faction: str = ""
    id: str = ""
    edition: int = 11
    date: str = ""  # empty if it came with a roster
    keywords: tuple[str, ...] = ()  # those that the notation knows
    models: tuple[Models, ...]
    weapons: dict[str, tuple[Profile, ...]]
    wargear: tuple[str, ...] = ()  # the rest
    leads: tuple[str, ...] = ()  # by id
    swaps: tuple[Swap, ...] = ()
    abilities: tuple[Ability, ...] = ()
    points: tuple[tuple[int, int], ...] = ()  # up to so many models, so many points

    @property
    def sizes(self) -> tuple[int, int]:
        return sum(each.count for each in self.models), sum(each.most for each in self.models)

    def cost(self, models: int) -> int:
        if not self.points:
            return 0
        size, cost = next((each for each in self.points if models <= each[0]), self.points[-1])
        return cost if models <= size else cost * models // size


class Squad(Frozen):
    """A datasheet as it is fielded."""

    sheet: Datasheet
    models: tuple[Models, ...]
    points: int = 0
    label: str = ""  # unique in its army
    leads: str = ""  # the label of its bodyguard
    extras: tuple[str, ...] = ()  # enhancements
    started: int = 0  # its size before any casualties, if it has taken some
    wounds_left: int = 0  # of its wounded model, if it has one

    @property
    def size(self) -> int:
        return sum(each.count for each in self.models)

    @property
    def gear(self) -> Counter[str]:
        return Counter(name for each in self.models for name in each.gear * each.count)


class Party(Frozen):
    """A unit on the table: a squad, and then any leaders."""

    squads: tuple[Squad, ...]
    words: str = ""
    aimed: tuple[tuple[str, str], ...] = ()  # a squad, kind of model or weapon, and its own words
    switches: tuple[str, ...] = ()  # situations, rules and weapons' profiles that were named
    said: dict[str, str] = {}  # noqa: RUF012 (each switch as it was typed)
    denied: tuple[str, ...] = ()  # rules and options that it was said not to use
    ruled_out: tuple[str, ...] = ()  # common situations that it was said not to be in
    detachments: tuple[str, ...] = ()
    army: str = ""
    phase: Phase | None = None  # if it was named with the unit
    phase_said: str = ""
    is_resized: bool = False  # an army has this unit at another size, and so was not used
    has_other_leaders: bool = False  # in its army, whose place these have taken
    is_not_own: bool = False  # it is the datasheet's, though the asker has an army of its faction
    wielded: tuple[str, ...] = ()  # weapons that were named, and so are preferred
    fitted: tuple[str, ...] = ()  # other wargear, and enhancements, that were named
    uncounted: tuple[tuple[str, int], ...] = ()  # wargear with no count, and how many took it
    kept_back: tuple[tuple[str, int, int], ...] = ()  # wargear: how many count, and of how many
    not_doubled: tuple[tuple[str, int], ...] = ()  # with no count, it could have had more
    put_down: tuple[str, ...] = ()  # for the wargear that was asked for
    taken: tuple[tuple[str, str], ...] = ()  # each loose name, and what it was taken for
    lenders: tuple[str, ...] = ()  # the armies that its leaders are from, if not its own
    # These four are looked up for each answer, and never stored.
    rules: tuple[Held, ...] = Field((), exclude=True)
    tags: tuple[frozenset[str], ...] = Field((), exclude=True)  # for each squad
    shared_in: tuple[str, ...] = Field((), exclude=True)  # others' armies that have its datasheet
    leadership: int = Field(0, exclude=True)  # its best, if that is known

    @property
    def points(self) -> int:
        return sum(squad.points for squad in self.squads)

    @property
    def carried(self) -> list[tuple[str, Profile]]:
        """Each profile of each weapon that it has, with that weapon's name."""
        return [
            (name, profile)
            for squad in self.squads
            for name in squad.gear
            for profile in squad.sheet.weapons.get(name, ())
        ]

    def words_for(self, *names: str) -> list[str]:
        return [words for name, words in self.aimed if name in names]

    @property
    def name(self) -> str:
        return " + ".join(
            (f"{s.size} " if s.size > 1 else "") + (s.label or s.sheet.name) for s in self.squads
        )


class Army(Frozen):
    name: str
    squads: tuple[Squad, ...]
    detachments: tuple[str, ...] = ()
    states: tuple[str, ...] = ()  # situations that its make-up settles

    def party(self, squad: Squad) -> Party:
        leaders = (each for each in self.squads if each.leads == squad.label)
        # A list that was stored with no detachment may give it away by its enhancements.
        clues = self.detachments or tuple(name for each in self.squads for name in each.extras)
        squads = (squad, *leaders)
        party = Party(squads=squads, army=self.name)
        return party.but(detachments=clues, switches=self.states)

    @property
    def parties(self) -> list[Party]:
        return [self.party(squad) for squad in self.squads if not squad.leads]
