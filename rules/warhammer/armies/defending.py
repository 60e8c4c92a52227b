"""From a party to the models that an attack meets."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from rules.errors import Refusal
from rules.warhammer.abilities.granting import is_unit_wide, model_with
from rules.warhammer.armies.casualties import base_model
from rules.warhammer.armies.fielded import Active, Fielded
from rules.warhammer.armies.slips import lost_keywords
from rules.warhammer.notation.scanner import tidy_name
from rules.warhammer.notation.target_parser import models_with, words_for_models
from rules.warhammer.profiles import Target


def effects_on_models(side: Fielded, actives: Sequence[Active]) -> list[dict[tuple[str, str], int]]:
    """Returns how often each group takes each effect, by its rule's name and its words."""
    found = [
        {
            (active.held.rule.name, words): active.copies[place]
            for active in actives
            for words in active.clause.models
            if active.copies[place]
        }
        for place in range(len(side.groups))
    ]
    everyones = set.intersection(*({words for _, words in each} for each in found))
    return [
        {key: n for key, n in each.items() if key[1] in everyones or not is_unit_wide(key[1])}
        for each in found
    ]


def defended(side: Fielded, actives: Sequence[Active]) -> list[Target]:
    if (key := tuple(map(id, actives))) not in side.units:
        side.units[key] = _defended(side, actives, side.party.words)
    return side.units[key]


def _defended(side: Fielded, actives: Sequence[Active], words: str) -> list[Target]:
    kinds: dict[Target, tuple[str, int]] = {}
    built, rolls = [], dict[str, list[str]]()
    for group, effects in zip(side.groups, effects_on_models(side, actives), strict=True):
        model = base_model(group.models)
        # A value is set before anything is added to it.
        for (_, effect), copies in sorted(effects.items(), key=lambda item: item[0][1][0] in "+-"):
            for _ in range(copies if effect.endswith(" W") else 1):
                model = model_with(model, effect)
        by_rules = [effect for _, effect in effects if _is_a_roll(effect)]
        for own in side.party.words_for(*group.names):
            (model,) = models_with([model], words_for_models(own))
            model = reduce(model_with, by_rules, model)
        rolls[group.models.name] = by_rules
        if group.wounds_left > (model.wounds or 0):
            raise Refusal("wh-too-many-left", name=group.models.name, most=model.wounds or 0)
        gone = {"character", *lost_keywords(side.party, group.place)}
        keywords = [each for each in group.squad.sheet.keywords if each not in gone]
        keywords += ["character"] if group.is_chief else []
        model = replace(model, keywords=tuple(keywords), wounds=group.wounds_left or model.wounds)
        built.append((group, model))
    for group, model in sorted(
        built, key=lambda pair: (pair[0].place, not pair[0].wounds_left, pair[1].wounds)
    ):
        name, count = kinds.get(model, (group.models.name, 0))
        kinds[model] = name, count + group.models.count
    unit = [replace(kind, name=tidy_name(name), count=n) for kind, (name, n) in kinds.items()]
    if not words:
        return unit
    typed = zip(models_with(unit, words_for_models(words)), kinds.values(), strict=True)
    return [reduce(model_with, rolls[name], model) for model, (name, _) in typed]


def _is_a_roll(effect: str) -> bool:
    """A rule's `5++` or `FNP 5+` is given again after the typed words, and so outdoes a worse."""
    return bool(re.match(r"\d\+\+|FNP \d", effect))
