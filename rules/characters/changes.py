"""Setting, removing and counting."""

import re
from contextlib import suppress
from typing import NamedTuple

from rules.characters.character import MAX_NUMBER, Character, Counter, entry_key
from rules.characters.expansion import expand
from rules.characters.palette import command_and_label, read_palette
from rules.characters.sheet import Entry, Sheet
from rules.errors import Refusal
from rules.text import tidy

_COUNTER = re.compile(r"([-+]?\d{1,9}) ?/ ?(\d{1,9})", re.A)
_NUMBER = re.compile(r"[-+]?\d{1,9}", re.A)
_NOT_A_NAME = re.compile(r"^(?:s?\d*d\d|[-+\d]+$|[:(])|[{};#=]", re.I | re.A)
_TARGET = re.compile(r"(?<=<=)\d+(?=[rhec]?$)", re.I)
_CHANGE = re.compile(r": ?([^-+=]+?) ?([-+=]) ?(.+)")
_PERCENT = re.compile(r"(?<=^\d)%$|(?<=^\d\d)%$|(?<=^\d{3})%$")
# As in `SAN 1/1d6`: one loss for a success, and another for a failure.
_TWO_LOSSES = re.compile(r": ?(?:[^-]+- ?[\dd+]+/\d*d\d|(?:san|正気度)[^-]*- ?\d+/\d)", re.I)
_PAIR = re.compile(r"(.+?) ?[=:] ?(.*)|(\S+) (.+)")


def _without(character: Character, key: str) -> Character:
    return character.but(
        values={n: v for n, v in character.values.items() if entry_key(n) != key},
        counters={n: c for n, c in character.counters.items() if entry_key(n) != key},
    )


def with_value(character: Character, name: str, text: str) -> Character:
    """A number keeps a counter's maximum, and changes the target of a palette's check."""
    name, text, sheet = tidy(name), _PERCENT.sub("", tidy(text)), Sheet(character)
    key = entry_key(name)
    if not key or _NOT_A_NAME.search(name):
        raise Refusal("char-bad-name", name=name)
    old, is_number = sheet.values.get(key), bool(_NUMBER.fullmatch(text))
    name = old.name if old else name
    line = None if old or _COUNTER.fullmatch(text) else sheet.roll_named(key)
    if line and line.line is not None and (not is_number or _TARGET.search(line.text)):
        if is_number and not text.isdecimal():
            raise Refusal("char-whole-target", name=line.name, command=line.text)
        command = _TARGET.sub(text, line.text) if is_number else text
        _, label = command_and_label(character.palette[line.line]) or ("", "")
        palette = list(character.palette)
        palette[line.line] = f"{command} {label}"
        if command_and_label(palette[line.line]) == (command, label):
            return character.but(palette=tuple(palette)).checked()
        character = character.but(palette=tuple(palette[: line.line] + palette[line.line + 1 :]))
    if old and text.isdecimal() and name not in character.counters:
        character = _with_target(character, sheet.rolls.get(key), old.text, text)
    counters, values = dict(character.counters), dict(character.values)
    if match := _COUNTER.fullmatch(text):
        counters[name] = Counter(value=int(match[1]), most=int(match[2]))
        values.pop(name, None)
    elif is_number and name in counters:
        counters[name] = counters[name].but(value=int(text))
    else:
        values[name] = text
        counters.pop(name, None)
    changed = character.but(counters=counters, values=values).checked()
    _refuse_loops(Sheet(changed), name)
    return changed


def _with_target(character: Character, check: Entry | None, old: str, new: str) -> Character:
    """Some sheets write a value out again in its own check, as `CC<=65 STR`."""
    if check is None or check.line is None or _TARGET.findall(check.text) != [old]:
        return character
    palette = list(character.palette)
    _, label = command_and_label(palette[check.line]) or ("", "")
    palette[check.line] = f"{_TARGET.sub(new, check.text)} {label}"
    return character.but(palette=tuple(palette))


def _refuse_loops(sheet: Sheet, name: str) -> None:
    try:
        expand(f"{{{name}}}", sheet)
    except Refusal as refusal:
        if refusal.code != "char-unknown":  # that one may be set next
            raise


def without_entry(character: Character, name: str) -> tuple[Character, str]:
    """The character, and the text that has gone."""
    sheet, key = Sheet(character), entry_key(name)
    if entry := sheet.values.get(key):
        return _without(character, key), str(character.counters.get(entry.name, entry.text))
    entry = sheet.roll_named(key)
    if entry is None or entry.line is None:
        raise Refusal("char-unknown", name=name)
    palette = character.palette
    return character.but(palette=palette[: entry.line] + palette[entry.line + 1 :]), entry.text


def value_lines(character: Character) -> list[str]:
    counters = [f"{name} = {c.value}/{c.most}" for name, c in character.counters.items()]
    return counters + [f"{name} = {text}" for name, text in character.values.items()]


def rewritten(character: Character, name: str, values: str, palette: str) -> Character:
    """From the edit form, whose values are lines of `name = value`."""
    lines, texts = read_palette(palette.splitlines())
    counters, seen = {}, set()
    for line in filter(None, map(tidy, values.splitlines())):
        match = re.fullmatch(r"(.+?) =(?: |$)(.*)", line) or _PAIR.fullmatch(line)
        if not match:
            raise Refusal("char-bad-line", line=line)
        own, text = (part for part in match.groups() if part is not None)
        if entry_key(own) in seen:
            raise Refusal("char-twice", name=own)
        seen.add(entry_key(own))
        if counter := _COUNTER.fullmatch(text):
            counters[own] = Counter(value=int(counter[1]), most=int(counter[2]))
        else:
            texts[own] = text
    return character.but(name=name, values=texts, counters=counters, palette=lines).checked()


class Change(NamedTuple):
    """`:HP-1d6`."""

    name: str
    sets: bool
    amount: str  # dice, with their sign


def read_change(text: str) -> Change | None:
    if not text.startswith(":"):
        return None
    if not (match := _CHANGE.fullmatch(text)):
        raise Refusal("char-bad-change")
    if _TWO_LOSSES.match(text):
        raise Refusal("char-two-losses")
    return Change(match[1], match[2] == "=", match[2].strip("=") + match[3])


def counter_named(character: Character, name: str) -> tuple[str, Counter]:
    """A plain number can be counted too."""
    key = entry_key(name)
    for own, counter in character.counters.items():
        if entry_key(own) == key:
            return own, counter
    for own, text in character.values.items():
        if entry_key(own) == key:
            with suppress(ValueError):
                return own, Counter(value=int(text))
            raise Refusal("char-not-a-counter", name=own)
    raise Refusal("char-unknown", name=name)


def counted(counter: Counter, amount: int, *, sets: bool) -> Counter:
    """A gain stops at the maximum. A loss may pass 0, since some games count on."""
    value = amount if sets else counter.value + amount
    if counter.most and amount > 0 and not sets:
        value = min(value, max(counter.most, counter.value))
    if abs(value) >= MAX_NUMBER:
        raise Refusal("dice-too-big", limit=MAX_NUMBER)
    return counter.but(value=value)


def with_counter(character: Character, name: str, counter: Counter) -> Character:
    if name in character.counters:
        return character.but(counters=character.counters | {name: counter})
    return character.but(values=character.values | {name: str(counter.value)})
