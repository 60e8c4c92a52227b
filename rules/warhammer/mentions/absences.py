"""Takes out of a party whoever, or whatever, is named as gone."""

import re

from rules.errors import Refusal
from rules.warhammer.armies.casualties import base_model, reduced, started_with
from rules.warhammer.armies.fielding import grouped
from rules.warhammer.armies.sheets import Squad
from rules.warhammer.mentions.loose_names import spellings
from rules.warhammer.mentions.nicknames import MODEL_NICKNAMES
from rules.warhammer.naming import Key, key_of

Squads = tuple[Squad, ...]

_EQUIPPED = re.compile(r" (?:in|with|on|w/) ")


def its_chief(squad: Squad) -> Squad:
    """Leaves a character without the retinue on its own datasheet."""
    if "character" not in squad.sheet.keywords or not squad.models[1:]:
        return squad
    chief = max(squad.models, key=lambda each: base_model(each).wounds or 0)
    return squad.but(models=(chief,), started=started_with(squad))


def _is_meant(key: Key, name: str) -> bool:
    return set(key) <= set(key_of(name))


def _is_who(key: Key, name: str) -> bool:
    """A Chaplain in Terminator Armour is not his armour."""
    title = key_of(_EQUIPPED.split(name)[0])
    meant = key, *spellings(key), tuple(MODEL_NICKNAMES.get(word, word) for word in key)
    return any(_is_meant(each, name) and not set(each).isdisjoint(title) for each in meant)


def _without_leader(squads: Squads, key: Key) -> Squads:
    first = next((each for each in squads[1:] if _is_who(key, each.sheet.name)), None)
    return tuple(each for each in squads if each is not first)


def _without_models(squad: Squad, key: Key, count: int | None = None) -> Squad:
    """Takes out so many of a kind, or all of it, unless nobody would be left."""
    kept, left = [], squad.size if count is None else count
    for each in squad.models:
        lost = min(left, each.count) if _is_who(key, each.name) else 0
        kept.append(each.but(count=each.count - lost))
        left -= lost
    if not 0 < sum(each.count for each in kept) < squad.size or (count and left):
        return squad
    return squad.but(models=grouped(kept), started=started_with(squad))


def _without_gear(squad: Squad, key: Key) -> Squad:
    if not any(_is_meant(key, name) for name in squad.gear):
        return squad
    bare = (e.but(gear=tuple(n for n in e.gear if not _is_meant(key, n))) for e in squad.models)
    return squad.but(models=grouped(bare))


def without(squads: Squads, key: Key) -> Squads:
    """Takes out a leader, or else a kind of model, or else wargear, whose name has those words."""
    if (fewer := _without_leader(squads, key)) != squads:
        return fewer
    if (fewer := tuple(_without_models(each, key) for each in squads)) != squads:
        return fewer
    return tuple(_without_gear(each, key) for each in squads)


def after_deaths(squads: Squads, typed: str, key: Key, said: str | None) -> Squads:
    """Takes out the squad, a leader or a kind of model. `said` is how many, if that was given."""
    body, how_many = squads[0], (said or "").lower().replace("one", "1")
    count = int(how_many) if how_many.isdecimal() else None
    is_of_several = bool(said) or typed.lower().endswith(("s", "z"))
    is_the_body = _is_who(key, body.sheet.name)
    if (fewer := _without_leader(squads, key)) != squads and not is_the_body:
        return fewer
    if is_the_body:
        is_doubtful = fewer != squads or body.size > 1  # `skorpekh dead`, or `paragon dead`
        if is_doubtful and not is_of_several:
            raise Refusal("wh-whose-death", word=typed)
        if count is not None and count < body.size:
            return (reduced(body, body.size - count), *squads[1:])
        if not squads[1:]:
            raise Refusal("wh-no-wounds-left", name=body.sheet.name)
        return squads[1:]
    fewer = tuple(_without_models(each, key, count) for each in squads)
    if fewer == squads:  # the Coldstar is a Commander in one
        fewer = (body, *(each for each in squads[1:] if not _is_meant(key, each.sheet.name)))
    if fewer == squads:
        raise Refusal("wh-not-with-it", word=typed, name=body.sheet.name)
    return fewer
