"""From what a player typed, saved names and units included, to the plans that the rules work on."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rules.errors import Refusal
from rules.warhammer.abilities.model import Held
from rules.warhammer.armies.accounts import Account, account, unused
from rules.warhammer.armies.arming import has_weapons
from rules.warhammer.armies.engagement import Engagement, Sides, engage
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.matrix import Cell, rows
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.notation.attack_parser import Reading, parse_attack
from rules.warhammer.notation.phrasing import split_for_all
from rules.warhammer.notation.remarks import Remark, unit_remarks
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.around import Hazard, hazard
from rules.warhammer.odds.estimate import worth
from rules.warhammer.plan import Plan, plan_attack
from rules.warhammer.planning.exchange import turned_round
from rules.warhammer.profiles import Attack, Unit
from storage.repositories.profiles import Saved, Side

Edition: TypeAlias = Literal[10, 11]
Parts: TypeAlias = list[str | Party]  # of one side
Parsed: TypeAlias = Reading | Unit
Parser: TypeAlias = Callable[[str, Mapping[str, str]], Parsed]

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
    # The profiles that were typed, before any unit's rules changed them.
    typed_attack: Attack
    typed_unit: Unit
    other_phase: Phase | None = None  # in which every named attacker could attack
    better_phase: Phase | None = None  # that one, if it was not asked about and does far more
    hazards: tuple[Hazard, ...] = ()  # of each attacker that takes the risk

    @property
    def models(self) -> int:
        return sum(model.count for model in self.unit)

    @property
    def may_fight_back(self) -> bool:
        """Says whether it is a fight between two named units, and no more."""
        if self.typed_attack or self.typed_unit or len(self.attackers + self.defenders) != 2:
            return False
        return self.attackers[0].phase == "melee" and has_weapons(self.defenders[0].party, "melee")

    @property
    def target_name(self) -> str:
        return " + ".join(each.party.name for each in self.defenders) or self.unit[0].name


def named_in(matchups: Sequence[Matchup]) -> list[Named]:
    return [each for matchup in matchups for each in (*matchup.attackers, *matchup.defenders)]


def rules_named(named: Sequence[Named]) -> list[Held]:
    """Returns the rules that the reply names, as counted or not."""
    counted = [rule.held for each in named for rule in each.account.counted]
    return counted + [rule.held for each in named for rule in each.account.missed]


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


def _attackers(parts: Parts | Reading, saved: Saved) -> list[Fielded | Reading]:
    if isinstance(parts, Reading):
        return [parts]
    parts, for_all = _shared_words(parts) if len(parts) > 1 else (parts, "")
    return [
        parse_attack(part + for_all, saved.get(Side.ATTACK))
        if isinstance(part, str)
        else Fielded(part, "attacks")
        for part in parts
    ]


def targets_in(parts: Parts | Unit, saved: Saved) -> list[Party | Unit]:
    if isinstance(parts, tuple):
        return [parts]
    parts, for_all = _shared_words(parts) if len(parts) > 1 else (parts, "")
    names = saved.get(Side.TARGET)
    return [parse_unit(p + for_all, names) if isinstance(p, str) else p for p in parts]


def matrix_rows(
    attackers: list[Party], targets: list[Parts], saved: Saved, phase: Phase | None, edition: int
) -> list[list[Cell | None]]:
    return rows(attackers, [targets_in(parts, saved) for parts in targets], phase, edition)


def unused_in(
    attackers: list[Party], targets: list[Parts], saved: Saved, phase: Phase | None, edition: int
) -> list[str]:
    defenders = [
        [Fielded(e, "defends") if isinstance(e, Party) else e for e in targets_in(parts, saved)]
        for parts in targets
    ]
    fielded = [Fielded(party, "attacks") for party in attackers]
    sides = (Sides([attacker], each) for each in defenders for attacker in fielded)
    return unused(sides, [phase] if phase else ["shooting", "melee"], edition)


def read_matchup(
    attack: Parts | Reading, target: Parts | Unit, edition: int, phase: Phase | None, saved: Saved
) -> Matchup:
    targets, attackers = targets_in(target, saved), _attackers(attack, saved)
    defenders = [Fielded(e, "defends") if isinstance(e, Party) else e for e in targets]
    readings = [each for each in attackers if isinstance(each, Reading)]
    named = [each.party for each in (*attackers, *defenders) if isinstance(each, Fielded)]
    sides = Sides(
        [each.attack if isinstance(each, Reading) else each for each in attackers], defenders
    )
    met = engage(sides, phase := phase or phase_in([*named]), edition)
    plans, other = plan_attack(met.attack, met.unit, edition), _other_phase(met)
    remarks = [remark for each in readings for remark in each.remarks]
    remarks += [Remark("phase-unused")] if phase and not met.attackers else []
    names = [
        (each.name or each.attack[0].name) if isinstance(each, Reading) else each.party.name
        for each in attackers
    ]
    return Matchup(
        met.attack,
        met.unit,
        edition,
        plans,
        (*remarks, *unit_remarks(met.unit)),
        " + ".join(filter(None, names)),
        [
            Named(p.side.party, account(p, met, edition), "melee" if p.is_melee else "shooting")
            for p in met.attackers
        ],
        [Named(part.side.party, account(part, met, edition)) for part in met.defenders],
        tuple(weapon for each in readings for weapon in each.attack),
        tuple(model for each in defenders if not isinstance(each, Fielded) for model in each),
        other,
        other if other and not phase and _is_far_better(sides, other, plans) else None,
        _hazards(met, readings, edition),
    )


def answering_attack(attacker: Party, target: Party, edition: int) -> Matchup:
    """Returns the target's blow in a fight, as it would be with no losses."""
    answering, answered = turned_round(attacker, target)
    return read_matchup([answering], [answered], edition, "melee", {})


def _hazards(met: Engagement, readings: list[Reading], edition: int) -> tuple[Hazard, ...]:
    found = [hazard((w for each in readings for w in each.attack), edition, is_big=False)]
    for part in met.attackers:
        is_big = all({"monster", "vehicle"} & tags for tags in part.side.party.tags)
        found.append(hazard(part.arms.attack if part.arms else (), edition, is_big=is_big))
    return tuple(each for each in found if each.tests)


def _other_phase(met: Engagement) -> Phase | None:
    for first in met.attackers[:1]:
        other: Phase = "shooting" if first.is_melee else "melee"
        if all(has_weapons(each.side.party, other) for each in met.attackers):
            return other
    return None


def _is_far_better(sides: Sides, phase: Phase, plans: list[Plan]) -> bool:
    with suppress(Refusal):
        met = engage(sides, phase, plans[0].edition)
        others = plan_attack(met.attack, met.unit, plans[0].edition)
        return sum(map(worth, others)) > 2 * sum(map(worth, plans))
    return False


def as_profile(parse: Parser, saved: Mapping[str, str], text: str) -> Parsed | bool:
    """Reads a profile or a saved name. Otherwise says whether it is one, with a fault."""
    try:
        return parse(text, saved)
    except Refusal as refusal:
        return refusal.code not in _MAY_BE_A_UNIT
