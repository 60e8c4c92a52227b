"""What the scanner asks of a character's sheet, and a palette's `{name}`, which is only text."""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from itertools import islice
from typing import NamedTuple, Protocol, TypeVar

from rules.errors import Refusal
from rules.notation.instructions import ATTACHED
from rules.notation.tree import MAX_LENGTH

MAX_NAME = 80
MAX_NESTING = 10

PLAIN_DICE = re.compile(r"s?\(*\d*d\d|s?ccb?[-+\d(]*<=", re.I)  # which no name can hide

_MOST_WORDS = 12  # of a name
_MOST_STEPS = 400
_NAME_ENDS = re.compile(
    rf"(?<=[^-+*/×÷<=,、; ])(?=$|[-+*/×÷<>=≦≧≤≥≠,、; )}}#@$]|ー[\d(dD]|[xX]\d"
    rf"|対抗|(?i:vs) ?\d|[有不]利|:[^-+=]+[-+=]|{ATTACHED})"
)
_BRACED = re.compile(r"\{(?!-?\d+(?:[-、 .~]+\d+)+\})([^{},]+)\}|(?<= )#.*")
_ENDS_WITH_DICE = re.compile(r"\dd\d+$", re.I)
_UNDER = re.compile(r"[^; ]*<=?([^; ]+?)[rhec]?", re.I)
_ONE_TERM = re.compile(r"[^-+*/ ]+|\([^()]*\)")

_Found = TypeVar("_Found")


class Game(StrEnum):
    """A game whose sheets know what their numbers are."""

    SIXTH = "coc6"
    SEVENTH = "coc7"
    D20 = "d20"


class Entry(NamedTuple):
    """A value, a counter or a roll on a sheet."""

    name: str
    text: str
    line: int | None = None  # its place in the palette, if it is from there
    is_roll: bool = False
    is_counter: bool = False
    has_effect: bool = False  # it is an action's check, which damage or healing follows


class Names(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def game(self) -> Game | None: ...

    def value_named(self, name: str) -> Entry | None: ...

    def specialities_of(self, entry: Entry) -> list[Entry]: ...

    def is_never_an_amount(self, entry: Entry) -> bool:
        """Says whether it is a check whatever dice are added to it, as a d20 skill is."""

    def check_for(self, entry: Entry, number: int) -> str:
        """Writes the check that a bare number stands for in the sheet's game, if any."""

    def roll_named(self, name: str) -> Entry | None:
        """Takes a short form of a label too, and refuses one that fits several."""

    def fitting(self, name: str) -> list[Entry]:
        """Lists every roll that the name could mean, the likeliest first."""

    def matching(self, typed: str, *, rolls_only: bool = True) -> Iterator[Entry]:
        """Yields the entries whose names hold the text."""


def longest(text: str, at: int, find: Callable[[str], _Found | None]) -> tuple[_Found, int] | None:
    """Finds the longest name at that place, and where it ends."""
    spots = islice(_NAME_ENDS.finditer(text, at + 1, at + MAX_NAME + 12), _MOST_WORDS)
    for end in [spot.start() for spot in spots if spot.start() <= at + MAX_NAME][::-1]:
        name = text[at:end]
        # A closing bracket belongs to the name only if it opened there.
        is_whole = name.count("(") == name.count(")") and name.count("<") == name.count(">")
        if is_whole and (found := find(name)):
            return found, end
    return None


def bracketed(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


class Substitutions:
    """The entries that one line has drawn on, under one budget."""

    def __init__(self, sheet: Names | None) -> None:
        self.sheet = sheet
        self.texts: dict[str, str] = {}  # what each name stood for
        self.changed: set[str] = set()  # the counters that the line has changed so far
        self.is_secret = False
        self._steps = 0

    def use(self, name: str) -> None:
        """Refuses a value that is out of date, since a line is read before any of it is rolled."""
        if name in self.changed:
            raise Refusal("char-used-after-change", name=name)

    def enter(self, entry: Entry, within: tuple[Entry, ...]) -> tuple[Entry, ...]:
        """Goes one name deeper, and refuses a loop."""
        if entry in within:
            names = [each.name for each in (*within[within.index(entry) :], entry)]
            raise Refusal("char-loop", names=" → ".join(names))
        self._steps += 1 + len(entry.text) // 25
        if self._steps > _MOST_STEPS or len(within) >= MAX_NESTING:
            raise Refusal("char-swells", name=(within or (entry,))[0].name, limit=MAX_LENGTH)
        return (*within, entry)

    def filled(self, text: str, within: tuple[Entry, ...]) -> tuple[str, list[tuple[int, str]]]:
        """Replaces each `{name}`, and lists the names with their places in the new text."""
        done, at, used = "", 0, list[tuple[int, str]]()
        for spot in _BRACED.finditer(text):
            done, at = done + text[at : spot.start()], spot.end()
            value, names = self._braced(spot[1], done, within) if spot[1] else (spot[0], [])
            if spot[1] and value[:1].isdecimal() and _ENDS_WITH_DICE.search(done):
                value = f"+{value}"  # `1d6{DB}` with a bonus of 0 is no d60
            used += [(len(done), name) for name in names]
            done += value
            if len(done) > MAX_LENGTH:
                raise Refusal(
                    "char-swells", name=(within or [Entry(spot[0], "")])[0].name, limit=MAX_LENGTH
                )
        return done + text[at:], used

    def _braced(self, name: str, before: str, within: tuple[Entry, ...]) -> tuple[str, list[str]]:
        sheet = self.sheet
        entry = sheet.value_named(name) if sheet else None
        if entry and not (
            before.endswith("=") and _UNDER.fullmatch(entry.text.partition(" ")[0])
        ):  # not a target
            return self._value(entry, within)
        if sheet and name == "name":
            return sheet.name, []
        is_in_label = " " in before and before.rstrip()[-1:] not in tuple("-+*/<>=([;,")
        if is_in_label or PLAIN_DICE.match(name):
            return f"{{{name}}}", []
        if not (check := sheet.roll_named(name) if sheet else None):
            raise Refusal("char-unknown", name=name)
        if not (under := _UNDER.fullmatch(check.text.partition(" 【")[0])):
            raise Refusal("char-not-an-amount", text=name)
        self.is_secret |= check.text[0] in "sS"  # its target is as secret as its roll
        target, names = self._value(check._replace(text=under[1]), within)
        return bracketed(target), names

    def _value(self, entry: Entry, within: tuple[Entry, ...]) -> tuple[str, list[str]]:
        assert self.sheet
        is_alias = not entry.text.isdecimal() and self.sheet.value_named(entry.text)
        text, used = self.filled(
            f"{{{entry.text}}}" if is_alias else entry.text, self.enter(entry, within)
        )
        self.texts[entry.name] = text
        return text, [entry.name, *(name for _, name in used)]
