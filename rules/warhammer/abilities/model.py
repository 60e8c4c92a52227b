"""A rule: its effects, whom they reach, and what they wait for."""

from collections.abc import Collection
from typing import Literal, NamedTuple

Role = Literal["attacks", "defends"]
# The model or bearer; its whole unit, leaders and all; or another friendly unit.
Reach = Literal["model", "unit", "friend"]
Source = Literal["unit", "army", "detachment", "enhancement", "stratagem"]
Test = Literal[
    "melee", "led", "is", "carries", "T", "models", "within", "stated",  # of a unit
    "model is", "wounds",  # of a model
    "weapon", "with", "stronger", "weaker", "S", "D",  # of a weapon
]  # fmt: skip

WEAPON_TESTS = frozenset(("weapon", "with", "stronger", "weaker", "S", "D"))


class Condition(NamedTuple):
    test: Test
    names: tuple[str, ...] = ()  # any one will do
    most: int = 0
    is_negated: bool = False
    is_enemys: bool = False


class Clause(NamedTuple):
    reach: Reach
    role: Role
    conditions: tuple[Condition, ...] = ()
    weapons: tuple[str, ...] = ()  # words of the notation, for the attack's weapons
    models: tuple[str, ...] = ()  # and for the target's models, or steps such as `+1 T`
    is_beyond: bool = False  # it does something that the odds cannot count
    model: str = ""  # where only one kind of model in the unit has it

    def stated(self, *, is_negated: bool | None = None) -> list[str]:
        """Returns the situations that it asks about, or only those of one sense."""
        tests = (each for each in self.conditions if each.test == "stated")
        return [each.names[0] for each in tests if is_negated in (None, each.is_negated)]

    def waiting_for(self, situation: str) -> "Clause":
        condition = Condition("stated", (situation,))
        return self._replace(conditions=tuple(dict.fromkeys([*self.conditions, condition])))


class Rule(NamedTuple):
    """Its own name is a situation too, for a clause that only the player can vouch for."""

    name: str
    clauses: tuple[Clause, ...] = ()  # none, if it bears on no attack
    source: Source = "unit"
    options: tuple[str, ...] = ()  # situations, of which one holds
    gear: str = ""  # that a model must carry to have it
    is_once: bool = False
    is_checked: bool = True
    cost: int = 0  # in command points
    is_upgrade: bool = False  # an enhancement that needs no character

    @property
    def is_own_switch(self) -> bool:
        return any(map(self._waits_for_its_name, self.clauses))

    @property
    def needs_naming(self) -> bool:
        """Says whether it does nothing until it is named."""
        return bool(self.clauses) and all(map(self._waits_for_its_name, self.clauses))

    @property
    def situations(self) -> list[str]:
        return [name for clause in self.clauses for name in clause.stated()]

    def _waits_for_its_name(self, clause: Clause) -> bool:
        return Condition("stated", (self.name,)) in clause.conditions

    def only_when_named(self) -> "Rule":
        return self._replace(clauses=tuple(each.waiting_for(self.name) for each in self.clauses))

    def without(self, names: Collection[str]) -> "Rule":
        """Leaves out all of it if it is named, or else whatever those situations would give."""
        denied = {Condition("stated", (each,)) for each in names}
        gone = {(c.weapons, c.models) for c in self.clauses if not denied.isdisjoint(c.conditions)}
        clauses = () if self.name in names else self.clauses
        return self._replace(clauses=tuple(c for c in clauses if (c.weapons, c.models) not in gone))


class Held(NamedTuple):
    """A rule, as a unit on the table has it."""

    rule: Rule
    owner: str  # a datasheet or a detachment; empty for an army's
    squad: int | None = None  # its place in the party, unless it is the whole party's
    is_remote: bool = False  # offered, but not missed: a stratagem, or another unit's


def unknown_rule(name: str, source: Source = "unit") -> Rule:
    """Stands for a rule that could do anything."""
    clauses = Clause("unit", "attacks", is_beyond=True), Clause("unit", "defends", is_beyond=True)
    return Rule(name, clauses, source, is_checked=False)
