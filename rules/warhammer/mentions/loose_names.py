"""Names that are not a datasheet's own: a part of one, a nickname, initials, or a slip."""

from collections.abc import Sequence
from itertools import chain, islice, product

from rules.names import likeness, nearest
from rules.warhammer.abilities.model import Role
from rules.warhammer.armies.catalogue import Catalogue, Listed
from rules.warhammer.armies.sheets import Army, Squad
from rules.warhammer.mentions.nicknames import NICKNAMES, USUAL
from rules.warhammer.naming import Key, key_of

_NICKNAMES = {
    key_of(name): [key_of(e) for e in meant.split("|")] for name, meant in NICKNAMES.items()
}
_USUAL = {key_of(name): key_of(meant) for name, meant in USUAL.items()}
_SURE, _CLEAR_OF_THE_NEXT = 85, 8  # in likeness, of 100
_MOST, _FEWEST_LETTERS = 5, 4


def spellings(words: Key) -> list[Key]:
    if words in _NICKNAMES:
        return _NICKNAMES[words]
    options = [_NICKNAMES.get((word,), [(word,)]) for word in words]
    spelled = (chain.from_iterable(parts) for parts in islice(product(*options), _MOST))
    return [tuple(dict.fromkeys(each)) for each in spelled]  # `leman russ` has one leman


def own_units(words: Key, armies: Sequence[Army]) -> list[tuple[Army, Squad]]:
    """Finds the squads whose names have all of these words."""
    meant = [set(each) for each in spellings(words)]
    return [
        (army, squad)
        for army in armies
        for squad in army.squads
        if any(each <= set(key_of(squad.sheet.name)) for each in meant)
    ]


def units_with(words: Key, catalogue: Catalogue, role: Role) -> list[Listed]:
    """Finds the datasheets whose names have all of these words, or have them as initials."""
    benchmark, meant = catalogue.benchmarks.get(words), spellings(words)
    if benchmark and role == "defends":
        return [benchmark]
    found = [unit for each in meant for unit in catalogue.by_key.get(_USUAL.get(each, each), [])]
    found = found or [unit for each in meant for unit in catalogue.with_words(each)]
    if not found and len(words) == 1:
        found = [benchmark] if benchmark else catalogue.by_initials.get(words[0], [])
    return list(dict.fromkeys(found))


def _respelled(word: str, catalogue: Catalogue) -> str:
    """Returns the one word of a name that it is most of, or is nearly."""
    if word in catalogue.words or len(word) < _FEWEST_LETTERS:
        return word
    found = [
        each
        for each in catalogue.words
        if each.startswith(word) and 10 * len(word) >= 7 * len(each)
    ]
    found = found or nearest(word, catalogue.words, at_least=_SURE, limit=2)
    return found[0] if len(found) == 1 else word


def slips(words: Key, catalogue: Catalogue, role: Role) -> tuple[list[Listed], bool]:
    """Finds names that are spelled nearly so, and says whether one of those is surely meant."""
    if units := units_with(tuple(_respelled(word, catalogue) for word in words), catalogue, role):
        return units, True
    if len(words) > 1 and len(units := list(catalogue.containing(words))) == 1:
        return units, True
    units, text = catalogue.near(words), " ".join(words)
    scores = [
        max(likeness(text + end, " ".join(key_of(unit.name))) for end in ("", " squad"))
        for unit in units
    ]
    best = max(scores, default=0)
    ahead = [u for u, score in zip(units, scores, strict=True) if score > best - _CLEAR_OF_THE_NEXT]
    is_sure = best >= _SURE and len({unit.name for unit in ahead}) == 1
    return ahead if is_sure else units, is_sure


def are_alike(units: Sequence[Listed], catalogue: Catalogue, role: Role) -> bool:
    """Says whether it makes no difference which faction's is taken, until more is said."""

    def essence(unit: Listed) -> object:
        sheet, codex = catalogue.sheet(unit), catalogue.codex(unit.faction)
        rules = [*codex.units[unit.id].rules, *(rule for rule, _ in codex.army)]
        clauses = {
            clause
            for rule in rules
            for clause in rule.clauses
            if clause.role == role and clause.reach != "friend" and not clause.is_beyond
            if not clause.stated(is_negated=False)
        }
        models = sorted((each.count, each.stats) for each in sheet.models)
        carried = sorted(
            (each.count, [p.text for p in sheet.weapons.get(name, ())])
            for each in sheet.models
            for name in each.gear
        )
        return unit.name, models, clauses, carried if role == "attacks" else set(sheet.keywords)

    return all(essence(each) == essence(units[0]) for each in units[1:])
