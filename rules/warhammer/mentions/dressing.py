"""Gives a party what is said after its names: wargear, rules and situations."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.errors import Refusal
from rules.warhammer.abilities.model import Role
from rules.warhammer.abilities.situations import situations_in, tidied
from rules.warhammer.armies.catalogue import Catalogue
from rules.warhammer.armies.equipping import codex_of, equipped
from rules.warhammer.armies.fielding import could_double, kind_of, with_fewer, with_gear
from rules.warhammer.armies.sheets import Party, Squad
from rules.warhammer.mentions.losses import WOUNDS_LEFT
from rules.warhammer.mentions.phrases import Phrase
from rules.warhammer.mentions.terms import Term, Terms, terms_of
from rules.warhammer.naming import key_of, longest, plain
from rules.warhammer.notation.stats import TARGETS, WEAPONS

PHASE = re.compile(
    r"(?<![\w-])(?:in (?:the )?)?(?:(?P<melee>melee|fight(?:ing)?|close combat|白兵戦?|近接)"
    r"|shooting|ranged|射撃)(?: phase|フェイズ)?で?(?![\w-]| ?\d)",
    re.I,
)
_SMOKE = re.compile(r"(?:pop(?:s|ped)? )?smoke(?: ?screen|d)?\b|スモーク|煙幕", re.I)
_INDIRECTLY = re.compile(r"\b(?:firing )?indirect(?:ly| fire)?\b|間接射撃", re.I)
_BARE_SUSTAINED = re.compile(r"\bsus(?:tained)?(?: hits)?\b(?! ?(?:hits|\d|d\d))", re.I)
_CHARGE_OF = re.compile(
    r"(?<![\w+-])[+-]?\d\d?(?:\"|''|[ -]?in(?:ch(?:es)?)?|mv|インチ)? ?(?:to |の)?(?:charge\b|突撃)"
    r"|(?:charg(?:e|ing)|突撃)(?: of| from)? ?\d\d?(?![\w+]| ?(?:wounds?|dead))",
    re.I,
)
_WOUNDS_OFF = re.compile(
    r"-(?:[2-9]|\d\d) ?(?:wounds?|w|hp)\b"  # no roll takes as much
    r"|\b(?:damaged|wounded|hurt|half (?:wounds|health|hp|dead))\b",
    re.I,
)
_NO_SUCH_LEADER = re.compile(r"(?:^|(?<=[ ,]))\+ ?([a-z]{3,})", re.I)
_ANY_LEADER = re.compile(r"(?<!anti-)(?<!anti )(?<!\[)\b(?:leaders?|characters?)\b|リーダー", re.I)
# Said around a rule's name, and meaning only that it is on.
_BEFORE = ("during", "under", "using", "in", "on", "ha", "is", "have", "use", "used")
_AFTER = ("active", "on", "up", "turn", "target", "called", "detachment", "stratagem", "strat")
_OF_AN_ARMY = ("switch", "detachment", "profile")


class Mention(NamedTuple):
    meanings: list[Term]
    copies: int | None
    start: int
    end: int
    typed: str


def without_smoke(words: str) -> str:
    return _SMOKE.sub("cover, stealth", words)


def mentions_in(phrase: Phrase, terms: Terms) -> Iterator[Mention]:
    """Uses up each term, unless its words are only a part of a longer one of the notation."""
    place, words = 0, phrase.words
    while place < len(words):
        start = phrase.past_joiners(place)
        count, at = phrase.count_at(start)
        if not (found := longest(words, at, terms)) and at < len(words) and words[at] in _BEFORE:
            found = longest(words, at := at + 1, terms)
        if found and found[0][0].kind != "gear" and count:
            found = None
        if not found or phrase.is_in_a_longer_word(at, found[1]):
            place = max(start, place) + 1
            continue
        meanings, end = found
        is_last = words[end + 1 : end + 2] in ([], [","], ["]"])
        last = end + 1 if is_last and end < len(words) and words[end] in _AFTER else end
        yield Mention(meanings, count, at, end, phrase.typed(start, last))
        phrase.use(place, last)
        place = last


class Dresser:
    """`starts` are the words at which the party's squads were named."""

    def __init__(self, phrase: Phrase, catalogue: Catalogue, starts: Sequence[int] = ()) -> None:
        self._phrase, self._catalogue, self._starts = phrase, catalogue, starts

    def dressed(self, party: Party) -> Party:
        before, party = _gear(party), self._with_terms(party)
        if distance := _CHARGE_OF.search(self._phrase.rest()):
            raise Refusal("wh-charge-has-an-option", word=distance[0])
        words, situations = situations_in(self._phrase.rest(), self._phrase.role)
        for name, typed in situations.items():
            party = switched_on(party, name, typed)
        if named := PHASE.search(words):
            party = party.but(phase="melee" if named["melee"] else "shooting", phase_said=named[0])
            words = tidied(f"{words[: named.start()]} {words[named.end() :]}")
        if counts := [token.text for token in WEAPONS.scan(words) if token.field == "count"]:
            raise Refusal("wh-stray-count", word=counts[0])
        if stranger := _NO_SUCH_LEADER.search(words):
            raise Refusal("wh-no-such-unit", name=stranger[1])
        if _ANY_LEADER.search(words):
            raise Refusal("wh-name-the-leader")
        if vague := _WOUNDS_OFF.search(words):
            raise Refusal("wh-wounds-off", word=vague[0])
        require_labels(words, self._phrase.role)
        _require_one_option(party)
        if self._phrase.role == "defends":
            words = without_smoke(words)
        else:
            words = as_attackers_mean(words, [party])
        fewer = {name for name, _, _ in party.kept_back}
        put_down = tuple(name for name in before - _gear(party) if name not in fewer)
        return party.but(words=words, put_down=put_down)

    def with_rules(self, party: Party) -> Party:
        """Takes only what could be said of a whole army."""
        return self._with_terms(party, kinds=_OF_AN_ARMY)

    def rule_spans(self, party: Party) -> set[tuple[int, int]]:
        """Uses up the words that `with_rules` would, and says where each name was."""
        terms = self._terms(equipped(party, self._catalogue), _OF_AN_ARMY)
        return {(each.start, each.end) for each in mentions_in(self._phrase, terms)}

    def _terms(self, party: Party, kinds: Sequence[str]) -> Terms:
        terms = terms_of(party, self._catalogue)
        if kinds == _OF_AN_ARMY and self._phrase.role == "defends":  # the attackers are damaged
            terms = {key: e for key, e in terms.items() if not e[0].name.startswith("Damaged")}
        return {key: each for key, each in terms.items() if not kinds or each[0].kind in kinds}

    def _with_terms(self, party: Party, kinds: Sequence[str] = ()) -> Party:
        party = equipped(party, self._catalogue)
        terms = self._terms(party, kinds)
        found = [(self._meant(each, party), each) for each in mentions_in(self._phrase, terms)]
        detachments = tuple(term.name for term, _ in found if term.kind == "detachment")
        party = party.but(detachments=detachments or party.detachments)
        # In `10 flayers, 10 reapers`, the reapers take the place of the spare flayers.
        spare = [each for each in found if self._has_more(party, *each)]
        first = [each for each in found if each not in spare]
        kept = {term.name for term, _ in first if term.kind == "gear"}
        for term, mention in (*first, *spare):
            if term.kind == "gear":
                party = self._with_gear(party, term.name, mention, kept)
            elif term.kind != "detachment":
                party = self._with_rule(party, term, mention)
        if any(term.kind in ("detachment", "enhancement") for term, _ in found):  # they bring names
            return self._with_terms(party, kinds=("switch",))
        return equipped(party, self._catalogue) if found else party

    def _meant(self, mention: Mention, party: Party) -> Term:
        phrase, meanings = self._phrase, mention.meanings
        typed = phrase.typed(mention.start, mention.end)
        if meanings[0].kind == "gear" and key_of(typed) != key_of(meanings[0].name):
            sheets = [squad.sheet for squad in party.squads]
            guns = [t for t in meanings if all(kind_of(s, t.name) != "pistol" for s in sheets)]
            meanings = guns or meanings
            phrase.taken.append((typed, meanings[0].name))
        elif meanings[1:] and (rules := _rules_among(meanings, party)):
            meanings = rules
        if meanings[1:]:
            phrase.doubt(mention.start, mention.end, [each.name for each in meanings])
        elif meanings[0].kind == "detachment" and key_of(typed) != key_of(meanings[0].name):
            phrase.taken.append((typed, meanings[0].name))
        return meanings[0]

    def _last_named(self, places: list[int], before: int) -> int:
        """Of these squads, returns the last that was named before a word; or else the first."""
        starts = dict(enumerate(self._starts))
        named = [place for place in places if starts.get(place, before) < before]
        return max(named, key=starts.__getitem__) if named else places[0]

    def _carrier(self, party: Party, gear: str, mention: Mention) -> tuple[int, str]:
        """Returns the squad that it is for, and its name on that datasheet."""
        able = {
            place: name
            for place, squad in enumerate(party.squads)
            for name in (*squad.sheet.weapons, *squad.sheet.wargear)
            if key_of(name) == key_of(gear)
        }
        place = self._last_named(list(able), mention.start)
        return place, able[place]

    def _has_more(self, party: Party, term: Term, mention: Mention) -> bool:
        if term.kind != "gear" or not mention.copies:
            return False
        place, name = self._carrier(party, term.name, mention)
        return party.squads[place].gear[name] > mention.copies

    def _with_gear(self, party: Party, gear: str, mention: Mention, kept: set[str]) -> Party:
        place, name = self._carrier(party, gear, mention)
        squad, count = party.squads[place], mention.copies
        after = with_gear(squad, name, count, kept)
        if count and count < after.gear[name]:  # it had more, or they come in pairs
            party = party.but(kept_back=(*party.kept_back, (name, count, after.gear[name])))
            after = with_fewer(after, name, count)
        party = _with_squad(party, place, after)
        if profiles := after.sheet.weapons.get(name):
            party = party.but(wielded=(*party.wielded, name))
            if after.gear <= squad.gear and all(each.is_melee for each in profiles):
                party = self._in_melee(party, mention)  # it can mean no more
        else:
            party = party.but(fitted=(*party.fitted, name))
        carriers = sum(each.count for each in after.models if name in each.gear)
        if count is None and could_double(after, name):
            party = party.but(not_doubled=(*party.not_doubled, (name, after.gear[name])))
        elif count is None and carriers > 1 and after.gear != squad.gear:
            party = party.but(uncounted=(*party.uncounted, (name, carriers)))
        rule = next((h.rule for h in party.rules if plain(h.rule.name) == plain(gear)), None)
        if rule and rule.is_own_switch and (name in squad.gear or rule.needs_naming):
            return switched_on(party, rule.name, mention.typed)
        return party

    def _in_melee(self, party: Party, mention: Mention) -> Party:
        is_attacker = self._phrase.role == "attacks" and self._starts
        return party.but(phase="melee", phase_said=mention.typed) if is_attacker else party

    def _with_rule(self, party: Party, term: Term, mention: Mention) -> Party:
        if plain(term.name) in map(plain, party.denied):
            return party
        if term.detachment and not party.detachments and term.kind == "switch":
            party = party.but(detachments=(term.detachment,))
        profiles = [p for s in party.squads for each in s.sheet.weapons.values() for p in each]
        if term.kind == "profile" and all(p.is_melee for p in profiles if p.name == term.name):
            party = self._in_melee(party, mention)
        is_a_bracket = term.name.startswith("Damaged")
        if is_a_bracket and WOUNDS_LEFT.search(self._phrase.text):
            return party
        if is_a_bracket and (damaged := _damaged(party, term.name)):
            return damaged
        has_it = any(plain(term.name) in map(plain, squad.extras) for squad in party.squads)
        squads, codex = party.squads, codex_of(party.squads[0].sheet, self._catalogue)
        characters = [n for n, squad in enumerate(squads) if "character" in squad.sheet.keywords]
        is_lent = any(held.rule.name == term.name for held in codex.lent)
        if term.kind != "enhancement" or has_it or (is_lent and not characters):
            return switched_on(party, term.name, mention.typed)
        squad = squads[place := self._last_named(characters or [0], mention.start)]
        rule = codex.enhancement(term.name, codex.detachments_of(party.detachments))
        if squad.size > 1 and not (characters or rule.is_upgrade):
            raise Refusal("wh-needs-a-bearer", name=term.name)
        party = _with_squad(party, place, squad.but(extras=(*squad.extras, term.name)))
        party = party.but(fitted=(*party.fitted, term.name))
        return (
            switched_on(party, term.name, mention.typed) if is_lent or rule.needs_naming else party
        )


def options_of(party: Party) -> list[str]:
    """Returns the words for weapons among which its rules choose."""
    clauses = (each for held in party.rules if held.rule.options for each in held.rule.clauses)
    return [words for each in clauses for words in each.weapons]


def as_attackers_mean(words: str, parties: Sequence[Party]) -> str:
    """Of named units, `indirect` is how they fire, and a bare `sustained` is a rule's option."""
    words = _INDIRECTLY.sub("unseen", words) if parties else words
    own = (each for party in parties for each in options_of(party) if each.startswith("sustained"))
    return _BARE_SUSTAINED.sub(lambda found: next(own, found[0]), words)


def require_labels(words: str, role: Role) -> None:
    """In a profile a bare `-1` is AP. After a unit's name it is as likely a roll's, or wounds."""
    tokens = (WEAPONS if role == "attacks" else TARGETS).scan(words)
    bare = [each.text for each in tokens if each.field.startswith("bare")]
    if bare and all(each.field != "unknown" for each in tokens):
        raise Refusal("wh-unlabelled", word=bare[0], role=role)


def _require_one_option(party: Party) -> None:
    said = set(map(plain, party.switches))
    for rule in (held.rule for held in party.rules):
        if len(named := [each for each in rule.options if plain(each) in said]) > 1:
            raise Refusal("wh-one-option", rule=rule.name, names=", ".join(named))


def _damaged(party: Party, name: str) -> Party | None:
    """Takes `damaged` as the most wounds that a model in its Damaged bracket has."""
    for held in party.rules:
        tests = (each for clause in held.rule.clauses for each in clause.conditions)
        most = max((each.most for each in tests if each.test == "wounds"), default=0)
        if (
            most
            and held.rule.name == name
            and held.squad is not None
            and party.squads[held.squad].size == 1
        ):
            return _with_squad(party, held.squad, party.squads[held.squad].but(wounds_left=most))
    return None


def _rules_among(meanings: list[Term], party: Party) -> list[Term]:
    """Of a rule and its own situations, which share a word, the rule is meant."""
    names = {held.rule.name for held in party.rules}
    return [each for each in meanings if each.name in names]


def _gear(party: Party) -> Counter[str]:
    return sum((squad.gear for squad in party.squads), Counter[str]())


def _with_squad(party: Party, place: int, squad: Squad) -> Party:
    return party.but(squads=(*party.squads[:place], squad, *party.squads[place + 1 :]))


def switched_on(party: Party, name: str, typed: str) -> Party:
    switches = tuple(dict.fromkeys([*party.switches, name]))
    denied = tuple(each for each in party.denied if each != name)
    return party.but(switches=switches, said=party.said | {name: typed}, denied=denied)
