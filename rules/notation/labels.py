"""What follows a roll. It is a label, but one that looks like notation is owned up to."""

import re
from typing import NamedTuple

from rules.notation.signs import FLAGS, SIGN

DICE_START = r"(?<![a-z\d])"
DICE = DICE_START + r"(?:\d*d(?:\d+|%|f(?![a-z]))|\d+b\d+)"

_NOTATION = re.compile(
    rf"{DICE}"
    rf"|(?:^|[ \]】)])(?:[-+*/×÷%^@$]|x|{SIGN}) ?[\d(]"  # an operator and its number
    r"|^[^ ]*[-+*×] ?\d+$"
    r"|^, ?[a-z]*\d|^\.? ?\d+(?: |$)|^[)!]+$"
    r"|(?:^| )(?:[a-z]{1,3}|adv|dis)[<>=]{0,2}\d+(?: |$)|^(?:dc|ac|vs|tn)\.? \d"  # `cs20`, `DC 15`
    r"|(?<![a-z])(?:adv|dis|(?:dis)?advantage)(?![a-z])|^(?:k[hl]|d[hl]|ea|ie|[hs]|oh|gf|有利|不利)$"
    r"|^(?:max|min|d)(?: \d+)?$|^\([-+]?\d\)|^(?:hard|extreme|bonus|penalty)$"
    r"|^(?:ボーナス|ペナルティー?)(?:・?ダイス)? ?\d?$|^! ?[-+<>=]",
    FLAGS,
)
_MARKED = re.compile(r"^ ?(?://|! (?![-+<>=]))|#")


class Label(NamedTuple):
    text: str = ""
    is_doubtful: bool = False


NO_LABEL = Label()


def unmarked(rest: str) -> str:
    """The part before any `#`, after which the player has said that it is a label."""
    return _MARKED.split(rest, maxsplit=1)[0] if rest else ""


def read_label(rest: str, *, lacks_target: bool = False) -> Label:
    if not rest:
        return NO_LABEL
    text = re.sub(r"^ ?(?://|! (?![-+<>=]))|^[ #;,]+", "", rest).strip(" ;")
    plain = unmarked(rest).strip(" ;")
    return Label(text, bool(_NOTATION.search(plain) or (lacks_target and re.search(r"\d", plain))))
