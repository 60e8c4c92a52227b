"""How comparisons and dice are written."""

import re

FLAGS = re.I | re.A
SIGNS = {
    **dict.fromkeys((">=", "=>", "≥", "≧"), ">="),
    **dict.fromkeys(("<=", "=<", "≤", "≦"), "<="),
    **dict.fromkeys(("!=", "<>", "≠"), "!="),
    "==": "=",
    ">": ">",
    "<": "<",
    "=": "=",
}
SIGN = "|".join(SIGNS)
DICE = r"(?<![a-z\d])(?:\d*d(?:\d+|%|f(?![a-z])|\{(?=-?\d+ ?,))|\d+b\d+)"
