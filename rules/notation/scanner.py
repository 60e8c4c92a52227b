"""The one reader of a roll line: prefixes, rolls and labels, with names resolved into trees."""

import re
from collections.abc import Callable
from functools import partial

from rules.errors import Refusal
from rules.notation.boundaries import (
    CHANGE,
    LONE_S,
    OPERATOR,
    OPTION,
    WRAPPER,
    Boundaries,
    is_secret_roll,
)
from rules.notation.checks import (
    is_meant_as_a_check,
    needs_a_multiple,
    number_of,
    require_that_speciality,
    with_its_difficulty,
)
from rules.notation.clashes import SUSPECT, TWO_LOSSES, VALUE_AND_MOST
from rules.notation.effects import (
    OnEffect,
    first_of_several,
    is_a_check,
    is_a_rider,
    is_damage,
    is_healing,
)
from rules.notation.foreign import Cut, Foreign, for_bcdice, read_cuts, with_bonus
from rules.notation.form import Form, Phrase, Slip
from rules.notation.forms import FORMS
from rules.notation.forms.opposed import Opposed
from rules.notation.forms.sanity import SanityCheck, lacks_its_losses, over_its_most
from rules.notation.forms.sums import Sum
from rules.notation.instructions import ADVANTAGE
from rules.notation.labels import NO_TAG, Doubt
from rules.notation.line import (
    MAX_PARTS,
    Change,
    Command,
    Line,
    Part,
    Setting,
    TableRoll,
    Typed,
    folded,
)
from rules.notation.name_doubts import (
    as_its_label_says,
    hides,
    name_doubts,
    score_doubts,
    speciality_doubts,
)
from rules.notation.names import Entry, Substitutions
from rules.notation.operations import rebuilt
from rules.notation.parser import Parser, parse
from rules.notation.signs import FLAGS
from rules.notation.tails import with_tail
from rules.notation.tree import MAX_LENGTH, MAX_REPEATS, Expression, Tagged
from rules.notation.wrappers import wrapped

_SANITY = re.compile(r"san|正気度", FLAGS)
_SMALL_LOSSES = re.compile(r"\d+ ?/ ?\d+(?!\d)", FLAGS)
# No game system is asked after these: BCDice would run away, or answer with a made-up number.
_FINAL = ("char-", "dice-bad-choice", "dice-too-many-items", "dice-division-by-zero")
_JUST_DICE = re.compile(
    rf"\(*\d*d\d(?:[-+*(),<>=!\d ]|d\d|(?<=[\d)])[a-z]{{1,2}}(?![a-z])|\[(?!{NO_TAG})[a-z]+\])*+",
    FLAGS,
)
_NEW_TARGET = re.compile(r"(?:[-+ ]|\d*d?\d)*[>≧≥]")
_OF_A_CHECK_TOO = ("char-not-changed", "coc-skills-added")
_NO_SETTING = Setting()


def read_line(text: str, setting: Setting = _NO_SETTING) -> Line:
    text = folded(text)
    if not setting.system and _JUST_DICE.fullmatch(text) and not SUSPECT.search(text):
        try:  # most lines, which have nothing to look up, obey or doubt
            return Line((Part(Sum(parse(text))),))
        except Refusal:
            pass  # the scanner may yet find a label, or word the refusal
    if "{" in text and setting.sheet:  # a name that was printed with its command in it
        for entry in setting.sheet.fitting(text)[:1]:
            if entry.name == text != entry.text:
                return read_entry(entry, setting)
    if setting.sheet and not setting.is_chat:
        text = with_its_difficulty(text, setting.sheet)
    shared = _Shared(setting)
    return shared.line(_Scanner(text, shared).parts())


def read_entry(entry: Entry, setting: Setting) -> Line:
    """Reads a sheet's roll, whatever its name looks like."""
    shared = _Shared(setting)
    return shared.line(_Scanner("", shared).entry_parts(entry))


def read_with_bonus(text: str, bonus: str, setting: Setting) -> Part:
    """Reads one roll, and arithmetic that goes on it as it would on its name."""
    scanner = _Scanner(bonus, _Shared(setting))
    return scanner.continued(scanner.entry_parts(Entry("", text)), 0)[0]


def label_spans(text: str) -> list[tuple[int, int]]:
    """Finds the label of each roll in a line, which may be of any game system."""
    scanner = _Scanner(text, _Shared(Setting(system="any")))
    scanner.parts()
    return scanner.label_spans


class _Shared(Substitutions):
    """What the scanner of a line has in common with those of the entries in it."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting.sheet)
        self.setting, self.has_lone_s = setting, False
        self.entries: dict[Entry, list[Part]] = {}

    def line(self, parts: list[Part]) -> Line:
        is_left_to_system = any(part.asked_with for part in parts)
        is_secret = self.is_secret or (self.has_lone_s and not is_left_to_system)
        return Line(tuple(parts), is_secret, tuple(self.texts.items()))


class _Scanner:
    def __init__(self, typed: str, shared: _Shared, within: tuple[Entry, ...] = ()) -> None:
        self._shared, self._setting, self._within = shared, shared.setting, within
        self._typed, self._at = typed, 0
        self._text, self._braced = shared.filled(typed, within) if "{" in typed else (typed, [])
        self._find = Boundaries(self._text, shared.setting, within[-1] if within else None)
        self._operands_doubts: list[Doubt] = []
        self._follows_a_plain_check = False
        self.label_spans: list[tuple[int, int]] = []

    def parts(self) -> list[Part]:
        parts = self._roll()
        while self._at < len(self._text) and len(parts) <= MAX_PARTS:
            parts += self._roll()
        if len(parts) > MAX_PARTS:
            raise Refusal("dice-too-many-rolls", limit=MAX_PARTS)
        return parts

    def entry_parts(self, entry: Entry) -> list[Part]:
        shared = self._shared
        shared.use(entry.name)
        shared.is_secret |= hides(entry)
        if entry not in shared.entries:
            within = shared.enter(entry, self._within)
            if len(entry.text) > MAX_LENGTH:
                raise Refusal("char-swells", name=entry.name, limit=MAX_LENGTH)
            shared.texts.setdefault(entry.name, "")  # to be listed before the names inside it
            parts = shared.entries[entry] = _Scanner(entry.text, shared, within).parts()
            parts[0] = as_its_label_says(parts[0], entry)
            if entry.has_effect:
                parts[0] = parts[0]._replace(on_effect=OnEffect())
            shared.texts[entry.name] = "; ".join(part.command.text for part in parts)
        return _borrowed(shared.entries[entry], entry.name if entry.is_roll else "")

    def _roll(self) -> list[Part]:
        """Reads one roll as it was typed, which is several if it is a name for several."""
        text, shared = self._text, self._shared
        times, start = self._prefix(), self._at
        parts, end = self._command(), self._at
        for place, name in self._braced:
            if start <= place < end:
                shared.use(name)
        first = _first_roll(parts)
        part, label_end = parts[first].doubting(*self._operands_doubts), end
        self._operands_doubts.clear()
        if end < len(text):
            label_end, self._at = self._find.next_roll(end, part.command, is_named=bool(part.name))
        self.label_spans.append((end, label_end))
        if times > 1:
            part = _repeated(part, times, is_one_of_several=len(parts) > 1)
        typed = Typed(
            text[:start], text[start:end], text[end:label_end], text[label_end:], self._typed
        )
        if len(parts) > 1 and _may_mean_another(parts, first, typed):
            part = part.doubting(Doubt(Phrase("dice-first-changed", name=part.name)))
        parts[first], is_secret, obeyed = with_tail(
            part, typed, self._setting, is_whole=not self._within
        )
        shared.is_secret |= is_secret
        is_check = bool(part.name) and isinstance(part.command, Form) and part.command.has_verdict()
        is_changed = obeyed or re.search(r"[-+/ー] ?\d+$", typed.roll)
        if (
            is_check
            and is_changed
            and self._follows_a_plain_check
            and re.search("[,、] ?$", typed.before)
        ):
            parts[first] = parts[first].doubting(Doubt(Phrase("dice-last-changed", name=part.name)))
        self._follows_a_plain_check = is_check and not (is_changed or typed.tail)
        if obeyed:
            shared.texts[obeyed] = parts[first].command.text
        for part in parts:
            if isinstance(part.command, Change):
                shared.changed.add(part.command.counter)
                shared.entries.clear()  # so that a use of the counter inside one is seen
        return parts

    def _prefix(self) -> int:
        is_secret, times, end = self._find.prefix(self._at)
        if end > self._at and self._find.prefix(end)[1]:
            raise Refusal("dice-nested-repeat")
        if times and not 1 <= int(times) <= MAX_REPEATS:
            raise Refusal("dice-bad-repeat", limit=MAX_REPEATS)
        self._shared.is_secret |= is_secret
        self._at = end
        return int(times or 1)

    def _command(self) -> list[Part]:
        text, at = self._text, self._at
        if sanity := self._sanity_check():
            return [sanity]
        named = None if CHANGE.match(text, at) else self._named(at)
        if not named and text.startswith(("s", "S"), at):
            named = self._named(at + 1)
            if named or text.startswith(":", at + 1):
                self._shared.is_secret, self._at = True, at + 1
        if named:
            return self._as_a_check(self._at, *named)
        if text.startswith(":", self._at):
            return [Part(self._change())]
        if lacks_its_losses(text, at) and self._setting.sheet and self._setting.sheet.game:
            raise Refusal("coc-bad-sanity")
        return [self._read(self._form, at, "S" if LONE_S.match(text, at) else "")]

    def _sanity_check(self) -> Part | None:
        text, at, setting = self._text, self._at, self._setting
        if not ("/" in text or "失敗" in text) or setting.is_amount:
            return None
        is_secret = text.startswith(("s", "S"), at) and SanityCheck.opening.match(text, at + 1)
        if not (found := SanityCheck.at(text, at + bool(is_secret), setting.sheet)):
            return None
        check, self._at = found
        if not self._find.may_end(self._at) or OPERATOR.match(text, self._at):
            raise Refusal(check.misread)
        self._shared.is_secret |= bool(is_secret)
        self._shared.texts.setdefault(check.mind.counter, str(check.mind.sanity))
        if not setting.is_question:  # for odds, several are a run
            self._shared.use(check.mind.counter)
            self._shared.changed.add(check.mind.counter)
        return Part(check, doubts=tuple(map(Doubt, over_its_most(setting.sheet))))

    def _as_a_check(self, start: int, named: list[Part], end: int) -> list[Part]:
        """Reads on from a name, as a check if it is a bare number that its game rolls against."""
        sheet, number = self._setting.sheet, number_of(named)
        parts = self.continued(named, end)
        if not (sheet and sheet.game and number is not None) or self._setting.is_amount:
            return parts
        found, after = self._find.entry(start), self._text[end : self._at]
        if self._within or not found:
            return parts
        is_skill = sheet.is_never_an_amount(found[0])
        if not is_meant_as_a_check(parts[0], after, sheet.game, is_skill=is_skill):
            return parts
        if doubt := needs_a_multiple(found[0], after, sheet.game, self._text, end):
            return [parts[0].doubting(doubt)]
        if not (check := sheet.check_for(found[0], number)):
            return parts
        self._operands_doubts = [d for d in parts[0].doubts if d.note.code in _OF_A_CHECK_TOO]
        self._operands_doubts += speciality_doubts(found[0], sheet, self._text, start, end)
        entry = found[0]._replace(text=check, is_roll=True)
        return self.continued(self.entry_parts(entry), end)

    def _form(self, parser: Parser) -> Form:
        for form in FORMS:
            if read := form.read(parser, self._setting.system):
                return read
        raise parser.unexpected()

    def _named(self, at: int, *, is_operand: bool = False) -> tuple[list[Part], int] | None:
        """Resolves a name, or `crit(…)` and its like, and returns where that ends."""
        text, sheet = self._text, self._setting.sheet
        if sheet and (found := self._find.entry(at, values_first=is_operand)):
            entry, end = found
            if sheet.game and entry.name.casefold() != text[at:end].casefold():
                require_that_speciality(text[at:end], text[end:])
            parts = self.entry_parts(entry)
            if not (is_operand or self._within or self._setting.is_amount):
                first = _first_roll(parts)
                doubts = name_doubts(parts[first], entry, sheet, text, at, end)
                parts[first] = parts[first].doubting(*doubts)
            elif is_operand and not self._within:
                parts[0] = parts[0].doubting(*score_doubts(entry, sheet))
            return parts, end
        if not (opening := WRAPPER.match(text, at)):
            return None
        depth = 0
        for end in range(opening.end() - 1, len(text)):
            if not (depth := depth + {"(": 1, ")": -1}.get(text[end], 0)):
                inner = Entry("", text[opening.end() : end].strip())
                scanner = _Scanner(
                    inner.text, self._shared, self._shared.enter(inner, self._within)
                )
                return wrapped(opening[1].lower(), _borrowed(scanner.parts(), "")), end + 1
        raise Refusal("dice-unfinished")

    def _operand(self, at: int, is_target: bool) -> tuple[Expression, int] | None:
        if not self._text[at : at + 1].strip("0123456789(+-"):
            return None
        if not (named := self._named(at, is_operand=True)):
            return None
        (part, *others), end = named
        self._operands_doubts += part.doubts
        if isinstance(form := part.command, Form) and not others and part.times == 1:
            if is_target and (target := form.target()) is not None:
                return Expression(str(target), target, None, None, ()), end
            if isinstance(form, Sum) and not form.has_verdict():
                return _tagged(form.expression, part.label) if part.label else form.expression, end
        raise Refusal("char-not-an-amount", text=self._text[at:end])

    def _change(self) -> Change:
        text = self._text
        if found := self._find.counter(self._at):
            name, sign, start = found[0].name, found[1][1], found[1].end()
            self._shared.is_secret |= hides(found[0]) or is_secret_roll(found[0].text)
        elif match := CHANGE.match(text, self._at):
            name, sign, start = match[1], match[2], match.end()
        else:
            raise Refusal("char-bad-change")
        loses, is_sanity = sign[0] in "-ー", _SANITY.match(name)
        inside = start + 1 if text.startswith("(", start) else start
        if loses and (
            TWO_LOSSES.match(text, inside) or (is_sanity and _SMALL_LOSSES.match(text, inside))
        ):
            raise Refusal("char-two-losses")
        if sign == "=" and text.startswith("+", start):
            raise Refusal("char-bad-change")
        if sign == "=" and (both := VALUE_AND_MOST.match(text, start)):
            raise Refusal("char-sets-maximum", command=f"/char set {name} {both[0]}")
        parser = Parser(text, start, self._operand)
        amount = parser.amount(loses=loses)
        self._stop(parser)
        return Change(name, sign == "=", amount)

    def continued(self, parts: list[Part], at: int) -> list[Part]:
        """Reads what follows a name, such as a bonus, into the first of its rolls."""
        first, self._at = _first_roll(parts), at
        part, command = parts[first], parts[first].command
        if at == len(self._text) or isinstance(command, TableRoll):
            return parts
        if isinstance(command, Change):
            parser = Parser(self._text, at, self._operand)
            part = part._replace(command=command._replace(amount=parser.amount(command.amount)))
            self._stop(parser)
            is_added_back = command.is_loss and "+" in self._text[at : self._at]
            parts[first] = (
                part.doubting(Doubt(Phrase("char-loss-then-gain"))) if is_added_back else part
            )
        elif part.on_effect is not None:
            parts[first] = self._continued_action(part, part.on_effect, at)
        else:
            command = _for_a_new_target(command, self._text[at:])
            read = self._read(partial(_going_on, command), at, "", part._replace(command=command))
            if part.label and isinstance(command, Sum) and _gains_tags(command, read.command):
                tagged = Sum(_tagged(command.expression, part.label))
                read = self._read(tagged.continued, at, "", part)
            parts[first] = part._replace(command=read.command, asked_with=read.asked_with)
        return parts

    def _continued_action(self, part: Part, on_effect: OnEffect, at: int) -> Part:
        """Puts arithmetic on the check, unless its label says that it is for the effect."""
        text, check = self._text, part.command
        assert isinstance(check, Form | Foreign)
        rest = text[at:].partition(";")[0]
        if first := first_of_several(rest):
            if first.is_for_the_effect:
                on_effect = on_effect._replace(bonus=on_effect.bonus + first.text)
            else:
                alone = [part._replace(on_effect=None)]
                (part,) = _Scanner(first.text, self._shared).continued(alone, 0)
            return self._continued_action(part, on_effect, at + first.end)
        is_for_the_effect = is_damage(rest) or is_healing(rest) or is_a_rider(rest)
        if OPERATOR.match(rest) and is_for_the_effect and not is_a_check(rest):
            parser = Parser(text, at, self._operand)
            if not parser.expression(parse("0")).comparison:
                self._stop(parser)
                bonus = text[at : self._at].strip()
                return part._replace(on_effect=on_effect._replace(bonus=on_effect.bonus + bonus))
        check = _for_a_new_target(check, rest)
        read = self._read(partial(_going_on, check), at, "", part._replace(command=check))
        own = read.command.own if isinstance(read.command, Foreign) else None
        if isinstance(own, Refusal) and own.code == "dice-not-constant":  # dice on a target
            raise Refusal("char-action-which-roll", bonus=rest.strip())
        bonus = ADVANTAGE.sub("", text[at : self._at].partition(">")[0]).strip()
        on_effect = on_effect._replace(on_check=on_effect.on_check + bonus)
        return part._replace(command=read.command, asked_with=read.asked_with, on_effect=on_effect)

    def _stop(self, parser: Parser, refusal: str = Form.misread) -> None:
        if refusal and not self._find.may_end(parser.at):
            raise parser.unexpected(refusal)
        self._at = parser.at

    def _read(
        self, read: Callable[[Parser], Form], at: int, lone_s: str, named: Part | None = None
    ) -> Part:
        """Reads a command our way, and as the channel's game system would."""
        text, system = self._text, self._setting.system
        parser = Parser(text, at + len(lone_s), self._operand)
        try:
            own = Opposed.after(read(parser), parser, system, named.name if named else "")
            self._stop(parser, own.misread)
        except Refusal as refusal:
            if refusal.code.startswith(_FINAL):
                raise
            if not named and (table := self._find.table(at)):
                self._at = table[1]
                return Part(TableRoll(table[0]))
            if (
                not named
                and text[at : at + 1] in ("s", "S")
                and (table := self._find.table(at + 1))
            ):
                self._shared.is_secret, self._at = True, table[1]
                return Part(TableRoll(table[0]))
            cuts, self._at = self._cuts(at, named)
            return Part(Foreign(() if isinstance(refusal, Slip) else tuple(cuts), refusal))
        self._shared.has_lone_s |= bool(lone_s)
        if system and not own.overrules(system) and not (named and _stays_ours(named, own)):
            cuts, end = self._cuts(at, named)
            is_cut_short = end > self._at and text[self._at].isascii()
            if is_cut_short and self._find.next_roll(self._at, own)[0] > self._at:
                last, self._at = Cut(lone_s + for_bcdice(own.text), text[self._at : end]), end
                return Part(Foreign((*(cut for cut in cuts if cut != last), last), own))
            if end >= self._at:  # or else we read a modifier that it would take for a comment
                return Part(own, asked_with=named.asked_with if named else lone_s)
        return Part(own)

    def _cuts(self, at: int, named: Part | None) -> tuple[list[Cut], int]:
        cuts, end = [Cut("")], at
        if not named or OPERATOR.match(self._text, at) or OPTION.match(self._text, at):
            cuts, end = read_cuts(self._text, at, self._operand, self._find.is_comma_before_roll)
        if not named:
            return cuts, end
        command = named.command
        heads = command.cuts if isinstance(command, Foreign) else [Cut(for_bcdice(command.text))]
        joined = [
            Cut(with_bonus(h.command, c.command), h.rest + c.rest) for h in heads for c in cuts
        ]
        return joined, end


def _for_a_new_target(command: Form | Foreign, rest: str) -> Form | Foreign:
    """Takes a name's own target off it, where another follows the name."""
    if isinstance(command, Sum) and command.expression.comparison and _NEW_TARGET.match(rest):
        return Sum(rebuilt(command.expression._replace(comparison=None, against=None)))
    return command


def _stays_ours(named: Part, own: Form) -> bool:
    form = named.command
    # BCDice would add a bonus after `5b6>=4` to the 4, and not to the count.
    is_count = isinstance(form, Sum) and any(pool.success for pool in form.expression.pools)
    return named.asked_with is None or (is_count and own.text != form.text)


def _tagged(expression: Expression, label: str) -> Expression:
    return expression._replace(
        total=Tagged(expression.total, label), tags=(*expression.tags, label)
    )


def _gains_tags(before: Sum, after: Command) -> bool:
    """Says whether a later tag would claim a name's dice, as in `sword + smite`."""
    is_plain = not (before.expression.tags or before.has_verdict())
    return is_plain and isinstance(after, Sum) and bool(after.expression.tags)


def _going_on(command: Form | Foreign, parser: Parser) -> Form:
    if isinstance(command, Form):
        return command.continued(parser)
    if isinstance(command.own, Refusal):
        raise command.own
    raise Refusal("dice-unexpected", text=command.cuts[-1].rest)


def _first_roll(parts: list[Part]) -> int:
    return next((n for n, part in enumerate(parts) if not isinstance(part.command, Change)), 0)


def _may_mean_another(parts: list[Part], first: int, typed: Typed) -> bool:
    """Says whether a change to a name's first roll may have been meant for a later one."""
    if len([part for part in parts if not isinstance(part.command, Change)]) < 2:
        return False
    if len({part.name for part in parts}) > 1:
        return False
    is_halved = re.match(r"half\(|.*[/÷*×]", typed.roll, FLAGS)
    has_bonus = re.search(
        r"[-+]" if typed.tail else r"[-+] ?(?:\d*d\d|[^\d ]|\d+ ?[-+])", typed.roll, FLAGS
    )
    return bool(parts[first].name and (is_halved or has_bonus))


def _repeated(part: Part, times: int, *, is_one_of_several: bool) -> Part:
    if isinstance(part.command, Change):
        raise Refusal("char-bad-change")
    if is_one_of_several:
        part = part.doubting(Doubt(Phrase("dice-first-repeated", name=part.name)))
    return part._replace(times=times * part.times)


def _borrowed(parts: list[Part], name: str) -> list[Part]:
    """Brings parts out of an entry. Their doubts' other readings were of its text, and go."""
    return [
        part._replace(
            name=name or part.name, doubts=tuple(Doubt(each.note) for each in part.doubts)
        )
        for part in parts
    ]
