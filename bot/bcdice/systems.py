"""The game systems, found by id or by name, in English, Japanese or kana."""

import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rules.names import nearest
from rules.text import name_key

_HIRAGANA = {point: point - 0x60 for point in range(ord("ァ"), ord("ヶ") + 1)}
_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ")
_ROWS = (
    "あかさたなはまやらわ",
    "いきしちにひみり",
    "うくすつぬふむゆる",
    "えけせてねへめれ",
    "おこそとのほもよろを",
)
_VOWELS = {kana: row[0] for row in _ROWS for kana in row}
# What players call them, where that is neither the id nor the name.
_ALIASES = {
    "Cthulhu": ("Call of Cthulhu 6th", "CoC6", "CoC6版", "クトゥルフ6版"),
    "Cthulhu7th": ("Call of Cthulhu 7th", "CoC7", "CoC7版", "クトゥルフ7版"),
    "DoubleCross": ("DX3", "ダブクロ"),
    "DungeonsAndDragons": ("D&D", "DnD"),
    "DungeonsAndDragons5": ("D&D 5e", "DnD 5e"),
    "SwordWorld2.0": ("SW2.0",),
    "SwordWorld2.5": ("SW2.5", "ソドワ"),
}


class System(NamedTuple):
    id: str
    name: str
    reading: str = ""  # BCDice's sort key

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})"


COMMON = System("DiceBot", "BCDice")
BUILT_IN = (
    System("Cthulhu", "クトゥルフ神話TRPG", "くとうるふしんわTRPG"),
    System("Cthulhu7th", "新クトゥルフ神話TRPG", "しんくとうるふしんわTRPG"),
    System("AssaultEngine", "アサルトエンジン", "あさるとえんしん"),
)


def _key(text: str) -> str:
    """Spells it as BCDice's sort keys: hiragana with no voicing, small letters or long marks."""
    plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFD", name_key(text[:100])))
    plain = plain.translate(_HIRAGANA).translate(_FULL_SIZE)
    return re.sub("(.)ー", lambda match: match[1] + _VOWELS.get(match[1], ""), plain)


class Directory:
    def __init__(self, systems: Iterable[System]) -> None:
        self.by_id = {system.id: system for system in systems}
        # Originals before translations, which have a colon.
        ordered = sorted(self.by_id.values(), key=lambda system: (":" in system.id, system.id))
        self._keys = [
            (_key(text), system)
            for names in (lambda s: (s.id,), lambda s: (s.name, s.reading, *_ALIASES.get(s.id, ())))
            for system in ordered
            for text in names(system)  # type: ignore[no-untyped-call]
            if text
        ]
        self._exact = dict(reversed(self._keys)) | {_key(s.title): s for s in ordered}

    @classmethod
    def of_package(cls, package: Path) -> "Directory":
        listing = json.loads((package / "lib/bcdice/game_system_list.json").read_bytes())
        return cls(System(s["id"], s["name"], s["sortKey"]) for s in listing["gameSystems"])

    def matching(self, typed: str) -> list[System]:
        """Returns the systems whose names contain it, those that start with it first."""
        key = _key(typed)
        found = [(not name.startswith(key), system) for name, system in self._keys if key in name]
        found.sort(key=lambda pair: (":" in pair[1].id, pair[0]))
        return list(dict.fromkeys(system for _, system in found))

    def whole(self, typed: str) -> System | None:
        return self.by_id.get(typed) or self._exact.get(_key(typed))

    def find(self, typed: str) -> System | None:
        """Finds a system by any whole name, or by a part that only one original system has."""
        if system := self.whole(typed):
            return system
        originals = [system for system in self.matching(typed) if ":" not in system.id]
        return originals[0] if len(originals) == 1 else None

    def nearest(self, typed: str) -> list[System]:
        near = nearest(_key(typed), [name for name, _ in self._keys], limit=5)
        found = self.matching(typed)
        found += [system for key in near for name, system in self._keys if name == key]
        return list(dict.fromkeys(found))[:5]
