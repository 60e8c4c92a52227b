"""Recursive descent over one dice expression, whose operands may be names.

Written by hand because the expression ends wherever its label begins, which a grammar's lexer
cannot tell: `2d6 damage` and `4d6 dl1` both go on with a d.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial

from rules.errors import Refusal
from rules.notation import operations
from rules.notation.instructions import ADVANTAGE, COUNTED_DICE, extra_d20s
from rules.notation.modifiers import KEEPING, bounded, narrowed, read_modifiers
from rules.notation.rolling import value_of
from rules.notation.secrecy import SECRET
from rules.notation.signs import FLAGS, SIGN, SIGNS
from rules.notation.tree import (
    D66,
    D66_HIGH_FIRST,
    D66_LOW_FIRST,
    FUDGE,
    MAX_DEPTH,
    MAX_DICE,
    MAX_LENGTH,
    MAX_SIDES,
    Brackets,
    Expression,
    Group,
    Negative,
    Node,
    Operation,
    OwnFaces,
    Pool,
    Tagged,
    Test,
)

_SPELLINGS = {"ー": "-", "×": "*", "x": "*", "X": "*", "÷": "/", "//": "/"}
_NO_PRODUCT = ("+", "-", ")", ",", " +", " -")
_NO_MODIFIER = (*_NO_PRODUCT, "*", "/", " [")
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

# In other brackets than braces, unless it is a thousand, or a group that keeps some.
_LISTED_FACES = (
    r"(?!\(\d{1,3}(?:,\d{3})+\))[(\[] ?-?\d+(?: ?[,、] ?-?\d+)+ ?[)\]](?!k\b|k[hl\d]|max|min)"
)
_SIDES = (
    r"66[asdn](?=[kd][hl]|[^a-z\d]|$)|"
    rf"{_LISTED_FACES}|"
    r"\d+|%|f|\{[^{}]{1,400}\}|(?=\()|(?<=[\d)]d)(?![a-z])|(?<=[\d)]d)(?=[kd][hl]|max|min)"
)
_ATOM = re.compile(rf"(\d*)([db])({_SIDES})|\d+", FLAGS)
_OPENING = re.compile(r"([({]) ?")
_THOUSANDS = re.compile(r"(?:,\d{3})+(?![\ddDbB#]|[^()]*[)}](?:[kd][hl\d]|k\b|max|min))")
_COMMA = re.compile(" ?, ?")
_ROUNDING = re.compile(r"[ucrf](?![a-z\d])", FLAGS)
_SUCCESS = re.compile(rf" ?({SIGN}) ?(-?\d+)?", FLAGS)
_COMPARISON = re.compile(rf" ?({SIGN})(?![@#:]) ?")
_TO_REACH = re.compile(
    r" ?(?:>=|=>|[≧≥>]|(?:vs )?(?:dc|ac|tn|parry|diff(?:iculty)?|難易度|目標値|vs)(?= ?\d)) ?",
    FLAGS,
)
_SUM = re.compile(r" ?([-+]|ー(?= ?[\d(dD])) ?")
_ADDED_DICE = re.compile(r" ?[-+] ?\d*d\d+", FLAGS)
_PRODUCT = re.compile(r" ?((?://|[xX%])(?= ?(?:[\d(]|[dD]\d))|/(?!/)|[*×÷]) ?")
_WHOLE_TERM = re.compile(r"(?:\d*d)?\d+(?![a-z\d])|\d+h\d|\d*d\d|\(", FLAGS)
_TAG = re.compile(r" ?\[(?![\d<>=\s]*\])([^\[\]]{1,40})\]")
# `1d8 fire + 2d6 cold`: a word is a tag if more dice follow it, and then so is the last one.
_WORD_TAG = re.compile(r" ([^\W\d]{1,40})(?= ?[-+] ?\d*[dD]\d)")
_LAST_WORD_TAG = re.compile(rf" (?!(?i:p|{SECRET})\b)([^\W\d]{{1,40}})(?=$| ?[-+;#])")

# Given a place in the text, and whether a check would stand for its target there: the tree of the
# name at that place and where the name ends, or None.
Operand = Callable[[int, bool], tuple[Expression, int] | None]


def parse(text: str) -> Expression:
    """Reads folded text that is one expression, with no names and no label."""
    parser = Parser(text)
    expression = parser.expression()
    if parser.at < len(text):
        raise parser.unexpected()
    return expression


class Parser:
    """Reads on from `at`, and leaves it where the expression ends."""

    _depth = 0
    _is_changed = False  # by a name or an operation, so that the pools must be counted again
    _names_length = 0
    _in_target = False
    _takes_tags = True
    _word_tag = _WORD_TAG
    _tags: tuple[str, ...] = ()
    _last_test: Test | None = None
    _stops_at_words = False  # `+5 adv - stealth` has a label, where `+5 - stealth` lacks a name
    _is_loss = False
    _until: re.Pattern[str] | None = None  # a term that is left for a form to read

    def __init__(self, text: str, at: int = 0, operand: Operand | None = None) -> None:
        self.text, self.at, self._start, self._end = text, at, at, len(text)
        self._operand = operand
        self._pools: list[Pool] = []

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def skip(self, *texts: str) -> str:
        for text in texts:
            if self.text.startswith(text, self.at):
                self.at += len(text)
                return text
        return ""

    def unexpected(self, code: str = "dice-unexpected") -> Refusal:
        rest = self.text[self.at :].strip()
        return Refusal(code, text=rest[:30]) if rest else Refusal("dice-unfinished")

    def as_typed(self) -> str:
        """Returns what has been read, unless it had names in it."""
        return "" if self._names_length else self.text[self._start : self.at]

    def expression(self, first: Expression | None = None) -> Expression:
        """Reads a total and any comparison. `first` is a name that it goes on from.

        A bonus after a name goes on the target of a roll-under check, and else on the total.
        """
        start, comparison, against = self.at, None, None
        if first is None:
            total = self._sum()
        else:
            self._begin_with(first)
            total, comparison, against = first.total, first.comparison, first.against
            if comparison in ("<", "<="):
                self._takes_tags, against = False, self._sum(against)
            else:
                total = self._sum(operations.with_last_pool(total, self._modified))
        if not comparison and self.at < self._end and (match := self.take(_COMPARISON)):
            self._takes_tags, self._in_target = False, SIGNS[match[1]] in ("<", "<=")
            if not self.skip("?"):
                comparison, against = SIGNS[match[1]], self._sum()
                self.skip("%")
        if comparison and self.at < self._end:  # the right side may have had no d20 to take it
            total = self._advantaged(total)
        return self._finished(start, total, comparison, against)

    def amount(self, first: Expression | None = None, *, loses: bool = False) -> Expression:
        """Reads a change to a counter. Its sign comes last, so that half a loss rounds down."""
        self._is_loss = True
        if first:
            return self.expression(first)
        total = self._sum(Negative(self._atom()) if loses else None)
        return operations.rebuilt(self._finished(self.at, total, None, None))

    def target(
        self,
        first: int | None = None,
        *,
        stops_at_words: bool = False,
        until: re.Pattern[str] | None = None,
    ) -> int:
        """Reads arithmetic with no dice in it. `first` is a number that it goes on from."""
        self._takes_tags, self._in_target = False, first is None
        self._stops_at_words, self._until = stops_at_words, until
        value, self._until = self._constant(self._sum(first), 0), None
        self.skip("%")
        return value

    def bonus(self, first: int, *, until: re.Pattern[str] | None = None) -> int:
        """Adds to a number whatever is added next, with no dice in it."""
        if not _SUM.match(self.text, start := self.at):
            return first
        total = self.target(first, stops_at_words=True, until=until)
        if re.search("[/÷]", added := self.text[start : self.at]) and "(" not in added:
            raise Refusal("dice-several-bonuses", text=added)  # as a stat block's `+9/+4/-1`
        return total

    def difficulty(self) -> int | None:
        """Reads a number to reach, as in `>=15` or `DC 15`, if one follows."""
        if not (sign := self.take(_TO_REACH)):
            return None
        start, target = sign.start(), self.target(stops_at_words=True, until=_ADDED_DICE)
        if self.take(_ADDED_DICE):
            raise Refusal("dice-bonus-after-difficulty", text=self.text[start : self.at].strip())
        is_worded = sign[0].strip()[0].isalpha()
        if is_worded and re.search(r"\d ?[-+ー/]", typed := self.text[start : self.at]):
            raise Refusal("dice-bonus-after-difficulty", text=typed.strip())
        return target + (sign[0].strip() == ">")

    def _begin_with(self, first: Expression) -> None:
        self._is_changed, self._tags = True, (*self._tags, *first.tags)
        self._pools += first.pools
        self._names_length += len(first.text)
        if self._names_length + self.at - self._start > MAX_LENGTH + 80:
            raise Refusal("char-swells", name=first.text[:30], limit=MAX_LENGTH)

    def _finished(
        self, start: int, total: Node, comparison: str | None, against: Node | None
    ) -> Expression:
        if test := self._last_test:  # `2B6+2B10>=4`: one comparison counts over all the pools
            self._is_changed = True
            total = operations.map_pools(total, partial(_with_test, test=test))
        text = self.text[start : self.at]
        expression = Expression(text, total, comparison, against, tuple(self._pools), self._tags)
        if not self._is_changed:
            return operations.checked(expression)
        expression = operations.rebuilt(expression)
        return expression if self._names_length else expression._replace(text=text)

    def _constant(self, node: Node, pools_before: int) -> int:
        if len(self._pools) > pools_before:
            raise Refusal("dice-not-constant", text=self._pools[-1].text)
        operations.largest(node)
        return value_of(node, [])

    def _sum(self, first: Node | None = None) -> Node:
        node = self._product(first)
        while self.at < self._end and self.text[self.at] not in "),":
            if not (match := _SUM.match(self.text, self.at)):
                if (advantaged := self._advantaged(node)) is node:
                    break
                node, self._stops_at_words = advantaged, True
            elif (self._stops_at_words or not self._takes_tags) and self._is_label(match):
                break
            else:
                self.at = match.end()
                node = Operation(_SPELLINGS.get(match[1], match[1]), node, self._product())
        return node

    def _is_label(self, sign: re.Match[str]) -> bool:
        if self._until and self._until.match(self.text, sign.start()):
            return True
        if not self._takes_tags and COUNTED_DICE.match(self.text, sign.start()):
            return True
        if not self._stops_at_words or _WHOLE_TERM.match(self.text, sign.end()):
            return False
        return not (self._operand and self._operand(sign.end(), self._in_target))

    def _product(self, first: Node | None = None) -> Node:
        if self._is_loss and isinstance(first, Negative):
            return Negative(self._product(first.inner))
        node = self._atom() if first is None else first
        while self.at < self._end and not self.text.startswith(_NO_PRODUCT, self.at):
            if isinstance(node, Pool) and node.size == 1 and len(node.faces) == 20:
                node = self._advantaged(node)
            if (
                self._takes_tags
                and self.text.startswith((" ", "["), self.at)
                and (tag := self._tag())
            ):
                node = Tagged(node, tag)
            is_repeat = self._stops_at_words and self.text.startswith(" x", self.at)
            if is_repeat or not (match := self.take(_PRODUCT)):
                break
            if first is not None:  # a name is multiplied whole
                node, first = operations.as_term(node), None
            right, sign = self._atom(), _SPELLINGS.get(match[1], match[1])
            if sign == "/" and (rounding := self.take(_ROUNDING)):
                sign = _ROUNDINGS[rounding[0].lower()]
            node = Operation(sign, node, right)
        return node

    def _advantaged(self, node: Node) -> Node:
        word = ADVANTAGE.match(self.text, self.at)
        if word and (changed := operations.with_advantage(node, extra_d20s(word))):
            self.at, self._is_changed = word.end(), True
            return changed
        return node

    def _tag(self) -> str:
        match = self.take(_TAG)
        if not match and self._pools and self._word_tag.match(self.text, self.at):
            match = None if ADVANTAGE.match(self.text, self.at) else self.take(self._word_tag)
            self._word_tag = _LAST_WORD_TAG if match else self._word_tag
        if not (match and (tag := match[1].strip())):
            return ""
        self._tags += (tag,)
        return tag

    def _atom(self) -> Node:
        match = _ATOM.match(self.text, self.at)
        if match and (match[1] or not match[2] or match[3].isdigit() or _has_faces(match)):
            self.at = match.end()
            if match[2]:
                return self._pool(match, int(match[1] or 1), match[1])
            if self._takes_tags and self.text.startswith(",", self.at) and len(match[0]) <= 3:
                thousands = self.take(_THOUSANDS)
                return int(match[0] + thousands[0].replace(",", "") if thousands else match[0])
            return int(match[0])
        if self._operand and (named := self._named()) is not None:
            return named
        if match:
            self.at = match.end()
            return self._pool(match, 1, "")
        if (sign := self.text[self.at : self.at + 1]) in ("-", "+"):
            self.at += 1
            inner = self._deeper(self._atom)
            return Negative(inner) if sign == "-" else inner
        pools_before = len(self._pools)
        node = self._deeper(self._brackets)
        if (match := _ATOM.match(self.text, self.at)) and match[2] and not match[1]:
            self.at, size = match.end(), self._constant(node, pools_before)
            return self._pool(match, size, str(size))
        return node

    def _named(self) -> Node | None:
        if not (self._operand and (found := self._operand(self.at, self._in_target))):
            return None
        self._begin_with(found[0])
        self.at, node = found[1], found[0].total
        return operations.as_term(self._modified(node) if isinstance(node, Pool) else node)

    def _deeper(self, step: Callable[[], Node]) -> Node:
        if self._depth >= MAX_DEPTH:
            raise Refusal("dice-too-deep", limit=MAX_DEPTH)
        self._depth += 1
        node = step()
        self._depth -= 1
        return node

    def _brackets(self) -> Node:
        if not (opening := self.take(_OPENING)):
            raise self.unexpected()
        items = [self._sum()]
        while not self.text.startswith(")", self.at) and self.take(_COMMA):
            items.append(self._sum())
        closing = ")" if opening[1] == "(" else "}"
        if not self.skip(closing, f" {closing}"):
            raise self.unexpected()
        if len(items) == 1:
            return Brackets(items[0])
        kept, start = range(len(items)), self.at
        while match := self.take(KEEPING):
            kept = narrowed(kept, len(items), match["word"].lower(), int(match["number"] or 1))
        return Group(tuple(items), kept, self.text[start : self.at])

    def _number_at(self, at: int) -> tuple[int, int] | None:
        """Reads brackets or a name where only a number can go, and returns where they end."""
        before, pools_before, self.at = self.at, len(self._pools), at
        node = self._deeper(self._brackets) if self.text.startswith("(", at) else self._named()
        end, self.at = self.at, before
        return None if node is None else (self._constant(node, pools_before), end)

    def _bracketed_number(self) -> int | None:
        if not (self.text.startswith("(", self.at) and (found := self._number_at(self.at))):
            return None
        number, self.at = found
        return number

    def _pool(self, start: re.Match[str], size: int, count: str) -> Pool:
        kind, sides = start[2], start[3]
        if not sides and (number := self._bracketed_number()) is not None:
            faces = _numbered_faces(number)
            sides = f"({number})" if number == 66 else str(number)
        elif _has_faces(start):
            faces, sides = _own_faces(sides), f"{{{sides[1:-1]}}}"
        else:
            faces = _NAMED_FACES.get(sides.lower()) or _numbered_faces(int(sides))
        if not 1 <= size <= MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        pool = Pool(count + kind + sides, len(self._pools), size, faces, kind in "bB")
        if self.at < self._end and not self.text.startswith(_NO_MODIFIER, self.at):
            pool = self._modified(pool)
        self._pools.append(pool)
        return pool

    def _modified(self, pool: Pool) -> Pool:
        before = pool
        pool, self.at = read_modifiers(pool, self.text, self.at, self._number_at)
        if (
            pool.kept
            and pool.text[-2:].isalpha()
            and (many := self._bracketed_number()) is not None
        ):
            kept = narrowed(None, pool.size, pool.text[-2:].lower(), many)
            pool = pool._replace(text=f"{pool.text}{many}", kept=kept)
        if not pool.is_listed or before.success:
            return pool
        if pool.kept or pool.success:
            raise Refusal("dice-count-needs-test")
        if match := _SUCCESS.match(self.text, self.at):
            found = (int(match[2]), match.end()) if match[2] else self._number_at(match.end())
            if found:
                self._last_test, self.at = Test(SIGNS[match[1]], bounded(found[0])), found[1]
                return _with_test(pool, self._last_test)
        return pool


def _with_test(pool: Pool, test: Test) -> Pool:
    if pool.success or not pool.is_listed:
        return pool
    return pool._replace(text=f"{pool.text}{test.comparison}{test.value}", success=test)


def _has_faces(dice: re.Match[str]) -> bool:
    return dice[3].startswith(("{", "(", "["))


def _own_faces(listed: str) -> Sequence[int]:
    faces = [each.strip() for each in re.split("[,、]", listed[1:-1])]
    if not all(re.fullmatch(r"[-+]?\d{1,6}", face, re.A) for face in faces) or len(faces) < 2:
        raise Refusal("dice-bad-faces", text=listed[:30])
    return OwnFaces(sorted(map(int, faces)))


def _numbered_faces(sides: int) -> Sequence[int]:
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal("dice-bad-sides", limit=MAX_SIDES)
    return range(1, sides + 1)
