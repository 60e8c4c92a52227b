"""Gives a party its rules. They are looked up afresh, so a stored army has the latest."""

from rules.warhammer.abilities.model import Held
from rules.warhammer.armies.catalogue import Catalogue, Listed
from rules.warhammer.armies.codex import NO_CODEX, Codex, squad_rules
from rules.warhammer.armies.sheets import Datasheet, Party
from rules.warhammer.armies.slips import lost_keywords
from rules.warhammer.naming import key_of, plain


def _listed(sheet: Datasheet, catalogue: Catalogue) -> Listed | None:
    if sheet.id:
        return catalogue.by_id.get((sheet.faction, sheet.id))
    alike = catalogue.by_key.get(key_of(sheet.name), [])
    alike = [each for each in alike if each.faction == sheet.faction] or alike
    return alike[0] if len(alike) == 1 else None


def faction_of(sheet: Datasheet, catalogue: Catalogue) -> str:
    listed = _listed(sheet, catalogue)
    return listed.faction if listed else ""


def codex_of(sheet: Datasheet, catalogue: Catalogue) -> Codex:
    faction = faction_of(sheet, catalogue)
    return catalogue.codex(faction) if faction else NO_CODEX


def equipped(party: Party, catalogue: Catalogue) -> Party:
    codex = codex_of(party.squads[0].sheet, catalogue)
    detachments = codex.detachments_of(party.detachments)
    rules, tags = list[Held](), []
    for place, squad in enumerate(party.squads):
        listed, book = _listed(squad.sheet, catalogue), codex_of(squad.sheet, catalogue)
        own = book.units.get(listed.id) if listed else None
        keywords = frozenset([*map(plain, squad.sheet.keywords), *(own.tags if own else ())])
        tags.append(keywords - lost_keywords(party, place))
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

    def is_at_hand(held: Held) -> bool:
        # Not narrowed to what its army has, which a public menu would then give away.
        return held.rule.source == "unit" or held.owner in owners

    # Its own wargear's name means that wargear, and so cannot mean another unit's.
    gear = {plain(name) for squad in party.squads for name in squad.sheet.wargear}
    lent = [held for held in codex.lent if plain(held.rule.name) not in gear]
    rules += [held for held in lent if is_at_hand(held) or plain(held.rule.name) in asked]
    if party.denied:
        rules = [held._replace(rule=held.rule.without(party.denied)) for held in rules]
    found = tuple(each.name for each in detachments)
    known = filter(None, (_listed(squad.sheet, catalogue) for squad in party.squads))
    leadership = min((each.leadership for each in known), default=0)
    return party.but(rules=tuple(rules), tags=tuple(tags), detachments=found, leadership=leadership)
