"""Puts a character's rolls and values in place of their names."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from rules.characters.character import MAX_NAME, entry_key
from rules.characters.sheet import Entry, Sheet
from rules.errors import Refusal
from rules.notation.line import MAX_PARTS, folded
from rules.notation.tree import MAX_LENGTH

MAX_NESTING = 10

_MOST_STEPS = 300
_MOST_WORDS = 12  # of a name
_PREFIX = re.compile(r"(?:s?(?:x|rep|repeat)\d+ |\d+#)?", re.I)
_PLAIN_DICE = re.compile(r"s?\(*\d*d\d|s?ccb?[-+\d(]*<=", re.I)
_NAME_ENDS = re.compile(r"(?<=[^-+*/×÷<=, ])(?=$|[-+*/×÷<>=≦≧≤≥≠, )#])")
_SPOT = re.compile(
    r"\{(?P<braced>[^{},]+)\}|\[[^\[\]]*\]|(?P<label>(?<= )#.*)"
    r"|(?P<sign>[-+*/×÷(,<>=≦≧≤≥]) ?(?=[^\W\d])"
)
_SIGN = re.compile(r" ?[-+*/×÷] ?")
_ARITHMETIC = re.compile(rf"{_SIGN.pattern}[^ <>=≦≧≤≥≠]+")
_UNDER = re.compile(r"(.*<=?)(.+?)([rhec]?)()", re.I)
_OVER = re.compile(r"()(.+?)((?:>=?|=).*|)((?: \[.*| adv| dis)*)")
_SEVENTH_EDITION = re.compile(r"s?cc<=", re.I)
_EXTRA_DICE = re.compile(
    r" (?:bonus|ボーナス|b(?=\d)|(?P<penalty>penalty|ペナルティー?|p(?=\d)))"
    r"(?:・?ダイス)? ?(?P<count>\d)?(?= |$)",
    re.I,
)
_ONE_TERM = re.compile(r"[^-+*/ ]+|\([^()]*\)")


class Expanded(NamedTuple):
    text: str
    name: str = ""  # of the roll that it began with
    substituted: tuple[tuple[str, str], ...] = ()


def expand(text: str, sheet: Sheet, *, whole_rolls: bool = True) -> list[Expanded]:
    """A piece for each roll of the line. Without `whole_rolls`, it must start as dice do."""
    text = folded(text)
    pieces = [_Expander(sheet).line(p.strip(), whole_rolls) for p in text.split(";", MAX_PARTS)]
    if any(piece.name for piece in pieces):
        return [piece for piece in pieces if piece.text]
    if not (substituted := tuple(pair for piece in pieces for pair in piece.substituted)):
        return [Expanded(text)]
    return [Expanded("; ".join(piece.text for piece in pieces), "", substituted)]


def _longest(text: str, find: Callable[[str], Entry | None]) -> tuple[Entry, str] | None:
    """The entry with the longest name that the text starts with, and the rest."""
    spots = islice(_NAME_ENDS.finditer(text, 0, MAX_NAME + 2), _MOST_WORDS)
    for end in [spot.start() for spot in spots if spot.start() <= MAX_NAME][::-1]:
        # A closing bracket belongs to the name only if it opened there.
        name = text[:end]
        is_whole = all(name.count(left) == name.count(right) for left, right in ("()", "<>"))
        if is_whole and (entry := find(entry_key(name))):
            return entry, text[end:]
    return None


def _modified(command: str, arithmetic: str) -> str:
    """A bonus goes on the target of a roll-under check, and on the total of any other."""
    match = _UNDER.fullmatch(command) or _OVER.fullmatch(command)
    assert match
    before, changed, *after = match.groups()
    if arithmetic[0] not in "+-" and not _ONE_TERM.fullmatch(changed):
        changed = f"({changed})"
    return "".join([before, changed, arithmetic, *after])


class _Expander:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._steps = 0
        self._substituted: dict[str, str] = {}

    def line(self, text: str, whole_rolls: bool) -> Expanded:
        prefix = _PREFIX.match(text)
        assert prefix
        start, text, name = prefix[0], text[prefix.end() :], ""
        found = None
        if whole_rolls and not _PLAIN_DICE.match(text):
            found = _longest(text, self._sheet.roll_named)
            if not found and text[:1] in ("s", "S") and not _longest(text, self._sheet.values.get):
                found = _longest(text[1:], self._sheet.roll_named)
                start += "S" * bool(found)
        if found:
            entry, rest = found
            name, text = entry.name, self._inside(entry, ())
            self._substituted = {name: text} | self._substituted
            sign = _SIGN.match(rest)
            if sign and (term := _longest(rest[sign.end() :], self._sheet.values.get)):
                rest = sign[0] + entry_key(term[0].name) + term[1]  # as one word
            if arithmetic := _ARITHMETIC.match(rest):
                extra = self._values_in(f"0{arithmetic[0].replace(' ', '')}", ())[1:]
                text, rest = _modified(text, extra), rest[arithmetic.end() :]
            if (extra_dice := _EXTRA_DICE.match(rest)) and _SEVENTH_EDITION.match(text):
                # Signed, since the 6th edition reads a bare number as a malfunction.
                count = f"{'-' if extra_dice['penalty'] else '+'}{extra_dice['count'] or 1}"
                text, rest = text.replace("<=", f"{count}<=", 1), rest[extra_dice.end() :]
            text += self._values_in(f"0{rest}", ())[1:]
        else:
            text = self._values_in(text, (), at_start=whole_rolls or bool(re.search(r"\d", text)))
        return Expanded(start + text, name, tuple(self._substituted.items()))

    def _inside(self, entry: Entry, within: tuple[Entry, ...]) -> str:
        if entry in within:
            names = [each.name for each in (*within[within.index(entry) :], entry)]
            raise Refusal("char-loop", names=" → ".join(names))
        self._steps += 1
        if self._steps > _MOST_STEPS or len(within) >= MAX_NESTING:
            raise Refusal("char-swells", name=(within or (entry,))[0].name, limit=MAX_LENGTH)
        return self._values_in(entry.text, (*within, entry), at_start=True)

    def _value(self, entry: Entry, within: tuple[Entry, ...], *, as_one: bool) -> str:
        text = self._substituted[entry.name] = self._inside(entry, within)
        return f"({text})" if as_one and not _ONE_TERM.fullmatch(text) else text

    def _values_in(self, text: str, within: tuple[Entry, ...], *, at_start: bool = False) -> str:
        """`{name}` is replaced as text, as in a palette. A bare name is one term of a sum."""
        values, done = self._sheet.values, ""
        if at_start and not _PLAIN_DICE.match(text) and (found := _longest(text, values.get)):
            done, text = self._value(found[0], within, as_one=bool(found[1])), found[1]
        while spot := _SPOT.search(text):
            before, text = done + text[: spot.start()], text[spot.end() :]
            done = before + spot[0]
            if spot["braced"]:
                done = before + self._braced(spot["braced"], before, within)
            elif spot["sign"] and _is_in_dice(before, spot["sign"]) and not _PLAIN_DICE.match(text):
                found = _longest(text, values.get)
                if found:
                    done, text = done + self._value(found[0], within, as_one=True), found[1]
            if len(done) > MAX_LENGTH:
                raise Refusal(
                    "char-swells", name=within[0].name if within else "…", limit=MAX_LENGTH
                )
        return done + text

    def _braced(self, name: str, before: str, within: tuple[Entry, ...]) -> str:
        if entry := self._sheet.values.get(entry_key(name)):
            return self._value(entry, within, as_one=False)
        if name == "name":
            return self._sheet.character.name
        is_in_label = " " in before and before.rstrip()[-1:] not in tuple("-+*/<>=(")
        if is_in_label or _PLAIN_DICE.match(name):
            return f"{{{name}}}"
        if check := self._sheet.roll_named(entry_key(name)):
            if not (under := _UNDER.fullmatch(check.text)):
                raise Refusal("char-not-an-amount", text=name)
            return self._value(check._replace(text=under[2]), within, as_one=True)
        raise Refusal("char-unknown", name=name)


def _is_in_dice(before: str, sign: str) -> bool:
    """And not in a label such as `re-roll`, or in a choice."""
    word = before.rstrip().rpartition(" ")[2]
    if "choice" in before.lower():
        return False
    return sign in "<>=≦≧≤≥" or bool(re.search(r"[\d%\])]|^\W*$|^(?i:s?(?:resb?|cbrb?|c))$", word))
