"""Reads one line of a decklist: a count, a name, and whatever an exporter put round them."""

import re
from dataclasses import dataclass

from rules.magic.cards import Card, in_wheel_order
from rules.magic.names import FURIGANA, JAPANESE, front_face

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
_SIDEBOARD = re.compile(r"sb:\s*", re.I)
_SET_FIRST = re.compile(r"\[(\w{0,6})(?:[:#](\S{1,12}?))?\]\s*")
_DECORATION = re.compile(r"\s*(?:\*\w{1,5}\*|\^[^^]*\^|<[^<>]*>|\[[^\[\]]*\])|\s+#.*$")
_SECTION_TAG = re.compile(
    r"[\[,!](sideboard|maybeboard|commander|companion)(?=[\]{,\s]|$)|\{(nodeck)\}|\*(cmdr)\*", re.I
)
_PRINTING = re.compile(r"\s*\((\w{2,6})\)(?:\s+([\w★†-]*\d[\w★†-]*))?$", re.A)
_NUMBER = re.compile(r"\s+(?:\d+[★†]|[a-z0-9]{3,4}-\d+)$", re.I)
_QUOTED = re.compile(r"《(.+)》|「(.+)」")
_BRACES = re.compile(r"\s*(?://\s*)?\{([^{}]*)\}")
_STATED = re.compile(r"(無色|[白青黒赤緑]+)\s*(\d{1,2})マナ")
_LETTER_OF = dict(zip("白青黒赤緑", "WUBRG", strict=True))
_SYMBOL = re.compile(r"(\d{1,7})(?:/[WUBRG])?|[WUBRGC](?:/[WUBRG])?(?:/P)?|S|([XYZ])")
_TAG = re.compile(r"(MV|KEY)=(\d{1,7})|(C|LAND)=([WUBRG]*)")


@dataclass(frozen=True, slots=True)
class CardLine:
    text: str  # as it would be typed in the form
    copies: int
    names: tuple[str, ...]  # to try in this order; none if the line makes no sense
    section: str | None = None  # if the line itself names one
    printing: tuple[str, str] | None = None  # set and collector number
    facts: Card | None = None
    keys: int = 0


def read_card_line(text: str) -> CardLine:
    text = " ".join(text.split())  # the patterns below would crawl over a run of spaces
    if len(text) > LONGEST_LINE:
        return CardLine(text[:LONGEST_LINE], 1, ())
    rest, section, copies = text, None, 1
    if match := _SIDEBOARD.match(rest):
        rest, section = rest[match.end() :], "sideboard"
    if match := _COUNT_FIRST.match(rest):
        rest, copies = rest[match.end() :], int(match[1])
    elif match := _COUNT_LAST.search(rest):
        rest, copies = rest[: match.start()], int(match[1] or match[2])
    if match := _SECTION_TAG.search(rest):
        section = "maybeboard" if match[2] else "commander" if match[3] else match[1].lower()
    printing = None
    if match := _SET_FIRST.match(rest):
        rest, printing = rest[match.end() :], (match[1].lower(), match[2]) if match[2] else None
    rest = FURIGANA.sub("", _DECORATION.sub("", rest))
    symbols = [symbol.upper() for symbol in _BRACES.findall(rest)]
    rest = _BRACES.sub("", rest).partition("|")[0].strip(" \t,;").removesuffix("+")
    if "{" in rest or "}" in rest:  # half a cost
        return CardLine(text, copies, (), section)
    names, around, stated_printing = _names(rest)
    try:
        facts, keys = _facts(names, symbols, around)
    except ValueError:
        return CardLine(text, copies, (), section)
    return CardLine(text, copies, names, section, stated_printing or printing, facts, keys)


def _names(rest: str) -> tuple[tuple[str, ...], str, tuple[str, str] | None]:
    """The names to try, any text outside Japanese quotes, and the printing."""
    whole, around, printing = [], "", None
    rest = " ".join(rest.split())
    if match := _PRINTING.search(rest.replace("★", "").replace("†", "")):
        if match[2]:
            printing = match[1].lower(), rest.rpartition(" ")[2].lower()
        else:
            whole.append(rest)  # Hazmat Suit (Used) is a name
        rest = rest[: match.start()]
    rest = _NUMBER.sub("", rest)
    if match := _QUOTED.search(rest):
        whole, around = [], rest[: match.start()] + " " + rest[match.end() :]
        rest = (match[1] or match[2]).strip()
    elif match := _STATED.search(rest):
        around, rest = match[0], rest.replace(match[0], "").strip()
    japanese, slash, english = rest.rpartition("/")
    bilingual = slash and JAPANESE.search(japanese) and not JAPANESE.search(english)
    if bilingual:
        cut = rest.index("/", max(match.end() for match in JAPANESE.finditer(rest)))
        spellings = [rest[cut + 1 :].strip(), rest[:cut].strip()]
    elif len(rest) > 2 and rest[0] == rest[-1] == '"':
        spellings = [rest[1:-1].replace('""', '"'), rest]  # a spreadsheet's quotes, or the name's
    else:
        spellings = [rest]
    names = [*whole, *spellings, *map(front_face, spellings)]
    return tuple(dict.fromkeys(filter(None, names))), around, printing


def _facts(names: tuple[str, ...], symbols: list[str], around: str) -> tuple[Card | None, int]:
    """What the line says of its own card. Raises ValueError for a cost that is not one."""
    value, letters, land, keys, stated = 0, "", "", 0, False
    for symbol in symbols:
        tags = [_TAG.fullmatch(word) for word in symbol.split()]
        if tags and all(tags):
            for tag in filter(None, tags):
                keys += int(tag[2]) if tag[1] == "KEY" else 0
                value += int(tag[2]) if tag[1] == "MV" else 0
                letters += tag[4] if tag[3] == "C" else ""
                land += tag[4] if tag[3] == "LAND" else ""
                stated |= tag[1] != "KEY"
            continue
        parts = list(_SYMBOL.finditer(symbol))
        if not parts or "".join(part[0] for part in parts) != symbol:
            raise ValueError(symbol)
        value += sum(int(part[1] or 1) for part in parts if not part[2])
        letters, stated = letters + symbol, True
    if not stated and (match := _STATED.search(around)):
        value, letters = int(match[2]), "".join(_LETTER_OF.get(c, "") for c in match[1])
        stated = True
    if not names or not (stated or "土地" in around):
        return None, keys
    japanese = next((name for name in names[:2] if JAPANESE.search(name)), "")
    return Card(names[0], value, in_wheel_order(letters), in_wheel_order(land), japanese), keys
