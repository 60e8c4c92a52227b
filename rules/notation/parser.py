"""Recursive descent over dice notation.

Written by hand because the expression ends wherever its label begins, which a grammar's lexer
cannot tell: `2d6 damage` and `4d6 dl1` both go on with a d.
"""

import re
from collections.abc import Sequence

from rules.errors import Refusal
from rules.notation.tree import (
    D66,
    FUDGE,
    MAX_DEPTH,
    MAX_DICE,
    MAX_LENGTH,
    MAX_MAGNITUDE,
    MAX_SIDES,
    Brackets,
    Expression,
    Negative,
    Node,
    Operation,
    Pool,
    Test,
)
from rules.text import normalise_within

_SIGNS = {
    ">=": ">=",
    "=>": ">=",
    "≥": ">=",
    "≧": ">=",
    "<=": "<=",
    "=<": "<=",
    "≤": "<=",
    "≦": "<=",
}
_SIGNS |= {"==": "=", "!=": "!=", "<>": "!=", "≠": "!=", ">": ">", "<": "<", "=": "="}
_SIGN = "|".join(_SIGNS)
_SPELLINGS = {"ー": "-", "×": "*", "x": "*", "X": "*", "÷": "/"}
_FLAGS = re.I | re.A

_POOL = re.compile(r"(\d*)([db])(\d+|%|f|(?<=\dd)(?![a-z]))", _FLAGS)
_NUMBER = re.compile(r"\d+", _FLAGS)
_MODIFIER = re.compile(
    rf"(?P<explode>!(?!=))|(?P<keep>k[hl]?|d[hl])(?P<many>\d*)|ro(?P<sign>{_SIGN})?(?P<face>-?\d+)"
    rf"| (?P<apart>)(?=(?:[kd][hl]\d+|ro(?:{_SIGN})?\d+)(?![a-z\d]))",
    _FLAGS,
)
_SUCCESS = re.compile(rf" ?({_SIGN}) ?(-?\d+)", _FLAGS)
_COMPARISON = re.compile(rf" ?({_SIGN})(?![@#:]) ?")
_LEVELS = (re.compile(r" ?([-+]|ー(?= ?[\d(dD])) ?"), re.compile(r" ?([*/×÷]|[xX](?= ?[\d(])) ?"))
# What was surely meant as dice, and must not pass for a label.
_LOST_DICE = re.compile(r"(?:^|[-+] ?)\d*[db](?:\d+|%|f)(?![a-z])|^\d+$|^[kd][hl]?\d+$|^!$", _FLAGS)


def parse(text: str) -> Expression:
    if (folded := normalise_within(text, MAX_LENGTH)) is None:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    return _Parser(" ".join(folded.split())).expression()


class _Parser:
    """Each step returns a node, and a bound on the size of its value."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._pools: list[Pool] = []

    def expression(self) -> Expression:
        total, _ = self._operations(0, 0)
        comparison = against = None
        if match := self._take(_COMPARISON):
            comparison = _SIGNS[match[1]]
            against, _ = self._operations(0, 0)
        rest = self._text[self._at :]
        if rest and rest[0].isascii() and rest[0] not in " #":
            raise self._unexpected()
        label = rest.lstrip(" #")
        if "#" not in rest and (
            _LOST_DICE.search(label) or _COMPARISON.match(label) or label[:1] == ")"
        ):
            raise self._unexpected()
        if sum(pool.size for pool in self._pools) > MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        return Expression(
            self._text[: self._at], total, comparison, against, label, tuple(self._pools)
        )

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self._at):
            self._at = match.end()
        return match

    def _skip(self, *texts: str) -> str:
        for text in texts:
            if self._text.startswith(text, self._at):
                self._at += len(text)
                return text
        return ""

    def _unexpected(self) -> Refusal:
        rest = self._text[self._at :].strip()
        return Refusal("dice-unexpected", text=rest[:30]) if rest else Refusal("dice-unfinished")

    def _operations(self, level: int, depth: int) -> tuple[Node, int]:
        node, bound = self._atom(depth) if level else self._operations(1, depth)
        while match := self._take(_LEVELS[level]):
            right, other = self._atom(depth) if level else self._operations(1, depth)
            sign = _SPELLINGS.get(match[1], match[1])
            if sign == "/" and not other:
                raise Refusal("dice-division-by-zero")
            node = Operation(sign, node, right)
            bound = _bounded(
                bound * other if sign == "*" else bound if sign == "/" else bound + other
            )
        return node, bound

    def _atom(self, depth: int) -> tuple[Node, int]:
        if match := self._take(_POOL):
            pool = self._pool(match)
            self._pools.append(pool)
            return pool, pool.size * pool.faces[-1] * (1 + pool.explosions)
        if match := self._take(_NUMBER):
            return int(match[0]), _bounded(int(match[0]))
        if depth >= MAX_DEPTH:
            raise Refusal("dice-too-deep", limit=MAX_DEPTH)
        if sign := self._skip("-", "+"):
            inner, bound = self._atom(depth + 1)
            return Negative(inner) if sign == "-" else inner, bound
        if not self._skip("( ", "("):
            raise self._unexpected()
        inner, bound = self._operations(0, depth + 1)
        if not self._skip(")", " )"):
            raise self._unexpected()
        return Brackets(inner), bound

    def _pool(self, start: re.Match[str]) -> Pool:
        size, faces = int(start[1] or 1), _faces(start[3].lower() or "6")  # as in BCDice
        if not 1 <= size <= MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        reroll = success = keep = None
        explodes, highest = False, True
        while match := self._take(_MODIFIER):
            if match["explode"] and not explodes:
                explodes = True
            elif match["face"] and not reroll:
                reroll = Test(_SIGNS[match["sign"] or "="], _bounded(int(match["face"])))
            elif match["keep"] and keep is None:
                kind, many = match["keep"].lower(), int(match["many"] or 1)
                keep, highest = many if kind[0] == "k" else size - many, kind in ("k", "kh", "dl")
                if not 1 <= keep <= size:
                    raise Refusal("dice-bad-keep", text=match[0], dice=size)
            elif match["apart"] is None:
                raise Refusal("dice-repeated-modifier", text=match[0])
        if explodes and len(faces) == 1:
            raise Refusal("dice-endless")
        if start[2] in "bB":
            if keep is not None or not (match := self._take(_SUCCESS)):
                raise Refusal("dice-count-needs-test")
            success = Test(_SIGNS[match[1]], _bounded(int(match[2])))
        text = self._text[start.start() : self._at].replace(" ", "")
        return Pool(text, size, faces, reroll, explodes, keep, highest, success)


def _faces(sides: str) -> Sequence[int]:
    if sides in ("f", "66"):
        return FUDGE if sides == "f" else D66
    count = 100 if sides == "%" else int(sides)
    if not 1 <= count <= MAX_SIDES:
        raise Refusal("dice-bad-sides", limit=MAX_SIDES)
    return range(1, count + 1)


def _bounded(value: int) -> int:
    if abs(value) > MAX_MAGNITUDE:
        raise Refusal("dice-too-big", limit=MAX_MAGNITUDE)
    return value
