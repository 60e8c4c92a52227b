"""How an army stands in mid-game: `riptide dead, 2 crisis left, hammerhead stationary`."""

import re
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.abilities.situations import OF_THE_TARGET
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.sheets import Army, Party, Phase, Squad
from rules.warhammer.mentions.dressing import PHASE, Dresser
from rules.warhammer.mentions.finding import Finder, Known, Name
from rules.warhammer.mentions.losses import WOUNDS_LEFT
from rules.warhammer.mentions.phrases import Phrase, is_notation
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.mentions.situating import pieces_of
from rules.warhammer.naming import key_of
from rules.warhammer.notation.phrasing import clean
from rules.warhammer.notation.stats import WEAPONS

_OPENING = re.compile(
    r"(?:(?P<without>no|not|without|drop|except) |(?P<only>only|just) )?"
    r"(?:(?P<all>all|both) |(?P<one>one|an?) )?(?:of )?(?:the |my )?",
    re.I,
)
_RUN_ON = re.compile(r"(?<=[a-z])(?=[ぁ-ん一-龠])", re.I)
_ONLY_AFTER = re.compile(
    r"^(?!melee|shoot)(?!.* (?:melee|shoots|shooting) )([a-z].*?) (?:only|だけ|のみ)$", re.I
)
_AND = re.compile(r"(?:and|or|&) |と", re.I)
_IS = re.compile(r"(?:(?:is|are) |[はがも])?", re.I)
_DEAD = re.compile(r"dead|died|destroyed|slain|killed|gone|死亡|撃破(?:済み)?|全滅", re.I)
_BUSY = re.compile(
    r"busy|used|out of range|too far|in reserves?|(?:can['’]?t|cannot) (?:see|reach)(?: it)?"
    r"|行動済み?|射程外|なし",
    re.I,
)
_COUNTED = re.compile(r"dead|slain|killed|left|remaining|alive", re.I)
_ONE_PHASE: dict[Phase, str] = {
    "melee": r"shot|(?:already|has|have) (?:shot|fired)|no shooting|can['’]?t shoot|melee(?: only)?"
    r"|射撃済み?",
    "shooting": r"(?:already|has|have) fought|no (?:melee|fighting)"
    r"|can['’]?t fight|shooting|shoot(?:s|ing) only|射撃のみ",
}


class Standing(NamedTuple):
    parties: list[Party]  # each of the army's, with what was said of it
    absent: list[int]  # places among those
    told: dict[int, str]  # what would say the same after its name, by its place
    dead: list[str]  # squads and leaders, of units that fight on
    rest: str  # what was said of no one unit


class _Remark(NamedTuple):
    squad: Squad
    words: str
    is_left_out: bool = False
    is_chosen: bool = False  # with the others that are, and nobody else


class _Reader(NamedTuple):
    army: Army
    catalogue: Catalogue

    def remarks(self, piece: str, last: _Remark | None) -> list[_Remark]:
        """Returns none, if the piece is not about particular units. It may go on a list."""
        piece = _ONLY_AFTER.sub(r"only \1", _RUN_ON.sub(" ", piece))
        opening = _OPENING.match(piece)
        assert opening
        text = piece[opening.end() :]
        is_listed = bool(opening["without"] or opening["only"])
        named, words = self._subjects(text)
        if not named or (is_listed and words) or (not is_listed and self._is_for_all(text, words)):
            return []
        if last and (last.is_left_out or last.is_chosen) and not (words or is_listed):
            return self.remarks(f"{'no' if last.is_left_out else 'only'} {piece}", None)
        found = []
        for typed, name in named:
            squads = self._meant(typed, name, opening)
            if re.search(r" \d$", typed) and squads[0].size > 1 and _COUNTED.fullmatch(words):
                raise Refusal("wh-number-or-count", word=piece)
            own = words
            if name.size and squads[0].size > 1 and _COUNTED.fullmatch(words):
                own = f"{name.size} {words}"
            elif name.size or not (words or is_listed):
                raise Refusal("wh-what-of-it", word=piece, name=squads[0].label)
            found += [
                _Remark(each, own, bool(opening["without"]), bool(opening["only"]))
                for each in squads
            ]
        return found

    def _subjects(self, text: str) -> tuple[list[tuple[str, Name]], str]:
        """Reads `riptide and kroot`, and returns the words after it too."""
        phrase = Phrase(text, "attacks")
        if wounds := WOUNDS_LEFT.search(text):  # whose number is not the unit's
            phrase.use(*map(phrase.word_at, wounds.span()))
        finder = Finder(phrase, Known(self.catalogue, [self.army]))
        # No slips are taken, since one could swallow the `no` of `no charge`.
        names = [finder.exact(0), finder.loose(0)] if phrase.words else []
        if not (own := [name for name in names if name and name.fielded]):
            return [], text
        name = max(own, key=lambda each: each.end)
        typed = phrase.typed(*name.own_words)
        whole = key_of(typed.partition("#")[0])
        if all(key_of(squad.sheet.name) != whole for _, squad in name.fielded):
            name = max((e for e in own if e.end == name.end), key=lambda each: len(each.fielded))
        words = text[phrase.spans[name.end - 1][1] :].strip(" :")
        more, after = self._subjects(words[e.end() :]) if (e := _AND.match(words)) else ([], "")
        return [(typed, name), *more], _IS.sub("", after if more else words, count=1)

    def _is_for_all(self, text: str, words: str) -> bool:
        """Says whether it is `stealth`, or a longer name such as `kroot hunting pack`."""
        if is_notation(text) or not words:
            return is_notation(text)
        whole = 0, len(Phrase(text, "attacks").words)
        return any(
            whole in Dresser(Phrase(text, "attacks"), self.catalogue).rule_spans(party)
            for party in self.army.parties
        )

    def _meant(self, typed: str, name: Name, opening: re.Match[str]) -> list[Squad]:
        squads = [squad for _, squad in name.fielded]
        if not squads[1:]:
            return squads
        first, army = squads[0], self.army
        if opening["one"]:
            is_alike = all(each.models == first.models and not each.leads for each in squads)
            if is_alike and not any(army.party(each).squads[1:] for each in squads):
                return squads[-1:]
        elif (
            opening["all"]
            or opening["without"]
            or opening["only"]
            or (typed.lower().endswith("s") and all(each.size == 1 for each in squads))
        ):
            return squads
        labels = {each.label for each in army.squads}
        names = (f"{e.label} #1" if f"{e.label} #2" in labels else e.label for e in squads)
        raise Refusal("wh-which-of-the-army", word=typed, names=", ".join(names))

    def as_told(self, party: Party, remarks: list[_Remark]) -> tuple[Party, str] | None:
        """Reads them as `/40k odds` would, after the unit's name. Returns None if it is out."""
        if any(_BUSY.fullmatch(e.words) or (e.is_left_out and not e.squad.leads) for e in remarks):
            return None
        gone = [each.squad for each in remarks if each.is_left_out or _DEAD.fullmatch(each.words)]
        for each in (each for each in remarks if each.words.lower() == "alone"):
            gone += [squad for squad in party.squads if squad != each.squad]
        if not (squads := [squad for squad in party.squads if squad not in gone]):
            return None
        body, *leaders = squads
        said, remarks = "", [each for each in remarks if each.words.lower() != "alone"]
        for squad in squads:
            if words := [_one_phase(e.words) or e.words for e in remarks if e.squad == squad]:
                said += ", ".join(["" if squad == body else f" + {squad.label}", *words])
        alive = body.but(leads=""), *(each.but(leads=body.label) for each in leaders)
        alone = self.army.but(squads=alive, detachments=party.detachments)
        told = read_party(body.label + said, Known(self.catalogue, [alone]))
        assert told
        if told.words and not WEAPONS.knows(told.words):
            raise Refusal("wh-what-of-it", word=told.words, name=body.label)
        is_another = told.detachments != equipped(alone.parties[0], self.catalogue).detachments
        if is_another or not all(each.label for each in told.squads):
            raise Refusal("wh-what-of-it", word=said.strip(", "), name=body.label)
        if (cover := told.said.get("enemy in cover")) and not OF_THE_TARGET.match(cover):
            raise Refusal("wh-own-cover", word=f"{body.label} {cover}")
        if not PHASE.fullmatch(told.phase_said):  # to choose its sword does not holster its gun
            told = told.but(phase=None, phase_said="")
        lost = [each.sheet.name for each in gone if each.leads == body.label]
        return told, said + "".join(f", no {name}" for name in lost)


def _one_phase(words: str) -> Phase | None:
    return next((k for k, each in _ONE_PHASE.items() if re.fullmatch(each, words, re.I)), None)


def standing(text: str, army: Army, catalogue: Catalogue) -> Standing:
    """Takes each piece between commas that starts with one of its units as said of that unit."""
    reader, remarks, rest = _Reader(army, catalogue), list[_Remark](), []
    own: list[_Remark] = []
    for piece in pieces_of(clean(text)):
        remarks += (own := reader.remarks(piece, own[-1] if own else None))
        rest += [] if own else [piece]
    chosen = [each.squad for each in remarks if each.is_chosen]
    parties, absent, said = army.parties, [], {}
    for place, party in enumerate(parties):
        own = [each for each in remarks if each.squad in party.squads and not each.is_chosen]
        if chosen and not any(squad in chosen for squad in party.squads):
            absent.append(place)
        elif own and (told := reader.as_told(party, own)):
            parties[place], said[place] = told
        elif own:
            absent.append(place)
    for piece in [each for each in rest if _one_phase(each)]:
        parties = [each.but(phase=each.phase or _one_phase(piece)) for each in parties]
        rest.remove(piece)
    if any("engaged" in parties[place].switches for place in said):
        rest.append("target engaged")  # for the others too
    left = {squad.label for party in parties for squad in party.squads}
    dead = [each.label for each in army.squads if each.label not in left]
    return Standing(parties, absent, said, dead, ", ".join(rest))
