"""A whole line: several rolls, each perhaps secret, repeated and labelled."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from rules.errors import Refusal
from rules.notation.choice import read_choice
from rules.notation.cthulhu import Check, read_check
from rules.notation.labels import DICE, NO_LABEL, Label, read_label, unmarked
from rules.notation.parser import ADVANTAGE, is_lone_d20, parse
from rules.notation.signs import FLAGS, SIGN
from rules.notation.tree import MAX_LENGTH, MAX_REPEATS, Expression
from rules.text import normalise_within

MAX_PARTS = 20

_PREFIX = re.compile(
    r"(?P<secret>s(?=x\d|rep|\d+#)|[ps] (?=\S))?"
    r"(?:(?:[x×]|rep(?:eat)?)(?P<named>\d{1,9}) |(?P<hash>\d{1,9})(?:#(?=[a-z\d(])| ?# ?(?=\d*d\d))"
    r"|(?P<bare>\d{1,9}) (?=s?\d*d[\d%f]|s?cc|choice|(?!aes?\d|x\d)[a-z]{1,3}\d))?",
    FLAGS,
)
_JUST_DICE = re.compile(r"\(*\d*d\d", FLAGS)
_CALCULATION = re.compile(r"c(?=[\d(])", FLAGS)
_SECRET = re.compile(r"s(?=[-\d(]|d[\d%f]|c[\d(cbh]|res|ae)", FLAGS)
_PRIVATE = re.compile(r" p(?=$|[ ;#])", FLAGS)
_A_ROLL = (
    rf"(?:[x×]\d+ |rep(?:eat)?\d+ |\d+[# ] ?)?s?(?:[-(\d]*{DICE}|\d+d|cc|c\(|choice|res\(|cbr)"
)
# After a semicolon anywhere; or straight after a roll, with a space or a comma.
_NEXT = re.compile(rf"; ?(?={_A_ROLL}|s?\d*aes?\d)", FLAGS)
_NEXT_AT_ONCE = re.compile(rf"(?: ?, ?| )(?={DICE}(?![a-z]{{3}}))", FLAGS)
_LAST_WORD = re.compile(
    r"(?<!\bno)(?<!\bnot)(?<!without) (?:adv|dis|with (?:dis)?advantage)$", FLAGS
)
_GOES_ON = re.compile(rf" ?(?:(?:{SIGN}) ?-?[\d(]|[-+] ?(?:\d*d)?\d+(?![a-z\d]))", FLAGS)


class Command(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def rest(self) -> str: ...


Reader = Callable[[str], Command | None]


class Part(NamedTuple):
    command: Command
    times: int
    label: Label


class Line(NamedTuple):
    parts: tuple[Part, ...]
    is_secret: bool


def folded(text: str) -> str:
    if (normal := normalise_within(text, MAX_LENGTH)) is None:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    return " ".join(normal.split())


def split_prefix(text: str) -> tuple[bool, int, str]:
    """Whether folded text is marked secret, how often it is to be rolled, and the rest."""
    match = _PREFIX.match(text)
    assert match
    if not match.end():
        return False, 1, text
    times, rest = int(match["named"] or match["hash"] or match["bare"] or 1), text[match.end() :]
    if not 1 <= times <= MAX_REPEATS:
        raise Refusal("dice-bad-repeat", limit=MAX_REPEATS)
    if (again := _PREFIX.match(rest)) and (again["named"] or again["hash"] or again["bare"]):
        raise Refusal("dice-nested-repeat")
    return bool(match["secret"]), times, rest


def without_private(rest: str) -> tuple[bool, str]:
    """Dice Maiden's `p` may stand anywhere in a label."""
    match = _PRIVATE.search(unmarked(rest))
    return (True, rest[: match.start()] + rest[match.end() :]) if match else (False, rest)


def read_line(text: str, edition: int | None = None, readers: Sequence[Reader] = ()) -> Line:
    """`edition` is Call of Cthulhu's, and `readers` know other games' commands."""
    text, is_secret = folded(text), False
    if _JUST_DICE.match(text) and not (expression := parse(text)).rest:  # as most lines are
        return Line((Part(expression, 1, NO_LABEL),), False)
    parts: list[Part] = []
    while True:
        marked, times, text = split_prefix(text)
        if _SECRET.match(text):
            marked, text = True, text[1:]
        command = _command(text, edition, readers)
        advantaged = _past_advantage(command) if isinstance(command, Expression) else None
        rest, following = _split_off_next(command := advantaged or command)
        private, rest = without_private(rest)
        if rest and isinstance(command, Expression) and not advantaged:
            command, rest = _with_advantage(command, rest)
        lacks_target = isinstance(command, Check) and not command.targets
        parts.append(Part(command, times, read_label(rest, lacks_target=lacks_target)))
        is_secret |= marked or private
        if not (text := following):
            return Line(tuple(parts), is_secret)
        if len(parts) >= MAX_PARTS:
            raise Refusal("dice-too-many-rolls", limit=MAX_PARTS)


def _command(text: str, edition: int | None, readers: Sequence[Reader]) -> Command:
    for reader in readers:
        if command := reader(text):
            return command
    if text[:1] in "cCrR":
        if _CALCULATION.match(text):
            return parse(text[1:])
        if known := read_choice(text) or read_check(text, edition):
            return known
    return parse(text)


def _split_off_next(command: Command) -> tuple[str, str]:
    if not (rest := command.rest):
        return "", ""
    at_once = isinstance(command, Expression) and command.pools and not command.comparison
    match = (at_once and _NEXT_AT_ONCE.match(rest)) or _NEXT.search(unmarked(rest))
    return (rest[: match.start()].rstrip(), rest[match.end() :]) if match else (rest, "")


def _has_lone_d20(expression: Expression) -> bool:
    return any(pool.size == 1 and is_lone_d20(pool) for pool in expression.pools)


def _past_advantage(expression: Expression) -> Expression | None:
    """The whole expression, if the word stands in its middle, as in `1d20+5 adv >=15`."""
    word = ADVANTAGE.match(expression.rest)
    if not word or expression.comparison or not _has_lone_d20(expression):
        return None
    if not _GOES_ON.match(after := expression.rest[word.end() :]):
        return None
    whole = parse(expression.text + after, word)
    return whole._replace(text=expression.text + word[0] + whole.text[len(expression.text) :])


def _with_advantage(expression: Expression, rest: str) -> tuple[Expression, str]:
    """The word may come first or last in the label. With no lone d20, it stays there."""
    if not _has_lone_d20(expression):
        return expression, rest
    word = ADVANTAGE.match(rest)
    if not word and (last := _LAST_WORD.search(unmarked(rest).rstrip())):
        word = ADVANTAGE.match(rest, last.start())
    if not word:
        return expression, rest
    changed = parse(expression.text, word)._replace(text=f"{expression.text} {word[0].strip()}")
    return changed, rest[: word.start()] + rest[word.end() :]
