"""Words for one part of a unit: `, Warboss +1 damage` or `, assault cannon lethal hits`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.warhammer.abilities.model import Role
from rules.warhammer.abilities.situations import situations_in
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.loose_names import spellings
from rules.warhammer.mentions.losses import WOUNDS_LEFT
from rules.warhammer.mentions.terms import Terms
from rules.warhammer.naming import key_of, plain
from rules.warhammer.notation.stats import TARGETS, WEAPONS

_CLAUSE = re.compile(r"(?<=,) *(?:the )?([^\W\d][^,\[\]]*(?:\[[^\]]*\] *)?)(?=,|$)", re.I)
_AFTER_A_NAME = re.compile(r":? (?:(?:has|gets?|with) )?")
_NO_EFFECT = {"inert", "range", "melee", "count", "keywords", "leader"}
_LONGEST_NAME = 6  # words


class Aim(NamedTuple):
    start: int  # in the text
    name_end: int
    end: int
    name: str
    words: str


def aims_in(text: str, role: Role) -> list[list[Aim]]:
    """Returns each clause's readings as a name and then effects, the longest name first."""
    readings = (list(_readings(clause, role))[::-1] for clause in _CLAUSE.finditer(text))
    return [each for each in readings if each]


def _readings(clause: re.Match[str], role: Role) -> Iterator[Aim]:
    scanner, text = WEAPONS if role == "attacks" else TARGETS, clause[1]
    if scanner.knows(text) or WOUNDS_LEFT.search(text) or situations_in(text, role).situations:
        return
    for gap in list(_AFTER_A_NAME.finditer(text))[:_LONGEST_NAME]:
        words = text[gap.end() :].strip()
        if scanner.knows(words) and not any(t.field in _NO_EFFECT for t in scanner.scan(words)):
            name_end = clause.start(1) + gap.start()
            yield Aim(clause.start(), name_end, clause.end(), text[: gap.start()], words)


def recipients(aim: Aim, party: Party, terms: Terms, role: Role) -> list[str]:
    """Names the squads that it is for; or else the weapons; or else the kinds of model."""
    if not aim.words or key_of(f"{aim.name} {aim.words}") in terms:  # as `bright lance` is
        return []
    squads, meant = party.squads, [set(each) for each in spellings(key_of(aim.name))]
    weapons = [name for each in squads for name in each.gear if name in each.sheet.weapons]
    kinds = (
        [each.sheet.name for each in squads],
        weapons if role == "attacks" else [],
        [models.name for each in squads for models in each.models],
    )
    for is_meant in (set.__eq__, set.issubset):
        for names in kinds:
            found = [n for n in names if any(e and is_meant(e, set(key_of(n))) for e in meant)]
            if found:
                return list(dict.fromkeys(found))
    return []


def blanked(text: str, aims: list[Aim], *, keeps_new_names: bool = False) -> str:
    """Takes the clauses out, and leaves the rest where it was. A first mention may be kept."""
    for aim in aims:
        is_kept = keeps_new_names and plain(aim.name) not in plain(text[: aim.start])
        start = aim.name_end if is_kept else aim.start
        text = text[:start] + " " * (aim.end - start) + text[aim.end :]
    return text
