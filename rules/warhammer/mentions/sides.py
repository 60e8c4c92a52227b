"""Reads one side of an attack: its units, and the profiles among them."""

import re
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from rules.errors import Refusal
from rules.text import normalise, tidy
from rules.warhammer.abilities.model import Role
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.aiming import aims_in, blanked, recipients
from rules.warhammer.mentions.finding import Known, stand_in
from rules.warhammer.mentions.parties import PartyReader
from rules.warhammer.mentions.phrases import Doubt, Phrase
from rules.warhammer.mentions.terms import terms_of
from rules.warhammer.notation.phrasing import clean
from rules.warhammer.notation.stats import TARGETS, WEAPONS
from rules.warhammer.profiles import MAX_PROFILES

MOST_MEANINGS = 25  # as many as a menu holds

_STAND_IN = re.compile(r"\(armyq+\)")

_SEVERAL = re.compile(r" *(\d ?[x×]) ?(\d\d? [^\W\d]{3}.*)", re.I)


class Meaning(NamedTuple):
    label: str
    text: str  # all that was typed, with that meaning


class Choice(Refusal):
    """Names that could mean several things, or nearly mean one."""

    names: Sequence[str] = ()
    meanings: dict[str, list[Meaning]]  # for each text that was typed


def together(choices: Sequence[Choice]) -> Choice:
    meanings = {text: each for choice in choices for text, each in choice.meanings.items()}
    names = dict.fromkeys(name for choice in choices for name in choice.names)
    return _choice(choices[0].code, list(names), meanings)


def _choice(code: str, names: list[str], meanings: dict[str, list[Meaning]]) -> Choice:
    choice = Choice("wh-which-units" if names[1:] else code, name=" / ".join(names))
    choice.names, choice.meanings = names, meanings
    return choice


class _Side:
    """The text with a plain word for each `(army)`, whose own name may look like a stat."""

    def __init__(self, text: str, known: Known) -> None:
        self._typed, self.text = text, normalise(text)
        armies = enumerate([*known.own, *known.shared])
        self._brackets = {stand_in(place): f"({tidy(army.name)})" for place, army in armies}
        spellings = sorted(self._brackets.items(), key=lambda item: -len(item[1]))
        spellings += [(key, n.rpartition(" · ")[0] + ")") for key, n in spellings if " · " in n]
        for word, name in spellings:  # a shared army's title last of all, without its owner
            self.text = re.sub(re.escape(name), word, self.text, flags=re.I)
        self.text = clean(self.text)

    def ask(self, doubts: list[Doubt]) -> Choice:
        asked, ways = list[Doubt](), 1
        for doubt in doubts:
            doubt = doubt._replace(meanings=doubt.meanings[:MOST_MEANINGS])
            if ways * len(doubt.meanings) <= MOST_MEANINGS:
                asked, ways = [*asked, doubt], ways * len(doubt.meanings)
        asked.sort()
        meanings = [
            Meaning(" · ".join(labels), self._with(asked, labels))
            for labels in product(*(each.meanings for each in asked))
        ]
        names = [self.text[each.left : each.right] for each in asked]
        code = "wh-near-unit" if asked[0].is_slip else "wh-which-unit"
        return _choice(code, names, {self._typed: meanings})

    def _with(self, doubts: list[Doubt], labels: Sequence[str]) -> str:
        text = self.text
        for doubt, label in reversed(list(zip(doubts, labels, strict=True))):
            text = text[: doubt.left] + label + text[doubt.right :]
        return _STAND_IN.sub(lambda found: self._brackets.get(found[0], found[0]), text)


def read_party(text: str, known: Known, role: Role = "attacks") -> Party | None:
    """Reads a party. Returns None if the text starts with nothing like a unit's name."""
    first = read_side(text.replace(";", ","), known, role, lambda _: False)[0]
    return first if isinstance(first, Party) else None


def read_side(
    text: str, known: Known, role: Role, is_profile: Callable[[str], bool]
) -> list[str | Party]:
    """Reads each part between `;` that names a unit as a party, and leaves the rest as typed."""
    side, parts, doubts = _Side(text, known), list[str | Party](), list[Doubt]()
    if len(pieces := _pieces(side.text)) > MAX_PROFILES:
        return [text]
    for start, piece in pieces:
        party = None
        if not is_profile(piece):
            _require_one_unit(piece, known, role)
            is_saved = is_profile(re.split(r"[,\[]", piece)[0])
            party, own = _party(piece, known, role, may_be_loose=not is_saved)
            doubts += [d._replace(left=d.left + start, right=d.right + start) for d in own]
        if party is None and _STAND_IN.search(piece):
            return [text]  # it is a profile whose own brackets hold an army's name
        if party and _STAND_IN.search(party.words):
            raise Refusal("wh-not-in-that-army", name=party.squads[0].sheet.name)
        if party is None and parts and isinstance(last := parts[-1], Party) and _is_words(piece):
            parts[-1] = last.but(words=f"{last.words}, {piece}".strip(", "))
        else:
            parts.append(party or piece)
    if doubts:
        raise side.ask(doubts)
    return parts if any(isinstance(part, Party) for part in parts) else [text]


def _party(
    text: str, known: Known, role: Role, *, may_be_loose: bool
) -> tuple[Party | None, list[Doubt]]:
    """Reads it first without the clauses that may be for one part, to see what parts it has."""

    def read(text: str) -> tuple[Party | None, list[Doubt]]:
        phrase = Phrase(text, role)
        return PartyReader(phrase, known).party(may_be_loose=may_be_loose), phrase.doubts

    clauses = aims_in(text, role)
    bare, doubts = read(blanked(text, [each[0] for each in clauses]))
    if bare is None or doubts or not clauses:
        return bare, doubts
    terms, taken, aimed = terms_of(bare, known.catalogue), [], list[tuple[str, str]]()
    for readings in clauses:
        for aim in readings:
            if names := recipients(aim, bare, terms, role):
                is_a_weapon = any(names[0] in squad.sheet.weapons for squad in bare.squads)
                taken.append((aim, is_a_weapon))
                aimed += [(name, aim.words) for name in names]
                break
    for aim, is_a_weapon in taken:  # to name a weapon also chooses it
        text = blanked(text, [aim], keeps_new_names=is_a_weapon)
    party, doubts = read(text)
    return party and party.but(aimed=tuple(aimed)), doubts


def _require_one_unit(text: str, known: Known, role: Role) -> None:
    several = _SEVERAL.fullmatch(text)
    if several and (party := _party(several[2], known, role, may_be_loose=True)[0]):
        raise Refusal("wh-several-units", word=several[1], name=party.name)


def _pieces(text: str) -> list[tuple[int, str]]:
    return [(found.start(), found[0]) for found in re.finditer(r"[^;\n]+", text)]


def _is_words(text: str) -> bool:
    """Tells whether the text only changes a profile, and is none itself."""
    scans = (each.scan(text) for each in (WEAPONS, TARGETS))
    return any(all(t.field != "unknown" and not t.is_stat for t in tokens) for tokens in scans)
