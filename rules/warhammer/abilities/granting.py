"""Puts a rule's effects on a profile. What is granted never replaces something better."""

from dataclasses import replace

from rules.caches import cached_when_short
from rules.warhammer.abilities.reading import STEP
from rules.warhammer.notation.attack_parser import weapons_with, words_for_weapons
from rules.warhammer.notation.spelling import spell_target, spell_weapon
from rules.warhammer.notation.target_parser import granted, words_for_models
from rules.warhammer.profiles import NO_SAVE, Amount, Target, Weapon
from rules.warhammer.units import UNIT_WIDE

_GUN = Weapon(attacks=Amount(1), skill=4, strength=4, ap=0, damage=Amount(1))
_MODEL = Target(toughness=4, save=4)


def _mean(amount: Amount | None) -> float:
    return float(amount.mean) if amount else 0


@cached_when_short(2048)
def weapon_with(old: Weapon, words: str) -> Weapon:
    (new,) = weapons_with([old], words_for_weapons(words))
    return replace(
        new,
        hit_reroll=max(old.hit_reroll, new.hit_reroll),
        wound_reroll=max(old.wound_reroll, new.wound_reroll),
        critical_hit=min(old.critical_hit, new.critical_hit),
        critical_wound=min(old.critical_wound, new.critical_wound),
        sustained=max(old.sustained, new.sustained, key=_mean),
        rapid_fire=max(old.rapid_fire, new.rapid_fire, key=_mean),
        melta=max(old.melta, new.melta),
        blast=max(old.blast, new.blast),
        inert=tuple(dict.fromkeys([*old.inert, *new.inert])),
        cleave=max(old.cleave, new.cleave),
    )


@cached_when_short(1024)
def model_with(old: Target, words: str) -> Target:
    if step := STEP.fullmatch(words):
        amount = int(step[1])
        if step[2] == "T":
            return replace(old, toughness=max(1, old.toughness + amount))
        if step[2] == "W":
            return replace(old, wounds=(old.wounds or 0) + amount)
        return replace(old, save=max(2, min(NO_SAVE, old.save - amount)))
    stats = words_for_models(words)
    return replace(
        granted(old, stats),
        ap_reduction=old.ap_reduction + stats.values.get("ap_reduction", 0),
        damage_reduction=old.damage_reduction + stats.values.get("damage_reduction", 0),
    )


@cached_when_short(256)
def is_unit_wide(words: str) -> bool:
    """Says whether it counts only if every model has it, as Stealth does."""
    return not STEP.fullmatch(words) and words_for_models(words).values.keys() <= set(UNIT_WIDE)


@cached_when_short(512)
def spell_effect(words: str, *, is_for_weapons: bool, japanese: bool) -> str:
    """Gives an effect's Japanese: what it adds to the spelling of the plainest profile."""
    if not japanese or STEP.fullmatch(words):
        return words
    if is_for_weapons:
        before, after = (spell_weapon(w, japanese=True) for w in (_GUN, weapon_with(_GUN, words)))
    else:
        before, after = (
            spell_target(m, japanese=True) for m in (_MODEL, model_with(_MODEL, words))
        )
    return after.removeprefix(before).strip(" []") if after.startswith(before + " ") else words
