"""A palette's lines, indexed by their labels and by what players say for those."""

import re
from collections import defaultdict
from weakref import WeakValueDictionary

from rules.characters.character import entry_key
from rules.characters.palette import command_and_label
from rules.notation.names import MAX_NAME, Entry

_BRACKETED = re.compile(r"[【〈《「『]([^】〉》」』]+)")
_SANITY_CHECK = re.compile(r"(?:san値?|sanity|正気度) ?(?:チェック|ロール|判定|check|roll)", re.I)
_SPECIALITY = re.compile(r"(?:射撃|近接戦闘|芸術|製作|芸術/製作|科学|運転|操縦|ほかの言語)\((.+)\)")
_KINDS = re.compile(r"(.+) \((.+)\)")  # as in Firearms (Rifle/Shotgun)
_CHECK_OF = re.compile(r"(.{2,})判定")
_OUTER_BRACKETS = re.compile(r"[【】〈〉《》「」『』]")


def _nicknames(name: str) -> list[str]:
    """Lists what players say for it: 拳銃 for 射撃(拳銃), and 魔物知識 for 魔物知識判定."""
    if _SANITY_CHECK.fullmatch(name):
        return ["SANチェック", "SAN値チェック", "SANC", "正気度ロール", "sanity check", "SAN check"]
    if name.isascii() and (kinds := _KINDS.fullmatch(name)):
        return [f"{kinds[1]} {each}" for each in {kinds[2], *kinds[2].split("/")}]
    found = _SPECIALITY.fullmatch(name) or _CHECK_OF.fullmatch(name)
    return [found[1], *found[1].split("/")] if found else []


class PaletteIndex:
    """`taken` has the keys of the character's other rolls, from which a line is told apart."""

    def __init__(self, owner: str, palette: tuple[str, ...], taken: frozenset[str]) -> None:
        self.rolls: dict[str, Entry] = {}
        self.labelled: dict[str, list[Entry]] = defaultdict(list)
        self.shorter: dict[str, list[Entry]] = defaultdict(list)
        commands_of: dict[str, dict[str, tuple[str, int]]] = defaultdict(dict)
        for place, line in enumerate(palette):
            if parts := command_and_label(line):
                label = (parts[1] or parts[0]).replace("{name}", owner)[:MAX_NAME]
                commands_of[entry_key(label)].setdefault(parts[0], (label, place))
        for key, commands in commands_of.items():
            is_shared = len(commands) > 1 or key in taken or key in self.rolls
            for command, (label, place) in commands.items():
                name = " ".join(_OUTER_BRACKETS.sub(" ", label).split())
                name = f"{name[:50]} ({command[:27]})" if is_shared else name
                self._add(key, label, Entry(name, command, place, is_roll=True))
        texts = 12 * sum(map(len, palette))
        self.size = texts + 400 * len(palette) + 250 * len(self.shorter)  # bytes, roughly

    def _add(self, key: str, label: str, entry: Entry) -> None:
        self.rolls.setdefault(entry_key(entry.name), entry)
        self.labelled[key].append(entry)
        # 【筋力】能力値判定 answers to 筋力, and 芸術(歌) or 芸術:絵 to 芸術.
        shorts = {label, re.split("[(:/]", label)[0], *_BRACKETED.findall(label)}
        shorts |= {name for short in shorts for name in _nicknames(short)}
        for short in set(map(entry_key, shorts)):
            self.shorter[short].append(entry)


_in_use: WeakValueDictionary[object, PaletteIndex] = WeakValueDictionary()


def indexed(owner: str, palette: tuple[str, ...], taken: frozenset[str]) -> PaletteIndex:
    """Shares one index among a character's sheets, so that a change of HP builds none."""
    if (index := _in_use.get(key := (owner, palette, taken))) is None:
        index = _in_use[key] = PaletteIndex(*key)
    return index
