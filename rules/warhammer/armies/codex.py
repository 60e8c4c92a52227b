"""A faction's rules, and the finding of those that a unit on the table has."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.warhammer.abilities.model import Held, Rule, unknown_rule
from rules.warhammer.abilities.reading import read_rule
from rules.warhammer.armies.sheets import Ability, Squad
from rules.warhammer.naming import plain

_PAIN = re.compile(r"feel no pain (\d)(?: \+| plu)?")


class UnitRules(NamedTuple):
    name: str
    tags: tuple[str, ...]
    rules: tuple[Rule, ...]


class Detachment(NamedTuple):
    name: str
    rules: tuple[Rule, ...]
    enhancements: tuple[Rule, ...]
    stratagems: tuple[Rule, ...]


class Codex(NamedTuple):
    units: dict[str, UnitRules]  # by id
    army: tuple[tuple[Rule, str], ...]  # each with the chapter that it is for, if any
    detachments: tuple[Detachment, ...]
    stratagems: tuple[Rule, ...]  # that every army has
    lent: tuple[Held, ...]  # by one unit to others
    wargear: dict[str, Rule]  # by plain name, where it is the same on every datasheet

    def detachments_of(self, names: Iterable[str]) -> list[Detachment]:
        """Finds them by their names, or else by their enhancements'."""
        keys = set(map(plain, names))
        found = [each for each in self.detachments if plain(each.name) in keys]
        for key in () if found else sorted(keys):
            owners = [
                d for d in self.detachments if any(plain(r.name) == key for r in d.enhancements)
            ]
            if len(owners) == 1 and owners[0] not in found:
                found += owners
        return found

    def enhancement(self, name: str, first: Iterable[Detachment]) -> Rule:
        found = (r for each in (*first, *self.detachments) for r in each.enhancements)
        keys = plain(name), plain(re.sub(r"\(.*\)", "", name))
        return next((r for r in found if plain(r.name) in keys), unknown_rule(name, "enhancement"))


NO_CODEX = Codex({}, (), (), (), (), {})


def core_rule(name: str) -> Rule | None:
    """Returns a core ability, whose name says all that it does."""
    if pain := _PAIN.fullmatch(plain(name)):
        return read_rule(name, f"model defends: FNP {pain[1]}+")
    return read_rule(name, "model defends: stealth") if plain(name) == "stealth" else None


def squad_rules(squad: Squad, own: UnitRules | None, codex: Codex) -> Iterator[Rule]:
    """Yields its datasheet's rules, and those of wargear that a list has added."""
    rules = own.rules if own else ()
    if not squad.sheet.id:
        rules = tuple(_of_a_roster(squad, rules))
    yield from rules
    covered = {plain(rule.gear or rule.name) for rule in rules}
    for key in dict.fromkeys(map(plain, squad.gear)):
        if key not in covered and key in codex.wargear:
            yield codex.wargear[key]


def _of_a_roster(squad: Squad, known: tuple[Rule, ...]) -> Iterator[Rule]:
    """Takes a roster's word for which abilities a unit has, and ours for what they do."""
    by_name = {plain(rule.name): rule for rule in known}
    for ability in squad.sheet.abilities:
        name = re.sub(r" ?[(:].*", "", ability.name)
        if rule := core_rule(name) or by_name.get(plain(name)):
            yield rule
        else:
            yield _as_listed(ability) if ability.is_checked else unknown_rule(ability.name)


def _as_listed(ability: Ability) -> Rule:
    reach, conditions = ("unit", ["led"]) if ability.scope == "led" else ("model", [])
    conditions += [{"shooting": "ranged", "melee": "melee"}[ability.phase]] if ability.phase else []
    effect = f"attacks: {ability.attack}" if ability.attack else f"defends: {ability.target}"
    waits = f" if {', '.join(conditions)}" if conditions else ""
    effect = effect.replace("psychic and mortal wounds", "psychic")
    rule = read_rule(ability.name, f"{reach} {effect}{waits}")
    return rule._replace(gear=ability.name if ability.scope == "bearer" else "")
