"""Reads `10 hellblasters with a Lieutenant, half range` as a party."""

from collections.abc import Iterator
from itertools import takewhile

from rules.warhammer.abilities.situations import situations_in
from rules.warhammer.armies.casualties import reduced
from rules.warhammer.armies.catalogue import Listed
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.fielding import default_squad
from rules.warhammer.armies.sheets import Army, Party, Squad
from rules.warhammer.mentions.dressing import Dresser
from rules.warhammer.mentions.finding import Finder, Known, Name
from rules.warhammer.mentions.loose_names import are_alike
from rules.warhammer.mentions.losses import Losses
from rules.warhammer.mentions.phrases import Phrase
from rules.warhammer.mentions.terms import Terms, terms_of
from rules.warhammer.naming import key_of, longest, plain

_MOST_SQUADS = 4
_MOST_COMPARED = 6  # datasheets, to see which the other words fit
_LEADING = ("+", "plu", "led")


def _could_be_a_pair(one: Name, other: Name) -> bool:
    """Says whether they are a character and an ally, whatever the data lets that one lead."""
    ours, theirs = (
        {*(unit.faction for unit in name.units), *(s.sheet.faction for _, s in name.fielded)}
        for name in (one, other)
    )
    return (one.is_character or other.is_character) and not ours.isdisjoint(theirs)


def _led(party: Party, named: list[Squad]) -> Party:
    """To speak of one of its own leaders leaves it the others. A new one takes their place."""
    body, *attached = party.squads
    others = [each for each in attached if each not in named]
    if all(each in attached for each in named):
        return party.but(squads=(body, *named, *others))
    return party.but(squads=(body, *named), has_other_leaders=bool(others))


class PartyReader:
    """Notes each doubtful name on the phrase, and goes on with its first meaning."""

    def __init__(self, phrase: Phrase, known: Known) -> None:
        self._phrase, self._catalogue, self._role = phrase, known.catalogue, phrase.role
        self._finder = Finder(phrase, known)
        self._losses = Losses(phrase)
        self._own_factions = {each.sheet.faction for army in known.own for each in army.squads}

    def party(self, *, may_be_loose: bool = True) -> Party | None:
        """Returns None if the text starts with nothing like a unit's name."""
        if (first := self._first_name(may_be_loose)) is None:
            return None
        names, phrase = self._with_leaders(first), self._phrase
        names.sort(key=lambda name: name.is_character)
        party = self._body(names[0], names[1:])
        leaders = [self._leader(name, party) for name in names[1:]]
        if leaders:
            lenders = [army.name for army, _ in leaders if army and army.name != party.army]
            party = _led(party, [squad for _, squad in leaders])
            party = party.but(lenders=tuple(dict.fromkeys(lenders)))
        if not phrase.doubts:
            starts = [name.start for name in names]
            party = self._losses.without_the_gone(party, self._terms_of)
            party = Dresser(phrase, self._catalogue, starts).dressed(party)
            if (hurt := self._losses.applied(party, starts)).squads != party.squads:
                party = equipped(hurt, self._catalogue)
        return party.but(taken=tuple(dict.fromkeys(phrase.taken)))

    def _first_name(self, may_be_loose: bool) -> Name | None:
        phrase, finder = self._phrase, self._finder
        start = self._past_situations()
        exact = finder.exact(start)
        if exact:
            return self._shorter(exact) or self._longer(exact) or self._armed(exact) or exact
        if not may_be_loose:
            return None
        stats = sum(each.is_stat and not each.field.startswith("bare") for each in phrase.tokens)
        if not stats:
            return self._loosely(start)
        # It may be a profile that lacks a stat, whose name is anything.
        name = finder.loose(start) if stats == 1 else None
        is_whole = name and name.own_words[1] >= phrase.name_ends(name.own_words[0])[0]
        is_sure = name and ("+" in phrase.words or len({u.name for u in name.units}) <= 1)
        return name if is_whole and is_sure else None

    def _loosely(self, start: int) -> Name | None:
        """Prefers a sure slip to a loose name that leaves words over: `blade champ`."""
        loose, slip = self._finder.loose(start), self._finder.mistyped(start)
        if loose and slip and not slip.is_unsure and slip.end > loose.end:
            is_a_term = longest(self._phrase.words, loose.end, self._terms(loose))
            return loose if is_a_term else slip
        return loose or slip

    def _shorter(self, exact: Name) -> Name | None:
        """Finds the Terminators in `terminators assault cannon`, who are no Assault Squad."""
        words = self._phrase.words
        if self._phrase.name_ends(exact.end) and not longest(words, exact.end, self._terms(exact)):
            shorter = self._finder.exact(exact.start, before=exact.own_words[1] - 1)
            term = shorter and longest(words, shorter.end, self._terms(shorter))
            return shorter if term and term[1] > exact.end else None
        return None

    def _past_situations(self) -> int:
        """Skips such words as `charging` or `4 of`, if they come before the unit."""
        if self._phrase.is_used(0):
            return len(list(takewhile(self._phrase.is_used, range(len(self._phrase.words)))))
        first = self._phrase.text.lstrip().partition(" ")[0]
        is_situation = first and not situations_in(first, self._role).rest
        if is_situation and not self._finder.exact(0):
            return self._phrase.word_at(self._phrase.text.index(first) + len(first))
        return 0

    def _longer(self, exact: Name) -> Name | None:
        """Finds the `terminator captain` that only starts with a unit's whole name."""
        following = self._finder.exact(after := self._phrase.past_joiners(exact.end))
        if following and self._able_to_join(following, exact, is_sure=False):
            return None  # as in `troupe troupe master`
        longer = self._finder.loose(exact.start, past=exact.end)
        term = longer and longest(self._phrase.words, after, self._terms(exact))
        return None if longer and term and term[1] >= longer.own_words[1] else longer

    def _armed(self, exact: Name) -> Name | None:
        """Finds the Assault Squad for `terminators with hammers`, since only it has those."""
        phrase = self._phrase
        at = phrase.count_at(start := phrase.past_joiners(exact.end))[1]
        if exact.fielded or "with" not in phrase.words[exact.end : start]:
            return None
        if longest(phrase.words, at, self._terms(exact)) or self._finder.loose(start):
            return None

        def has_it(unit: Listed) -> bool:
            term = longest(phrase.words, at, self._terms(exact._replace(units=[unit])))
            return bool(term and term[0][0].kind == "gear")

        kin = {(unit.faction, unit.is_character) for unit in exact.units}
        alike = self._catalogue.with_words(phrase.key(*exact.own_words))
        alike = [unit for unit in alike if (unit.faction, unit.is_character) in kin]
        armed = list(filter(has_it, alike[:_MOST_COMPARED]))
        return exact._replace(units=armed, is_loose=True) if armed else None

    def _terms(self, name: Name) -> Terms:
        found: Terms = {}
        for party in self._parties(name):
            found |= self._terms_of(party)
        return found

    def _terms_of(self, party: Party) -> Terms:
        return terms_of(equipped(party, self._catalogue), self._catalogue)

    def _parties(self, name: Name) -> Iterator[Party]:
        yield from (army.party(squad) for army, squad in name.fielded[:1])
        for unit in name.units[:_MOST_COMPARED]:
            yield Party(squads=(default_squad(self._catalogue.sheet(unit)),))

    def _with_leaders(self, first: Name) -> list[Name]:
        phrase, names, place = self._phrase, [first], first.end
        while place < len(phrase.words) and len(names) < _MOST_SQUADS:
            start = phrase.past_joiners(place)
            joiners = set(phrase.words[place:start]) - {""}
            if joiners == {"by"} or (not joiners and place != names[-1].end):
                name = None  # `guided by stealth` joins nobody
            elif joiners:
                name = self._leader_at(start, names, joiners)
            else:
                name = self._partner_at(place, names)
                start = name.start if name else start
            if name:
                # In `+ Captain, captain on 2 wounds`, he is spoken of again.
                same = [e for e in names[1:] if (e.units, e.fielded) == (name.units, name.fielded)]
                if same and joiners == {","}:
                    phrase.use(same[0].start, same[0].end)
                    names.remove(same[0])
                names.append(name)
                phrase.use(place, start)
                place = name.end
            else:
                place = max(start, place + 1)
        return names

    def _partner_at(self, start: int, names: list[Name]) -> Name | None:
        """Finds the other half of `Farsight sunforges`, or of `Overlord in 10 Immortals`."""
        phrase = self._phrase
        start += phrase.words[start] in ("in", "leading")
        if names[1:] or start >= len(phrase.words):
            return None
        exact = self._finder.exact(start)
        found = self._finder.loose(start, past=exact.end if exact else 0) or exact
        if not found or self._finder.is_notation(*found.own_words):
            return None
        term = longest(phrase.words, found.own_words[0], self._terms(names[0]))
        is_whole = term and key_of(term[0][0].name) == phrase.key(found.own_words[0], term[1])
        is_its_unit = names[0].is_character and not is_whole  # as in `vahl paragons`
        if term and term[1] >= found.own_words[1] + (found is exact or is_its_unit):
            return None
        return self._able_to_join(found, names[0], is_sure=False)

    def _leader_at(self, start: int, names: list[Name], joiners: set[str]) -> Name | None:
        finder, phrase = self._finder, self._phrase
        is_sure = not joiners.isdisjoint(_LEADING)
        exact = finder.exact(start)
        if exact and not is_sure and finder.is_notation(*exact.own_words):
            return None  # `stealth` is also short for a unit
        if exact or joiners == {","}:
            found = finder.loose(start, past=exact.end if exact else 0)
        else:
            found = self._loosely(start)
        if found and joiners == {","} and phrase.key(*found.own_words) in self._catalogue.factions:
            found = None  # `blood angels` is no Blood Angels Captain
        if not (exact or found):
            return None
        terms = {key: each for name in names for key, each in self._terms(name).items()}
        term = longest(phrase.words, phrase.count_at(start)[1], terms)
        is_partial = found and joiners == {","} and phrase.name_ends(found.end)
        # In `Kharn + berzerkers` they are his unit, and not the Berzerker Warband.
        is_a_rule = term and term[0][0].kind in ("detachment", "switch") and joiners != {","}
        # And in `Vahl + Paragons` they are not a part of her Paragon missile launcher's name.
        is_a_part = term and key_of(term[0][0].name) != phrase.key(start, term[1])
        is_a_part = is_a_part and (is_sure or "and" in joiners)
        may_join = (
            found
            and (is_a_rule or is_a_part)
            and self._able_to_join(found, names[0], is_sure=False)
        )
        if is_partial or (found and term and term[1] >= found.own_words[1] and not may_join):
            found = None
        if found := found and self._able_to_join(found, names[0], is_sure=is_sure and not exact):
            return found
        if exact and not self._able_to_join(exact, names[0], is_sure=False):
            is_gear = term and term[0][0].kind == "gear"
            if is_gear or not (is_sure or _could_be_a_pair(exact, names[0])):
                return None  # `with 2 flamers` are no daemons
        is_whole = term and key_of(term[0][0].name) == phrase.key(start, term[1])
        is_a_term = exact and term and (term[1] > exact.end or (is_whole and term[1] == exact.end))
        if exact and term and is_a_term and term[0][0].kind != "gear" and term[1] == exact.end:
            is_a_term = joiners == {","} or not self._able_to_join(exact, names[0], is_sure=False)
        return None if is_a_term and not is_sure else exact

    def _able_to_join(self, name: Name, first: Name, *, is_sure: bool) -> Name | None:
        """Keeps the meanings of a loose name that could lead the first unit, or be led by it."""
        sheets = [squad.sheet for _, squad in first.fielded[:1]]
        others = [(s.faction, s.id, s.leads) for s in sheets] or [
            (unit.faction, unit.id, unit.leads) for unit in first.units
        ]

        def joins(faction: str, key: str, leads: tuple[str, ...]) -> bool:
            return any(faction == f and (own in leads or key in led) for f, own, led in others)

        units = [unit for unit in name.units if joins(unit.faction, unit.id, unit.leads)]
        fielded = [
            e for e in name.fielded if joins(e[1].sheet.faction, e[1].sheet.id, e[1].sheet.leads)
        ]
        if units or fielded:
            return name._replace(
                units=units, fielded=fielded, is_unsure=name.is_unsure and not is_sure
            )
        return name if is_sure and (name.is_character or first.is_character) else None

    def _body(self, name: Name, leaders: list[Name]) -> Party:
        """Takes the army's unit, less any casualties, with its leaders. Or else the datasheet's."""
        army = next((each.army for each in leaders if each.army), None)
        fielded = [each for each in name.fielded if each[0] is army] or name.fielded
        if not army:  # a leader's own squad is the one meant
            led = {(id(a), squad.leads) for each in leaders for a, squad in each.fielded}
            fielded = sorted(fielded, key=lambda each: (id(each[0]), each[1].label) not in led)
        self._settle_own(name, fielded)
        size = name.size
        large_enough = [each for each in fielded if each[1].size >= (size or 0)]
        if large_enough:
            army, squad = min(large_enough, key=lambda each: size not in (None, each[1].size))
            self._close(name, squad.sheet.name)
            party = army.party(squad)
            squad = reduced(squad, size) if size and size < squad.size else squad
            return party.but(squads=(squad, *party.squads[1:]))
        if fielded:
            self._close(name, fielded[0][1].sheet.name)
            party = fielded[0][0].party(fielded[0][1])
            squads = (default_squad(fielded[0][1].sheet, size),)
            return party.but(squads=squads, army="", is_resized=True)
        squad = self._field(name, self._led_by(name.units, leaders))
        is_not_own = self._role == "attacks" and squad.sheet.faction in self._own_factions
        return Party(squads=(squad,), is_not_own=is_not_own)

    @staticmethod
    def _led_by(units: list[Listed], leaders: list[Name]) -> list[Listed]:
        chiefs = [unit for each in leaders for unit in each.units]
        sheets = [squad.sheet for each in leaders for _, squad in each.fielded[:1]]
        able = {(each.faction, key) for each in chiefs for key in each.leads}
        able |= {(each.faction, key) for each in sheets for key in each.leads}
        factions = {each.faction for each in chiefs} | {each.faction for each in sheets}
        led = [unit for unit in units if (unit.faction, unit.id) in able]
        return led or [unit for unit in units if unit.faction in factions] or units

    def _leader(self, name: Name, party: Party) -> tuple[Army | None, Squad]:
        """Fields a leader. `Chaplain` is whichever Chaplain may lead this unit."""
        body = party.squads[0]
        if not name.fielded and (titled := self._finder.leaders_of(party, name)):
            name = name._replace(fielded=titled, is_loose=True)
        fielded = [each for each in name.fielded if each[1].sheet.faction == body.sheet.faction]
        if fielded := fielded or ([] if name.units else name.fielded):
            own = [each for each in fielded if each[0].name == party.army] or fielded
            own = [each for each in own if each[1].leads == body.label != ""] or own
            self._settle_own(name, own)
            self._close(name, own[0][1].sheet.name)
            return own[0]
        allies = [unit for unit in name.units if unit.faction == body.sheet.faction]
        if not any(body.sheet.id in unit.leads for unit in allies):
            alike = self._catalogue.containing(key_of(name.units[0].name))
            able = [
                u for u in alike if u.faction == body.sheet.faction and body.sheet.id in u.leads
            ]
            starting = [unit for unit in able if unit.name.startswith(name.units[0].name)]
            allies = starting or able or allies
        if self._phrase.doubts and len({unit.name for unit in name.units}) == 1:
            allies = (allies or name.units)[:1]  # its bodyguard will settle its faction
        return None, self._field(name, allies or name.units)

    def _settle_own(self, name: Name, fielded: list[tuple[Army, Squad]]) -> None:
        """Asks, if a loose name fits several datasheets of the army that comes first."""
        own = dict.fromkeys(squad.sheet.name for army, squad in fielded if army is fielded[0][0])
        if name.is_loose and len(own) > 1:
            self._phrase.doubt(*name.own_words, list(own))

    def _field(self, name: Name, units: list[Listed]) -> Squad:
        catalogue = self._catalogue
        if units[1:]:
            units = self._fitting(name, units)
        usual = catalogue.benchmarks.get(self._phrase.key(*name.own_words))
        units = [usual] if self._role == "defends" and usual and usual in units else units
        is_alike = bool(units[1:]) and are_alike(units, catalogue, self._role)
        if name.is_unsure or (units[1:] and not is_alike):
            labels = list(map(catalogue.label, units))
            self._phrase.doubt(*name.own_words, labels, is_slip=name.is_unsure)
        was_narrowed = len(name.units) > 1 and not name.is_character
        label = catalogue.label(units[0])
        is_told = is_alike or (was_narrowed and label != units[0].name)
        if self._names_another_chapter(name, units[0]):
            label, is_told = f"{units[0].name} ({units[0].faction})", True
        self._close(name, label, is_told=is_told)
        return default_squad(catalogue.sheet(units[0]), name.size)

    def _names_another_chapter(self, name: Name, unit: Listed) -> bool:
        """Says whether `(Black Templars)` was said of a datasheet that all chapters share."""
        words, tags = self._phrase.words, self._catalogue.codex(unit.faction).units[unit.id].tags
        for start in range(*name.own_words):
            if faction := longest(words, start, self._catalogue.factions):
                said = " ".join(self._phrase.key(start, faction[1]))
                return not any(said in each for each in (*tags, plain(unit.faction)))
        return False

    def _fitting(self, name: Name, units: list[Listed]) -> list[Listed]:
        """Keeps the datasheets that can be of its size, and that most of the other words fit."""
        phrase = self._phrase

        def fit(unit: Listed) -> tuple[int, bool]:
            sheet, words = self._catalogue.sheet(unit), 0
            if any(word.isalpha() for word in phrase.words[name.end :]):
                terms = self._terms(name._replace(units=[unit], fielded=[]))
                ends = (longest(phrase.words, n, terms) for n in range(name.end, len(phrase.words)))
                words = sum(end[1] - n for n, end in enumerate(ends, name.end) if end)
            return words, (name.size or 1) <= sheet.sizes[1] or len({u.name for u in units}) == 1

        if len({unit.faction for unit in units}) > _MOST_COMPARED:
            return units
        fits = list(map(fit, units))
        return [unit for unit, own in zip(units, fits, strict=True) if own == max(fits)]

    def _close(self, name: Name, meant: str, *, is_told: bool = False) -> None:
        if name.is_loose or is_told:
            self._phrase.taken.append((self._phrase.typed(*name.own_words), meant))
        self._phrase.use(name.start, name.end)
