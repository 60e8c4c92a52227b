"""What an answer owes its reader: what was counted, what was not, and what could be turned on."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.warhammer import units
from rules.warhammer.abilities.model import Clause, Held
from rules.warhammer.abilities.situations import ENEMY, is_common
from rules.warhammer.abilities.weighing import UNSEEN, fits_weapon, waits_for
from rules.warhammer.armies.defending import effects_on_models
from rules.warhammer.armies.engagement import Engagement, Part
from rules.warhammer.armies.fielded import Active
from rules.warhammer.armies.naming import plain
from rules.warhammer.profiles import Weapon


class Counted(NamedTuple):
    held: Held
    effects: tuple[str, ...]
    option: str = ""  # that was chosen, if it has a name


class Missed(NamedTuple):
    held: Held
    needs: tuple[str, ...] = ()  # situations; none if it is beyond the odds
    keywords: tuple[str, ...] = ()  # that a typed target would have to be given


class Switch(NamedTuple):
    name: str
    is_on: bool
    turns_on: tuple[Counted, ...] = ()


class Account(NamedTuple):
    counted: list[Counted]
    missed: list[Missed]
    switches: list[Switch]
    idle: list[str]  # that was stated, and changed nothing
    others: list[str]  # its rules that have no bearing here
    chosen: list[str]  # weapons' profiles, where there was a choice
    unarmed: list[str]  # models that the data gives no weapon


def _effects(clause: Clause) -> tuple[str, ...]:
    return (*clause.weapons, *clause.models)


class _Auditor:
    def __init__(self, part: Part, met: Engagement, edition: int) -> None:
        self._part, self._met, self._side = part, met, part.side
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
        if fits_weapon(active.clause, weapon, self._toughness):
            return True
        # What it gave, such as more Strength, may have made its own condition false.
        name = active.held.rule.name
        return (name, weapon.name) in self._met.given and active in self._part.actives

    def counted(self) -> list[Counted]:
        found: dict[str, Counted] = {}
        for active in self._part.actives:
            if _effects(active.clause) and self.bears(active):
                rule = active.held.rule
                waited = {c.names[0] for c in active.clause.conditions if c.test == "stated"}
                option = next((each for each in rule.options if each in waited), "")
                old = found.get(rule.name, Counted(active.held, ()))
                effects = tuple(dict.fromkeys([*old.effects, *_effects(active.clause)]))
                found[rule.name] = Counted(old.held, effects, "" if "#" in option else option)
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
    auditor, side, party = _Auditor(part, met, edition), part.side, part.side.party
    counted, missed, offered = auditor.counted(), dict[str, Missed](), dict[str, list[Counted]]()
    for active, needed in sorted(auditor.waiting(), key=lambda each: len(each[1])):
        held, clause = active.held, active.clause
        is_asked = plain(held.rule.name) in part.facts.stated
        if not held.is_remote or is_asked:
            keywords = [n for c in clause.conditions if c.test == "is" and c.is_enemys for n in c.names]
            needs = () if clause.is_beyond else tuple(filter(None, needed))
            missed.setdefault(
                held.rule.name, Missed(held, needs, tuple(keywords) if UNSEEN in needed else ())
            )
        is_new = not any(held.rule.name == c.held.rule.name for e in offered.values() for c in e)
        if needed and UNSEEN not in needed and _effects(clause) and (len(needed) == 1 or is_new):
            first = held.rule.name if held.rule.name in needed else needed[0]
            offered.setdefault(first, []).append(Counted(held, _effects(clause)))
    for situation in _for_weapons(part, met):
        offered.setdefault(situation, [])
    profiles = {p.name for s in party.squads for each in s.sheet.weapons.values() for p in each}
    stated = [each for each in party.switches if each not in profiles]
    in_order = sorted(offered, key=lambda name: all(c.held.is_remote for c in offered[name]) and bool(offered[name]))
    switches = [Switch(name, True) for name in stated]
    switches += [Switch(name, False, tuple(offered[name])) for name in in_order if name not in stated]
    shown = {*missed, *(each.held.rule.name for each in counted)}
    others = [h.rule.name for h in party.rules if not h.is_remote and h.rule.name not in shown]
    unarmed = [
        group.models.name
        for group in side.groups
        if part.arms and not any(map(group.squad.sheet.weapons.get, group.models.gear))
    ]
    if part.arms and part.is_melee:  # every model has something to fight with
        unarmed = [
            group.models.name
            for group, used in zip(side.groups, part.arms.by_group, strict=True)
            if not used
        ]
    return Account(
        counted,
        list(missed.values()),
        switches,
        [name for name in stated if name not in shown and _is_idle(name, part, met)],
        list(dict.fromkeys(others)),
        part.arms.chosen if part.arms else [],
        list(dict.fromkeys(unarmed)),
    )


def _uses(situation: str, weapon: Weapon) -> bool:
    return bool(
        {
            "half range": weapon.rapid_fire or weapon.melta or weapon.conversion,
            "stationary": weapon.heavy or weapon.indirect,
            "charged": weapon.lance,
            "in cover": not weapon.melee,
            "overwatch": not weapon.melee,
        }.get(situation)
    )


def _for_weapons(part: Part, met: Engagement) -> list[str]:
    """Lists the situations that the weapons' own abilities wait for."""
    names = ("half range", "stationary", "charged") if part.arms else ("in cover",)
    weapons = part.arms.attack if part.arms else met.attack
    return [n for n in names if n not in part.facts.stated and any(_uses(n, w) for w in weapons)]


def _is_idle(switch: str, part: Part, met: Engagement) -> bool:
    name = switch.removeprefix(ENEMY)
    is_attackers = bool(part.arms) == (name == switch)
    is_for_weapons = is_attackers != (name == "in cover") or name == "half range"
    if is_for_weapons and any(_uses(name, weapon) for weapon in met.attack):
        return False
    for each in (*met.attackers, *met.defenders):
        said = {plain(n.removeprefix(ENEMY)) for n in (switch, *each.side.implied(name))}
        for active in each.actives:
            tests = active.clause.conditions
            waited = {plain(c.names[0]) for c in tests if c.test == "stated"}
            is_near = name.startswith("within ") and any(c.test == "within" for c in tests)
            if is_near or said & waited or plain(active.held.rule.name) in said:
                return False
    return is_common(switch) or plain(switch) not in map(plain, _named_rules(met))


def _named_rules(met: Engagement) -> list[str]:
    return [a.held.rule.name for p in (*met.attackers, *met.defenders) for a in p.actives]
