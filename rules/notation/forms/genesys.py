"""The narrative dice of Genesys and Star Wars, by their colours: `gen ggypp` or `gen 2g1y2p`."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import partial

import numpy as np

from rules.dice import Dice
from rules.distribution import Floats, convolve
from rules.errors import Refusal
from rules.notation.form import Chances, Form, Grade, Phrase, Result, Slip, Value, verdict
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

_MOST_DICE = 24
# Success and failure, advantage and threat, and Triumph and Despair.
_FACES = {
    "y": ("", "s", "s", "ss", "ss", "a", "sa", "sa", "sa", "aa", "aa", "T"),
    "g": ("", "s", "s", "ss", "a", "a", "sa", "aa"),
    "b": ("", "", "s", "sa", "aa", "a"),
    "r": ("", "f", "f", "ff", "ff", "t", "t", "ft", "ft", "tt", "tt", "D"),
    "p": ("", "f", "ff", "t", "t", "t", "tt", "ft"),
    "k": ("", "", "f", "f", "t", "t"),
}
_ICONS = dict(zip(_FACES, "🟨🟩🟦🟥🟪⬛", strict=True))
_START = re.compile(r"(?:genesys|gen|ffg)(?: |(?=[\d黄緑青赤紫黒]))", FLAGS)
# After the first, a few such words are English.
_WORD = re.compile(
    r"(?: ?\+|,(?= ?\d)| vs(?= (?:\d{0,2}[rpk])+(?![a-z\d])))? ?"
    r"(?!(?:by|pry|gyp) |pry$|(?-i:[A-Z][a-z]))"
    r"((?:\d{0,2}[ygbrpk])+)(?![a-z\d])",
    FLAGS,
)
_FIRST_WORD = re.compile(r"(?:\d{0,2}[ygbrpk])+(?![a-z\d])", FLAGS)
_COUNTS_LAST = re.compile(r"[ygbrpk]\d{1,2}(?: ?[ygbrpk]\d{1,2})*(?![a-z\d])", FLAGS)
_NAMES = {
    "y": "yellow|proficiency|黄色?|熟練",
    "g": "green|ability|緑色?|能力",
    "b": "blue|boost|青色?|補助",
    "r": "red|challenge|赤色?|挑戦",
    "p": "purple|difficulty|紫色?|難易度",
    "k": "black|setback|黒色?|妨害",
}
_NAME = "|".join(f"(?P<{colour}>{names})" for colour, names in _NAMES.items())
_BETWEEN = r"(?:[ ,、+]|, | \+ | and | vs (?=\d+ ?(?:purple|red|black|diff|chall|setback)))?"
# `2 green 1 yellow`, or `緑2黄1`.
_NAMED = (
    re.compile(rf"{_BETWEEN}(?P<count>\d{{1,2}})個? ?(?:{_NAME})s?(?: dice| die)?(?![a-z])", FLAGS),
    re.compile(rf"{_BETWEEN}(?:{_NAME}) ?(?P<count>\d{{1,2}})個?(?![\d.])", FLAGS),
)
_MAY_BE_PRIVATE = re.compile(r"[\dygbrpk]{2} p$", FLAGS)  # and not `g g p`
_LIKE_DICE = re.compile(
    r" (?:\d{1,2}[a-z](?![a-z])|(?!by )[acdspygbrk]{1,2}(?![a-z])|\d+ [a-z])", FLAGS
)


def _spelled_out(word: str) -> str:
    return "".join(c * int(n or 1) for n, c in re.findall(r"(\d*)(\D)", word.lower()))


def _counted(named: re.Match[str]) -> str:
    return next(colour for colour in _NAMES if named[colour]) * int(named["count"])


def _by_name(parser: Parser) -> str:
    """Reads dice by the names of their colours, with every count on the same side of its name."""
    for way in _NAMED:
        if found := list(iter(partial(parser.take, way), None)):
            return "".join(map(_counted, found))
    return ""


def _first_word(parser: Parser) -> str:
    if found := parser.take(_COUNTS_LAST):
        return "".join(c * int(n) for c, n in re.findall(r"([a-z])(\d+)", found[0].lower()))
    return _spelled_out(found[0]) if (found := parser.take(_FIRST_WORD)) else ""


def _next_word(parser: Parser) -> str:
    if named := parser.take(_NAMED[0]):
        return _counted(named)
    return _spelled_out(word[1]) if (word := parser.take(_WORD)) else ""


def _net(symbols: str) -> tuple[int, int]:
    count = symbols.count
    return count("s") + count("T") - count("f") - count("D"), count("a") - count("t")


_NETS = {colour: np.array(list(map(_net, faces))) for colour, faces in _FACES.items()}


@dataclass
class NarrativePool(Form):
    colours: str  # a letter for each die

    game = "genesys"
    doubted = r"\b[ygbrpk]+\b|upgrade|" + "|".join(_NAMES.values())
    opening = re.compile(r"(?:genesys|gen|ffg) ?(?:\d{0,2}[ygbrpk])+(?![a-z\d])", FLAGS)
    misread = "genesys-bad-pool"

    def __post_init__(self) -> None:
        if not 1 <= len(self.colours) <= _MOST_DICE:
            raise Refusal(self.misread)
        self.colours = "".join(sorted(self.colours, key=list(_FACES).index))
        self.text = "gen " + "".join(f"{n}{colour}" for colour, n in Counter(self.colours).items())

    @classmethod
    def read(cls, parser: Parser, system: str) -> "NarrativePool | None":
        return cls._with_more("", parser) if parser.take(_START) else None

    def continued(self, parser: Parser) -> "NarrativePool":
        return self._with_more(self.colours, parser)

    @classmethod
    def _with_more(cls, colours: str, parser: Parser) -> "NarrativePool":
        colours = colours or _by_name(parser) or _first_word(parser)
        while more := _next_word(parser):
            colours += more
        if parser.text.startswith(("+", " +"), parser.at):
            raise Refusal(cls.misread)
        if _MAY_BE_PRIVATE.search(parser.text, 0, parser.at):
            raise Slip("genesys-purple-or-private")
        if _LIKE_DICE.match(parser.text, parser.at):  # in another bot's letters
            raise Refusal(cls.misread)
        return cls(colours)

    def roll(self, dice: Dice) -> Result:
        faces = [_FACES[c][dice.roll(1, len(_FACES[c]))[0] - 1] for c in self.colours]
        symbols = "".join(faces)
        successes, advantages = _net(symbols)
        grade = Grade.SUCCESS if successes > 0 else Grade.FAILURE
        counts = {"s": successes, "f": -successes, "a": advantages, "t": -advantages}
        counts |= {symbol: symbols.count(symbol) for symbol in "TD"}
        row = [Phrase("genesys-count", symbol=s, count=n) for s, n in counts.items() if n > 0]
        shown: list[Value] = [
            Phrase("dice-marked", icon=_ICONS[colour], text=face or "-")
            for colour, face in zip(self.colours, faces, strict=True)
        ]
        line = Phrase("genesys-dice", faces=shown)
        return Result([[verdict(grade), *row]], str(successes), grade.succeeded, [line])

    def _table(self) -> tuple[Floats, int]:
        """Returns the chances by net successes and net advantage, and the place of 0 in each."""
        bad = sum(colour in "rpk" for colour in self.colours)
        width, flat = 2 * len(self.colours) + 1, np.ones(1)
        for colour, count in Counter(self.colours).items():
            nets = _NETS[colour] + 2 * (colour in "rpk")
            die = np.bincount(nets @ (width, 1), minlength=2 * width + 3) / len(nets)
            for _ in range(count):
                flat = convolve(flat, die)
        return flat.reshape(width, width), 2 * bad

    def odds(self) -> Chances:
        table, zero = self._table()
        parts = table[zero + 1 :].sum(axis=0), table[: zero + 1].sum(axis=0)
        rows = []
        for grade, own in zip((Grade.SUCCESS, Grade.FAILURE), parts, strict=True):
            shares = {"a": own[zero + 1 :].sum(), "none": own[zero], "t": own[:zero].sum()}
            rows += [
                Phrase("genesys-odds", icon=grade.icon, grade=grade, symbol=s, chance=float(share))
                for s, share in shares.items()
                if share
            ]
        for symbol, colour in ("Ty", "Dr"):
            if count := self.colours.count(colour):
                rows.append(Phrase("genesys-special", symbol=symbol, chance=1 - (11 / 12) ** count))
        return Chances(float(parts[0].sum()), rows=rows)

    def has_verdict(self) -> bool:
        return True
