"""Cuts a profile into known words, and tells its name from the rest."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.errors import Refusal
from rules.names import nearest
from rules.warhammer.notation.vocabulary import KEYWORDS, Word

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
    *("bare_roll", "bare_negative", "bare_amount", "loose_ap", "mortals", "on_roll"),
}
# Bright lance and Sonic blast are names, but a cannon, say, has finished its name already.
_ENDS_NAMES = re.compile(r"lance|pistol|blast|torrent|charge|ランス|ピストル", re.I)
_WEAPON_NOUN = re.compile(
    r"(?:cannon|kannon|gun|launcher|launcha|missile|mortar|grenade|rocket|rokkit|bomb|pod|array"
    r"|battery|flamer|lobba|culverin|spear|sword|blade|rifle|carbine|weapon)s?$",
    re.I,
)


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

    @property
    def is_naming(self) -> bool:
        return self.field in ("unknown", "name") and not self.bracketed


class Scanner:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words: dict[int | None, tuple[Word, range]] = {}
        group = 1
        for word in words:
            inner = re.compile(word.pattern).groups
            self._words[group + inner] = word, range(group, group + inner)
            group += 1 + inner
        # An empty group at the end tells which word matched, and costs nothing for the others.
        choices = "|".join(f"(?:{word.pattern})()" for word in words)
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

    def knows(self, text: str) -> bool:
        return all(token.field != "unknown" for token in self.scan(text))

    def read(self, text: str, *, named: bool = True) -> tuple[list[Token], list[Token]]:
        """Returns the tokens, with any leading name as one; and the tokens inside that name."""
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
        near = nearest(phrase.casefold(), map(str.casefold, choices), limit=1)
        meant = next((each for each in choices if each.casefold() in near), "none")
        return Refusal("wh-unknown-word", word=phrase, nearest=meant)


def _examples(word: Word) -> list[str]:
    if word.field in ("anti", "keywords"):
        pairs = [(english, japanese.partition("|")[0]) for english, japanese in KEYWORDS.items()]
        return [word.english.format(english.title(), 4) for english, _ in pairs] + [
            word.japanese.format(japanese, 4) for _, japanese in pairs
        ]
    if word.field in ("uncounted", "has_footnote"):
        return []
    value = 5 if "{}+" in word.english else 1
    return [spelling.format(value) for spelling in (word.english, word.japanese) if spelling]


def _gather_name(text: str, tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """Joins unknown words before the first stat, and known ones among them, into a name."""
    if len(tokens) > 1 and tokens[0].text.isdecimal() and tokens[1].field == "unknown":
        if len(tokens[0].text) > MAX_NAME:  # int() has a limit of its own
            raise Refusal("wh-stray-value", word=tokens[0].text[:MAX_NAME])
        tokens[0] = tokens[0]._replace(field="count", value=int(tokens[0].text))
    first = 1 if tokens and tokens[0].field == "count" else 0
    cell = text.find("\t")
    head = _end_of_head(text, tokens, first, cell)
    # In brackets, or in a cell of their own after the stats.
    is_listed = head < len(tokens) and (tokens[head].bracketed or text.strip().count("\t") >= 7)
    end = max((i + 1 for i in range(first, head) if tokens[i].field == "unknown"), default=first)
    if end == first < head and tokens[first].field not in ("count", "melee", "keywords"):
        # Blast pistol is all known words, and a name all the same.
        second = tokens[first + 1].text if first + 1 < head else ""
        if tokens[first].start < cell or is_listed or _ENDS_NAMES.fullmatch(second):
            end += 1
    if end == first or any(token.field == "name" for token in tokens):
        return tokens, []
    while end < head and _continues_name(tokens, end, cell, is_listed):
        end += 1
    name = text[tokens[first].start : tokens[end - 1].end] + (
        ")" if tokens[end - 1].bracketed else ""
    )
    gathered = Token("name", name, name, tokens[first].start, False)
    return [*tokens[:first], gathered, *tokens[end:]], tokens[first:end]


def _end_of_head(text: str, tokens: list[Token], first: int, cell: int) -> int:
    """Finds where a name must end: at a stat, or at a list of abilities."""
    for place in range(first, len(tokens)):
        token = tokens[place]
        if token.bracketed:
            opener = max(text.rfind(each, 0, token.start) for each in _OPENERS)
            closer = text.find(")", opener)
            inside = [each for each in tokens if opener < each.start < closer]
            is_aside = token.start < cell or any(each.field == "unknown" for each in inside)
            if not (place > first and text[opener] == "(" and is_aside):
                return place
        elif token.is_stat and not (token.start < cell and text.count("\t") >= 6):
            return place
    return len(tokens)


def _continues_name(tokens: list[Token], place: int, cell: int, is_listed: bool) -> bool:
    last, token = tokens[place - 1 : place + 1]
    if token.field in ("count", "keywords") or (token.field == "melee" and token.start > cell):
        return False
    if token.start == last.end or token.is_stat or token.bracketed:
        return True
    if is_listed or token.field in ("melee", "dash", "uncounted"):
        return token.text.isalpha() or token.field in ("dash", "uncounted")
    is_finished = token.field != "inert" and bool(_WEAPON_NOUN.search(last.text))
    if token.field == "blast":  # nearly all that have it roll for their attacks
        attacks = next((t for t in tokens[place:] if t.field in ("attacks", "bare_amount")), token)
        is_finished |= bool(re.search(r"d[36]", attacks.text, re.I))
    if token.field == "torrent":
        is_finished |= not any(each.field in ("skill", "bare_roll") for each in tokens)
    return bool(_ENDS_NAMES.fullmatch(token.text)) and token.field != last.field and not is_finished


def tidy_name(name: str) -> str:
    return " ".join(name.replace('"', "").split())[:MAX_NAME].strip()
