"""Gives a party its rules. They are looked up afresh, so a stored army has the latest."""

from collections.abc import Iterable, Iterator

from rules.warhammer.abilities.model import Held, Rule
from rules.warhammer.abilities.situations import is_common
from rules.warhammer.armies.catalogue import Catalogue, Listed
from rules.warhammer.armies.codex import NO_CODEX, Codex, squad_rules
from rules.warhammer.armies.naming import key_of, plain
from rules.warhammer.armies.sheets import Datasheet, Party

Names = dict[str, str]  # by their plain form


def _listed(sheet: Datasheet, catalogue: Catalogue) -> Listed | None:
    if sheet.id:
        return catalogue.by_id.get((sheet.faction, sheet.id))
    alike = catalogue.by_key.get(key_of(sheet.name), [])
    alike = [each for each in alike if each.faction == sheet.faction] or alike
    return alike[0] if len(alike) == 1 else None


def codex_of(sheet: Datasheet, catalogue: Catalogue) -> Codex:
    listed = _listed(sheet, catalogue)
    return catalogue.codex(listed.faction) if listed else NO_CODEX


def equipped(party: Party, catalogue: Catalogue) -> Party:
    codex = codex_of(party.squads[0].sheet, catalogue)
    detachments = codex.detachments_of(party.detachments)
    rules, tags = list[Held](), []
    for place, squad in enumerate(party.squads):
        listed, book = _listed(squad.sheet, catalogue), codex_of(squad.sheet, catalogue)
        own = book.units.get(listed.id) if listed else None
        tags.append(frozenset([*map(plain, squad.sheet.keywords), *(own.tags if own else ())]))
        extras = [book.enhancement(name, detachments) for name in squad.extras]
        rules += [
            Held(rule, squad.sheet.name, place)
            for rule in (*squad_rules(squad, own, book), *extras)
        ]
    rules += [
        Held(rule, "", is_remote=bool(chapter) and chapter not in tags[0])
        for rule, chapter in codex.army
    ]
    rules += [Held(rule, each.name) for each in detachments for rule in each.rules]
    named, owners = set(map(plain, party.switches)), {each.name for each in detachments}
    for each in sorted(codex.detachments, key=lambda each: each.name not in owners):
        at_hand = [r for r in each.stratagems if each.name in owners or plain(r.name) in named]
        named -= {plain(rule.name) for rule in at_hand}  # several detachments may have it
        rules += [Held(rule, each.name, is_remote=True) for rule in at_hand]
    rules += [Held(rule, "", is_remote=True) for rule in codex.stratagems]
    asked = set(map(plain, party.switches))
    rules += [
        held
        for held in codex.lent
        if held.rule.source == "unit" or held.owner in owners or plain(held.rule.name) in asked
    ]
    return party.but(rules=tuple(rules), tags=tuple(tags))


def switch_names(rules: Iterable[Rule]) -> Names:
    """Returns all that a player could state for these rules, but the common situations."""
    return {plain(name): name for rule in rules for name in _names(rule) if not is_common(name)}


def _names(rule: Rule) -> Iterator[str]:
    for clause in rule.clauses:
        yield from (each.names[0] for each in clause.conditions if each.test == "stated")
    if rule.clauses:
        yield rule.name


def faction_switches(codex: Codex) -> Names:
    """Returns those that any unit of the faction may be given."""
    rules = [rule for each in codex.detachments for rule in each.stratagems]
    rules += [*codex.stratagems, *(held.rule for held in codex.lent)]
    return switch_names([*rules, *(rule for rule, _ in codex.army)])
