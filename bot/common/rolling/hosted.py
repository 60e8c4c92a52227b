"""A line as BCDice is to be asked it, and BCDice's answer as we show it."""

import re
from typing import NamedTuple

from bot.bcdice.host import Result
from bot.common.rolling.built_in import grade_name
from bot.common.rolling.shown import Shown
from bot.presentation.i18n import Words
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.notation.cthulhu import Grade
from rules.notation.labels import Label, read_label
from rules.notation.line import split_prefix, without_private

# BCDice stops reading at a space, and players put them round operators.
_SPACED = re.compile(
    r"\S+(?:(?: ?[-+*/<>=@$]+ ?| #(?=[-+]?\d+(?: |$))|(?<=[-+*/<>=@,]) )[\d(][!-~]*)*"
)
_TOTAL = re.compile(r"-?\d+")
_ASCII = re.compile(r"[!-~]+")
_BY_ZERO = re.compile(r"/\(?0+\)?(?![\d.(+*/-])")
_OPERATORS = str.maketrans({"×": "*", "÷": "/", "≧": ">=", "≥": ">=", "≦": "<=", "≤": "<="})
_LONGEST_LINE = 4000
_VERDICTS = {
    "fumble": Grade.FUMBLE,
    "critical": Grade.CRITICAL,
    "success": Grade.SUCCESS,
    "failure": Grade.FAILURE,
}


class Question(NamedTuple):
    commands: list[str]  # each way to tell the command from its label, the longest first
    labels: list[Label]
    times: int
    is_secret: bool


def question(text: str) -> Question:
    """From folded text."""
    is_secret, times, text = split_prefix(text)
    private, text = without_private(text)
    text = re.sub(r"(?<=[\dDd)])ー(?=\d)", "-", text.translate(_OPERATORS))
    spaced, plain = _SPACED.match(text), _ASCII.match(text)
    if not spaced:
        raise Refusal("dice-unfinished")
    ends = [spaced.end(), len(text.partition(" ")[0]), plain.end() if plain else 0]
    readings = {text[:end].replace(" ", ""): read_label(text[end:]) for end in ends if end}
    if _BY_ZERO.search(spaced[0].replace(" ", "")) and re.match(r"s?[\d(]*d", text, re.I):
        raise Refusal("dice-division-by-zero")  # BCDice would call the quotient 1
    return Question(list(readings), list(readings.values()), times, is_secret or private)


def verdicts(flags: list[str]) -> list[Grade]:
    """A critical can still fail, and then both are said."""
    grades = [grade for flag, grade in _VERDICTS.items() if flag in flags]
    implied = {Grade.CRITICAL: Grade.SUCCESS, Grade.FUMBLE: Grade.FAILURE}
    return [grade for grade in grades if grade is not implied.get(grades[0])]


def shown(result: Result, t: Words) -> Shown:
    lines = [escape(line, _LONGEST_LINE) for line in result.text.splitlines() if line.strip()]
    last, grades = result.steps[-1].partition("\n")[0], verdicts(result.flags)
    total = next((step for step in result.steps[:0:-1] if _TOTAL.fullmatch(step)), "")
    brief = total if grades and total else escape(last, 60) or "…"
    headline = [grade_name(grade, t, bold=True) for grade in grades] or [f"🎲 **{brief}**"]
    headline += [f"**{total}**"] * bool(grades and total)
    if grades and last not in (total, "成功", "失敗", *(t.name(grade) for grade in grades)):
        headline.append(escape(last, 60))
    won = True if "success" in result.flags else False if "failure" in result.flags else None
    return Shown(" · ".join(headline), brief, lines, won)
