"""One attack between two sides, each of named units or typed profiles, with every rule weighed."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.abilities.granting import model_with
from rules.warhammer.abilities.situations import AS_WORDS, is_common, is_shared
from rules.warhammer.abilities.weighing import Facts
from rules.warhammer.armies.arming import (
    Armourer,
    Arms,
    Given,
    NoWeapons,
    has_weapons,
    into_a_fight,
)
from rules.warhammer.armies.choosing import Chooser
from rules.warhammer.armies.defending import defended
from rules.warhammer.armies.fielded import Active, Fielded
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.naming import plain
from rules.warhammer.notation.stats import WEAPONS
from rules.warhammer.notation.target_parser import checked_unit
from rules.warhammer.profiles import MAX_PROFILES, Attack, Target, Unit, Weapon


class Sides(NamedTuple):
    attackers: Sequence[Fielded | Attack]
    defenders: Sequence[Fielded | Unit]
    of_the_typed: Sequence[str] = ()  # the situations that a typed target's losses put it in


class Part(NamedTuple):
    """What one named unit brought to the attack."""

    side: Fielded
    facts: Facts
    enemy: Facts
    is_melee: bool | None  # None against both kinds of weapon at once
    actives: list[Active]
    arms: Arms | None = None


class Engagement(NamedTuple):
    attack: Attack
    unit: Unit
    attackers: list[Part]
    defenders: list[Part]
    given: Given
    chooser: Chooser | None = None

    @property
    def worth(self) -> float:
        return sum(map(self.chooser.worth, self.attack)) if self.chooser else 0

    def is_better_than(self, other: "Engagement") -> bool:
        if self.chooser and self.unit == other.unit:
            return self.chooser.is_better(self.attack, other.attack)
        return self.worth > other.worth


def usual_phase(side: Fielded) -> Phase:
    if "charged" in side.party.switches and has_weapons(side.party, "melee"):
        return "melee"
    return "shooting" if has_weapons(side.party, "shooting") else "melee"


def engage(sides: Sides, phase: Phase | None, edition: int) -> Engagement:
    """Each side makes its choices as suits it best: the defenders first."""
    attackers = [each for each in sides.attackers if isinstance(each, Fielded)]
    defenders = [each for each in sides.defenders if isinstance(each, Fielded)]
    weapons = [w for each in sides.attackers if not isinstance(each, Fielded) for w in each]
    models = [m for each in sides.defenders if not isinstance(each, Fielded) for m in each]
    if not (attackers or defenders):
        return Engagement(tuple(weapons), checked_unit(models), [], [], set())
    for_attackers, for_defenders = _for_each_side(attackers, defenders, weapons, models)
    for_defenders |= {*sides.of_the_typed}
    attacking = _facts(attackers, for_attackers, ())
    defending = _facts(defenders, for_defenders, models)
    phases = [(phase or usual_phase(each)) == "melee" for each in attackers]
    kinds = {*phases, *(weapon.melee for weapon in weapons)}
    is_melee = kinds.pop() if len(kinds) == 1 else None
    attacks = [
        _ways(side, for_attackers, defending, own)
        for side, own in zip(attackers, phases, strict=True)
    ]
    defences = list(product(*(_ways(d, for_defenders, attacking, is_melee) for d in defenders)))
    meeting = _Meeting(sides, attacking, defending, edition)
    met = [meeting.best(attacks, each) for each in defences]
    return min(met, key=lambda each: each.worth) if met[1:] else met[0]


def _for_each_side(
    attackers: list[Fielded],
    defenders: list[Fielded],
    weapons: list[Weapon],
    models: list[Target],
) -> tuple[set[str], set[str]]:
    """Returns what holds for all of a side, wherever it was said."""
    attack, defence = _passed_on(defenders, attackers), _passed_on(attackers, defenders)
    typed = {name for name in AS_WORDS if any(getattr(w, name.replace(" ", "_")) for w in weapons)}
    attack |= set() if attackers else typed
    defence |= {"in cover" for each in models if each.cover}
    defence |= {"half range" for each in models if each.half_range}
    # How far away one attacker stands says nothing of another.
    of_attackers = [each.stated for each in attackers] + ([typed] if weapons else [])
    own = set.intersection(*of_attackers).union(*(each.stated for each in defenders))
    shared = set(filter(is_shared, attack | defence | own))
    return attack | shared, defence | shared


def _passed_on(side: list[Fielded], other: list[Fielded]) -> set[str]:
    """Returns what one side said of the other. An Oath said of the target is the attacker's."""
    awaited, there = (frozenset().union(*(e.awaited for e in each)) for each in (side, other))
    named = {name for each in side for name in each.party.switches}
    theirs = {n for n in named if not is_common(n) and plain(n) in there - awaited}
    return theirs.union(*(each.of_the_enemy for each in side))


def _facts(side: list[Fielded], stated: set[str], typed: Sequence[Target]) -> Facts:
    """Sums up a side, as its enemy's rules see it."""
    seen = [each.with_stated(stated) for each in side]
    keywords = [plain(word) for model in typed for word in model.keywords]
    return Facts(
        tags=frozenset(keywords).union(*(each.tags for each in seen)),
        stated=frozenset(map(plain, stated)).union(*(each.stated for each in seen)),
        models=sum(each.models for each in seen) + sum(model.count for model in typed),
        toughness=max([*(each.toughness for each in seen), *(m.toughness for m in typed), 0]),
        is_led=any(each.is_led for each in seen),
    )


def _ways(side: Fielded, stated: set[str], enemy: Facts, is_melee: bool | None) -> list[Part]:
    own = side.with_stated(stated)
    return [Part(side, own, enemy, is_melee, each) for each in side.choices(own, enemy, is_melee)]


def _says_unseen(words: str) -> bool:
    return any(token.field == "unseen" for token in WEAPONS.scan(words))


def _as_words(part: Part, unit: Unit, edition: int) -> list[str]:
    """Returns what a unit's situation says of its weapons."""
    stated = set(part.facts.stated)
    if not (any(model.unseen for model in unit) or _says_unseen(part.side.party.words)):
        stated.discard("spotted")  # which would fire its Indirect Fire blind
    if part.is_melee:
        stated.discard("overwatch")
    if stated & {"arrived", "disembarked"} or (edition == 11 and "engaged" in stated):
        stated.discard("stationary")  # for Heavy
    return [name for name in AS_WORDS if name in stated]


class _Meeting(NamedTuple):
    sides: Sides
    attacking: Facts
    defending: Facts
    edition: int

    def best(self, attacks: list[list[Part]], defence: Sequence[Part]) -> Engagement:
        """Settles each attacker's choices in turn, since one's do not bear on another's."""
        chosen = [each[0] for each in attacks]
        best = self._resolved(chosen, defence)
        for place, options in enumerate(attacks):
            for option in options[1:]:
                tried = [*chosen[:place], option, *chosen[place + 1 :]]
                if (other := self._resolved(tried, defence)).is_better_than(best):
                    best, chosen = other, tried
        return best

    def _resolved(self, attack: Sequence[Part], defence: Sequence[Part]) -> Engagement:
        unit = self._unit(attack, defence)
        hindrances = [
            each for p in defence for each in p.actives if each.clause.weapons and all(each.copies)
        ]
        armourer = Armourer(unit, self.edition, hindrances)
        weapons, parts, named = list[Weapon](), [], iter(attack)
        for side in self.sides.attackers:
            if isinstance(side, Fielded):
                part = next(named)
                words = ", ".join(
                    filter(None, [side.party.words, *_as_words(part, unit, self.edition)])
                )
                phase: Phase = "melee" if part.is_melee else "shooting"
                stated = part.facts.stated, self.defending.stated
                arms = armourer.arms(side, part.actives, phase, words, *stated)
                parts.append(part._replace(arms=arms))
                weapons += arms.attack
            else:
                words = ", ".join(filter(self._was_said_of_attackers, AS_WORDS))
                weapons += self._typed([armourer.ruled(each, hindrances, words) for each in side])
        if len(weapons) > MAX_PROFILES:
            raise Refusal("wh-too-many-profiles", limit=MAX_PROFILES)
        given, chooser = armourer.given, armourer.chooser
        return Engagement(tuple(weapons), unit, parts, list(defence), given, chooser)

    def _typed(self, weapons: list[Weapon]) -> list[Weapon]:
        if "engaged" not in self.defending.stated:
            return weapons
        guns, is_in_it = [w for w in weapons if not w.melee], "engaged" in self.attacking.stated
        able = [*into_a_fight(guns, is_in_it=is_in_it), *(w for w in weapons if w.melee)]
        if not able:
            raise NoWeapons("wh-cannot-fire", name=weapons[0].name or "⚔️", phase="shooting")
        return able

    def _was_said_of_attackers(self, situation: str) -> bool:
        defenders = (each for each in self.sides.defenders if isinstance(each, Fielded))
        return any(
            situation in each.of_the_enemy or (is_shared(situation) and situation in each.stated)
            for each in defenders
        )

    def _unit(self, attack: Sequence[Part], defence: Sequence[Part]) -> Unit:
        models, named = list[Target](), iter(defence)
        for side in self.sides.defenders:
            models += defended(side, next(named).actives) if isinstance(side, Fielded) else side
        effects = {
            (active.held.rule.name, words): None
            for part in attack
            for active in part.actives
            for words in active.clause.models
        }
        is_covered = "in cover" in self.defending.stated and not any(m.cover for m in models)
        for words in [*(words for _, words in effects), *(["cover"] if is_covered else [])]:
            models = [model_with(each, words) for each in models]
        return checked_unit(models)
