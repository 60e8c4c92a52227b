"""A unit of several kinds of model, as an attack meets it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rules.warhammer.profiles import Target, Unit

# Words that hold for the whole unit, on whichever model they were written.
UNIT_WIDE = (
    *("cover", "stealth", "half_range", "unseen", "spotted", "hit_modifiers", "wound_modifiers"),
    *("ap_reduction", "resists_stronger", "wounds_fail_up_to", "ignores_first_save"),
)


def in_order(models: Sequence[Target]) -> Unit:
    """Sorts as wounds are allocated: bodyguards as typed, and characters last."""
    return tuple(sorted(models, key=lambda model: model.is_character))


def leader_of(unit: Unit) -> int | None:
    """Returns the place of the model that Precision goes for, where that makes a difference."""
    return next((place for place, model in enumerate(unit) if model.is_character), None) or None


def toughness(living: Sequence[Target], edition: int) -> int:
    guards = [model for model in living if not model.is_character] or living
    if edition == 11:
        return max(model.toughness for model in guards)
    counts: Counter[int] = Counter()
    for model in guards:
        counts[model.toughness] += model.count
    return max(counts, key=lambda value: (counts[value], value))


@lru_cache(maxsize=256)
def facing(unit: Unit, place: int, toughness: int) -> Target:
    """Returns the unit as if it were all of the kind at `place`."""
    if len(unit) == 1:
        return unit[0]
    shared: dict[str, Any] = {
        name: next(filter(None, (getattr(model, name) for model in unit)), getattr(unit[0], name))
        for name in UNIT_WIDE
    }
    return replace(
        unit[place],
        toughness=toughness,
        count=sum(model.count for model in unit),
        keywords=tuple(dict.fromkeys(word for model in unit for word in model.keywords)),
        **shared,
    )


def total_wounds(unit: Unit) -> int:
    return sum(model.count * (model.wounds or 0) for model in unit)
