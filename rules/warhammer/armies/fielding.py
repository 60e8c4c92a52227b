"""From a datasheet to a squad: how many models, and who carries what."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.errors import Refusal
from rules.warhammer.armies.naming import key_of
from rules.warhammer.armies.sheets import MAX_MODELS, Datasheet, Models, Squad, Swap


def kind_of(sheet: Datasheet, gear: str) -> str:
    """Of what a model would put down to take this up."""
    if not (profiles := sheet.weapons.get(gear)):
        return gear
    if "drone" in gear.lower() or "extra attacks" in profiles[0].text.lower():
        return gear
    if all(profile.is_melee for profile in profiles):
        return "melee"
    text = profiles[0].text.lower()
    return "pistol" if "pistol" in text or "quarters" in text else "gun"


def grouped(models: Iterable[Models]) -> tuple[Models, ...]:
    counts: Counter[tuple[str, str, tuple[str, ...]]] = Counter()
    for each in models:
        counts[each.name, each.stats, tuple(sorted(each.gear))] += each.count
    return tuple(Models(name=n, stats=s, gear=g, count=c) for (n, s, g), c in counts.items() if c)


def default_squad(sheet: Datasheet, size: int | None = None) -> Squad:
    """The smallest, unless a `size` is given. Its commonest model makes up the difference."""
    counts = [each.count for each in sheet.models]
    size = size or sum(counts)
    if size > MAX_MODELS:
        raise Refusal("wh-too-many-models", limit=MAX_MODELS)
    commonest_first = sorted(range(len(counts)), key=lambda place: -sheet.models[place].most)
    for place in commonest_first:
        room = sheet.models[place].most - counts[place]
        counts[place] += max(-counts[place], min(room, size - sum(counts)))
    counts[commonest_first[0]] += size - sum(counts)
    models = grouped(each.but(count=n) for each, n in zip(sheet.models, counts, strict=True))
    return Squad(sheet=sheet, models=models, points=sheet.cost(size))


def dealt(sheet: Datasheet, models: Sequence[Models], totals: Counter[str]) -> list[Models]:
    """Shares out gear that a list gives only in total. Pistols go to those with no gun."""
    each = [model for group in models for model in [group] * group.count]
    hands: list[list[str]] = [list(model.gear) for model in each]
    turns: Counter[str] = Counter()
    for name, count in totals.most_common():
        kind = kind_of(sheet, name)
        for _ in range(count):
            place = turns[kind] % len(hands)
            hands[-1 - place if kind == "pistol" else place].append(name)
            turns[kind] += 1
    return [model.but(count=1, gear=tuple(hand)) for model, hand in zip(each, hands, strict=True)]


def with_gear(squad: Squad, name: str, count: int | None) -> Squad:
    """With so many of it, or as many as its options allow, each in place of what it replaces."""
    sheet, common = squad.sheet, max(squad.sheet.models, key=lambda each: each.most).name
    options = sorted(
        (s for s in sheet.swaps if name in s.new), key=lambda s: (not s.gone, len(s.new))
    )
    models = [each.but(count=1) for each in squad.models for _ in range(each.count)]
    models.sort(key=lambda each: each.name != common)  # a sergeant is the last to change
    wanted = count or _allowance(options, len(models))

    def carried() -> int:
        return sum(each.gear.count(name) for each in models)

    # First as the datasheet allows, and then by anyone who has not got one yet.
    for is_by_option in (True, False) if count or not options else (True,):
        for place, model in enumerate(models):
            while carried() < wanted and (len(models) == 1 or name not in models[place].gear):
                gear = _swapped(sheet, models[place], name, options if is_by_option else None)
                if gear is None or gear.count(name) <= models[place].gear.count(name):
                    break
                models[place] = model.but(gear=gear)
                if not count:
                    break
    if count and carried() < count:
        raise Refusal("wh-too-much-gear", name=name, most=carried())
    return squad.but(models=grouped(models))


def _allowance(options: list[Swap], size: int) -> int:
    def most(swap: Swap) -> int:
        if swap.for_every:
            return max(1, size // swap.for_every * (swap.most or 1))
        return swap.most or size

    return max(map(most, options), default=size)


def _swapped(
    sheet: Datasheet, model: Models, name: str, options: list[Swap] | None
) -> tuple[str, ...] | None:
    gear = Counter(model.gear)
    if options is None:
        alike = [
            each for each in gear if each != name and kind_of(sheet, each) == kind_of(sheet, name)
        ]
        if not alike and name in gear:
            return None
        return (*(gear - Counter(alike[:1])).elements(), name)
    rows = {key_of(each.name) for each in sheet.models}
    for swap in options:
        is_for_them = key_of(swap.model) == key_of(model.name) or key_of(swap.model) not in rows
        if is_for_them and Counter(swap.gone) <= gear and (swap.gone or name not in gear):
            return (*(gear - Counter(swap.gone)).elements(), *swap.new)
    return None
