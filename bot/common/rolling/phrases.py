"""Puts what the rules say of a roll into a player's language."""

from enum import Enum
from fractions import Fraction

from bot.presentation.i18n import Words
from bot.presentation.text import code, escape, percent
from rules.notation.form import Notation, Phrase, Value


def say(value: Value, t: Words) -> str:
    if isinstance(value, Phrase):
        values = {n: v if isinstance(v, int) else say(v, t) for n, v in value.values.items()}
        return t(value.code, **values)
    if isinstance(value, Enum):
        return t.name(value)
    if isinstance(value, str):
        return code(value, 100) if isinstance(value, Notation) else escape(value)
    if isinstance(value, list):
        return t.join([say(each, t) for each in value])
    return percent(value) if isinstance(value, float | Fraction) else str(value)
