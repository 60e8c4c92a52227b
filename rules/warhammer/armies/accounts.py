"""What an answer owes its reader: what was counted, what was not, and what could be turned on."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer import units
from rules.warhammer.abilities.model import Clause, Held
from rules.warhammer.abilities.situations import (
    AS_WORDS,
    ENEMY,
    distances,
    is_distance,
    is_shared,
    with_what_follows,
)
from rules.warhammer.abilities.weighing import UNSEEN, fits_weapon, waits_for
from rules.warhammer.armies.arming import Gap, has_weapons
from rules.warhammer.armies.defending import effects_on_models
from rules.warhammer.armies.engagement import Engagement, Part, Sides, engage
from rules.warhammer.armies.fielded import Active, Fielded
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.naming import plain
from rules.warhammer.profiles import Weapon

_TO_HIT = re.compile(r"[-+]\d (?:hit|BS)|reroll (?:one )?hits?(?: 1s)?")


class Counted(NamedTuple):
    held: Held
    clauses: tuple[Clause, ...]
    option: str = ""  # that holds, if it has a name
    was_chosen: bool = False  # as the better, and not by the player


class Missed(NamedTuple):
    held: Held
    clauses: tuple[Clause, ...]
    needs: tuple[tuple[str, ...], ...]  # each set of situations that would do
    keywords: tuple[str, ...]  # that a typed target would have to be given
    is_beyond: bool


class Switch(NamedTuple):
    name: str
    is_on: bool
    turns_on: tuple[Counted, ...] = ()

    @property
    def is_remote(self) -> bool:
        return bool(self.turns_on) and all(each.held.is_remote for each in self.turns_on)


class Account(NamedTuple):
    counted: list[Counted]
    missed: list[Missed]
    switches: list[Switch]
    idle: list[str]  # that was stated, and changed nothing
    others: list[str]  # its rules that have no bearing here
    chosen: list[str]  # weapons' profiles, where there was a choice
    out_of_range: list[str]
    held_back: list[str]
    unarmed: list[str]  # models that the data gives no weapon
    lacks_detachment: bool


def _effects(clause: Clause) -> tuple[str, ...]:
    return (*clause.weapons, *clause.models)


class _Auditor:
    def __init__(self, part: Part, met: Engagement, edition: int) -> None:
        self._part, self._met, self._side, self._edition = part, met, part.side, edition
        self._toughness = units.toughness(met.unit, edition)

    def bears(self, active: Active) -> bool:
        """Says whether it reaches a weapon that is used, or a model that it can help."""
        clause, arms = active.clause, self._part.arms
        if arms:
            own = zip(arms.by_group, active.copies, strict=True)
            weapons = [weapon for used, copies in own if copies for weapon in used]
        elif clause.weapons and not all(active.copies):
            return False
        else:
            weapons = list(self._met.attack)
            if clause.models:
                kept = effects_on_models(self._side, [*self._part.actives, active])
                name = active.held.rule.name
                return any((name, words) in each for each in kept for words in clause.models)
        return any(self._fits(active, weapon) for weapon in weapons)

    def _fits(self, active: Active, weapon: Weapon) -> bool:
        effects = active.clause.weapons
        if (
            weapon.overwatch
            and self._edition == 11
            and effects
            and all(map(_TO_HIT.fullmatch, effects))
        ):
            return False  # it hits on a plain 6, with no reroll
        if active.clause.weapons and active in self._part.actives:
            # What it gave, such as more Strength, may have changed whether it fits.
            return (active.clause, weapon.name) in self._met.given
        return fits_weapon(active.clause, weapon, self._toughness)

    def counted(self) -> list[Counted]:
        found: dict[str, Counted] = {}
        for active in self._part.actives:
            if _effects(active.clause) and self.bears(active):
                rule = active.held.rule
                waited = set(active.clause.stated(is_negated=False))
                option = next((each for each in rule.options if each in waited), "")
                old = found.get(rule.name, Counted(active.held, ()))
                was_chosen = bool(option) and plain(option) not in self._part.facts.stated
                was_chosen &= rule.name not in self._side.settled
                found[rule.name] = Counted(
                    old.held,
                    (*old.clauses, active.clause),
                    old.option or ("" if "#" in option else option),
                    old.was_chosen or was_chosen,
                )
        return list(found.values())

    def waiting(self) -> Iterator[tuple[Active, list[str]]]:
        """Yields each clause that could change this attack and does not, with what it needs."""
        part = self._part
        given = {(a.held.rule.name, words) for a in part.actives for words in _effects(a.clause)}
        for active in self._side.clauses:
            rule, clause = active.held.rule, active.clause
            needed = waits_for(clause, part.facts, part.enemy, part.is_melee)
            is_given = all((rule.name, words) in given for words in _effects(clause))
            if needed is None or (is_given and not clause.is_beyond) or not self.bears(active):
                continue
            others = [each for each in needed if each not in rule.options]
            if others or (clause.is_beyond and active in part.actives):
                yield active, others


def account(part: Part, met: Engagement, edition: int) -> Account:
    auditor, party = _Auditor(part, met, edition), part.side.party
    counted = auditor.counted()
    waiting = sorted(auditor.waiting(), key=lambda each: len(each[1]))
    missed = _missed(waiting, part)
    shown = {each.held.rule.name for each in counted} | {each.held.rule.name for each in missed}
    profiles = {plain(w.name.partition(" - ")[2]) for w in (part.arms.attack if part.arms else ())}
    idle = [
        name
        for name in party.switches
        if plain(name) not in profiles and _is_idle(name, part, met, edition)
    ]
    # What an army's make-up settles is not worth a switch until it counts.
    on = [name for name in party.switches if name in party.said or name not in idle]
    is_foremost = bool(part.arms) or not met.attackers
    others = [h.rule.name for h in party.rules if not h.is_remote and h.rule.name not in shown]
    return Account(
        counted,
        missed,
        [Switch(name, True) for name in on] + _offered(waiting, part, met),
        [name for name in idle if name in party.said and name not in shown],
        list(dict.fromkeys(others)),
        part.arms.chosen if part.arms else [],
        part.arms.out_of_range if part.arms else [],
        part.arms.held_back if part.arms else [],
        _unarmed(part),
        lacks_detachment=is_foremost
        and bool(party.squads[0].sheet.faction)
        and not party.detachments,
    )


def unused(sides: Iterable[Sides], phases: Sequence[Phase], edition: int) -> list[str]:
    """Names what was said of the units, and is counted in none of these attacks."""
    said, used = dict[str, None](), set[str]()
    for each, phase in product(sides, phases):
        named = [side for side in (*each.attackers, *each.defenders) if isinstance(side, Fielded)]
        own = dict.fromkeys(name for side in named for name in side.party.said)
        said |= own
        if own.keys() <= used:
            continue
        with suppress(Refusal):
            met = engage(each, phase, edition)
            for part in (*met.attackers, *met.defenders):
                told = account(part, met, edition)
                waiting = {e.held.rule.name for e in told.missed}
                waiting -= {e.held.rule.name for e in told.counted}
                used |= part.side.party.said.keys() - {*told.idle, *waiting}
    return [name for name in said if name not in used]


def _missed(waiting: list[tuple[Active, list[str]]], part: Part) -> list[Missed]:
    found: dict[str, Missed] = {}
    for (held, clause, _), needed in waiting:
        if not held.is_remote or plain(held.rule.name) in part.facts.stated:
            tests = (c for c in clause.conditions if c.test == "is" and c.is_enemys)
            keywords = tuple(name for c in tests for name in c.names) if UNSEEN in needed else ()
            is_beyond = clause.is_beyond and not (needed and _effects(clause))
            old = found.get(held.rule.name, Missed(held, (), (), keywords, is_beyond))
            needs = tuple(each for each in needed if each and plain(each) != plain(held.rule.name))
            is_new = needs and not any(set(each) <= set(needs) for each in old.needs)
            if not (is_beyond or old.is_beyond) and (not old.clauses or (old.needs and is_new)):
                more = (needs,) if needs else ()
                old = old._replace(clauses=(*old.clauses, clause), needs=old.needs + more)
            found[held.rule.name] = old
    return list(found.values())


def _offered(waiting: list[tuple[Active, list[str]]], part: Part, met: Engagement) -> list[Switch]:
    """Offers each situation that is all that a clause needs, and a first step for other rules."""
    found: dict[str, list[Counted]] = {}
    least = Gap.of(part.facts.stated).least
    for (held, clause, _), needed in waiting:
        name = held.rule.name
        is_new = all(name != each.held.rule.name for listed in found.values() for each in listed)
        if needed and UNSEEN not in needed and _effects(clause) and (len(needed) == 1 or is_new):
            first = name if name in needed else needed[0]
            if not any(each < least for each in distances([first], "within")):
                found.setdefault(first, []).append(Counted(held, (clause,)))
    for situation in _for_weapons(part, met):
        found.setdefault(situation, [])
    return [Switch(name, False, tuple(rules)) for name, rules in found.items()]


def _unarmed(part: Part) -> list[str]:
    """Names the models with no weapon at all, or none to fight with, as every model has."""
    names = (
        group.models.name
        for group, used in zip(
            part.side.groups, part.arms.by_group if part.arms else (), strict=False
        )
        if not used
        if part.is_melee or not any(map(group.squad.sheet.weapons.get, group.models.gear))
    )
    return [] if part.side.party.kept_back else list(dict.fromkeys(names))


def _uses(situation: str, weapon: Weapon) -> bool:
    return bool(
        {
            "half range": weapon.rapid_fire or weapon.melta or weapon.conversion,
            "stationary": weapon.heavy or weapon.indirect,
            "charged": weapon.lance,
            "in cover": not weapon.melee,
            "overwatch": not weapon.melee,
            "spotted": weapon.indirect and weapon.spotted,
            "engaged": not weapon.melee,
            "arrived": weapon.heavy,
            "disembarked": weapon.heavy,
            "advanced": True,  # these two bear on whether it may attack at all
            "fell back": True,
        }.get(situation.lower())
    )


def used_by(weapons: Sequence[Weapon]) -> set[str]:
    return {name for name in AS_WORDS if any(_uses(name, each) for each in weapons)}


def _for_weapons(part: Part, met: Engagement) -> list[str]:
    """Lists the situations that the weapons' own abilities wait for."""
    names = ("half range", "stationary", "charged") if part.arms else ("in cover",)
    weapons = part.arms.attack if part.arms else met.attack
    said = settled(part.facts.stated)
    waiting = {
        n
        for n in names
        for w in weapons
        if _uses(n, w) and not (n == "half range" and w.half_range)
    }
    return [name for name in names if name in waiting - said]


def settled(stated: Collection[str]) -> set[str]:
    """Returns the situations that need no asking about. An exact distance decides half range."""
    return {*stated, *(["half range"] if distances(stated, "at") else [])}


def _has_moved_a_gun(met: Engagement) -> bool:
    """Says whether a distance has put one out of range, or within half of it."""
    is_close = any(each.half_range and _uses("half range", each) for each in met.attack)
    return is_close or any(part.arms and part.arms.out_of_range for part in met.attackers)


def _is_idle(switch: str, part: Part, met: Engagement, edition: int) -> bool:
    name = switch.removeprefix(ENEMY)
    is_attackers = bool(part.arms) == (name == switch)
    is_for_weapons = is_attackers != (name == "in cover") or is_shared(name)
    is_for_weapons |= name == "engaged"
    if (
        switch == "charged"
        and part.arms
        and part.is_melee
        and has_weapons(part.side.party, "shooting")
    ):
        return False  # it chose the phase
    if is_for_weapons and any(_uses(name, weapon) for weapon in met.attack):
        return False
    if is_distance(name) and _has_moved_a_gun(met):
        return False
    for each in (*met.attackers, *met.defenders):
        named = with_what_follows({name, *each.side.implied(name)})
        said = {plain(n.removeprefix(ENEMY)) for n in named}
        stated = each.facts.stated | each.enemy.stated
        if any(
            not said.isdisjoint(map(plain, active.clause.stated(is_negated=True)))
            and stated.issuperset(map(plain, active.clause.stated(is_negated=False)))
            for active in each.side.clauses
        ):
            return False  # it has turned a rule off
        for active in filter(_Auditor(each, met, edition).bears, each.actives):
            tests = active.clause.conditions
            waited = set(map(plain, active.clause.stated()))
            is_near = is_distance(name) and any(c.test == "within" for c in tests)
            if is_near or said & waited or plain(active.held.rule.name) in said:
                return False
    return True
