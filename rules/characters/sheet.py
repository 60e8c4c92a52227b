"""A character, indexed by the names that a player types."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rules.characters.character import Action, Character, entry_key
from rules.characters.palette import command_and_label
from rules.errors import Refusal
from rules.names import nearest
from rules.notation.names import MAX_NAME, Entry
from rules.notation.signs import DICE
from rules.text import tidy

_HAS_DICE = re.compile(
    rf"{DICE}|\dd|^s?(?:cc|choice)|^[a-z]+\d|^:|^(?:crit|half|reroll)\(", re.I | re.A
)
_PERCENT = re.compile(r"(?<=^\d)%$|(?<=^\d\d)%$|(?<=^\d{3})%$")
_BRACKETED = re.compile(r"[【〈《「『]([^】〉》」』]+)")
_SANITY_CHECK = re.compile(r"(?:san値?|sanity|正気度) ?(?:チェック|ロール|判定|check|roll)", re.I)
_SPECIALITY = re.compile(r"(?:射撃|近接戦闘|芸術|製作|芸術/製作|科学|運転|操縦|ほかの言語)\((.+)\)")
_KINDS = re.compile(r"(.+) \((.+)\)")  # as in Firearms (Rifle/Shotgun)
_CHECK_OF = re.compile(r"(.{2,})判定")
_OUTER_BRACKETS = re.compile(r"[【】〈〉《》「」『』]")


def plain_value(text: str) -> str:
    """Folds a value, and drops the sign of a percentage."""
    return _PERCENT.sub("", tidy(text)).replace("±0", "+0")


def _nicknames(name: str) -> list[str]:
    """Lists what players say for it: 拳銃 for 射撃(拳銃), and 魔物知識 for 魔物知識判定."""
    if _SANITY_CHECK.fullmatch(name):
        return ["SANチェック", "SAN値チェック", "SANC", "正気度ロール", "sanity check", "SAN check"]
    if name.isascii() and (kinds := _KINDS.fullmatch(name)):
        return [f"{kinds[1]} {each}" for each in {kinds[2], *kinds[2].split("/")}]
    found = _SPECIALITY.fullmatch(name) or _CHECK_OF.fullmatch(name)
    return [found[1]] if found else []


class Sheet:
    def __init__(self, character: Character) -> None:
        self.character, self.name = character, character.name
        self.token = object()  # stands for it in a cache, without keeping it alive
        self.values: dict[str, Entry] = {}
        for name, text in character.values.items():
            text = plain_value(text)
            self.values[entry_key(name)] = Entry(name, text, is_roll=bool(_HAS_DICE.search(text)))
        for name, counter in character.counters.items():
            self.values[entry_key(name)] = Entry(name, str(counter.value), is_counter=True)
        # An action is read as its first roll, so that it takes a bonus as any name does.
        self.rolls = {
            entry_key(name): Entry(
                name,
                action.check or action.effect,
                is_roll=True,
                has_effect=bool(action.check and action.effect),
            )
            for name, action in character.actions.items()
        }
        self.rolls |= {key: entry for key, entry in self.values.items() if entry.is_roll}
        self._labelled: dict[str, list[Entry]] = defaultdict(list)
        self._shorter: dict[str, list[Entry]] = defaultdict(list)
        self._index_palette()

    def _index_palette(self) -> None:
        labelled: dict[str, dict[str, tuple[str, int]]] = defaultdict(dict)
        for place, line in enumerate(self.character.palette):
            if parts := command_and_label(line):
                label = (parts[1] or parts[0]).replace("{name}", self.name)[:MAX_NAME]
                labelled[entry_key(label)].setdefault(parts[0], (label, place))
        for key, commands in labelled.items():
            is_shared = len(commands) > 1 or key in self.rolls
            for command, (label, place) in commands.items():
                name = " ".join(_OUTER_BRACKETS.sub(" ", label).split())
                name = f"{name[:50]} ({command[:27]})" if is_shared else name
                entry = Entry(name, command, place, is_roll=True)
                self.rolls.setdefault(entry_key(name), entry)
                self._labelled[key].append(entry)
                # 【筋力】能力値判定 answers to 筋力, and 芸術(歌) or 芸術:絵 to 芸術.
                shorts = {label, re.split("[(:]", label)[0], *_BRACKETED.findall(label)}
                shorts |= {name for short in shorts for name in _nicknames(short)}
                for short in set(map(entry_key, shorts)):
                    self._shorter[short].append(entry)

    def action_named(self, name: str) -> Action | None:
        """Finds an action by its entry's name, unless a value has since taken that."""
        action = self.character.actions.get(name)
        return action if action and entry_key(name) not in self.values else None

    def value_named(self, name: str) -> Entry | None:
        return self.values.get(entry_key(name))

    def roll_named(self, name: str) -> Entry | None:
        """Finds a roll by its name or a short form of it, and refuses one that fits several."""
        key = entry_key(name)
        if entry := self.rolls.get(key):
            return entry
        found = self._shorter.get(key, []) if key else []
        if len(found) > 1:
            names = ", ".join(entry.name for entry in found[:5])
            raise Refusal("char-which", count=len(found), name=name, names=names)
        return found[0] if found else None

    def fitting(self, name: str) -> list[Entry]:
        """Lists the rolls that a name could mean. A whole name means no longer one."""
        key = entry_key(name)
        if entry := self.rolls.get(key):
            return [entry, *(e for e in self._labelled.get(key, []) if e.text != entry.text)]
        found = self._shorter.get(key, []) if key else []
        return list(dict.fromkeys([*found, *self.matching(name)])) if found else []

    def matching(self, typed: str, *, rolls_only: bool = True) -> Iterator[Entry]:
        """Yields the entries that hold the text, and first those that start with it."""
        key, entries = entry_key(typed), self.rolls if rolls_only else self.rolls | self.values
        yield from (entry for name, entry in entries.items() if name.startswith(key))
        yield from (entry for name, entry in entries.items() if name.find(key) > 0)

    def nearest(self, typed: str) -> list[str]:
        entries, key = self.values | self.rolls, entry_key(typed[:MAX_NAME])
        found = [entries[name].name for name in nearest(key, entries, at_least=50)]
        found += [entry.name for name, entry in entries.items() if key and key in name]
        return list(dict.fromkeys(found))[:3]
