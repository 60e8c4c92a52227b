"""How comparisons are written."""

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
