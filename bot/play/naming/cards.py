"""Zones, counts and modifiers, as Magic players say them."""

import re

from bot.play.scanning import Word, joined, scan
from bot.play.sense import Judge
from rules.text import Rewrite, normalise, rewritten

_ZONE = "hand|battlefield|graveyard|exile|top|bottom|library|command|sideboard|shuffle"
_MODIFIER = Rewrite(
    "a modifier in words",
    re.compile(r"(?<=\d) (?:(?:修正|bonus|mod) ?(?:([-+]) ?)?|([-+]) )(\d\d?)(?= |$)", re.I),
    r" modifier:\1\2\3",
    "red 3 修正+2",
    "red 3 modifier:+2",
)
_DIFFICULTY = Rewrite("難易度", re.compile(r" ?難易度 ?(?=-?\d)"), " ", "赤難易度3", "赤 3")
_MODIFIER_FIRST = Rewrite(
    "a modifier before the difficulty",
    re.compile(r"^(\S+) (\+\d\d?) (\d\d?)(?= |$)"),
    r"\1 \3 modifier:\2",
    "red +2 3",
    "red 3 modifier:+2",
)
_CARDS = Rewrite("a count of cards", re.compile(r"(?<=\d) cards?$"), "", "2 cards", "2")
REWRITES = {
    "mtg check": [_DIFFICULTY, _MODIFIER_FIRST, _MODIFIER],
    "mtg odds": [_DIFFICULTY, _MODIFIER_FIRST, _MODIFIER],
    "mtg call": [_DIFFICULTY],
    "mtg draw": [_CARDS],
    "mtg mill": [_CARDS],
    "mtg move": [
        Rewrite(
            "where from, and then where to",
            re.compile(rf" from (?:my |the )?({_ZONE}) (?:in|on)?to (?:my |the )?({_ZONE})$", re.I),
            r" zone:\2 source:\1",
            "Opt from hand to exile",
            "Opt zone:exile source:hand",
        ),
        Rewrite(
            "where to, and then where from",
            re.compile(rf" (?:(?:in|on)?to )?({_ZONE}) from (?:my |the )?({_ZONE})$", re.I),
            r" zone:\1 source:\2",
            "Opt to exile from hand",
            "Opt zone:exile source:hand",
        ),
    ],
    "mtg chance": [
        Rewrite("private, as it always is", re.compile(" private$"), "", "Opt private", "Opt"),
        Rewrite(
            "a scene in words",
            re.compile(r" (?:by |in )?(?:turn|scene|シーン) ?(\d\d?)(?:までに?)?$", re.I),
            r" scene:\1",
            "Opt by turn 3",
            "Opt scene:3",
        ),
        Rewrite("so many lands", re.compile(r"^土地 (?=\d)"), "lands:", "土地 3", "lands:3"),
        Rewrite("so many cards", re.compile(r" (?=\d\d?枚)"), " count:", "沼 2枚", "沼 count:2枚"),
    ],
}


def _as_named(judge: Judge, words: list[Word]) -> list[Word]:
    is_plain = words and not any(word.name or word.is_quoted for word in words)
    if not (is_plain and judge.command in REWRITES):
        return words
    typed = normalise(joined(words))
    text = rewritten(typed, REWRITES[judge.command])
    return words if text == typed else scan(text, judge.options)


RULES = (_as_named,)
