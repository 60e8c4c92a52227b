"""Reads one line of a decklist: a count, a name, and whatever an exporter put round them."""

import re
from typing import NamedTuple
from unicodedata import combining

from rules.caches import cached_when_short
from rules.magic.cards import Card, in_wheel_order
from rules.magic.names import FURIGANA, JAPANESE, card_key, front_face
from rules.text import Rewrite

MAIN = "main"
LONGEST_LINE = 300

_COUNT_FIRST = re.compile(
    r"(?:[x×] ?)?(\d{1,9})(?:\.0+)?(?: ?(?:×|枚|x(?![a-z])))?"
    r"(?:[\s,;|:]+|(?<=[×枚])|(?=[^\x00-\x7f]))",
    re.I,
)
_COUNT_LAST = re.compile(
    r"(?:(?:\s+x|(?<=[^\x00-\x7f])x|\s*×) ?(\d{1,9})枚?|\s*(\d{1,9})枚)$", re.I
)
# Before a cost, a printing or a tag.
_COUNT_WITHIN = re.compile(
    r"(?:(?: x|(?<=[^\x00-\x7f])x| ?×) ?(\d{1,3})枚?| ?(?<!\d)(\d{1,3})枚)(?= ?[{(\[*#]| 土地$)",
    re.I,
)
# A bare number after a name, and any note after that. `No. 3` and `(M10) 14` are not counts.
_COUNT_AFTER = re.compile(
    r"(?:(?<=[》」ぁ-ヶ一-龠ー]) ?[x×*:]? ?|(?<=[a-z])(?<!\bno) )(\d{1,2})枚?"
    r"(?=$| ?\([^()]*\)$| ?\{)|(?<=[》」]) ?[x×*:]? ?(\d{1,3})枚?(?= )",
    re.I,
)
_MOST_ESCAPES = 80  # what repr may add to a line, as it does for a deck's fingerprint
_HIGHEST_MANA_VALUE = 9_999_999  # Gleemax costs a million
_LONGEST_COUNT = len(" x 123456789枚")
_SIDEBOARD = re.compile(r"sb:\s*", re.I)
_SET_FIRST = re.compile(r"\[(\w{0,6})(?:[:#](\S{1,12}?))?\]\s*")
DECORATIONS = (
    Rewrite("a finish", re.compile(r"\s*\*\w{1,5}\*"), "", "Opt *F*", "Opt"),
    Rewrite("a label", re.compile(r"\s*\^[^^]*\^"), "", "Opt ^Have,#37d67a^", "Opt"),
    Rewrite("a variant", re.compile(r"\s*<[^<>]*+>"), "", "Opt <showcase>", "Opt"),
    Rewrite("a set or category", re.compile(r"\s*\[[^\[\]]*+\]"), "", "Opt [XLN]", "Opt"),
    Rewrite(
        "foil in brackets", re.compile(r"\s*[(【](?:f|foil|etched)[)】]"), "", "Opt (f)", "Opt"
    ),
    Rewrite("tags", re.compile(r"\s+#.*$"), "", "Opt #draw #cheap", "Opt"),
    Rewrite("foil at the end", re.compile(r"(?: -)? foil$"), "", "Opt - foil", "Opt"),
    Rewrite("a star", re.compile(r"\s[★☆✨]$"), "", "Opt ★", "Opt"),
    Rewrite("a price after its sign", re.compile(r"\s[$€£¥] ?[\d.,]++$"), "", "Opt $0.25", "Opt"),
    Rewrite(
        "a price with its unit", re.compile(r"\s[\d.,]++ ?(?:円|€|tix)$"), "", "Opt 9円", "Opt"
    ),
)
# In one pass, so that taking one away does not make the end of a name look like another.
_DECORATION = re.compile("|".join(rule.pattern.pattern for rule in DECORATIONS), re.I)
_ASIDE = re.compile(r"\([^()]*+\)")
_ANOTHER_CARD = re.compile(r"\s\d{1,2}x? \D")
_PROSE = re.compile(r"[ぁ-ん]")
_SECTION_TAG = re.compile(
    r"[\[,!](sideboard|maybeboard|commander|companion)(?=[\]{,]|\s(?![^\[\]]*\])|$)|\{(nodeck)\}"
    r"|\*(cmdr)\*|\((sideboard|maybeboard|commander|companion|side|sb|サイド(?:ボード)?|統率者|相棒)\)",
    re.I,
)
# In Archidekt, only a card's first category says where it is.
_LATER_CATEGORIES = re.compile(r"(\[[^\[\],]*+),[^\[\]]*+\]")
_TAGGED = {"nodeck": "maybeboard", "cmdr": "commander", "統率者": "commander", "相棒": "companion"}
_TAGGED |= dict.fromkeys(("side", "sb", "サイド", "サイドボード"), "sideboard")
_BULLET = re.compile(r"[・•◦●○■□]\s*|[-*] ")
_PRINTING = re.compile(r"\s*\((\w{2,6})\)(?:\s+([A-Za-z_-]*+\d[\w-]*+)(?:/\d++)?)?$", re.A)
_NUMBER = re.compile(r"\s+(?:\d+[★†]|[a-z0-9]{3,4}-\d+|\d+/\d{2,})$", re.I)
_BRACES = re.compile(r"(?:(?<!\s)\s++)?(?://\s*+)?\{([^{}]*+)\}")
_STATED = re.compile(r"(無色|(?<![白青黒赤緑])[白青黒赤緑]++)\s*(\d{1,2})マナ")
_LETTER_OF = dict(zip("白青黒赤緑", "WUBRG", strict=True))
_SYMBOL = re.compile(r"(\d++)(?:/[WUBRG])?|[WUBRGC](?:/[WUBRG])?(?:/P)?|S|([XYZ])")
_STACKED = re.compile(rb"[^\0]{16}")  # over the combining classes of a line
_TAG = re.compile(r"(MV|KEY)=(\d{1,7})|(C|LAND)=([WUBRG]*)")


class CardLine(NamedTuple):
    text: str  # as it would be typed in the form
    copies: int
    names: tuple[str, ...]  # to try in this order; none if the line makes no sense
    section: str | None = None  # if the line itself names one
    printing: tuple[str, str] | None = None  # set and collector number
    facts: Card | None = None
    keys: int = 0  # how many of the copies are key cards
    name_keys: tuple[str, ...] = ()  # the `card_key` of each name
    is_counted: bool = True  # whether the line gave its count


def squeezed(text: str) -> str:
    """Makes spaces single, and cuts the text once it is too long for a card line."""
    return " ".join(text.split(maxsplit=LONGEST_LINE))[: LONGEST_LINE + 1]


def read_card_line(text: str) -> CardLine:
    text = squeezed(text)  # the patterns below would crawl over a run of spaces
    if len(text) > LONGEST_LINE:
        return CardLine(text[:LONGEST_LINE], 1, (), is_counted=text[0].isdigit())
    rest, section = text[bullet.end() :] if (bullet := _BULLET.match(text)) else text, None
    if match := _SIDEBOARD.match(rest):
        rest, section = rest[match.end() :], "sideboard"
    if match := _COUNT_FIRST.match(rest):
        rest, copies = rest[match.end() :], int(match[1])
    elif match := _COUNT_LAST.search(rest, len(rest) - _LONGEST_COUNT):
        rest, copies = rest[: match.start()], int(match[1] or match[2])
    elif (match := _COUNT_WITHIN.search(rest)) or (
        match := _COUNT_AFTER.search(rest, max(0, rest.rfind("》"), rest.rfind("」")))
    ):
        rest, copies = f"{rest[: match.start()]} {rest[match.end() :]}", int(match[1] or match[2])
    else:
        copies = 1
    is_counted = bool(match)
    unread = CardLine(text, copies, (), section, is_counted=is_counted)
    if match := _SECTION_TAG.search(_LATER_CATEGORIES.sub(r"\1]", rest)):
        tag = match[match.lastindex or 0].lower()
        section = _TAGGED.get(tag, tag)
        unread = unread._replace(section=section)
    printing = None
    if match := _SET_FIRST.match(rest):
        rest, printing = rest[match.end() :], (match[1].lower(), match[2]) if match[2] else None
    rest = FURIGANA.sub("", _DECORATION.sub("", rest))
    parts = _BRACES.split(rest) if "{" in rest else [rest]
    symbols = [symbol.upper() for symbol in parts[1::2]]
    rest = "".join(parts[::2]).partition("|")[0].strip(" \t,;").removesuffix("+")
    if "{" in rest or "}" in rest or _is_garbled(rest):  # a brace is half a cost
        return unread
    names, around, stated_printing = _names(rest)
    if "《" in rest.partition("》")[2] or (not is_counted and _hides_something(around)):
        return unread
    try:
        facts, keys = _facts(names, symbols, around)
    except ValueError:
        return unread
    name_keys, printing = tuple(map(card_key, names)), stated_printing or printing
    return CardLine(text, copies, names, section, printing, facts, keys, name_keys, is_counted)


def counted_card(copies: str, name: str) -> CardLine:
    """Reads a card from a format that keeps its count and its name apart."""
    copies, name = copies.strip(), squeezed(name)
    line = read_card_line(f"{copies} {name}")
    is_count = re.fullmatch(r"\d{1,9}(?:\.0++)? ?[x枚]?", copies, re.I)
    return line if is_count and name else line._replace(names=(), name_keys=(), facts=None)


def _hides_something(around: str) -> bool:
    """Spots, beside a quoted name, what may be its count, or prose that only mentions it."""
    return bool(re.search(r"\d++(?!マナ)", around) or _PROSE.search(_ASIDE.sub("", around)))


def _is_garbled(text: str) -> bool:
    """Spots far more unprintables, or stacked accents, than a name has. Both are slow."""
    if text.isascii():
        return False
    is_unprintable = len(repr(text)) > len(text) + _MOST_ESCAPES
    return is_unprintable or bool(_STACKED.search(bytes(map(combining, text))))


def _quoted(text: str) -> tuple[int, int] | None:
    """Returns the places of the outermost Japanese quotes, if there is anything between them."""
    spans = [(text.find(opener), text.rfind(closer)) for opener, closer in ("《》", "「」")]
    return min(((start, end) for start, end in spans if 0 <= start < end - 1), default=None)


def _names(rest: str) -> tuple[tuple[str, ...], str, tuple[str, str] | None]:
    """Returns the names to try, any text outside Japanese quotes, and the printing."""
    whole, around, printing = [], "", None
    rest = " ".join(rest.split())
    if match := _PRINTING.search(rest.replace("★", "").replace("†", "")):
        if match[2]:
            printing = match[1].lower(), rest.rpartition(" ")[2].partition("/")[0].lower()
        else:
            whole.append(rest)  # Hazmat Suit (Used) is a name
        rest = rest[: match.start()]
    rest = _NUMBER.sub("", rest)
    if quotes := _quoted(rest):
        start, end = quotes
        whole, around = [], f"{rest[:start]} {rest[end + 1 :]}"
        rest = rest[start + 1 : end].strip()
    elif "マナ" in rest and (match := _STATED.search(rest)):
        around, rest = match[0], rest.replace(match[0], "").strip()
    elif rest.endswith(" 土地"):
        around, rest = "土地", rest.removesuffix(" 土地")
    japanese, slash, english = rest.rpartition("/")
    bilingual = slash and JAPANESE.search(japanese) and not JAPANESE.search(english)
    if bilingual:
        last = JAPANESE.search(rest[::-1])
        assert last
        cut = rest.index("/", len(rest) - last.start())
        spellings = [rest[cut + 1 :].strip(), rest[:cut].strip()]
    elif len(rest) > 2 and rest[0] == rest[-1] == '"':
        spellings = [rest[1:-1].replace('""', '"'), rest]  # a spreadsheet's quotes, or the name's
    else:
        spellings = [rest]
    # Shops and collections add a treatment or an artwork: Shock (Borderless).
    spellings += [
        each.partition("(")[0].strip()
        for each in spellings
        if "(" in each and not _ANOTHER_CARD.search(_ASIDE.sub("", each))
    ]
    names = [*whole, *spellings, *map(front_face, spellings)]
    return tuple(dict.fromkeys(filter(None, names))), around, printing


class _Symbol(NamedTuple):
    value: int
    letters: str
    land: str = ""
    keys: int = 0
    is_stated: bool = True  # whether it says anything of the card itself


@cached_when_short(256)
def _read_symbol(symbol: str) -> _Symbol:
    """Reads what one pair of braces holds: a cost, or tags."""
    if "=" not in symbol:
        if not symbol or _SYMBOL.sub("", symbol):
            raise ValueError(symbol)
        parts = _SYMBOL.findall(symbol)
        return _Symbol(sum(int(number or 1) for number, is_x in parts if not is_x), symbol)
    value, letters, land, keys, stated = 0, "", "", 0, False
    for word in symbol.split():
        if not (tag := _TAG.fullmatch(word)):
            raise ValueError(symbol)
        keys += int(tag[2]) if tag[1] == "KEY" else 0
        value += int(tag[2]) if tag[1] == "MV" else 0
        letters += tag[4] if tag[3] == "C" else ""
        land += tag[4] if tag[3] == "LAND" else ""
        stated |= tag[1] != "KEY"
    return _Symbol(value, letters, land, keys, stated)


def _facts(names: tuple[str, ...], symbols: list[str], around: str) -> tuple[Card | None, int]:
    """Reads what the line says of its own card. Raises ValueError for a cost that is not one."""
    value, letters, land, keys, stated = 0, "", "", 0, False
    for symbol in symbols:
        part = _read_symbol(symbol)
        value, letters, land = value + part.value, letters + part.letters, land + part.land
        keys, stated = keys + part.keys, stated or part.is_stated
    if value > _HIGHEST_MANA_VALUE:
        raise ValueError(value)
    if not stated and (match := _STATED.search(around)):
        value, letters = int(match[2]), "".join(_LETTER_OF.get(c, "") for c in match[1])
        stated = True
    if not names or not (stated or around.strip(" ()-:").endswith("土地")):
        return None, keys
    japanese = next((name for name in names[:2] if JAPANESE.search(name)), "")
    return Card(names[0], value, in_wheel_order(letters), in_wheel_order(land), japanese), keys
