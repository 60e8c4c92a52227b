"""The nearest line that works, for one that was refused."""

import re
from collections.abc import Callable, Iterator

from rules.errors import Refusal
from rules.notation.labels import DICE, DICE_START
from rules.notation.tree import MAX_DICE, MAX_REPEATS, MAX_SIDES

_LONGEST = 120  # a longer line is no slip of the finger, and each try reads it again


def _within(low: int, high: int) -> Callable[[re.Match[str]], str]:
    return lambda match: str(min(max(int(match[0]), low), high))


def _keep_what_there_is(match: re.Match[str]) -> str:
    size, many = int(match[2]), int(match[4])
    most = size if match[3][0] in "kK" else size - 1
    return f"{match[1]}{min(max(many, 1), most)}"


def _balanced(match: re.Match[str]) -> str:
    text = match[0]
    for opening, closing in ("()", "[]"):
        excess = text.count(opening) - text.count(closing)
        text = (
            text + closing * excess
            if excess > 0
            else text[::-1].replace(closing, "", -excess)[::-1]
        )
    return text


# Each is applied on top of those before it.
_SLIPS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"^(?:[!/.]?(?:roll|rr?|odds) |dice: ?)+|^[\"'`]|[\"'`]$", ""),
    (r"(?<=\d) ?[dwt] ?(?=\d)", "d"),
    (r"(?<=[\dd])o(?![a-z])|(?<=\d)o(?=[od])", "0"),
    (r"^(s?ccb?(?:\(?[-+]?\d\)?(?=[ <=>]))?) ?(?:[<>=]+|\() ?(\d+)\)?", r"\1<=\2"),
    (r"^(s?ccb)(\d+)(?= |$)", r"\1<=\2"),
    (r"(?<=\d)(adv|dis)(\S*)", r"\2 \1"),
    (r"(?<=\d)>=?(\d+)(f\d+)", r"t\1\2"),
    (r" [-+] (?=\d+(?:st|nd|rd|th)\b)", " # "),
    (r"^(s?(?:resb?|cbrb?)) ?\(?(\d+) ?(?:[-, ]|vs) ?(\d+)\)?", r"\1(\2,\3)"),
    (r"^(s?resb?\(\d+),", r"\1-"),
    (r"^(s?choice\d*) ?[\[({] ?(.*?)[\])}]?$", r"\1[\2]"),
    (r"(?<=\[)[^\],]+(?=\])", lambda match: re.sub(r" or |[ /|;]+", ",", match[0])),
    (r"^(?:x|rep(?:eat)?)(\d+?)(?=\d?d)", r"x\1 "),
    (r"^((?:x|rep(?:eat)?)\d+ )(?:(?:x|rep(?:eat)?)\d+ )+", r"\1"),
    (r"(?:(?<=^x)|(?<=^rep)|(?<=^repeat))\d+|^\d+(?=#| \d*d)", _within(1, MAX_REPEATS)),
    (r"([-+*/]) ?[-+*/^]*$|[<>=]+$", ""),
    (r"\*\*|\^", "*"),
    (r"[*×]0?\.5(?!\d)", "/2"),
    (r"[*×]1\.5(?!\d)", "*3/2"),
    (r"(?<=\d)\.\d+", ""),
    (r"(?<=\d)\(", "*("),
    (r".+", _balanced),
    (r"\d+(?=[db]\d)", _within(1, MAX_DICE)),
    (r"(?<=\dd)0+(?!\d)", lambda match: "10" + match[0][1:]),
    (r"(?<=\dd)\d+", _within(1, MAX_SIDES)),
    (r"((\d+)d\d*(k[hl]?|d[hl]?))(\d+)", _keep_what_there_is),
    (r"(\d+b\d+)(?:k[hl]?\d*)?(?![<>=\d])", r"\1>=4"),
    (r"(?<=\d)(?=[a-z]{3,}(?: |$))", " "),
    (r" ?[-+*/] ?(?=[^\W\d]{2})", " # "),
    (rf"^([^\W\d][^\d]*?) ({DICE}\S*)", r"\2 \1"),
]


def _candidates(text: str) -> Iterator[str]:
    mended = text
    for pattern, replacement in _SLIPS:
        yield re.sub(pattern, replacement, text, flags=re.I)
        yield (mended := re.sub(pattern, replacement, mended, flags=re.I))
    # Failing that, as much of the dice as can be read.
    if dice := re.match(f"s?{DICE.removeprefix(DICE_START)}", mended, re.I):
        ends = [m.end() for m in re.finditer(r"\d+|[%)]", mended) if m.end() >= dice.end()]
        yield from (mended[dice.start() : end] for end in ends[:20][::-1])


def nearest(text: str, read: Callable[[str], object]) -> str | None:
    """`text` is folded, and `read` refuses what does not work."""
    if len(text) > _LONGEST:
        return None
    for candidate in dict.fromkeys(_candidates(text)):
        if candidate != text and not re.fullmatch(r"[\d ]*", candidate):
            try:
                read(candidate)
            except Refusal:
                continue
            return candidate
    return None
