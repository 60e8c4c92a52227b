"""Situations that were not said beside the unit whose rules wait for them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.errors import Refusal
from rules.text import normalise
from rules.warhammer.abilities.model import Role, Rule
from rules.warhammer.abilities.situations import (
    AS_WORDS,
    DENIAL,
    ENEMY,
    is_common,
    is_distance,
    is_shared,
    situations_in,
    tidied,
)
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.dressing import (
    Dresser,
    as_attackers_mean,
    mentions_in,
    options_of,
    require_labels,
    switched_on,
    without_smoke,
)
from rules.warhammer.mentions.losses import WOUNDS_LEFT, Losses
from rules.warhammer.mentions.phrases import Phrase, is_notation
from rules.warhammer.mentions.terms import switch_terms, terms_of, with_nicknames
from rules.warhammer.naming import plain
from rules.warhammer.notation.phrasing import clean
from rules.warhammer.notation.stats import TARGETS, WEAPONS

_COVER = f"{ENEMY}in cover"
_TARGETS_OWN = re.compile(r"(?:the )?target (?:has |is )?(.+)", re.I)
_MOST_PIECES = 30
_NO = re.compile(r"(?:not?|without) ", re.I)


def for_the_enemy(text: str, role: Role, enemies: Sequence[Party]) -> dict[str, str]:
    """Finds what is the enemy's to know in words that the notation cannot read, as it was typed.

    `T9 3+ W30, on objective, oath` says two things that only its attacker's rules ask about.
    """
    scanner, found = WEAPONS if role == "attacks" else TARGETS, {}
    stats = [token.start for token in scanner.scan(text) if token.is_stat]
    said = text[stats[0] :] if stats else text  # what comes before is a profile's name
    if not enemies or scanner.knows(said):
        return {}
    terms = {key: each for party in enemies for key, each in switch_terms(party).items()}
    phrase = Phrase(said, role)
    for mention in mentions_in(phrase, with_nicknames(terms, terms)):
        is_a_bracket = mention.meanings[0].name.startswith("Damaged")  # never the other side's
        if len(mention.meanings) == 1 and not is_a_bracket:
            found[mention.meanings[0].name] = mention.typed
    for name, typed in situations_in(phrase.rest(), role).situations.items():
        if not scanner.knows(typed):
            found[_from_the_other_side(name)] = typed
    return found


def _from_the_other_side(situation: str) -> str:
    if is_shared(situation):
        return situation
    return situation.removeprefix(ENEMY) if situation.startswith(ENEMY) else ENEMY + situation


def as_denied(party: Party, enemies: Sequence[Party]) -> Party:
    """Takes back what was said of every attack, where this attack's own sides deny it."""
    theirs = (name for each in enemies for name in each.ruled_out if not name.startswith(ENEMY))
    gone = {*party.ruled_out, *map(_from_the_other_side, theirs)}
    # An enemy's `no oath` is about this unit's Oath, but its `no waaagh` is about its own.
    marks = {name for each in enemies for name in each.denied}
    rules = [held.rule for held in party.rules if not marks.isdisjoint(_names(held.rule))]
    rules = [rule for rule in rules if all(each.role == "attacks" for each in rule.clauses)]
    gone |= {name for rule in rules for name in _names(rule)}
    if gone.isdisjoint(party.switches):
        return party
    said = {name: typed for name, typed in party.said.items() if name not in gone}
    return party.but(switches=tuple(n for n in party.switches if n not in gone), said=said)


class Told(NamedTuple):
    attackers: list[Party]
    targets: list[Party]
    for_weapons: str  # these two are for typed profiles
    for_models: str


def _apart_from_defences(text: str) -> tuple[str, str]:
    """Takes out the words that only a target can have, such as `stealth`."""
    pieces = [each.strip() for each in without_smoke(text).split(",")]
    for place, piece in enumerate(pieces):
        if (found := _TARGETS_OWN.fullmatch(piece)) and TARGETS.knows(found[1]):
            pieces[place] = found[1] if situations_in(piece, "attacks").rest else piece
    theirs = [
        each
        for each in pieces
        if each and TARGETS.knows(each) and not WEAPONS.knows(each)
        if situations_in(each, "attacks").rest
    ]
    return ", ".join(each for each in pieces if each not in theirs), ", ".join(theirs)


def pieces_of(situation: str) -> list[str]:
    """Each piece is tried on every unit, so they are few."""
    pieces = list(filter(None, map(str.strip, re.split("[,;、\n]", situation))))
    if len(pieces) > _MOST_PIECES:
        raise Refusal("wh-long-situation", limit=_MOST_PIECES)
    return pieces


def _denying(piece: str, party: Party, catalogue: Catalogue) -> Party | None:
    """Returns it without a rule, a situation or a weapon. None if it has no such thing."""
    phrase = Phrase(piece, "attacks")
    try:
        told = Losses(phrase).without_the_gone(party, lambda each: terms_of(each, catalogue))
    except Refusal:
        return None
    if phrase.rest() or [e.size for e in told.squads] != [e.size for e in party.squads]:
        return None
    pairs = zip(party.squads, told.squads, strict=True)
    denied = (*told.denied, *(name for old, new in pairs for name in old.gear - new.gear))
    is_so_already = DENIAL.fullmatch(piece) or piece.lower().endswith(" hazardous")
    if denied == party.denied and not (told.ruled_out or is_so_already):
        return None
    told = told.but(ruled_out=(*party.ruled_out, *told.ruled_out), denied=denied)
    return equipped(told, catalogue)


def _apart_from_denials(
    text: str, parties: Sequence[Party], catalogue: Catalogue
) -> tuple[str, Sequence[Party]]:
    """Takes out such pieces as `no hazardous` and `didn't charge`, and tells each unit."""
    rest = []
    for piece in pieces_of(text):
        is_a_denial = (DENIAL.fullmatch(piece) or _NO.match(piece)) and not is_notation(piece)
        told = [_denying(piece, each, catalogue) for each in parties] if is_a_denial else []
        if any(told):
            parties = [new or old for new, old in zip(told, parties, strict=True)]
        else:
            rest.append(piece)
    return ", ".join(rest), parties


def _with_words(parties: Sequence[Party], words: str) -> list[Party]:
    """Gives them to all, but the `lethal hits` of `dark pact lethal hits` only with the pact."""

    def picked(party: Party) -> set[str]:
        said = set(map(plain, party.said))
        named = [e for e in party.rules if not said.isdisjoint(map(plain, _names(e.rule)))]
        options = options_of(party.but(rules=tuple(named)))
        return {token.field for each in options for token in WEAPONS.scan(each)}

    options, told = set[str]().union(*map(picked, parties)), []
    for party in parties:
        others = options - picked(party)
        own = [token.text for token in WEAPONS.scan(words) if token.field not in others]
        told.append(
            party.but(words=tidied(f"{party.words}, {', '.join(own) if others else words}"))
        )
    return told


def _names(rule: Rule) -> list[str]:
    return [rule.name, *(name for name in rule.situations if not is_common(name))]


def _is_excepted(party: Party, situation: str, own: Sequence[str]) -> bool:
    """A unit's `own` distance stands in the place of everybody's."""
    ranges = [each == "half range" or is_distance(each) for each in (situation, *own)]
    return situation in party.ruled_out or (ranges[0] and any(ranges[1:]))


def in_situation(
    text: str,
    attackers: Sequence[Party],
    targets: Sequence[Party],
    catalogue: Catalogue,
    *,
    has_profiles: bool,
) -> Told:
    """Says it of every attacker. A rule or a detachment is said of each unit that has it.

    A typed profile cannot hold what is said of its target, so with one the targets are told too.
    """
    text, defences = _apart_from_defences(clean(text).replace(";", ","))
    text, attackers = _apart_from_denials(text, attackers, catalogue)
    sides: list[tuple[Party, Role]] = [(party, "attacks") for party in attackers]
    sides += [(party, "defends") for party in targets]
    spans = [Dresser(Phrase(text, role), catalogue).rule_spans(party) for party, role in sides]
    used, every = set[int](), set[tuple[int, int]]().union(*spans)

    def with_rules(party: Party, role: Role, own: set[tuple[int, int]]) -> Party:
        phrase = Phrase(text, role)
        for start, end in own:  # the `blades` of another unit's Warp Blades names nothing here
            if any(a <= start and end <= b and b - a > end - start for a, b in every):
                phrase.use(start, end)
        party = Dresser(phrase, catalogue).with_rules(party)
        if phrase.doubts:
            left, right, meanings, _ = phrase.doubts[0]
            raise Refusal("wh-which-situation", word=text[left:right], names=", ".join(meanings))
        used.update(filter(phrase.is_used, range(len(phrase.words))))
        return party

    told = [with_rules(*side, own) for side, own in zip(sides, spans, strict=True)]
    ours = told[: len(attackers)]
    theirs = [e.but(words=tidied(f"{e.words}, {defences}")) for e in told[len(attackers) :]]
    phrase = Phrase(text, "attacks")
    for place in used:
        phrase.use(place, place + 1)
    words, situations = situations_in(phrase.rest(), "attacks")
    words = as_attackers_mean(words, ours)
    if wounds := WOUNDS_LEFT.search(words):
        raise Refusal("wh-whose-losses", word=wounds[0])
    require_labels(words, "attacks")
    unknown = [token.text for token in WEAPONS.scan(words) if token.field in ("unknown", "melee")]
    for name, typed in situations.items():
        if ours:
            ours = [
                each
                if _is_excepted(each, name, before.switches)
                else switched_on(each, name, typed)
                for each, before in zip(ours, attackers, strict=True)
            ]
        if name not in (*AS_WORDS, _COVER) and (has_profiles or not ours):
            theirs = [switched_on(each, _from_the_other_side(name), typed) for each in theirs]
            unknown += [] if theirs or ours else [typed]
    if unknown:
        pieces = (each.strip() for each in text.split(",") if unknown[0] in each)
        raise Refusal("wh-no-such-situation", word=next(pieces, unknown[0]))
    if (has_profiles or not ours) and _COVER in situations:
        theirs = [switched_on(each, "in cover", situations[_COVER]) for each in theirs]
    return Told(
        _with_words(ours, words),
        theirs,
        tidied(", ".join([words, *(name for name in situations if name in AS_WORDS)])),
        tidied(f"{defences}, cover") if _COVER in situations else defences,
    )


def without(text: str, typed: str) -> str:
    """Takes the last mention of something out of what was typed."""
    words = r"\s*".join(map(re.escape, typed.split()))
    pattern = rf"(?is)(.*)(?<![a-z])(?:(?:with|and) )?{words}!?(?![a-z])"
    return tidied(re.sub(pattern, r"\1", normalise(text), count=1)) if typed else text
