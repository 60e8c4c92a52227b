"""Card names, folded so that every way of writing one finds the same card."""

import re
import unicodedata

from rules.text import name_key

FURIGANA = re.compile(r"[(（][ぁ-ゖー]+[)）]")
JAPANESE = re.compile(r"[ぁ-ヶ一-龠]")

_LONGEST_NAME = 600  # twice a card line. NFD is quadratic in a run of combining marks.
_ACCENTS = re.compile(r"[\u0300-\u036f]+")
_BETWEEN_FACES = re.compile(r" ?(?:/+|(?<=\S) ?\+(?=.)) ?")


def card_key(name: str) -> str:
    key = name_key(name[:_LONGEST_NAME])
    if not key.isascii():
        key = FURIGANA.sub("", key).replace("æ", "ae").replace("、", ",").replace("꞉", ":")
        key = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", key)))
    if "+" in key or " /" in key or "/ " in key or "//" in key:
        key = _BETWEEN_FACES.sub("/", key)
    return key.replace(", ", ",")


def front_face(name: str) -> str:
    if "/" not in name and "+" not in name:
        return name
    return _BETWEEN_FACES.split(name, maxsplit=1)[0] or name


def has_words(name: str, typed: str) -> bool:
    """Says whether it starts at a word of the name. `land` is no part of Island."""
    return bool(re.search(rf"(?<![a-z]){re.escape(card_key(typed))}", card_key(name)))
