"""How much sense some words make as the value of an option."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from pathlib import Path
from typing import NamedTuple

from bot.play.options import ATTACHMENT, BOOLEAN, INTEGER, USER, Option, converts, is_text
from bot.play.scanning import Word, joined
from rules.notation.secrecy import hiding_words
from rules.text import name_key, normalise


class Sense(IntEnum):
    NONE = 0  # the bot would probably refuse it
    FREE = 1  # any text would do
    LIKELY = 2  # part of a name that is suggested
    SURE = 3  # a suggested name, a choice, a number or a player


class Kind(Enum):
    """What a text option holds. Discord's schema does not say."""

    LABEL = auto()
    NEW_NAME = auto()
    NAME = auto()  # one of those that the option suggests
    TARGET = auto()  # the same, with arithmetic
    AMOUNT = auto()
    CHANGE = auto()  # an amount after its sign
    ROLL = auto()  # an amount and its label, or any text
    UNIT = auto()  # a name with its leaders and tags, or a profile


_KINDS = {
    "label": Kind.LABEL,
    "reason": Kind.LABEL,
    "situation": Kind.LABEL,
    "initiative": Kind.AMOUNT,
    "hp": Kind.AMOUNT,
    "change": Kind.CHANGE,
    "dice": Kind.ROLL,
    "value": Kind.ROLL,
    "ae target": Kind.TARGET,
    "ae attack": Kind.TARGET,
    "40k attack": Kind.UNIT,
    "40k target": Kind.UNIT,
    "40k against": Kind.UNIT,
    "40k unit name": Kind.UNIT,
    "40k save name": Kind.NEW_NAME,
    "char set name": Kind.NEW_NAME,
    "char action name": Kind.NEW_NAME,
    "char check": Kind.AMOUNT,
    "char damage": Kind.AMOUNT,
    "char heal": Kind.AMOUNT,
}
_SUMS = (Kind.TARGET, Kind.AMOUNT, Kind.CHANGE, Kind.ROLL)
# An amount may name a character's entry, and a figure may be made from a character.
_ENTRIES, _CHARACTERS = ("char unset", "name"), ("char use", "name")
_LONGEST_NAME, _MOST_WORDS = 100, 12
_NONSENSE = " zqxj"

_SIGN_BEFORE = re.compile(r"[-+*/×÷=<>]++(?:$|[\d(])")
_SIGN_AFTER = re.compile(r"[-+*/×÷=<>(;,]$")
_JOINER = re.compile(r"[+\[;]")
_JOINING_WORD = re.compile(r"(?:with|and|led by) ", re.I)
_BETWEEN_UNITS = re.compile(r" \+|\+ |\+$|;| (?:with|and|led by)(?: an?)? ", re.I)
_UNIT_GOES_ON = re.compile(r"\+|with|and|by|\d+x?|.*;", re.I)
_TAGS = re.compile(r"\s*\[[^\[\]]*\]")
_NOTATION = re.compile(r"(?!#).*[\d{\[]|:|d[%f]$", re.I)
_IN_NO_NAME = re.compile(r";| \d*d\d| (?:gen(?:esys)?|[fb]itd|vtm|pf(?:2e)?|dh|sw)(?![a-z])", re.I)
_PROFILES = {
    "attack": re.compile(r"(?!.* T\d)(?:\d+x )?A ?D?\d\S* ", re.I),
    "target": re.compile(r"(?:\d+x )?T\d+ ", re.I),
}
_PATH = re.compile(r"[./~].*|.*(?:\\.*|\.[a-zA-Z]\w{0,4})")

Question = tuple[str, str, str]  # a command, its option, and what is typed there


@dataclass
class Known:
    """What the table knows. Suggestions are fetched for `wanted`, and the line is read again."""

    players: Collection[str] = ()
    is_page: bool = False  # where a line can add no player, and read no path
    has_file: bool = False
    answers: dict[Question, list[str]] = field(default_factory=dict)
    wanted: set[Question] = field(default_factory=set)

    def suggested(self, command: str, option: str, typed: str) -> list[str]:
        question = command, option, typed
        if question not in self.answers:
            self.wanted.add(question)
        return [name_key(each) for each in self.answers.get(question, [])]


class Fit(NamedTuple):
    senses: list[Sense]  # one for each word
    is_guess: bool = False  # too weak to settle a tie


def _is_file(text: str) -> bool:
    try:
        return Path(text).expanduser().is_file()
    except (OSError, ValueError, RuntimeError):
        return False


def _is_part(typed: str, name: str) -> bool:
    """Says whether each typed word, plural or not, is in a word of the name, in order."""
    words = iter(name.split())
    return all(any(part.removesuffix("s") in word for word in words) for part in typed.split())


class Judge:
    def __init__(self, command: str, options: list[Option], known: Known) -> None:
        self.command, self.known = command, known
        self.options = {option["name"]: option for option in options}

    def kind(self, option: Option) -> Kind | None:
        if not is_text(option):
            return None
        name = option["name"].rstrip("0123456789")
        for key in (f"{self.command} {name}", f"{self.command.split()[0]} {name}", name):
            if key in _KINDS:
                return _KINDS[key]
        return Kind.NAME if option.get("autocomplete") else Kind.NEW_NAME

    def goes_on(self, option: Option, last: Word, following: Word) -> bool:
        """Says whether a sign or a joining word ties the following word to this value."""
        if following.is_quoted or not following.gap:
            return False
        kind, after = self.kind(option), normalise(following.text)
        before = "" if last.is_quoted else normalise(last.text)
        if self.command == "init note" and before.upper() in ("AC", "DC", "HP"):
            return True  # its number is no count of rounds
        if kind is Kind.LABEL and before.lower() in ("minus", "penalty", "マイナス"):
            return True  # its number buys no boost
        if kind is Kind.CHANGE and after.lower() in ("damage", "dmg", "heal", "ダメージ", "回復"):
            return True
        if self.command == "mtg life" and kind is Kind.CHANGE:
            is_verb = before.isalpha() and re.match(r"[-+]?\d|to$", after)  # as in `lose 3`
            if is_verb or after.lower() in ("life", "gain", "lose", "loss"):
                return True
        if kind is Kind.UNIT:
            return bool(_UNIT_GOES_ON.fullmatch(before) or _JOINER.match(after))
        return kind in _SUMS and bool(_SIGN_AFTER.search(before) or _SIGN_BEFORE.match(after))

    def accepts(self, option: Option, words: Sequence[Word]) -> bool:
        """Says whether Discord's client could send these words as the option."""
        text = joined(words)
        if option["type"] == USER:
            return self._is_seated(text) or (len(words) == 1 and not hiding_words(f" {text}"))
        if option["type"] == ATTACHMENT:
            is_there = not self.known.is_page and _is_file(text)
            return is_there or (len(words) == 1 and bool(_PATH.fullmatch(text)))
        if self.command == "char set" and option["name"] == "name" and len(words) > 1:
            return not _IN_NO_NAME.search(normalise(text))
        if (source := (self.command, option["name"])) == ("40k kill", "army") and not words[0].name:
            return (
                self._as_name(source, text) >= Sense.LIKELY
            )  # the `wounds left` after a 5 is none
        if self.kind(option) is Kind.UNIT and not words[0].is_quoted:
            return not _JOINING_WORD.match(text)
        if option["type"] == INTEGER and option.get("min_value", -1) >= 0 and not words[0].name:
            # A count has no sign and no leading zero, as the ends of `AC +2` and `Unit 01` do.
            return converts(option, text) and not re.match(r"[-+]|0\d", normalise(text))
        return converts(option, text)

    def fit(self, option: Option, words: Sequence[Word]) -> Fit:
        text, kind = joined(words), self.kind(option)
        if kind is None:
            return self._closed_fit(option, text, len(words))
        if len(words) == 1 and words[0].is_quoted:
            return Fit([Sense.SURE])
        if kind in (Kind.AMOUNT, Kind.ROLL):
            length = self._sum_length(option, words)
            tail = Sense.FREE if kind is Kind.ROLL else Sense.NONE
            return Fit([Sense.SURE] * length + [tail] * (len(words) - length))
        return Fit([self._sense(option, kind, text)] * len(words))

    def _closed_fit(self, option: Option, text: str, length: int) -> Fit:
        if option["type"] == USER and not (text.startswith("@") or self._is_seated(text)):
            return Fit([Sense.NONE if self.known.is_page else Sense.FREE], is_guess=True)
        values = [str(choice["value"]) for choice in option.get("choices", [])]
        is_initial = text.isascii() and text.isalpha() and len(text) < 3
        if option["type"] != BOOLEAN and values and is_initial and text.lower() not in values:
            return Fit([Sense.FREE], is_guess=True)  # as in `/char new Player A`
        return Fit([Sense.SURE] * length)

    def _is_seated(self, name: str) -> bool:
        return name_key(name.removeprefix("@")) in self.known.players

    def _sense(self, option: Option, kind: Kind, text: str) -> Sense:
        folded, name = normalise(text), option["name"].rstrip("0123456789")
        if kind is Kind.LABEL:
            return Sense.FREE
        if kind is Kind.CHANGE and self.command == "mtg life":
            return Sense.SURE if re.fullmatch(r"[-+=ー\d ]+", folded) else Sense.NONE
        if kind is Kind.CHANGE:
            is_worded = re.fullmatch(r"\d\S* ?(?:damage|dmg|heal\w*|ダメージ|回復)", folded, re.I)
            return Sense.SURE if is_worded or folded.startswith(tuple("-+=ー")) else Sense.NONE
        if kind is Kind.TARGET and folded.isdecimal():
            return Sense.SURE
        # Numbered options, such as attack2, suggest what the first does.
        source = self.command, name if name in self.options else option["name"]
        if kind is Kind.NEW_NAME:
            # An old name is no reason to cut a new one short, unless a figure is made from it.
            is_old = False
            if self.command == "init add":
                is_old = self._as_name(_CHARACTERS, text) is Sense.SURE
            elif option.get("autocomplete") and " " in text:
                is_old = self._as_name(source, text) is Sense.SURE
            return Sense.SURE if is_old else Sense.FREE
        if kind is Kind.UNIT:
            if _PROFILES.get(name, _PROFILES["target"]).match(folded):
                return Sense.LIKELY
            # Only the last name is completed, so each is looked up alone.
            names = _BETWEEN_UNITS.split(_TAGS.sub("", folded))
            sense = min(self._as_name(source, each.strip()) for each in names)
            if self.command == "40k save" and sense < Sense.SURE and not re.search(r"\d", folded):
                return Sense.NONE  # it is more of the new name
            return max(Sense.FREE, sense)
        return self._as_name(source, text)

    def _as_name(self, source: tuple[str, str], text: str) -> Sense:
        key = name_key(text)
        if not key or len(text) > _LONGEST_NAME or len(text.split()) > _MOST_WORDS:
            return Sense.NONE
        found = self.known.suggested(*source, text)
        if key in found:
            # Some options offer anything back. A real name is also offered for its start.
            is_echo = key + _NONSENSE in self.known.suggested(*source, text + _NONSENSE)
            if not is_echo or key in self.known.suggested(*source, text[:-1]):
                return Sense.SURE
        is_part = any(_is_part(key, each) for each in found if each != key)
        return Sense.LIKELY if is_part else Sense.NONE

    def _sum_length(self, option: Option, words: Sequence[Word]) -> int:
        """Counts the words of the dice, number or entry that these start with."""
        length = 1
        first = normalise(words[0].text)
        if not (_NOTATION.match(first) or _SIGN_BEFORE.match(first)):
            starts = range(min(len(words), _MOST_WORDS), 0, -1)
            length = next((n for n in starts if self._names_entry(joined(words[:n]))), 0)
        while 0 < length < len(words) and self.goes_on(option, words[length - 1], words[length]):
            length += 1
        return length

    def _names_entry(self, text: str) -> bool:
        first = re.split(r"[-+*/]", normalise(text).lstrip("-+("))[0]
        is_one_term = " " not in text or first == normalise(text)
        return is_one_term and self._as_name(_ENTRIES, first) is Sense.SURE
