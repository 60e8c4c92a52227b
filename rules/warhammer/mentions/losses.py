"""What a unit is said to have lost: wounds, models, wargear or its leaders."""

import re
from collections.abc import Callable

from rules.errors import Refusal
from rules.warhammer.abilities.situations import DENIAL, ruled_out_by, situations_in
from rules.warhammer.armies.casualties import (
    Wounded,
    as_a_remnant,
    reduced,
    started_with,
    with_wounds,
)
from rules.warhammer.armies.fielded import has_extra_wounds
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.absences import Squads, after_deaths, its_chief, without
from rules.warhammer.mentions.phrases import Phrase, is_notation
from rules.warhammer.mentions.terms import Terms
from rules.warhammer.naming import Key, key_of, longest

_WOUNDS = r"(?:wounds?|w|hp)"
_ALONE = (
    r"(?= *(?:$|[,、]| in | charg| melee\b| shooting\b| half range))"  # no more of its own follows
)
WOUNDS_LEFT = re.compile(
    rf"(?<![\w#+-])(?:(?:with )?(?:one|1)(?: model| guy)? (?:is )?(?:on|at|has|with|down to) "
    rf"(?P<one>\d{{1,3}}) ?{_WOUNDS}(?: left| remaining)?"
    rf"|(?:(?:with|on|at|down to) )?(?P<left>\d{{1,3}}) ?{_WOUNDS} (?:left|remaining)"
    rf"|(?:on|at|down to) (?P<on>\d{{1,3}}) ?{_WOUNDS}"
    rf"|(?:has )?(?:took|taken|lost) (?P<lost>\d{{1,3}}) ?(?:{_WOUNDS}|damage)"
    rf"|down (?P<lost_down>\d{{1,3}}) {_WOUNDS}"
    rf"|(?:with )?(?P<lost_too>\d{{1,3}}) (?:{_WOUNDS}|damage) (?:taken|lost|down)"
    rf"|(?:took (?P<lost_bare>\d\d?)|one on (?P<one_bare>\d\d?)|on (?P<on_bare>\d\d?)){_ALONE}"
    rf"|(?<=[a-z),] )(?P<of_all>\d\d?)/[1-9]\d{_ALONE}"
    r"|(?:with )?(?P<bare>\d{1,3})(?:/\d{1,3})?(?: wounds?| ?hp)(?! each| per))(?![a-z])"
    r"|1体は?(?:残り傷?|残傷)(?P<one_ja>\d{1,3})傷?|(?:残り傷|残傷)(?P<left_ja>\d{1,3})"
    r"|残り(?P<left_ja_too>\d{1,3}) ?(?:傷|ウーンズ|w)",
    re.I,
)
# Of a squad these count models, and of a lone model its wounds.
_COUNT = re.compile(
    r"(?<![\w#+-])(?:(?P<dead>\d\d?) ?(?:(?:models? )?(?:dead|slain|killed|lost)\b"
    r"|[体人](?:死亡|撃破))"
    r"|lost (?P<lost>\d\d?)(?: models?)?\b|(?P<left>\d\d?) (?:models? )?(?:left|remaining|alive)\b)"
    r"|down to (?P<left_down>\d\d?)(?: models?)?\b"
    r"|^ *(?P<left_of>\d\d?) ?(?:of|out of|/) ?(?=\d\d? [^\W\d])|残り(?P<left_ja>\d\d?)[体人]?",
    re.I,
)
_LEFT_AFTER_ITS_NAME = re.compile(r" *\d\d? [a-z' -]+? (left|remaining|alive)\b", re.I)
_WORDS = r"[^\W\d][\w'-]*(?: [^\W\d][\w'-]*){0,3}"
_GONE = re.compile(
    rf"(?<![\w+-])(?:without|not?|0x?) (?:its |their |the |a )?({_WORDS}?){_ALONE}"
    rf"|(?<=, )(?:(?P<count>\d\d?|one|all) (?:the )?)?(?P<who>{_WORDS}?) (?:is |are )?"
    r"(?:(?P<died>dead|slain|killed)|spent|fired)\b|\b(?:alone|unled)\b"
    r"|(?<=[a-z] )(?P<last>[a-z]{3,}) (?:is )?dead\b",
    re.I,
)
_ANY_LEADER = {"leader", "character"}


class Losses:
    """Uses its words up at once, so that none of them is taken for a name."""

    def __init__(self, phrase: Phrase) -> None:
        self._phrase, self._words = phrase, list(phrase.words)
        self._wounded = [(self._use(each), each) for each in self._unused(WOUNDS_LEFT)]
        self._counts = [(self._use(each), each) for each in self._unused(_COUNT)]
        self._is_a_remnant = any(
            e["left"] or e["left_down"] or e["left_ja"] for _, e in self._counts
        )
        if (left := _LEFT_AFTER_ITS_NAME.match(phrase.text)) and not self._counts + self._wounded:
            phrase.use(*map(phrase.word_at, left.span(1)))
            self._is_a_remnant = True
        self._whose: dict[int, str] = {}  # the leaders that wounds were given for, by their place
        self._ruled_out = list[str]()
        for each in self._unused(DENIAL):
            if not phrase.is_in_a_longer_word(*map(phrase.word_at, each.span())):
                self._use(each)
                self._ruled_out += ruled_out_by(each[0], phrase.role)
        self._gone = [
            each
            for each in self._unused(_GONE)
            if not (is_notation(each[0]) or phrase.is_used(phrase.word_at(each.start())))
            if each[0] not in situations_in(each[0], phrase.role).situations.values()
        ]
        for each in self._gone:
            self._use(each)

    def _unused(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = pattern.finditer(self._phrase.text)
        return [e for e in found if not self._phrase.is_used(self._phrase.word_at(e.end()) - 1)]

    def _use(self, found: re.Match[str]) -> int:
        start, end = map(self._phrase.word_at, found.span())
        self._phrase.use(start, end)
        return start

    def without_the_gone(self, party: Party, terms_of: Callable[[Party], Terms]) -> Party:
        is_bare = any(each["on_bare"] for _, each in self._wounded)  # as in Twist on 12
        terms = terms_of(party) if self._gone or is_bare else {}
        party = party.but(ruled_out=tuple(self._ruled_out))
        self._wounded = [each for each in self._wounded if not self._is_a_name(each[1], terms)]
        self._find_the_wounded(party)
        for found in self._gone:
            if self._is_a_name(found, terms):
                continue
            typed = found[1] or found["who"] or found["last"] or ""
            key = tuple(word for word in key_of(typed) if word not in _ANY_LEADER)
            if key and (found["died"] or found["last"]):
                party = party.but(squads=after_deaths(party.squads, typed, key, found["count"]))
                continue
            if (profiles := _profiles_meant(party, key, terms)) or _is_safe_anyway(party, key):
                party = party.but(denied=(*party.denied, *profiles))
                continue
            if found["count"]:
                raise Refusal("wh-stray-count", word=found["count"])
            if typed and not situations_in(typed, self._phrase.role).rest:
                ruled_out = ruled_out_by(typed, self._phrase.role)
                party = party.but(ruled_out=(*party.ruled_out, *ruled_out))
                continue
            squads = without(party.squads, key) if key else (its_chief(party.squads[0]),)
            self._tell_of_gear(typed, party.squads, squads)
            is_off_anyway = key in terms and terms[key][0].kind in ("switch", "gear")
            if not squads or (key and squads == party.squads and not is_off_anyway):
                raise Refusal("wh-not-with-it", word=typed, name=party.squads[0].sheet.name)
            rules = [each.name for each in terms.get(key, ()) if each.kind == "switch"]
            denied = [name for name in rules if squads == party.squads or key_of(name) == key]
            switches = tuple(each for each in party.switches if each not in denied)
            party = party.but(squads=squads, denied=(*party.denied, *denied), switches=switches)
        return party

    def _find_the_wounded(self, party: Party) -> None:
        """Uses up the `leader` of `leader on 2 wounds`, or a word of one leader's name."""
        body, *leaders = party.squads
        for at, _ in self._wounded:
            word = self._phrase.words[at - 1] if at else ""
            named = [e for e in leaders if word in _ANY_LEADER or word in key_of(e.sheet.name)]
            if named and word not in key_of(body.sheet.name):
                if named[1:]:
                    raise Refusal("wh-name-the-leader")
                self._whose[at] = named[0].sheet.name
                self._phrase.use(at - 1, at)

    def _tell_of_gear(self, typed: str, before: Squads, after: Squads) -> None:
        """Says which wargear a part of its name has taken away."""
        if [each.size for each in before] == [each.size for each in after]:
            gone = (name for a, b in zip(before, after, strict=True) for name in a.gear - b.gear)
            self._phrase.taken += [(typed, name) for name in gone if key_of(name) != key_of(typed)]

    def _is_a_name(self, found: re.Match[str], terms: Terms) -> bool:
        """Gives its words back, if they are a rule's, as those of No Threat Too Great are."""
        start, end = map(self._phrase.word_at, found.span())
        names = (longest(self._words, at, terms) for at in range(max(0, start - 4), start + 1))
        if is_a_name := any(
            each and each[1] >= end and each[0][0].kind != "gear" for each in names
        ):
            self._phrase.words[start:end] = self._words[start:end]
        return is_a_name

    def applied(self, party: Party, starts: list[int]) -> Party:
        """Gives each count of wounds to the squad named last before it. `One on` is a bodyguard."""
        unitless = {at for at, each in self._wounded if each["of_all"] or each["on_bare"]}
        squads, wounds = list(party.squads), [(at, _wounded(each)) for at, each in self._wounded]
        for at, found in self._counts:
            kind, count = found.lastgroup or "", int(found[found.lastgroup or 0])
            if squads[0].size == 1 and kind != "dead":
                wounds.append((at, Wounded(count, is_of_one=False, is_lost=kind == "lost")))
                continue
            left = count if kind.startswith("left") else squads[0].size - count
            if left == 0 and squads[1:] and not wounds:
                return party.but(squads=tuple(squads[1:]))
            if left <= 0:
                raise Refusal("wh-no-wounds-left", name=squads[0].sheet.name)
            if left > squads[0].size:
                raise Refusal("wh-give-its-size", count=left, name=squads[0].sheet.name)
            squads[0] = reduced(squads[0], left)
            starts = [max(starts[0], at), *starts[1:]]  # as in `1 left on 1 wound`
        squads[0] = as_a_remnant(squads[0]) if self._is_a_remnant else squads[0]
        for at, wounded in wounds:
            named = range(min(len(starts), len(squads)))
            place = max(named, key=lambda n: starts[n] if starts[n] < at else -1)
            place = 0 if wounded.is_of_one and started_with(squads[0]) > 1 else place
            own = (n for n, each in enumerate(squads) if each.sheet.name == self._whose.get(at))
            place = next(own, place)
            if at in unitless and squads[place].size > 1:  # `6/10` may count models
                raise Refusal("wh-whose-wounds", left=wounded.left)
            if squads[place].wounds_left:
                raise Refusal("wh-one-wounded", name=squads[place].sheet.name)
            has_more = has_extra_wounds(party, place)
            squads[place] = with_wounds(squads[place], wounded, has_more=has_more)
        return party.but(squads=tuple(squads))


def _profiles_meant(party: Party, key: Key, terms: Terms) -> list[str]:
    """Finds the ways to fire that `not overcharged`, or `no hazardous`, leaves out."""
    if key != key_of("hazardous"):
        return [each.name for each in terms.get(key, ()) if each.kind == "profile"]
    return sorted({e.name for _, e in party.carried if e.name and "hazardous" in e.text.lower()})


def _is_safe_anyway(party: Party, key: Key) -> bool:
    return key == key_of("hazardous") and all(
        "hazardous" not in e.text.lower() for _, e in party.carried
    )


def _wounded(found: re.Match[str]) -> Wounded:
    kind = found.lastgroup or ""
    return Wounded(int(found[kind]), kind.startswith("one"), kind.startswith("lost"))
