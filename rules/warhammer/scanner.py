"""Cuts a profile into known words, and tells its name from the rest."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from rules.errors import Refusal
from rules.warhammer.vocabulary import KEYWORDS, Word

MAX_NAME = 60
MAX_WORDS = 100  # in one profile

_GAPS = r"\s,/|、・。:*"
_OPENERS, _CLOSERS = "[({【〔", "])}】〕"
_GAP = re.compile(rf"(?:[{_GAPS}{re.escape(_OPENERS + _CLOSERS)}]++|\.(?!\d))*+")
_BRACKET = re.compile(f"[{re.escape(_OPENERS + _CLOSERS)}]")
_JOINED_COUNT = r"(?<!\d)\d++[体丁人]|×\d|(?<=[^\x00-\x7f])x\d"
_LETTER = rf"[^{_GAPS}{re.escape(_OPENERS + _CLOSERS)}]"
_UNKNOWN = re.compile(rf"{_LETTER}(?:(?!{_JOINED_COUNT}){_LETTER})*+")
_LABEL = re.compile(
    r"a|ap|s|d|t|w|bs|ws|sv|attacks?|strength|dam(?:age)?|dmg|toughness|wounds?|save|fnp|inv\w*"
    r"|sus(?:tained)?|melta|crit(?:ical)?s?|rf",
    re.I,
)
_PHRASE_END = re.compile(rf"[,/|、\t{re.escape(_OPENERS + _CLOSERS)}]|$")
_WORD_END = r"(?!(?<=[a-z])[a-z']|(?<=\d)\.?\d)"
_STATS = {
    *("attacks", "skill", "melee_skill", "no_skill", "strength", "ap", "damage", "range"),
    *("toughness", "save", "invulnerable", "feel_no_pain", "wounds", "move"),
    *("bare_roll", "bare_negative", "bare_amount"),
}
# Bright lance and Bolt pistol are names, not weapons that have those abilities.
_ENDS_NAMES = re.compile(r"lance|pistol|ランス|ピストル", re.I)


class Token(NamedTuple):
    field: str
    value: Any
    text: str
    start: int
    bracketed: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_stat(self) -> bool:
        return self.field in _STATS


class Scanner:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words: dict[int | None, tuple[Word, range]] = {}
        group = 1
        for word in words:
            inner = re.compile(word.pattern).groups
            self._words[group] = word, range(group + 1, group + 1 + inner)
            group += 1 + inner
        choices = "|".join(f"({word.pattern})" for word in words)
        self._pattern = re.compile(f"(?:{choices}){_WORD_END}", re.I | re.A)
        self._spellings = [spelling for word in words for spelling in _examples(word)]

    def scan(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        position, depth = 0, 0
        while True:
            gap = _GAP.match(text, position)
            assert gap  # it can match nothing
            if gap[0] != " ":
                for bracket in _BRACKET.findall(gap[0]):
                    depth = depth + 1 if bracket in _OPENERS else max(0, depth - 1)
            position = gap.end()
            if match := self._pattern.match(text, position):
                word, groups = self._words[match.lastindex]
                field, value = word.field, word.value
                if callable(value):
                    value = value(*(match[g] for g in groups if match[g] is not None))
            elif match := _UNKNOWN.match(text, position):
                field, value = "unknown", None
            else:
                return tokens
            tokens.append(Token(field, value, match[0], position, depth > 0))
            position = match.end()
            if len(tokens) > MAX_WORDS:
                raise Refusal("wh-too-many-words", limit=MAX_WORDS)

    def read(self, text: str, *, named: bool = True) -> tuple[list[Token], list[Token]]:
        """The tokens, with any leading name as one; and the tokens inside that name."""
        tokens = self.scan(text)
        swallowed: list[Token] = []
        if named:
            tokens, swallowed = _gather_name(text, tokens)
        for index, token in enumerate(tokens):
            if token.field == "unknown":
                raise self._unknown(text, token, tokens[index - 1] if index else None)
        return tokens, swallowed

    def _unknown(self, text: str, token: Token, before: Token | None) -> Refusal:
        start, end = token.start, token.end
        if token.bracketed:
            boundary = _PHRASE_END.search(text, end)
            end = boundary.start() if boundary else end
            if before and before.bracketed and not text[before.end : start].strip():
                start = before.start
        phrase = text[start:end].strip()[:MAX_NAME]
        if _LABEL.fullmatch(phrase):
            return Refusal("wh-needs-value", word=phrase)
        choices = [each for each in self._spellings if each.isascii() == phrase.isascii()]
        nearest = process.extractOne(
            phrase,
            choices,
            scorer=fuzz.WRatio if token.bracketed else fuzz.ratio,
            processor=str.casefold,
            score_cutoff=0 if token.bracketed else 55,
        )
        return Refusal("wh-unknown-word", word=phrase, nearest=nearest[0] if nearest else "none")


def _examples(word: Word) -> list[str]:
    if word.field in ("anti", "keywords"):
        pairs = [(english, japanese.partition("|")[0]) for english, japanese in KEYWORDS.items()]
        return [word.english.format(english.title(), 4) for english, _ in pairs] + [
            word.japanese.format(japanese, 4) for _, japanese in pairs
        ]
    value = 5 if word.field.startswith("critical") else 1
    return [spelling.format(value) for spelling in (word.english, word.japanese) if spelling]


def _gather_name(text: str, tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """Unknown words before the first stat are the name, with any known words among them."""
    if len(tokens) > 1 and tokens[0].text.isdecimal() and tokens[1].field == "unknown":
        if len(tokens[0].text) > MAX_NAME:  # int() has a limit of its own
            raise Refusal("wh-stray-value", word=tokens[0].text[:MAX_NAME])
        tokens[0] = tokens[0]._replace(field="count", value=int(tokens[0].text))
    first = int(bool(tokens) and tokens[0].field == "count")
    cell = text.find("\t")  # in a row of cells, the first is all name
    head = first
    while head < len(tokens) and not tokens[head].is_stat:
        if tokens[head].bracketed and not (tokens[head].start < cell and "[" not in text[:cell]):
            break
        head += 1
    abilities_come_later = head < len(tokens) and tokens[head].bracketed
    end = max((i + 1 for i in range(first, head) if tokens[i].field == "unknown"), default=first)
    if end == first < head and tokens[first].field not in ("count", "melee", "keywords"):
        # Blast pistol is all known words, and a name all the same.
        second = tokens[first + 1].text if first + 1 < head else ""
        end += (
            tokens[first].start < cell
            or abilities_come_later
            or bool(_ENDS_NAMES.fullmatch(second))
        )
    if end == first or any(token.field == "name" for token in tokens):
        return tokens, []
    while end < head and tokens[end].field not in ("count", "melee", "keywords"):
        following = tokens[end]
        joined = following.start == tokens[end - 1].end or following.start < cell
        ends_name = (
            _ENDS_NAMES.fullmatch(following.text) and following.field != tokens[end - 1].field
        )
        if not (joined or abilities_come_later or ends_name):
            break
        end += 1
    name = text[tokens[first].start : tokens[end - 1].end] + ")" * tokens[end - 1].bracketed
    gathered = Token("name", name, name, tokens[first].start, False)
    return [*tokens[:first], gathered, *tokens[end:]], tokens[first:end]


def tidy_name(name: str) -> str:
    return " ".join(name.replace('"', "").split())[:MAX_NAME].strip()
