"""Rewrites the turns of phrase that a word-by-word scan would misread."""

import re
from collections.abc import Callable

from rules.errors import Refusal
from rules.text import Rewrite, normalise_within, rewritten
from rules.warhammer.profiles import MAX_TEXT

_HEADER = re.compile(
    r"(?:(?:ranged|melee) weapons\s+)?(?:name\s+)?(?:range\s+)?\ba\s+[bw]s\s+s\s+ap\s+d\b"
    r"(?:\s+(?:keywords|abilities))?|(?:unit\s+)?\bm\s+t\s+sv\s+w\s+ld\s+oc\b(?:\s+insv\b)?",
    re.I,
)
_FOR_ALL = re.compile(r"(?<![a-z])(?:all|全(?:武器|員|て|部)|すべて) ?:([^;\n]*)", re.I)
_MINUS = re.compile(r"(?<![ァ-ヶ])ー(?=\d)")
_REROLLS = re.compile(r"\b(re-?roll) hits (?:and|&) wounds", re.I)
_ANTIS = re.compile(r"\banti[ -](\w+) ?/ ?(\w+) (\d\+)", re.I)
_MODIFIERS = re.compile(
    r"([+-]\d) ?((?:to )?\w+) (?:and|&) ((?:to )?(?:hit|wound|s|a|ap|strength|attacks|damage)\b)",
    re.I,
)
_SINGLE_REROLLS = re.compile(r"\b(re-?roll) one hit(?: roll)? (?:and|&) one", re.I)
_AND = re.compile(r" (?:and|&) (?=[+-]\d|re-?roll)", re.I)
_REPEATED_NAME = re.compile(r"(?m)^\t*+([^\t\n]++)\t*+\n(?=\t*+\1\t)")
_SOURCE_TAG = re.compile(r" ?[\[(](?:legends|crucible)[\])]", re.I)
_STAR = re.compile(r"(?<=\d\+)(\+?) ?\*")
_PAINS = re.compile(
    r"((?:fnp|feel no pain) ?\d\+?|\d\+\+\+) (?:against|vs\.?) "
    r"(psychic(?: attacks)?|mortal(?: wounds|s)?) ?(?:and|or|&|/) ?(?=psychic|mortal)",
    re.I,
)
# Applied in this order. Each ends with an example: before, and after.
REWRITES = (
    Rewrite("a Japanese keyboard's minus", _MINUS, "-", "APー2", "AP-2"),
    Rewrite(
        "two rerolls",
        _REROLLS,
        r"\1 hits, \1 wounds",
        "reroll hits and wounds",
        "reroll hits, reroll wounds",
    ),
    Rewrite(
        "two keywords",
        _ANTIS,
        r"anti-\1 \3, anti-\2 \3",
        "anti-fly/psyker 4+",
        "anti-fly 4+, anti-psyker 4+",
    ),
    Rewrite("two modifiers", _MODIFIERS, r"\1 \2, \1 \3", "+1 hit and wound", "+1 hit, +1 wound"),
    Rewrite(
        "two single rerolls",
        _SINGLE_REROLLS,
        r"\1 one hit, \1 one",
        "reroll one hit and one wound",
        "reroll one hit, reroll one wound",
    ),
    Rewrite("and as a comma", _AND, ", ", "lethal and +1 hit", "lethal, +1 hit"),
    Rewrite("a datasheet's header", _HEADER, "", "Range A BS S AP D\nBolter", "\nBolter"),
    Rewrite("Wahapedia's repeated name", _REPEATED_NAME, "", "Bolter\nBolter\t2", "Bolter\t2"),
    Rewrite("a source's tag", _SOURCE_TAG, "", "Bike Squad [Legends]", "Bike Squad"),
    Rewrite("a save's footnote", _STAR, r"\1 †", "4++*", "4++ †"),
    Rewrite(
        "Feel No Pain against two things",
        _PAINS,
        r"\1 against \2, \1 against ",
        "FNP 4+ against psychic and mortals",
        "FNP 4+ against psychic, FNP 4+ against mortals",
    ),
)


def clean(text: str) -> str:
    if (folded := normalise_within(text, MAX_TEXT)) is None:
        raise Refusal("wh-too-long", limit=MAX_TEXT)
    text = re.sub(r"[^\S\t\n]+", " ", re.sub(r"\r\n?", "\n", folded))
    return rewritten(text, REWRITES)


def _swapped(pair: re.Match[str]) -> str:
    value, label = pair.groups()
    # `-1 AP` keeps its shape, since it may be a change and not the stat.
    return f"{value}AP," if label.lower() == "ap" and value[0] == "-" else f"{label} {value},"


def _labels_first(value: str, labels: str, loose: str) -> Callable[[str], str]:
    """Makes a function that swaps `4+ inv 5+ fnp`, but by its end not `3+ inv 4+ fnp 5+`."""
    pair = rf"({value}) ?({labels})\b"
    run = re.compile(rf"(?<![-+\w])(?:{pair} ?){{1,6}}+(?![:=]|on crit|{loose})", re.I | re.A)
    swap = re.compile(pair, re.I | re.A)
    return lambda text: run.sub(lambda found: swap.sub(_swapped, found[0]), text)


attack_labels_first = _labels_first(
    r"\d{0,2}d\d(?:\+\d)?|-?\d{1,4}",
    r"attacks|shots|strength|damage|dmg|ap",
    r"-?\d+(?![+\dxd])|\d*d\d|-|\+\d(?! ?[a-z])|\+\d on",
)
target_labels_first = _labels_first(
    r"\d{1,3}\+?",
    r"(?:armou?r )?save|inv(?:ulnerable|uln?)?(?: save)?|fnp|feel no pain|wounds|toughness",
    r"\d+(?![\dx]|\+\+\+)",
)


def split_for_all(text: str) -> tuple[str, str]:
    """Returns the text without its `all:` parts, and their words."""
    return _FOR_ALL.sub("", text), ", ".join(_FOR_ALL.findall(text))
