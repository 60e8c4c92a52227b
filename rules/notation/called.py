"""What a GM calls for, as lines that a sheet of any game can roll."""

import re

from rules.errors import Refusal
from rules.notation.instructions import ADVANTAGE, instructions_in

_DC_FIRST = re.compile(r"(?:dc|難易度|目標値) ?(\d+) ?の?([^\d<>=]+)", re.I)
_DC_AFTER = re.compile(
    r"([^<>=]+?)(?: ?\(?(?:dc|難易度|目標値) ?|(?<=save) |(?<=throw) |(?<=セー[ヴブ]) ?)"
    r"(\d+)\)?( \D+)?",
    re.I,
)
_OR = re.compile(
    r",? or |, | ?(?:または|もしくは|、|/(?!\d)) ?"
    r"| ?か、? ?(?=[^ぁ-ん])|(?<=[^ -~]) ?or ?|(?<![ァ-ー])・",
    re.I,
)
_HAS_OR = re.compile(r"\bor\b|[^ -~]or|または|もしくは|[か/・]", re.I)
_A_NAME = re.compile(
    r"(?:(?!choice)[a-z]+(?: [a-z]+){0,2}(?: \([a-z ]+\))?|[^ -~]{2,}(?:\([^ -~]+\))?"
    r"|[a-z]{3}[*×x]\d)",
    re.I,
)
_ARITHMETIC = re.compile(r" ?(?:>=|[-+/] ?\d)")
_DAMAGE_AND_SAVE = re.compile(r"\d*d(?:[468]|1[02])\b.*(?:\bsav|セー[ヴブビ])", re.I)
_CHECK = re.compile(r" (?:checks?|rolls?|please)\b", re.I)
_EITHER = re.compile(r"^either | ?の?(?:どちらか|どっちか|いずれか)で?|,? \(?either\)?$", re.I)
_LEVEL_FIRST = re.compile(r"^(hard|extreme|ハード|[イエ]クストリーム)[ ので](.+)", re.I)
_ATTACHED = re.compile(
    r"(?<=[^ -~の])の?(?=半分|ハード|[イエ]クストリーム|ボーナス|ペナルティ|[有不]利)"
)
_BOTH = re.compile(r"([^ -~と]{2,})と([^ -~と]{2,})")
_MOST_CHOICES = 4


def with_its_target(text: str) -> str:
    """Writes the DC of `DC 14 dex save` or `con save 15` as a target."""
    if _DAMAGE_AND_SAVE.match(text):
        raise Refusal("call-is-damage")
    if (both := _BOTH.fullmatch(text)) and not _EITHER.search(text):
        return both.expand(r"\1、\2")
    if aimed := _DC_FIRST.fullmatch(text):
        text = aimed.expand(r"\2>=\1")
    elif aimed := _DC_AFTER.fullmatch(text):
        text = aimed.expand(r"\1>=\2\3")
    return _CHECK.sub("", text) if aimed or " or " in text else text


def choices_in(text: str) -> list[str]:
    """Makes a line of each skill in `Athletics or Acrobatics>=12`, if it is such a choice."""
    if _EITHER.search(text):
        text = re.sub(" ?(?:[、,と]| and ) ?", " or ", _EITHER.sub("", text))
    text = _LEVEL_FIRST.sub(r"\2 \1", _ATTACHED.sub(" ", text))
    if not _HAS_OR.search(text):
        return []
    pieces = [_name_and_rest(each.strip()) for each in _OR.split(text)]
    names, rests = zip(*pieces, strict=True)
    if not (1 < len(names) <= _MOST_CHOICES and all(map(_A_NAME.fullmatch, names))):
        return []
    if names[-1].lower().endswith(" save"):  # as in `str or dex save`
        names = tuple(n if n.lower().endswith(" save") else f"{n} save" for n in names)
    # What follows the last is for all, unless another has its own. A target always is.
    _, sign, target = rests[-1].partition(">=")
    shared = sign + target if any(rests[:-1]) else rests[-1]
    lines = [name + rest + shared for name, rest in zip(names[:-1], rests, strict=False)]
    return [*lines, names[-1] + rests[-1]]


def _name_and_rest(text: str) -> tuple[str, str]:
    words = [_ARITHMETIC.search(text), ADVANTAGE.search(text, 1)]
    words += [word for _, word in instructions_in(text)]
    end = min((word.start() for word in words if word), default=len(text))
    return text[:end], text[end:]
