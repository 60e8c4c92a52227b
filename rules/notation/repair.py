"""The nearest line that works, for one that was refused."""

import re
from collections.abc import Callable, Iterator

from rules.errors import Refusal
from rules.notation.signs import DICE
from rules.notation.tree import MAX_DICE, MAX_REPEATS, MAX_SIDES
from rules.text import Rewrite, rewritten

_Replacement = str | Callable[[re.Match[str]], str]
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


def _slip(name: str, before: str, after: str, pattern: str, replacement: _Replacement) -> Rewrite:
    return Rewrite(name, re.compile(pattern, re.I), replacement, before, after)


# Each is tried alone, and then on top of those before it.
SLIPS = [
    _slip("another bot's command", "!r 1d20", "1d20", r"^(?:[!/.]?(?:roll|rr?|odds) |dice: ?)+|^(?:[\"'`]|\[\[)|(?:[\"'`]|\]\])$", ""),
    _slip("Troll's lowest", "4d6-L", "4d6dl1", r"(?<=\d)-([lh])\b", lambda match: f"d{match[1].lower()}1"),
    _slip("Avrae's bonus", "1d20 -b 1d4", "1d20+1d4", r" -b ", "+"),
    _slip("added advantage", "1d20 +adv", "1d20 adv", r" ?\+ ?(?=(?:adv|dis)\w*$)", " "),
    _slip("another bot's secret", "/gmroll 1d20", "S1d20", r"^[!/.](?:gmroll|gr|sr|w gm) ", "S"),
    _slip("a worded target", "1d20>=DC15", "1d20>=15", r"(?<=[<>=]) ?(?:dc|ac) ?(?=\d)", ""),
    _slip("a unit", ":gp-5gp", ":gp-5", r"(?<=\d)(?:[gsecp]p|g|%)$", ""),
    _slip("a spaced die", "d 20", "d20", r"^d (?=\d)", "d"),
    _slip("a short keep", "2d20h+5", "2d20kh+5", r"(?<=\d)(?=[hl](?![a-z]))", "k"),
    _slip("Roll20's critical range", "1d20cs>19+5", "1d20+5", r"(?<=\d)c[sf][<>=]*\d+", ""),
    _slip("another language's d", "2w6", "2d6", r"(?<=\d) ?[dwt] ?(?=\d)", "d"),
    _slip("o for 0", "1d2o", "1d20", r"(?<=[\dd])o+(?![a-z])|(?<=\d)o+(?=d)", lambda match: "0" * len(match[0])),
    _slip("bonus dice in 6th", "CCB1<=60", "CC1<=60", r"^(s?cc)b(?=\(?[-+]?[12]\)?<)", r"\1"),
    _slip("bonus dice last", "CC<=60(1)", "CC(1)<=60", r"^(s?cc)(<=\d+)(\([-+]?\d\))", r"\1\3\2"),
    _slip("a check's sign", "CCB=50", "CCB<=50", r"^(s?ccb?(?:\(?[-+]?\d\)?(?=[ <=>]))?) ?(?:[<>=]+|\() ?(\d+)\)?", r"\1<=\2"),
    _slip("a check with no sign", "CCB60", "CCB<=60", r"^(s?ccb?)(\d\d+[he]?)(?= |$)", r"\1<=\2"),
    _slip("advantage run on", "1d20adv+x", "1d20+x adv", r"(?<=\d)(adv|dis)(\S*)", r"\2 \1"),
    _slip("Roll20's successes", "5d10>7f1", "5d10t7f1", r"(?<=\d)>=?(\d+)(f\d+)", r"t\1\2"),
    _slip("Foundry's bounds", "1d20min10", "1d20mi10", r"(?<=\d)(mi|ma)[nx](?=\d)", r"\1"),
    _slip("an ordinal", "1d6 - 2nd try", "1d6 # 2nd try", r" [-+] (?=\d+(?:st|nd|rd|th|ft|m)\b)", " # "),
    _slip("two skills", "CBR 60 40", "CBR(60,40)", r"^(s?(?:resb?|cbrb?)) ?\(?(\d+) ?(?:[-, ]|vs) ?(\d+)\)?", r"\1(\2,\3)"),
    _slip("a resistance's comma", "RES(12,10)", "RES(12-10)", r"^(s?resb?\(\d+),", r"\1-"),
    _slip("a choice's brackets", "choice{a,b}", "choice[a,b]", r"^(s?choice\d*) ?[\[({] ?(.*?)[\])}]?$", r"\1[\2]"),
    _slip("a choice's commas", "choice[a/b]", "choice[a,b]", r"(?<=\[)[^\],]+(?=\])", lambda match: re.sub(r" or |[ /|;]+", ",", match[0])),
    _slip("a repeat run on", "x32d6", "x3 2d6", r"^(?:x|rep(?:eat)?)(\d+?)(?=\d?d)", r"x\1 "),
    _slip("a repeat backwards", "3x axe", "x3 axe", r"^(\d+) ?[x×] ", r"x\1 "),
    _slip("two repeats", "x2 x3 1d6", "x2 1d6", r"^((?:x|rep(?:eat)?)\d+ )(?:(?:x|rep(?:eat)?)\d+ )+", r"\1"),
    _slip("too many repeats", "x200 1d6", "x100 1d6", r"(?:(?<=^x)|(?<=^rep)|(?<=^repeat))\d+|^\d+(?=#| \d*d)", _within(1, MAX_REPEATS)),
    _slip("a last operator", "1d20+", "1d20", r"([-+*/]) ?[-+*/^]*$|[<>=]+$", ""),
    _slip("a power", "2d6**2", "2d6*2", r"\*\*|\^", "*"),
    _slip("a half", "2d6*0.5", "2d6/2", r"[*×]0?\.5(?!\d)", "/2"),
    _slip("half as much again", "2d6*1.5", "2d6*3/2", r"[*×]1\.5(?!\d)", "*3/2"),
    _slip("a fraction", "2d6+1.2", "2d6+1", r"(?<=\d)\.\d+", ""),
    _slip("a bonus in brackets", "CCB<=60(+20)", "CCB<=60+20", r"(?<=[^\Wc])\(([-+](?:\d\d+|[3-9]))\)", r"\1"),
    _slip("a remark in brackets", "2d6+7(14)", "2d6+7 # (14)", r"(?<=\d)(?=\([\d/]+\)(?: |$))", " # "),
    _slip("an unwritten product", "2(1d6)", "2*(1d6)", r"(?<=\d)\(", "*("),
    _slip("an open bracket", "(2d6+1", "(2d6+1)", r".+", _balanced),
    _slip("no dice, or too many", "0d6", "1d6", r"\d+(?=[db]\d)", _within(1, MAX_DICE)),
    _slip("a d0", "1d00", "1d100", r"(?<=\dd)0+(?!\d)", lambda match: "10" + match[0][1:]),
    _slip("too many sides", "1d9999999", "1d1000000", r"(?<=\dd)\d+", _within(1, MAX_SIDES)),
    _slip("keeping too many", "4d6kh5", "4d6kh4", r"((\d+)d\d*(k[hl]?|d[hl]?))(\d+)", _keep_what_there_is),
    _slip("a pool with no test", "5b6+1", "5b6>=4+1", r"(\d+b\d+)(?:k[hl]?\d*)?(?![<>=\d])", r"\1>=4"),
    _slip("a label run on", "1d6fire", "1d6 fire", r"(?<=\d)(?=[a-z]{3,}(?: |$))", " "),
    _slip("a label after a sign", "1d6 - fire", "1d6 # fire", r" ?[-+*/] ?(?=[^\W\d]{2})", " # "),
    _slip("the word first", "crit 2d6", "crit(2d6)", r"^(crit|half|reroll) (.+)", r"\1(\2)"),
    _slip("the label first", "attack 1d20+5", "1d20+5 attack", rf"^([^\W\d][^\d]*?) ({DICE}\S*)", r"\2 \1"),
]  # fmt: skip


def _candidates(text: str) -> Iterator[str]:
    mended = text
    for slip in SLIPS:
        yield rewritten(text, [slip])
        yield (mended := rewritten(mended, [slip]))
    # Failing that, as much of the dice as can be read.
    if dice := re.match(r"s?(?:\d*d[\d%f]|\d+b\d)", mended, re.I):
        ends = [m.end() for m in re.finditer(r"\d+|[%)]", mended) if m.end() >= dice.end()]
        yield from (mended[dice.start() : end] for end in ends[:20][::-1])


def nearest(text: str, read: Callable[[str], object]) -> str | None:
    """Mends folded text until `read` does not refuse it."""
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
