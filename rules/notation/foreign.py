"""A command that only a game system can read, and the text that BCDice is asked."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rules.errors import Refusal
from rules.notation.form import Form
from rules.notation.names import bracketed
from rules.notation.parser import Operand

# BCDice stops reading at a space, and players put them round operators.
_OPERATOR = re.compile(r"( ?)([-+*/×÷<>=≦≧≤≥@$]+|(?<=[\dDd)])ー(?=\d))( ?)")
_GAP = re.compile(r" (?=#[-+]?\d+(?: |$))|(?<=,) (?=[\d(])")
_SPELLINGS = str.maketrans(
    {"×": "*", "÷": "/", "≧": ">=", "≥": ">=", "≦": "<=", "≤": "<=", " ": ""}
)
_UNDER = re.compile(r"(.*<=?)(.+?)([rhec]?)", re.I)
_OVER = re.compile(r"()(.+?)((?:>=?|=).*|)")
# What must stay last, such as the `@9` and `$+1` of Sword World, where a bonus would join the 1.
_OPTIONS = re.compile(r"[@#$].*|(?<=[\d\])])(?:r\d|gf|[st]f\d).*", re.I)
# BCDice works brackets out as text, and so would read `60(+20)` as 6020.
_RUNS_ON = re.compile(r"\d\([-+*/\d]+\)|\([-+*/\d]+\)\d")
_RATING = re.compile(r"k\d", re.I)  # of Sword World, which has its own way to halve it
_HALVED = re.compile(r"h(?:[-+]\d+)*$", re.I)  # a bonus then goes on the half
_ARITHMETIC = re.compile(r"(?:[-+*/][^<>=@#$]*)?")
_CONSTANTS = re.compile(r"(?:(?:[-+]|(?<=[<>=]))(?:[-+]?\d+|\([-+]?\d+\))(?![*/\dDd(.]))+")


class Cut(NamedTuple):
    """One way to tell a command from its label."""

    command: str
    rest: str = ""  # what it leaves to the label


class Foreign(NamedTuple):
    cuts: tuple[Cut, ...]  # the longest first
    own: Form | Refusal  # our reading of the last cut, for when BCDice reads none

    @property
    def text(self) -> str:
        return self.cuts[0].command if self.cuts else ""


def for_bcdice(text: str) -> str:
    return re.sub(r"(?<=[\dDd)])ー(?=\d)", "-", text).translate(_SPELLINGS)


def read_cuts(
    text: str, at: int, operand: Operand, ends_here: Callable[[int], bool]
) -> tuple[list[Cut], int]:
    """Takes a command as BCDice would see it, with names filled in, and returns where it ends."""
    command, shorter, depth = "", dict[str, tuple[str, int]](), 0
    while at < len(text) and text[at] != ";" and not (depth <= 0 and ends_here(at)):
        before = command, at
        if sign := _OPERATOR.match(text, at):
            named = operand(sign.end(), "<" in sign[2]) if sign[2][-1] not in "@$" else None
            goes_on = named or re.match(r"[\d(]", text[sign.end() : sign.end() + 1])
            if sign[1] and not goes_on:
                break
            command += for_bcdice(sign[2].replace("ー", "-"))
            command += bracketed(named[0].text) if named else ""
            at = named[1] if named else sign.end() if goes_on else sign.end(2)
            if " " in sign[0]:
                shorter.setdefault("space", before)
        elif _GAP.match(text, at):
            shorter.setdefault("space", before)
            at += 1
        elif text[at] == " ":
            break
        else:
            if not text[at].isascii():
                shorter.setdefault("script", before)
            depth += {"(": 1, "[": 1, ")": -1, "]": -1}.get(text[at], 0)
            named = operand(at + 1, False) if text[at] == "(" else None
            command += text[at] + (bracketed(named[0].text) if named else "")
            at = named[1] if named else at + 1
    ends = sorted({(command, at), *shorter.values()}, key=lambda each: -each[1])
    cuts = [Cut(each, text[end:at]) for each, end in ends if each and not _RUNS_ON.search(each)]
    return cuts, at


def with_bonus(command: str, more: str) -> str:
    """Puts arithmetic on the target of a roll-under check, and on the total of any other."""
    if _RATING.match(command) and (_HALVED.search(command) or re.match(r"/2(?!\d)", more)):
        return command + more if _HALVED.search(command) else f"{command}h{more[2:]}"
    if _RATING.match(command) and re.fullmatch(r"@\d+", more):  # in place of its own
        return re.sub(r"@\d+|\[\d+\]", "", command) + more
    arithmetic = _ARITHMETIC.match(more)
    match = _UNDER.fullmatch(command) or _OVER.fullmatch(command)
    if not (arithmetic and arithmetic[0] and match):
        return command + more
    before, changed, after = match.groups()
    options = _OPTIONS.search(changed)
    has_bonus_last = re.search(r"[@#]\d+(?:[-+]\d+)+$", changed)  # as `k20@10+5`
    if options and not has_bonus_last and (options[0][0] in "@#$" or changed[0] in "kK"):
        changed, after = changed[: options.start()], options[0] + after
    if more[0] in "*/":
        changed = bracketed(changed)
    return before + changed + arithmetic[0] + after + more[arithmetic.end() :]


def with_constants_folded(command: str) -> str:
    """Writes `AT+4+2` as `AT+6`, for a system that takes one modifier."""

    def total(run: re.Match[str]) -> str:
        terms = re.findall(r"(\D*)(\d+)", run[0])
        value = sum(-int(n) if signs.count("-") % 2 else int(n) for signs, n in terms)
        return f"{value:+}" if run[0][0] in "+-" else str(value)

    return _CONSTANTS.sub(total, command)
