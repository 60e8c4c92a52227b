"""From a datasheet to a squad: how many models, and who carries what."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product

from rules.errors import Refusal
from rules.warhammer.armies.sheets import MAX_MODELS, Datasheet, Models, Squad, Swap
from rules.warhammer.naming import key_of


def kind_of(sheet: Datasheet, gear: str) -> str:
    """Returns the kind of gear that a model would put down to take this up."""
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
    """Fields the smallest priced squad, or one of `size`, made up with its commonest model."""
    counts = [each.count for each in sheet.models]
    size = size or max([sum(counts), *(priced for priced, _ in sheet.points[:1])])
    if size > MAX_MODELS:
        raise Refusal("wh-too-many-models", limit=MAX_MODELS)
    commonest_first = sorted(range(len(counts)), key=lambda place: -sheet.models[place].most)
    whole = next((priced for priced, _ in sheet.points if priced >= size), size)
    for wanted, place in product((whole, size), commonest_first):  # and then its casualties
        room = sheet.models[place].most - counts[place]
        counts[place] += max(-counts[place], min(room, wanted - sum(counts)))
    counts[commonest_first[0]] += size - sum(counts)
    models = grouped(each.but(count=n) for each, n in zip(sheet.models, counts, strict=True))
    return Squad(sheet=sheet, models=models, points=sheet.cost(size))


def dealt(sheet: Datasheet, models: Sequence[Models], totals: Counter[str]) -> list[Models]:
    """Shares out gear that a list gives only in total. Pistols go to those with no gun."""
    each = [model for group in models for model in [group] * group.count]
    hands: list[list[str]] = [list(model.gear) for model in each]
    turns: Counter[str] = Counter()
    for name, count in totals.most_common():
        kind = kind_of(sheet, name) if name in sheet.weapons else "wargear"  # one shield each
        for _ in range(count):
            place = turns[kind] % len(hands)
            hands[-1 - place if kind == "pistol" else place].append(name)
            turns[kind] += 1
    return [model.but(count=1, gear=tuple(hand)) for model, hand in zip(each, hands, strict=True)]


def with_gear(squad: Squad, name: str, count: int | None, kept: Collection[str]) -> Squad:
    """Hands out so many of it, or all that its options allow. Nothing `kept` is put down."""
    sheet, common = squad.sheet, max(squad.sheet.models, key=lambda each: each.most).name
    options = [swap for swap in sheet.swaps if name in swap.new]
    models = [each.but(count=1) for each in squad.models for _ in range(each.count)]
    models.sort(key=lambda each: each.name != common)  # a sergeant is the last to change

    def carried() -> int:
        return sum(each.gear.count(name) for each in models)

    def hand_out(wanted: int, most_each: int, *, is_by_option: bool) -> None:
        for place in range(len(models)):
            while (need := wanted - carried()) > 0 and models[place].gear.count(name) < most_each:
                model = models[place]
                swaps = (
                    _offered(sheet, model, options) if is_by_option else _alike(sheet, model, name)
                )
                if (swap := _best_swap(swaps, name, need, kept)) is None:
                    break
                gear = (Counter(model.gear) - Counter(swap.gone)).elements()
                models[place] = model.but(gear=(*gear, *swap.new))

    # One each as the datasheet allows, then a second, and then by anyone who has not got one.
    wanted = count or _allowance(options, len(models))
    if len(models) > 1 or not count:
        hand_out(wanted, 1, is_by_option=True)
    if count and (len(models) == 1 or all(name in each.gear for each in models)):
        hand_out(wanted, count, is_by_option=True)
    hand_out(wanted if count or not options else 1, 1, is_by_option=False)
    if carried() < (count or 1):
        raise Refusal("wh-too-much-gear", name=name, most=carried())
    return squad.but(models=grouped(models))


def with_fewer(squad: Squad, name: str, count: int) -> Squad:
    """Leaves so many of it. A second copy goes before anyone's only one, and a sergeant's last."""
    models = [each.but(count=1) for each in squad.models for _ in range(each.count)]
    sizes = Counter(each.name for each in models)
    for _ in range(squad.gear[name] - count):
        model = max(models, key=lambda each: (each.gear.count(name), sizes[each.name]))
        gear = (Counter(model.gear) - Counter([name])).elements()
        models[models.index(model)] = model.but(gear=tuple(gear))
    return squad.but(models=grouped(models))


def could_double(squad: Squad, name: str) -> bool:
    """Says whether a model that has it could take another."""
    options = [swap for swap in squad.sheet.swaps if name in swap.new]
    return any(
        _best_swap(_offered(squad.sheet, each, options), name, 1, ())
        for each in squad.models
        if name in each.gear
    )


def _allowance(options: list[Swap], size: int) -> int:
    def most(swap: Swap) -> int:
        if swap.for_every:
            return max(1, size // swap.for_every * (swap.most or 1))
        return swap.most or size

    return max(map(most, options), default=size)


def _offered(sheet: Datasheet, model: Models, options: list[Swap]) -> Iterator[Swap]:
    rows, gear = {key_of(each.name) for each in sheet.models}, Counter(model.gear)
    current = {name for each in sheet.models for name in each.gear}
    current |= {name for swap in sheet.swaps for name in swap.new}

    def renamed(name: str) -> str:
        """Updates a name, since some options still name a weapon as the last edition did."""
        alike = (each for each in gear if kind_of(sheet, each) == kind_of(sheet, name))
        return name if name in current else next(alike, name)

    for swap in options:
        gone = tuple(map(renamed, swap.gone))
        is_for_them = key_of(swap.model) == key_of(model.name) or key_of(swap.model) not in rows
        has_room = gone or gear[swap.new[0]] < max(1, swap.most)
        if is_for_them and Counter(gone) <= gear and has_room:
            yield swap.but(gone=gone)


def _alike(sheet: Datasheet, model: Models, name: str) -> Iterator[Swap]:
    """Yields swaps for a weapon of its kind, unless the datasheet has the two together."""
    beside = {each for row in sheet.models if name in row.gear for each in row.gear}
    kind = kind_of(sheet, name)
    alike = [each for each in model.gear if each not in beside and kind_of(sheet, each) == kind]
    yield from (Swap(gone=(each,), new=(name,)) for each in alike)
    if not alike:
        yield Swap(gone=(), new=(name,))


def _best_swap(swaps: Iterable[Swap], name: str, need: int, kept: Collection[str]) -> Swap | None:
    """Picks the swap that comes nearest to the need, and changes least else."""

    def gain(swap: Swap) -> int:
        return swap.new.count(name) - swap.gone.count(name)

    return min(
        (s for s in swaps if gain(s) > 0 and all(n in s.new for n in s.gone if n in kept)),
        key=lambda s: (len(s.new) - s.new.count(name), abs(need - gain(s)), not s.gone),
        default=None,
    )
