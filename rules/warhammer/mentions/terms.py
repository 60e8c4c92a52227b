"""The names that can be said of a unit: its wargear and rules, and its faction's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from rules.caches import cached_when_short
from rules.warhammer.abilities.model import Rule
from rules.warhammer.abilities.situations import is_common, situations_in
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.equipping import faction_of
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.nicknames import RULE_NICKNAMES
from rules.warhammer.mentions.phrases import LINKS, is_notation
from rules.warhammer.naming import Key, key_of

_FEWEST_LETTERS = 3
_SIDES = ("target", "enemy", "attacker")  # which say whose a situation is
_PHASES = ("melee", "ranged")  # as a weapon that does both names its profiles
_COMPOUND = re.compile(r"(melta|plasma)gun|[a-z]{3,}(flamer|cannon|sword|fist|hammer|axe|shield)")
_ARMS = {
    "axe",
    "blade",
    "claw",
    "fist",
    "gun",
    "hammer",
    "lance",
    "shield",
    "spear",
    "sword",
    "talon",
}
_ROUNDS = re.compile(r"Round (\d)(?:-(\d)|( or Later))?")
_OVERCHARGE = ("supercharge", "overcharge")


class Term(NamedTuple):
    kind: Literal["gear", "profile", "switch", "enhancement", "detachment"]
    name: str
    detachment: str = ""  # that it comes with


Terms = dict[Key, list[Term]]


def _switches(rules: Sequence[Rule]) -> Iterator[str]:
    """Yields rules' names, and then their situations. Armour of Contempt is the notation's."""
    yield from (rule.name for rule in rules if rule.clauses and not _is_a_word(rule.name))
    for rule in rules:
        yield from (name for name in rule.situations if name != rule.name and not is_common(name))


@cached_when_short(2048)
def _is_a_word(text: str) -> bool:
    """Says whether it means something whatever the unit."""
    return is_notation(text) or not situations_in(text, "attacks").rest


@cached_when_short(2048)
def _parts(name: str) -> list[Key]:
    """Returns each run of its words that could stand for it."""
    key = key_of(name)
    runs = (key[start:end] for start in range(len(key)) for end in range(start + 1, len(key) + 1))
    return [
        run
        for run in runs
        if run != key and run[0] not in LINKS and run[-1] not in LINKS
        if len("".join(run)) >= _FEWEST_LETTERS and all(map(str.isalpha, run))
        if not _is_a_word(" ".join(run)) and " ".join(run) not in _SIDES
    ]


def _stems(name: str) -> list[Key]:
    """Returns the `melta` of a meltagun, the `flamer` of a warpflamer, and `multimelta`."""
    found = filter(None, map(_COMPOUND.fullmatch, key := key_of(name)))
    words = [each[1] or each[2] for each in found] + [a + b for a, b in pairwise(key)]
    return [(word,) for word in words]


def _by_whole_name(terms: Iterable[Term]) -> Terms:
    found: Terms = {}
    for term in terms:
        found.setdefault(key_of(term.name), [term])
    return found


def _by_part(terms: Iterable[Term]) -> Terms:
    found: Terms = defaultdict(list)
    for term in _by_whole_name(terms).values():
        stems = _stems(term[0].name) if term[0].kind == "gear" else []
        for part in dict.fromkeys([*_parts(term[0].name), *stems]):
            found[part] += term
    return dict(found)


@lru_cache(maxsize=8)
def _of_a_faction(catalogue: Catalogue, faction: str) -> tuple[Terms, Terms]:
    """Returns what any of its units may be given: by whole names, and detachments by parts."""
    codex = catalogue.codex(faction)
    detachments = [Term("detachment", each.name) for each in codex.detachments]
    terms = [
        Term("enhancement", rule.name, each.name)
        for each in codex.detachments
        for rule in each.enhancements
    ]
    owners: dict[str, set[str]] = defaultdict(set)
    for each in codex.detachments:
        for name in _switches(each.rules):
            owners[name].add(each.name)
    terms += [Term("switch", name, min(of) if len(of) == 1 else "") for name, of in owners.items()]
    remote = [rule for each in codex.detachments for rule in each.stratagems]
    terms += [Term("switch", name) for name in _switches([*remote, *(h.rule for h in codex.lent)])]
    # `with hammers` is no Hammer of Avernii.
    parts = {key: each for key, each in _by_part(detachments).items() if " ".join(key) not in _ARMS}
    return _by_whole_name([*detachments, *terms]), parts


def _profiles(party: Party) -> Terms:
    sheets = (squad.sheet for squad in party.squads)
    names = {p.name for sheet in sheets for each in sheet.weapons.values() for p in each if p.name}
    found = _by_whole_name(
        Term("profile", name) for name in sorted(names) if name.lower() not in _PHASES
    )
    if charged := next((found[word,] for word in _OVERCHARGE if (word,) in found), None):
        found = {(word + end,): charged for word in _OVERCHARGE for end in ("", "d")} | found
    return found


def switch_terms(party: Party) -> Terms:
    """Returns its own rules and situations, by whole names and by parts."""
    whole = [Term("switch", name) for name in _switches([held.rule for held in party.rules])]
    near = _switches([held.rule for held in party.rules if not held.is_remote])
    return _by_part(Term("switch", name) for name in near) | _by_whole_name(whole)


def _rounds(terms: Terms) -> Terms:
    """Finds the situation that each battle round is in, such as `Round 3 or Later`."""
    found = filter(None, (_ROUNDS.fullmatch(each[0].name) for each in terms.values()))
    names = {
        number: each[0]
        for each in found
        for number in range(int(each[1]), int(each[2] or (5 if each[3] else each[1])) + 1)
    }
    return {
        key_of(f"{word} {number}"): [Term("switch", names.get(number, f"Round {number}"))]
        for number in range(1, 6)
        for word in ("round", "turn", "battle round")
        if names
    }


def terms_of(party: Party, catalogue: Catalogue) -> Terms:
    """Where words could mean two things, a whole name wins, and then what is nearer the unit."""
    sheets = [squad.sheet for squad in party.squads]
    gear = [Term("gear", name) for sheet in sheets for name in (*sheet.weapons, *sheet.wargear)]
    faction = faction_of(sheets[0], catalogue)
    remote, detachments = _of_a_faction(catalogue, faction) if faction else ({}, {})
    own = switch_terms(party)
    whole = {key: each for key, each in own.items() if key == key_of(each[0].name)}
    # Naming an enhancement gives it to the unit, though another unit could lend its effect.
    whole |= {key: each for key, each in remote.items() if each[0].kind == "enhancement"}
    found = detachments | own | _by_part(gear) | remote | whole | _profiles(party)
    if not party.detachments:  # `liberator` is an Assault Group before it is an enhancement
        found |= {k: each for k, each in detachments.items() if found[k][0].kind == "enhancement"}
    found |= _by_whole_name(gear)
    return with_nicknames(found, own)


def with_nicknames(terms: Terms, own: Terms) -> Terms:
    nicknamed = {key_of(name): key_of(meant) for name, meant in RULE_NICKNAMES.items()}
    found = {key: terms[meant] for key, meant in nicknamed.items() if meant in terms}
    return found | _rounds(own) | terms
