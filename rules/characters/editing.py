"""The edit form. Only what its user changed is saved, since play goes on while it is open."""

import collections
from typing import NamedTuple

from rules.characters.changes import read_value_line
from rules.characters.character import Character, Counter, entry_key
from rules.characters.games.knowing import with_bonuses
from rules.characters.palette import command_and_label, read_palette
from rules.errors import Refusal
from rules.text import tidy

_Entries = dict[str, str | Counter]


class Edit(NamedTuple):
    """The form, as it came back."""

    name: str
    values: str
    palette: str


def _entries(character: Character) -> _Entries:
    """Lists the counters and then the values. A counter hides a value of its name."""
    values = {n: text for n, text in character.values.items() if n not in character.counters}
    return {**character.counters, **values}


def _line(name: str, entry: str | Counter) -> str:
    text = entry if isinstance(entry, str) else f"{entry.value}/{entry.most}"
    return " ".join(f"{name} = {text}".split())


def value_lines(character: Character) -> list[str]:
    return [_line(name, entry) for name, entry in _entries(character).items()]


def edited(current: Character, opened: Character, edit: Edit) -> Character:
    """Makes in `current` the changes that the form made to `opened`. On a clash, the form wins."""
    palette, defined = read_palette(edit.palette.splitlines())
    shown_palette, shown_defined = read_palette(opened.palette)
    entries = _merged_entries(current, opened, edit.values)
    names = {entry_key(name): name for name in entries}
    for name, text in defined.items():
        own = names.get(entry_key(name), name)
        if shown_defined.get(name) != text and not isinstance(entries.get(own), Counter):
            entries[own] = text
    character = current.but(
        name=current.name if edit.name == opened.name else edit.name,
        values={name: each for name, each in entries.items() if isinstance(each, str)},
        counters={name: each for name, each in entries.items() if isinstance(each, Counter)},
        palette=_merged_palette(current.palette, shown_palette, palette),
    )
    return with_bonuses(character).checked()


def _merged_entries(current: Character, opened: Character, typed: str) -> _Entries:
    shown = {tidy(_line(name, each)): name for name, each in _entries(opened).items()}
    before = {entry_key(name): each for name, each in _entries(opened).items()}
    now = _entries(current)
    names_now = {entry_key(name): name for name in now}
    lines = list(filter(None, map(tidy, typed.splitlines())))
    seen = {entry_key(shown[line]) for line in lines if line in shown}
    merged: _Entries = {}
    for line in lines:
        if line in shown:
            name = shown[line] if shown[line] in now else names_now.get(entry_key(shown[line]), "")
            if name in now:
                merged[name] = now[name]
            continue
        name, entry = read_value_line(line)
        if (key := entry_key(name)) in seen:
            raise Refusal("char-twice", name=name)
        seen.add(key)
        merged[name] = _merged_counter(now.get(names_now.get(key, "")), before.get(key), entry)
    known = seen.union(before)
    return merged | {name: each for name, each in now.items() if entry_key(name) not in known}


def _merged_counter(
    now: str | Counter | None, shown: str | Counter | None, typed: str | Counter
) -> str | Counter:
    """Keeps the half of a counter that the form left alone, so a new maximum heals nothing."""
    if not (isinstance(now, Counter) and isinstance(shown, Counter) and isinstance(typed, Counter)):
        return typed
    return now.but(
        value=now.value if typed.value == shown.value else typed.value,
        most=now.most if typed.most == shown.most else typed.most,
    )


def _label(line: str) -> str:
    parts = command_and_label(line)
    return entry_key(parts[1]) if parts and parts[1] else line


def _merged_palette(
    now: tuple[str, ...], shown: tuple[str, ...], typed: tuple[str, ...]
) -> tuple[str, ...]:
    """Follows each line that the form left alone. A line that changes keeps its label."""
    if typed == shown:
        return now
    current = collections.Counter(read_palette(now)[0])
    gone = collections.Counter(shown) - current
    arrived = collections.defaultdict(list)
    for line in (current - collections.Counter(shown)).elements():
        arrived[_label(line)].append(line)
    successors = collections.defaultdict(list)
    for line in gone.elements():
        alike = arrived[_label(line)]
        successors[line].append(alike.pop(0) if alike else "")
    kept = [successors[line].pop(0) if successors[line] else line for line in typed]
    added = [line for lines in arrived.values() for line in lines if line not in typed]
    return tuple(filter(None, kept + added))
