"""How an army stands in mid-game: `riptide dead, 2 crisis left, hammerhead stationary`."""

import re
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.sheets import Army, Party, Squad
from rules.warhammer.mentions.dressing import Dresser
from rules.warhammer.mentions.finding import Finder, Known, Name
from rules.warhammer.mentions.losses import WOUNDS_LEFT
from rules.warhammer.mentions.phrases import Phrase, is_notation
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.notation.phrasing import clean
from rules.warhammer.notation.stats import WEAPONS

_LEFT_OUT = re.compile(r"(?:no|not|without|drop|except) (?:the |my )?", re.I)
_MINE = re.compile(r"(?:the|my) ", re.I)
_IS = re.compile(r"(?:is|are) |[はがも]", re.I)
_DEAD = re.compile(r"dead|died|destroyed|slain|killed|gone|死亡|撃破(?:済み)?|全滅", re.I)
_BUSY = re.compile(
    r"busy|used|out of range|in reserves?|(?:can['’]?t|cannot) (?:see|reach)(?: it)?"
    r"|行動済み?|射程外|なし",
    re.I,
)
_COUNTED = re.compile(r"dead|slain|killed|left|remaining|alive", re.I)


class Standing(NamedTuple):
    parties: list[Party]  # each of the army's, with what was said of it
    absent: list[int]  # places among those
    told: list[int]
    dead: list[str]  # squads and leaders, of units that fight on
    rest: str  # what was said of no one unit


class _Remark(NamedTuple):
    squad: Squad
    words: str
    is_left_out: bool


def _is_for_all(text: str, army: Army, catalogue: Catalogue) -> bool:
    """Says whether it is one name or word, as `kroot hunting pack` is."""
    whole = 0, len(Phrase(text, "attacks").words)
    spans = (Dresser(Phrase(text, "attacks"), catalogue).rule_spans(p) for p in army.parties)
    return is_notation(text) or any(whole in each for each in spans)


def _name_in(phrase: Phrase, known: Known) -> Name | None:
    """Takes no slips, which could swallow the `no` of `no charge`."""
    if wounds := WOUNDS_LEFT.search(phrase.text):  # whose number is not the unit's
        phrase.use(*map(phrase.word_at, wounds.span()))
    finder = Finder(phrase, known)
    names = finder.exact(0), finder.loose(0)
    return max((name for name in names if name and name.fielded), key=lambda n: n.end, default=None)


def _remark(piece: str, army: Army, catalogue: Catalogue) -> _Remark | None:
    left_out = _LEFT_OUT.match(piece)
    opening = left_out or _MINE.match(piece)
    phrase = Phrase(text := piece[opening.end() if opening else 0 :], "attacks")
    name = _name_in(phrase, Known(catalogue, [army])) if phrase.words else None
    if not name or _is_for_all(text, army, catalogue):
        return None
    words = text[phrase.spans[name.end - 1][1] :].strip(" :")
    words = words[found.end() :] if (found := _IS.match(words)) else words
    if left_out and (words or name.size):
        return None
    if name.fielded[1:]:
        labels = ", ".join(_numbered(squad, army) for _, squad in name.fielded)
        raise Refusal("wh-which-of-the-army", word=phrase.typed(*name.own_words), names=labels)
    squad = name.fielded[0][1]
    if name.size and squad.size > 1 and _COUNTED.fullmatch(words):
        return _Remark(squad, f"{name.size} {words}", False)
    if name.size or not (words or left_out):
        raise Refusal("wh-what-of-it", word=piece, name=squad.label)
    return _Remark(squad, words, bool(left_out))


def _numbered(squad: Squad, army: Army) -> str:
    has_a_twin = any(each.label == f"{squad.label} #2" for each in army.squads)
    return f"{squad.label} #1" if has_a_twin else squad.label


def _as_told(
    army: Army, party: Party, remarks: list[_Remark], catalogue: Catalogue
) -> Party | None:
    """Reads them as `/40k odds` would, after the unit's name. Returns None if it is out."""
    if any(_BUSY.fullmatch(each.words) for each in remarks):
        return None
    gone = [each for each in remarks if each.is_left_out or _DEAD.fullmatch(each.words)]
    if any(each.is_left_out and not each.squad.leads for each in gone):
        return None
    squads = [squad for squad in party.squads if all(e.squad.label != squad.label for e in gone)]
    if not squads:
        return None
    body, *leaders = squads
    alive = (body.but(leads=""), *(each.but(leads=body.label) for each in leaders))
    clauses = [
        ", ".join([squad.label, *words])
        for squad in squads
        for words in [[e.words for e in remarks if e.squad.label == squad.label]]
        if words or squad is body
    ]
    alone = army.but(squads=alive, detachments=party.detachments)
    told = read_party(" + ".join(clauses), Known(catalogue, [alone]))
    assert told
    if told.words and not WEAPONS.knows(told.words):
        raise Refusal("wh-what-of-it", word=told.words, name=body.label)
    return told


def standing(text: str, army: Army, catalogue: Catalogue) -> Standing:
    """Takes each piece between commas that starts with one of its units as said of that unit."""
    remarks, rest = list[_Remark](), []
    for piece in filter(None, map(str.strip, re.split("[,;、\n]", clean(text)))):
        if remark := _remark(piece, army, catalogue):
            remarks.append(remark)
        else:
            rest.append(piece)
    parties, absent, changed = army.parties, [], []
    for place, party in enumerate(parties):
        if own := [each for each in remarks if each.squad in party.squads]:
            if told := _as_told(army, party, own, catalogue):
                parties[place] = told
                changed.append(place)
            else:
                absent.append(place)
    left = {squad.label for party in parties for squad in party.squads}
    dead = [each.squad.label for each in remarks if each.squad.label not in left]
    return Standing(parties, absent, changed, dead, ", ".join(rest) if remarks else text)
