"""From what a player typed, saved names and units included, to the plans that the rules work on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rules.errors import Refusal
from rules.warhammer.armies.naming import key_of
from rules.warhammer.armies.profiling import Account, as_attack, as_target, has_weapons
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.phrasing import split_for_all
from rules.warhammer.notation.remarks import Remark, unit_remarks
from rules.warhammer.notation.target_parser import checked_unit, parse_unit
from rules.warhammer.plan import Plan, plan_attack
from rules.warhammer.profiles import MAX_PROFILES, Attack, Target, Unit, Weapon
from storage.repositories.profiles import Saved, Side

Edition: TypeAlias = Literal[10, 11]
Parts: TypeAlias = list[str | Party]  # of one side
Parser: TypeAlias = Callable[[str, Mapping[str, str]], object]

_MAY_BE_A_UNIT = {
    f"wh-{code}"
    for code in (
        "unknown-name",
        "unknown-word",
        "stray-value",
        "missing-stat",
        "needs-value",
        "wrong-side",
        "conflict",
        "short-row",
    )
}


class Named(NamedTuple):
    party: Party
    account: Account
    phase: Phase | None = None  # None for a target


@dataclass(frozen=True, slots=True)
class Matchup:
    attack: Attack
    unit: Unit
    edition: int
    plans: list[Plan]
    remarks: tuple[Remark, ...]
    attack_name: str
    attackers: list[Named]
    defenders: list[Named]

    @property
    def models(self) -> int:
        return sum(model.count for model in self.unit)

    @property
    def target_name(self) -> str:
        return " + ".join(each.party.name for each in self.defenders) or self.unit[0].name


def _shared_words(parts: Parts) -> tuple[Parts, str]:
    """Gives parties the words of `all:`, and of a part that has only words, as their own."""
    split = [split_for_all(part) if isinstance(part, str) else (part, "") for part in parts]
    words = ", ".join(filter(None, (for_all for _, for_all in split)))
    kept: Parts = [
        part.but(words=f"{part.words}, {words}".strip(", ")) if isinstance(part, Party) else part
        for part, _ in split
        if isinstance(part, Party) or part.strip()
    ]
    return kept, f"; all: {words}" if words else ""


def phase_in(parts: Parts) -> Phase | None:
    """Returns the phase that was typed beside a unit, if any was."""
    return next((part.phase for part in parts if isinstance(part, Party) and part.phase), None)


def _refuse_an_attackers_switch(target: Party) -> None:
    for squad in target.squads:
        gear = set(map(key_of, squad.gear))
        for ability in squad.sheet.abilities:
            is_idle = not ability.target and key_of(ability.name) not in gear
            if is_idle and ability.name in target.switches:
                raise Refusal("wh-wrong-side", word=ability.name, side="attack")


def read_target(parts: Parts, saved: Saved) -> tuple[Unit, list[Named]]:
    if len(parts) == 1 and isinstance(parts[0], str):
        return parse_unit(parts[0], saved.get(Side.TARGET)), []
    (parts, for_all), models, named = _shared_words(parts), list[Target](), []
    for part in parts:
        if isinstance(part, str):
            models += parse_unit(part + for_all, saved.get(Side.TARGET))
        else:
            _refuse_an_attackers_switch(part)
            unit, account = as_target(part)
            models += unit
            named.append(Named(part, account))
    return checked_unit(models), named


def read_matchup(
    attack: Parts, target: Parts, edition: int, phase: Phase | None, saved: Saved
) -> Matchup:
    unit, defenders = read_target(target, saved)
    phase = phase or phase_in([*attack, *target])
    weapons, remarks, names, attackers = list[Weapon](), list[Remark](), [], []
    parts, for_all = _shared_words(attack) if len(attack) > 1 else (attack, "")
    for part in parts:
        if isinstance(part, str):
            reading = parse_attack(part + for_all, saved.get(Side.ATTACK))
            own, name = reading.attack, reading.name or reading.attack[0].name
            remarks += reading.remarks
        else:
            used: Phase = phase or ("shooting" if has_weapons(part, "shooting") else "melee")
            (own, account), name = as_attack(part, used, unit, edition), part.name
            attackers.append(Named(part, account, used))
        weapons += own
        names.append(name)
    if len(weapons) > MAX_PROFILES:
        raise Refusal("wh-too-many-profiles", limit=MAX_PROFILES)
    if phase and not attackers:
        remarks.append(Remark("phase-unused"))
    plans, name = plan_attack(tuple(weapons), unit, edition), " + ".join(filter(None, names))
    remarks += unit_remarks(unit)
    return Matchup(tuple(weapons), unit, edition, plans, tuple(remarks), name, attackers, defenders)


def is_profile(parse: Parser, saved: Mapping[str, str], text: str) -> bool:
    """Says whether it is a profile or a saved name, even one with a doubtful word."""
    try:
        parse(text, saved)
    except Refusal as refusal:
        return refusal.code not in _MAY_BE_A_UNIT
    return True
