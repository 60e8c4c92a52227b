"""A character, indexed by the names that a player types."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rules.characters.character import MAX_NAME, Character, entry_key
from rules.characters.palette import command_and_label
from rules.errors import Refusal
from rules.names import nearest
from rules.notation.labels import DICE
from rules.text import tidy

_HAS_DICE = re.compile(rf"{DICE}|\dd|^s?(?:cc|choice)|^[a-z]+\d|^:", re.I | re.A)
_BRACKETED = re.compile(r"[【〈《「『]([^】〉》」』]+)")
_OUTER_BRACKETS = re.compile(r"[【】〈〉《》「」『』]")


class Entry(NamedTuple):
    name: str
    text: str
    line: int | None = None  # its place in the palette, if it is from there


class Sheet:
    def __init__(self, character: Character) -> None:
        self.character = character
        numbers = {name: str(counter.value) for name, counter in character.counters.items()}
        self.values = {
            entry_key(name): Entry(name, tidy(text))
            for name, text in (character.values | numbers).items()
        }
        self.rolls = {k: entry for k, entry in self.values.items() if _HAS_DICE.search(entry.text)}
        self._shorter: dict[str, list[Entry]] = defaultdict(list)
        self._index_palette()

    def _index_palette(self) -> None:
        labelled: dict[str, dict[str, tuple[str, int]]] = defaultdict(dict)
        for place, line in enumerate(self.character.palette):
            if parts := command_and_label(line):
                label = (parts[1] or parts[0]).replace("{name}", self.character.name)[:MAX_NAME]
                labelled[entry_key(label)].setdefault(parts[0], (label, place))
        for key, commands in labelled.items():
            is_shared = len(commands) > 1 or key in self.rolls
            for command, (label, place) in commands.items():
                name = " ".join(_OUTER_BRACKETS.sub(" ", label).split())
                entry = Entry(
                    f"{name[:50]} ({command[:27]})" if is_shared else name, command, place
                )
                self.rolls.setdefault(entry_key(entry.name), entry)
                # 【筋力】能力値判定 answers to 筋力, and こぶし(パンチ) to こぶし.
                for short in {label, label.partition("(")[0], *_BRACKETED.findall(label)}:
                    if entry not in (found := self._shorter[entry_key(short)]):
                        found.append(entry)

    def roll_named(self, key: str) -> Entry | None:
        if entry := self.rolls.get(key):
            return entry
        found = self._shorter.get(key, []) if key else []
        if len(found) > 1:
            names = ", ".join(entry.name for entry in found[:5])
            raise Refusal("char-which", count=len(found), names=names)
        return found[0] if found else None

    def matching(self, typed: str, *, rolls_only: bool = True) -> Iterator[Entry]:
        """Those that start with it first."""
        key, entries = entry_key(typed), self.rolls if rolls_only else self.rolls | self.values
        yield from (entry for name, entry in entries.items() if name.startswith(key))
        yield from (entry for name, entry in entries.items() if name.find(key) > 0)

    def nearest(self, typed: str) -> list[str]:
        entries, key = self.values | self.rolls, entry_key(typed[:MAX_NAME])
        found = [entries[name].name for name in nearest(key, entries, at_least=50)]
        found += [entry.name for name, entry in entries.items() if key and key in name]
        return list(dict.fromkeys(found))[:3]
