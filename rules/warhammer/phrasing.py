"""Rewrites the turns of phrase that a word-by-word scan would misread."""

import re
from collections.abc import Callable

from rules.errors import Refusal
from rules.text import normalise_within
from rules.warhammer.profiles import MAX_TEXT

_HEADER = re.compile(
    r"(?:(?:ranged|melee) weapons\s+)?(?:name\s+)?(?:range\s+)?\ba\s+[bw]s\s+s\s+ap\s+d\b"
    r"(?:\s+(?:keywords|abilities))?|(?:unit\s+)?\bm\s+t\s+sv\s+w\s+ld\s+oc\b",
    re.I,
)
_REWRITES = [
    (re.compile(r"(?<![ァ-ヶ])ー(?=\d)"), "-"),  # a Japanese keyboard's minus sign
    (re.compile(r"\b(re-?roll) hits (?:and|&) wounds", re.I), r"\1 hits, \1 wounds"),
    (re.compile(r"\banti[ -](\w+) ?/ ?(\w+) (\d\+)", re.I), r"anti-\1 \3, anti-\2 \3"),
    (_HEADER, ""),
]


def clean(text: str) -> str:
    if (folded := normalise_within(text, MAX_TEXT)) is None:
        raise Refusal("wh-too-long", limit=MAX_TEXT)
    text = re.sub(r"[^\S\t\n]+", " ", re.sub(r"\r\n?", "\n", folded))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _labels_first(value: str, labels: str, loose: str) -> Callable[[str], str]:
    """`4+ inv 5+ fnp` puts its values first; `3+ inv 4+ fnp 5+` does not. A run's end tells."""
    pair = rf"({value}) ?({labels})\b"
    run = re.compile(rf"(?<![-+\w])(?:{pair} ?){{1,6}}+(?![:=]|{loose})", re.I | re.A)
    swap = re.compile(pair, re.I | re.A)
    return lambda text: run.sub(lambda found: swap.sub(r"\2 \1,", found[0]), text)


attack_labels_first = _labels_first(
    r"\d{0,2}d\d(?:\+\d)?|-?\d{1,4}",
    r"attacks|shots|strength|damage|dmg|ap",
    r"-?\d+(?![+\dxd])|\d*d\d|-",
)
target_labels_first = _labels_first(
    r"\d{1,3}\+?",
    r"(?:armou?r )?save|inv(?:ulnerable|uln?)?(?: save)?|fnp|feel no pain|wounds|toughness",
    r"\d+(?![\dx]|\+\+\+)",
)
