"""What a dice form is, and what it answers with. Its words are keys in the catalogues."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import takewhile
from typing import ClassVar, NamedTuple

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.instructions import Instruction
from rules.notation.parser import Parser
from rules.notation.rolling import Rolled
from rules.notation.summary import Summary


class Grade(StrEnum):
    """How a check came out, from best to worst."""

    CRITICAL = "critical"
    CRITICAL_SUCCESS = "critical-success"
    MESSY = "messy"
    SPECIAL = "special"
    EXTREME = "extreme"
    HARD = "hard"
    REGULAR = "regular"
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    BESTIAL = "bestial"
    CRITICAL_FAILURE = "critical-failure"
    MALFUNCTION = "malfunction"
    FUMBLE = "fumble"
    FUMBLED_MALFUNCTION = "fumbled-malfunction"

    @property
    def succeeded(self) -> bool:
        return self in _SUCCEEDING

    @property
    def icon(self) -> str:
        return _ICONS.get(self, "✅" if self.succeeded else "❌")


_SUCCEEDING = frozenset(takewhile(Grade.FAILURE.__ne__, Grade))
_ICONS = {
    Grade.CRITICAL: "🌟",
    Grade.CRITICAL_SUCCESS: "🌟",
    Grade.MESSY: "🩸",
    Grade.BESTIAL: "💥",
    Grade.CRITICAL_FAILURE: "💥",
    Grade.SPECIAL: "✨",
    Grade.EXTREME: "✨",
    Grade.PARTIAL: "➗",
    Grade.MALFUNCTION: "🔧",
    Grade.FUMBLE: "💥",
    Grade.FUMBLED_MALFUNCTION: "💥",
}


class Slip(Refusal):
    """A mistyped command, which BCDice would read as some other."""


class Notation(str):
    """Text that is printed as code."""


class Phrase:
    """A message's key and its values. A float is a chance, and a list is printed with commas."""

    def __init__(self, code: str, /, **values: "Value") -> None:
        self.code, self.values = code, values


Value = str | int | float | Fraction | Phrase | list["Value"]


def verdict(grade: Grade) -> Phrase:
    return Phrase("dice-marked", icon=grade.icon, text=Phrase("dice-kept", figure=grade))


def faces(rolled: Sequence[int]) -> Notation:
    return Notation(list(rolled))


def grade_rows(chances: Mapping[Grade, float | Fraction]) -> list[Phrase]:
    """Lists the grades that can come, from the best."""
    return [
        Phrase("dice-odds-grade", icon=grade.icon, grade=grade, chance=chances[grade])
        for grade in Grade
        if chances.get(grade)
    ]


class Checked(NamedTuple):
    """How a d100 check came out."""

    roll: int
    grade: Grade


class Result(NamedTuple):
    rows: Sequence[Sequence[Phrase]]  # the headline, a line to a row
    brief: Value  # among other rolls' totals
    succeeded: bool | None = None
    lines: Sequence[Phrase] = ()
    checked: Checked | None = None
    changes: Sequence[tuple[str, int]] = ()  # to the roller's counters
    is_mad: bool = False  # and so there is a madness to roll


class Retried(NamedTuple):
    failed: "Outcome"
    second: "Outcome"

    @property
    def succeeded(self) -> bool | None:
        return self.second.succeeded


Outcome = Result | Rolled | Retried


class Chances(NamedTuple):
    success: float | Fraction | None = None
    totals: Summary | None = None
    rows: Sequence[Phrase] = ()


class Form:
    """One way to write a roll. A subclass reads it, rolls it and gives its odds."""

    opening: ClassVar[re.Pattern[str]]  # how one starts, where talk or a label never does
    misread: ClassVar[str] = "dice-unexpected"  # the refusal of a label with no space, if any
    has_quick_odds: ClassVar[bool] = True  # a few milliseconds at most
    doubted: ClassVar[str] = ""  # a pattern for words of its game that a label may hold
    game: ClassVar[str] = ""  # if it is all that a game needs; its words are then `game-<this>`
    text: str

    @classmethod
    def read(cls, parser: Parser, system: str) -> "Form | None":
        """Reads one at the parser's place. None, with the parser unmoved, if none starts there."""
        raise NotImplementedError

    def roll(self, dice: Dice) -> Outcome:
        raise NotImplementedError

    def odds(self) -> Chances:
        raise NotImplementedError

    def effort(self) -> float:
        """Estimates the work of one roll, roughly in dice."""
        return 20

    def footer(self) -> Phrase | None:
        return None

    def has_verdict(self) -> bool:
        return False

    def lacks_target(self) -> bool:
        """Says whether a number in its label may have been meant as its target."""
        return False

    def target(self) -> int | None:
        """Returns the number to roll under, if it is that kind of check."""
        return None

    def continued(self, parser: Parser) -> "Form":
        """Reads what follows its name, such as a bonus."""
        return self

    def obeying(self, instruction: Instruction) -> "Form | None":
        """Applies an instruction. None if that means nothing for this roll."""
        return None

    def overrules(self, system: str) -> bool:
        """Says whether it is rolled here, even where that system of BCDice's would read it."""
        return False
