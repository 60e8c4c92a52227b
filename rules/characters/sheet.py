"""A character, indexed by the names that a player types."""

import re
from collections.abc import Iterator
from copy import copy

from rules.characters.character import Action, Character, entry_key
from rules.characters.games import knowing
from rules.characters.labelling import indexed
from rules.errors import Refusal
from rules.names import nearest
from rules.notation.names import MAX_NAME, Entry, Game
from rules.notation.signs import DICE
from rules.text import tidy

_HAS_DICE = re.compile(
    rf"{DICE}|\dd|^s?(?:cc|choice)|^[a-z]+\d|^:|^(?:crit|half|reroll)\(", re.I | re.A
)
_SPECIALITY = re.compile(r"[(/]([^()/]+)\)$")  # as in `Science (Biology)`
_CHECK_WORD = re.compile(r"(?<=.)の?(?:技能)?(?:判定|ロール|チェック)$")
_PERCENT = re.compile(r"(?<=^\d)%$|(?<=^\d\d)%$|(?<=^\d{3})%$")


def plain_value(text: str) -> str:
    """Folds a value, and drops the sign of a percentage."""
    return _PERCENT.sub("", tidy(text)).replace("±0", "+0")


class Sheet:
    def __init__(self, character: Character) -> None:
        self.character, self.name = character, character.name
        self.game: Game | None = knowing.game_of(character)
        self.token = object()  # stands for it in a cache, without keeping it alive
        self.values: dict[str, Entry] = {}
        for name, text in character.values.items():
            text = plain_value(text)
            self.values[entry_key(name)] = Entry(name, text, is_roll=bool(_HAS_DICE.search(text)))
        for name, counter in character.counters.items():
            self.values[entry_key(name)] = Entry(name, str(counter.value), is_counter=True)
        self._specialities = {
            entry_key(found[1]): key
            for key, entry in self.values.items()
            if (found := _SPECIALITY.search(entry.name))
        }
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
        self._palette = indexed(character.name, character.palette, frozenset(self.rolls))
        self.rolls |= {k: entry for k, entry in self._palette.rolls.items() if k not in self.rolls}

    @property
    def size(self) -> int:
        """Estimates the bytes that it keeps alive."""
        character = self.character
        texts = [*character.values.values(), str(character.carried), str(character.actions)]
        return 2000 + 600 * len(self.values) + 8 * sum(map(len, texts)) + self._palette.size

    def under(self, system: str) -> "Sheet":
        """Returns it as it is read in a channel that plays that system."""
        if (game := knowing.game_of(self.character, system)) is self.game:
            return self
        sheet = copy(self)
        sheet.game = game
        return sheet

    def check_for(self, entry: Entry, number: int) -> str:
        return knowing.check_for(entry, number, self.game)

    def specialities_of(self, entry: Entry) -> list[Entry]:
        """Lists such entries as `Art (Singing)`, beside `Art`."""
        key = entry_key(entry.name)
        stems = {key, *knowing.other_keys(key, self.game)}
        own = (self.values[each] for each in self._specialities.values())
        return [e for e in own if e != entry and entry_key(e.name.partition("(")[0]) in stems]

    def is_never_an_amount(self, entry: Entry) -> bool:
        return self.game is Game.D20 and knowing.is_d20_skill(entry.name)

    def _key(self, name: str) -> str:
        """Folds a name; or another of its names, if the sheet has it only under that."""
        key = entry_key(name)
        for each in (key, *others) if (others := knowing.other_keys(key, self.game)) else ():
            if each in self.values or each in self.rolls or each in self._palette.shorter:
                return each
        is_own = key in self.values or key in self.rolls or key in self._palette.shorter
        if is_own or not self.game:
            return key
        if (word := _CHECK_WORD.search(key)) and key[: word.start()] not in knowing.SANITY:
            return self._key(key[: word.start()])  # as in 目星判定
        return self._specialities.get(key, key)

    def action_named(self, name: str) -> Action | None:
        """Finds an action by its entry's name, unless a value has since taken that."""
        action = self.character.actions.get(name)
        return action if action and entry_key(name) not in self.values else None

    def value_named(self, name: str) -> Entry | None:
        return self.values.get(self._key(name))

    def roll_named(self, name: str) -> Entry | None:
        """Finds a roll by its name or a short form of it, and refuses one that fits several."""
        key = self._key(name)
        if entry := self.rolls.get(key):
            return entry
        found = self._palette.shorter.get(key, []) if key else []
        if len(found) > 1:
            names = ", ".join(entry.name for entry in found[:5])
            raise Refusal("char-which", count=len(found), name=name, names=names)
        return found[0] if found else None

    def fitting(self, name: str) -> list[Entry]:
        """Lists the rolls that a name could mean. A whole name means no longer one."""
        key = self._key(name)
        if entry := self.rolls.get(key):
            return [
                entry,
                *(e for e in self._palette.labelled.get(key, []) if e.text != entry.text),
            ]
        found = self._palette.shorter.get(key, []) if key else []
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
