"""Recursive descent over one dice expression.

Written by hand because the expression ends wherever its label begins, which a grammar's lexer
cannot tell: `2d6 damage` and `4d6 dl1` both go on with a d.
"""

import re
from collections.abc import Sequence

from rules.errors import Refusal
from rules.notation.modifiers import KEEPING, bounded, narrowed, read_modifiers
from rules.notation.rolling import value_of
from rules.notation.signs import FLAGS, SIGN, SIGNS
from rules.notation.tree import (
    D66,
    D66_HIGH_FIRST,
    D66_LOW_FIRST,
    DIVISIONS,
    FUDGE,
    MAX_DEPTH,
    MAX_DICE,
    MAX_SIDES,
    MAX_THROWS,
    Brackets,
    Expression,
    Group,
    Negative,
    Node,
    Operation,
    Pool,
    Tagged,
    Test,
)

_SPELLINGS = {"ー": "-", "×": "*", "x": "*", "X": "*", "÷": "/", "//": "/"}
_ROUNDINGS = {"u": "/U", "c": "/U", "r": "/R", "f": "/"}
_NAMED_FACES: dict[str, Sequence[int]] = {
    "f": FUDGE,
    "%": range(1, 101),
    "": range(1, 7),  # `2D` is six-sided, as in BCDice
    "66": D66,
    "66n": D66,
    "66a": D66_LOW_FIRST,
    "66s": D66_LOW_FIRST,
    "66d": D66_HIGH_FIRST,
}

_SIDES = (
    r"66[asdn](?=[kd][hl]|[^a-z\d]|$)|"
    r"\d+|%|f|(?=\()|(?<=[\d)]d)(?![a-z])|(?<=[\d)]d)(?=[kd][hl]|max|min)"
)
_ATOM = re.compile(rf"(\d*)([db])({_SIDES})|\d+", FLAGS)
_OPENING = re.compile(r"([({]) ?")
_COMMA = re.compile(" ?, ?")
_ROUNDING = re.compile(r"[ucrf](?![a-z\d])", FLAGS)
_SUCCESS = re.compile(rf" ?({SIGN}) ?(?:(-?\d+)|(?=\())", FLAGS)
_COMPARISON = re.compile(rf" ?({SIGN})(?![@#:]) ?")
_SUM = re.compile(r" ?([-+]|ー(?= ?[\d(dD])) ?")
_PRODUCT = re.compile(r" ?((?://|[xX%])(?= ?(?:[\d(]|[dD]\d))|/(?!/)|[*×÷]) ?")
_TAG = re.compile(r" ?\[(?![\d<>=\s]*\])([^\[\]]{1,40})\]")
# `1d8 fire + 2d6 cold`: a word is a tag if more dice follow it, and then so is the last one.
_WORD_TAG = re.compile(r" ([^\W\d]{1,40})(?= ?[-+] ?\d*[dD]\d)")
_LAST_WORD_TAG = re.compile(r" ([^\W\d]{1,40})(?=$| ?[-+;#])")
# Alone, or before arithmetic. Only the short words, in lower case, may have a label after them.
ADVANTAGE = re.compile(
    r" ?(?:with )?(?:(adv)(?:antage)?|dis(?:adv(?:antage)?)?)([1-9])?"
    r"(?=$| ?(?:[-+*/] ?[\d(dD]|[<>=;,#\[)])|(?-i:(?<=adv)|(?<=dis)|(?<=\d)) )",
    re.I,
)


def parse(text: str, advantage: re.Match[str] | None = None) -> Expression:
    """The expression that folded text starts with. `advantage` is for its first lone d20."""
    parser = _Parser(text, advantage)
    expression = parser.expression()
    if parser.last_test and parser.untested:
        # `2B6+2B10>=4`: one comparison counts over all the pools.
        expression = _Parser(text, advantage, parser.last_test).expression()
    return expression


def constant(text: str) -> tuple[int, str]:
    """The value of the arithmetic that folded text starts with, and what follows it."""
    parser = _Parser(text)
    return parser.constant_sum(), parser.rest


def is_lone_d20(pool: Pool) -> bool:
    return pool.faces == range(1, 21) and len(pool.kept or range(pool.size)) == 1


class _Parser:
    """Each step returns a node, and a bound on the size of its value."""

    def __init__(
        self, text: str, advantage: re.Match[str] | None = None, shared_test: Test | None = None
    ) -> None:
        self._text = text
        self._at, self._end = 0, len(text)
        self._dice, self._throws = 0, 0.0
        self._pools: list[Pool] = []
        self._advantage, self._shared_test = advantage, shared_test
        self._takes_tags, self._has_tags, self._word_tag = (
            " " in text or "[" in text,
            False,
            _WORD_TAG,
        )
        self.last_test: Test | None = None
        self.untested = 0  # B pools with no comparison

    @property
    def rest(self) -> str:
        return self._text[self._at :]

    def expression(self) -> Expression:
        total, _ = self._sum(0)
        comparison = against = None
        if self._at < self._end and (match := self._take(_COMPARISON)):
            self._takes_tags = False
            if not self._skip("?"):
                comparison, (against, _) = SIGNS[match[1]], self._sum(0)
                self._skip("%")
        rest, pools = self.rest, self._pools
        if rest and rest[0].isascii() and rest[0] not in " #;,":
            raise self._unexpected()
        if self._dice > MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        if self._throws > MAX_THROWS:
            raise Refusal("dice-too-many-throws", limit=MAX_THROWS)
        only_lists = bool(self.untested) and not self.last_test
        if only_lists and (comparison or _added_pools(total) != self.untested):
            raise Refusal("dice-count-needs-test")
        text = self._text[: self._at]
        return Expression(
            text, total, comparison, against, rest, tuple(pools), self._has_tags, only_lists
        )

    def constant_sum(self) -> int:
        self._takes_tags = False
        return self._constant(self._sum(0)[0], 0)

    def _constant(self, node: Node, pools_before: int) -> int:
        if len(self._pools) > pools_before:
            raise Refusal("dice-not-constant", text=self._pools[-1].text)
        return value_of(node, [])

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
        rest = self.rest.strip()
        return Refusal("dice-unexpected", text=rest[:30]) if rest else Refusal("dice-unfinished")

    def _sum(self, depth: int) -> tuple[Node, int]:
        node, bound = self._product(depth)
        while self._at < self._end and (match := self._take(_SUM)):
            right, other = self._product(depth)
            node = Operation(_SPELLINGS.get(match[1], match[1]), node, right)
            bound = bounded(bound + other)
        return node, bound

    def _product(self, depth: int) -> tuple[Node, int]:
        node, bound = self._atom(depth)
        while self._at < self._end and self._text[self._at] not in "+-),":
            if self._takes_tags and (tag := self._tag()):
                node = Tagged(node, tag)
            if not (match := self._take(_PRODUCT)):
                break
            right, other = self._atom(depth)
            sign = _SPELLINGS.get(match[1], match[1])
            if sign in DIVISIONS and not other:
                raise Refusal("dice-division-by-zero")
            if sign == "/" and (rounding := self._take(_ROUNDING)):
                sign = _ROUNDINGS[rounding[0].lower()]
            node = Operation(sign, node, right)
            bound = bounded(bound * other) if sign == "*" else other if sign == "%" else bound
        return node, bound

    def _tag(self) -> str:
        match = self._take(_TAG)
        if not match and self._pools and self._word_tag.match(self._text, self._at):
            match = None if ADVANTAGE.match(self._text, self._at) else self._take(self._word_tag)
            self._word_tag = _LAST_WORD_TAG if match else self._word_tag
        self._has_tags |= bool(match)
        return match[1].strip() if match else ""

    def _atom(self, depth: int) -> tuple[Node, int]:
        if match := _ATOM.match(self._text, self._at):
            self._at = match.end()
            if match[2]:
                return self._pool(match, int(match[1] or 1), match[1], depth)
            return int(match[0]), bounded(int(match[0]))
        if depth >= MAX_DEPTH:
            raise Refusal("dice-too-deep", limit=MAX_DEPTH)
        if (sign := self._text[self._at : self._at + 1]) in ("-", "+"):
            self._at += 1
            inner, bound = self._atom(depth + 1)
            return Negative(inner) if sign == "-" else inner, bound
        pools_before = len(self._pools)
        node, bound = self._brackets(depth)
        if (match := _ATOM.match(self._text, self._at)) and match[2] and not match[1]:
            self._at, size = match.end(), self._constant(node, pools_before)
            return self._pool(match, size, str(size), depth)
        return node, bound

    def _brackets(self, depth: int) -> tuple[Node, int]:
        if not (opening := self._take(_OPENING)):
            raise self._unexpected()
        items = [self._sum(depth + 1)]
        while self._take(_COMMA):
            items.append(self._sum(depth + 1))
        closing = ")" if opening[1] == "(" else "}"
        if not self._skip(closing, f" {closing}"):
            raise self._unexpected()
        if len(items) == 1:
            return Brackets(items[0][0]), items[0][1]
        kept, start = range(len(items)), self._at
        while match := self._take(KEEPING):
            kept = narrowed(kept, len(items), match["word"].lower(), int(match["number"] or 1))
        nodes, bounds = zip(*items, strict=True)
        return Group(nodes, kept, self._text[start : self._at]), bounded(sum(bounds))

    def _bracketed_number(self, depth: int) -> int:
        if depth >= MAX_DEPTH:
            raise Refusal("dice-too-deep", limit=MAX_DEPTH)
        pools_before = len(self._pools)
        return self._constant(self._brackets(depth)[0], pools_before)

    def _pool(self, start: re.Match[str], size: int, count: str, depth: int) -> tuple[Pool, int]:
        kind, sides = start[2], start[3]
        if not sides and self._text.startswith("(", self._at):
            faces = _numbered_faces(self._bracketed_number(depth))
            sides = f"({len(faces)})" if len(faces) == 66 else str(len(faces))
        else:
            faces = _NAMED_FACES.get(sides.lower()) or _numbered_faces(int(sides))
        if not 1 <= size <= MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        pool = Pool(count + kind + sides, len(self._pools), size, faces)
        if self._at < self._end and self._text[self._at] not in "+-*/),":
            pool, self._at = read_modifiers(pool, self._text, self._at)
        if pool.kept and self._text.startswith("(", self._at) and pool.text[-2:].isalpha():
            word, many = pool.text[-2:], self._bracketed_number(depth)
            kept = narrowed(None, size, word.lower(), many)
            pool = pool._replace(text=f"{pool.text}{many}", kept=kept)
        if kind in "bB":
            pool = self._counted(pool, depth)
        elif size == 1 and (self._advantage or " " in self._text) and is_lone_d20(pool):
            pool = self._with_advantage(pool, count)
        self._pools.append(pool)
        self._dice += pool.size
        if pool.explode or pool.rerolls_again:
            self._throws += pool.throws
        highest = max(faces[-1], pool.least or 0)
        return pool, bounded(pool.size * highest * (1 + pool.explosions))

    def _with_advantage(self, pool: Pool, count: str) -> Pool:
        word, self._advantage = self._take(ADVANTAGE) or self._advantage, None
        if word is None:
            return pool
        size, keep = 1 + int(word[2] or 1), "kh" if word[1] else "kl"
        text = f"{size}{pool.text[len(count) :]}{keep}1"
        return pool._replace(text=text, size=size, kept=narrowed(None, size, keep, 1))

    def _counted(self, pool: Pool, depth: int) -> Pool:
        if pool.kept or pool.success:
            raise Refusal("dice-count-needs-test")
        test = self._shared_test
        if match := self._take(_SUCCESS):
            value = bounded(int(match[2])) if match[2] else self._bracketed_number(depth)
            test = self.last_test = Test(SIGNS[match[1]], value)
        if test is None:
            self.untested += 1
            return pool
        return pool._replace(text=f"{pool.text}{test.comparison}{test.value}", success=test)


def _numbered_faces(sides: int) -> Sequence[int]:
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal("dice-bad-sides", limit=MAX_SIDES)
    return range(1, sides + 1)


def _added_pools(node: Node) -> float:
    """How many pools are added together here, if that is all that it is."""
    if isinstance(node, Operation) and node.operator == "+":
        return _added_pools(node.left) + _added_pools(node.right)
    return 1 if isinstance(node, Pool) else float("nan")
