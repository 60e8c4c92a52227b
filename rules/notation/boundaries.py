"""Where a line's prefixes, names and rolls begin and end."""

import re

from rules.errors import Refusal
from rules.notation.forms import FORMS
from rules.notation.forms.sanity import SanityCheck
from rules.notation.forms.sums import Sum
from rules.notation.instructions import ATTACHED, COUNTED_DICE
from rules.notation.labels import unmarked
from rules.notation.line import MAX_PARTS, Command, Setting
from rules.notation.names import PLAIN_DICE, Entry, longest
from rules.notation.secrecy import hiding_words
from rules.notation.signs import DICE, FLAGS
from rules.text import name_key

PREFIX = re.compile(
    r"(?P<secret>s(?=[x×]\d|rep(?:eat)?\d|\d+#)|(?:[ps]|secret|gmroll|シークレット) (?=\S))?"
    r"(?:(?:[x×]|rep(?:eat)?)(?P<named>\d{1,9}) "
    r"|(?P<hash>\d{1,9})(?:#(?=[^\s#])| ?# ?(?=\d*d\d)))?",
    FLAGS,
)
_A_GAMES = "|".join(form.opening.pattern for form in FORMS if form.game)
LONE_S = re.compile(
    rf"s(?=[-\d(:]|d[\d%f{{]|c[\d(cbh]|res|ae|crit\(|half\(|reroll\(|{_A_GAMES})", FLAGS
)
WRAPPER = re.compile(r"(crit|half|reroll)\(", FLAGS)
CHANGE = re.compile(r": ?([^-+=;:]+?) ?([-+]=?|=|ー(?=[\d(dD{])) ?")
CHANGE_SIGN = re.compile(r" ?([-+]=?|=|ー(?=[\d(dD])) ?")
OPERATOR = re.compile(r" ?[-+*/×÷<>=≦≧≤≥≠]|ー\d")
OPTION = re.compile(r"[@#$][-+]?\d")  # of a system's command

_MOST_SEPARATORS = 40
_BARE_REPEAT = re.compile(r"(\d{1,9}) ", FLAGS)
_REPEATABLE = re.compile(
    rf"{_A_GAMES}|s?\d*d[\d%f{{]|"
    rf"\d+b\d|\d+d\b|s?cc|choice|(?!aes?\d|x\d)[a-z]{{1,3}}\d|{WRAPPER.pattern}|:",
    FLAGS,
)
_OPENINGS = (WRAPPER, CHANGE, SanityCheck.opening, *(form.opening for form in FORMS))
# A system's command has a number in it, or is in capitals.
_A_SYSTEMS = re.compile(r"(?=[!-:<-~]{0,30}[a-zA-Z])(?=[!-:<-~]{0,30}\d)|[A-Z]{2,}(?![a-z])")
_SEPARATOR = re.compile(r" ?(?:[;,、] ?|(?=:))")
_DICE_AT_ONCE = re.compile(rf" (?={DICE}(?![a-z]{{3}}))", FLAGS)
_COUNTED_DICE = re.compile(r"s?\d+d\d", FLAGS)
_MAY_FOLLOW = re.compile(rf"[ #;,]|[^\x00-\x7f]|$|{ATTACHED}|: [^-+=]*$|(?i:dmg|damage)\b")


def starts_notation(text: str, *, has_system: bool) -> bool:
    """Says whether text starts as a roll or a change does, and not as words do."""
    if has_system and _A_SYSTEMS.match(text):
        return True
    rest = text[1:] if LONE_S.match(text) else text
    return any(opening.match(rest) for opening in _OPENINGS)


def is_secret_roll(text: str) -> bool:
    prefix = PREFIX.match(text)
    return bool(LONE_S.match(text) or (prefix and prefix["secret"]) or hiding_words(text))


class Boundaries:
    """Looks at places in one text. `within` is the entry whose text it is, if any."""

    def __init__(self, text: str, setting: Setting, within: Entry | None) -> None:
        self._text, self._setting, self._within = text, setting, within
        self._separators = 0

    def prefix(self, at: int) -> tuple[bool, str, int]:
        """Returns whether a prefix there hides the roll, its count of repeats, and its end."""
        match = PREFIX.match(self._text, at)
        assert match
        times, end = match["named"] or match["hash"] or "", match.end()
        if not (times or self._setting.is_amount) and (bare := _BARE_REPEAT.match(self._text, end)):
            after = bare.end()
            if _REPEATABLE.match(self._text, after) or self._starts_name(after):
                times, end = bare[1], after
        if end > at and (found := self.entry(at) or self.table(at)) and found[1] > end:
            return False, "", at  # it is the start of a name
        return bool(match["secret"]), times, end

    def entry(self, at: int, *, values_first: bool = False) -> tuple[Entry, int] | None:
        """Finds the longest of the sheet's names there, and where it ends."""
        sheet, text, within = self._setting.sheet, self._text, self._within
        if sheet is None or PLAIN_DICE.match(text, at):
            return None
        if within and within.line is not None and at == 0:  # a palette's command names no line
            return longest(text, at, sheet.value_named)
        if self._setting.is_chat and not within and PREFIX.fullmatch(text, 0, at):
            found = longest(text, at, sheet.value_named)
            return found if found and OPERATOR.match(text, found[1]) else None
        if values_first or (within and within.name):
            return longest(text, at, lambda name: sheet.value_named(name) or sheet.roll_named(name))
        return longest(text, at, lambda name: sheet.roll_named(name) or sheet.value_named(name))

    def table(self, at: int) -> tuple[str, int] | None:
        text, tables = self._text, self._setting.tables
        if not tables:
            return None
        if whole := tables.get(name_key(text[at:])):
            return whole, len(text)
        found = longest(text, at, lambda name: tables.get(name_key(name)))
        return found if found and self.may_end(found[1]) else None

    def counter(self, at: int) -> tuple[Entry, re.Match[str]] | None:
        """Finds the name after a colon, and the sign after that."""
        found = self.entry(at + 2 if self._text.startswith(": ", at) else at + 1, values_first=True)
        sign = CHANGE_SIGN.match(self._text, found[1]) if found else None
        return (found[0], sign) if found and sign else None

    def may_end(self, at: int) -> bool:
        """Says whether a command can stop there. A Japanese label needs no space."""
        return bool(
            _MAY_FOLLOW.match(self._text, at)
            or COUNTED_DICE.match(self._text, at)
            or (self._text[at] == ":" and self.counter(at))
        )

    def is_comma_before_roll(self, at: int) -> bool:
        match = (
            _SEPARATOR.match(self._text, at) if self._text.startswith((", ", "、"), at) else None
        )
        return bool(match and self._starts_roll(match.end()))

    def next_roll(self, at: int, command: Command, *, is_named: bool = False) -> tuple[int, int]:
        """Returns where the label of a command that ends there ends, and the next roll starts."""
        text = self._text
        is_sum = isinstance(command, Sum) and command.expression.pools and not command.has_verdict()
        if is_sum and _DICE_AT_ONCE.match(text, at):
            return at, at + 1
        marked = at + len(unmarked(text[at:]))
        for match in _SEPARATOR.finditer(text, at):
            self._separators += 1
            if self._separators > _MOST_SEPARATORS:  # each is a search of the sheet
                raise Refusal("dice-too-many-rolls", limit=MAX_PARTS)
            sign, after, is_at_once = match[0].strip(), match.end(), match.start() == at
            is_next: object
            if match.start() >= marked:  # after a `#`, only a line with names in it goes on
                is_next = (
                    sign == ";" and (is_named or self.entry(after)) and self._starts_roll(after)
                )
            elif sign == ";":
                is_next = self._starts_roll(after) or self.entry(after)
            elif not sign:
                is_next = (match[0] or is_at_once) and self.counter(after)
            elif is_at_once or is_named or CHANGE.match(text, after):
                is_next = self._starts_roll(after)
            else:
                is_next = _COUNTED_DICE.match(text, after)
            if is_next:
                return match.start(), after
        return len(text), len(text)

    def _starts_roll(self, at: int) -> bool:
        _, times, at = self.prefix(at)
        has_system = bool(self._setting.system)
        return (
            bool(times)
            or starts_notation(self._text[at:], has_system=has_system)
            or self._starts_name(at)
        )

    def _starts_name(self, at: int) -> bool:
        found = self.entry(at) or (self._text.startswith(("s", "S"), at) and self.entry(at + 1))
        if found and (found[0].is_roll or OPERATOR.match(self._text, found[1])):
            return True
        if (
            found
            and (sheet := self._setting.sheet)
            and not self._setting.is_amount
            and sheet.check_for(found[0], 0)
        ):
            return True
        return bool(self.table(at))
