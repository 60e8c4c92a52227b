"""Setting and removing a character's entries."""

import re
from contextlib import suppress

from rules.characters.character import Character, Counter, entry_key
from rules.characters.counting import TARGET, with_number
from rules.characters.games.knowing import as_a_bonus
from rules.characters.palette import command_and_label, read_palette
from rules.characters.sheet import Sheet, plain_value
from rules.errors import Refusal
from rules.notation.line import Setting
from rules.notation.names import Entry, Game
from rules.notation.parser import parse
from rules.notation.rolling import value_of
from rules.notation.scanner import read_entry
from rules.text import tidy

_COUNTER = re.compile(r"([-+]?\d{1,9}) ?/ ?(\d{1,9})", re.A)
_NUMBER = re.compile(r"[-+]?\d{1,9}", re.A)
_NOT_A_NAME = re.compile(r"^(?:s?\d*d\d|[-+\d]+$|[:(])|[{};#=]|\d[-+*/]$", re.I | re.A)
_IS_CHECK = re.compile(r"^s?(?:cc|aes?[ \d({])|[<>≦≤≧≥]", re.I)
_PAIR = re.compile(r"(.+?) ?[=:] ?(.*)|(\S+) (.+)")


def _without(character: Character, key: str) -> Character:
    return character.but(
        values={n: v for n, v in character.values.items() if entry_key(n) != key},
        counters={n: c for n, c in character.counters.items() if entry_key(n) != key},
    )


def require_name(name: str) -> None:
    if not entry_key(name) or _NOT_A_NAME.search(name):
        raise Refusal("char-bad-name", name=name)


def with_value(character: Character, name: str, text: str) -> Character:
    """Sets an entry. A number keeps a counter's maximum, and changes a check's target."""
    name, text, sheet = tidy(name), plain_value(text), Sheet(character)
    # An import or the form may have made an entry under any name.
    is_there = entry_key(name) in sheet.values or entry_key(name) in sheet.rolls
    if not is_there:
        require_name(name)
    if any(entry_key(each) == entry_key(name) for each in character.actions):
        raise Refusal("char-is-an-action", name=name)
    counter, is_number = _COUNTER.fullmatch(text), bool(_NUMBER.fullmatch(text))
    if sheet.game is Game.D20 and not counter:
        text = as_a_bonus(name, text)
    old = sheet.value_named(name) or (None if counter else sheet.roll_named(name))
    if old and text[:1] in ("+", "-", "ー") and _would_be_lost(old, is_number=is_number):
        change = f":{old.name}{text}"
        raise Refusal("char-set-is-not-a-change", name=old.name, old=old.text, change=change)
    if old and (target := _constant(text)) is not None and not counter and _is_countable(old):
        return with_number(sheet, old.name, target).checked()
    if old and old.line is not None and not is_number:
        _, label = command_and_label(character.palette[old.line]) or ("", "")
        if command_and_label(f"{text} {label}") == (text, label):
            return character.with_line(old.line, f"{text} {label}").checked()
        character, _ = without_entry(character, old.name)
    name = old.name if old and old.line is None else name
    counters, values = dict(character.counters), dict(character.values)
    if counter:
        counters[name] = Counter(value=int(counter[1]), most=int(counter[2]))
        values.pop(name, None)
    elif is_number and name in counters:
        counters[name] = counters[name].but(value=int(text))
    else:
        values[name] = text
        counters.pop(name, None)
    changed = character.but(counters=counters, values=values).checked()
    _refuse_loops(Sheet(changed), name)
    return changed


def _would_be_lost(entry: Entry, *, is_number: bool) -> bool:
    """Says whether signed text, which reads as a change, would replace a check or a counter."""
    is_check = entry.is_roll and _IS_CHECK.search(entry.text)
    return bool(is_check or entry.line is not None or (entry.is_counter and not is_number))


def _constant(text: str) -> int | None:
    """Works out unsigned arithmetic with no dice or names in it."""
    with suppress(Refusal):
        if text[:1].isdecimal() and not (sum_ := parse(text)).pools and not sum_.comparison:
            return value_of(sum_.total, [])
    return None


def _is_countable(entry: Entry) -> bool:
    return bool(TARGET.match(entry.text) if entry.is_roll else entry.text.isdecimal())


def _refuse_loops(sheet: Sheet, name: str) -> None:
    try:
        read_entry(sheet.values[entry_key(name)], Setting(sheet))
    except Refusal as refusal:
        if refusal.code in ("char-loop", "char-swells"):  # what it lacks may be set next
            raise


def without_entry(character: Character, name: str) -> tuple[Character, str]:
    """Returns the character, and the text that has gone."""
    sheet, key = Sheet(character), entry_key(name)
    if entry := sheet.values.get(key):
        return _without(character, key), str(character.counters.get(entry.name, entry.text))
    entry = sheet.roll_named(name)
    if entry and entry.line is None and entry.name in character.actions:
        others = {own: each for own, each in character.actions.items() if own != entry.name}
        return character.but(actions=others), entry.text
    if entry is None or entry.line is None:
        raise Refusal("char-unknown", name=name)
    palette = character.palette
    return character.but(palette=palette[: entry.line] + palette[entry.line + 1 :]), entry.text


def read_value_line(line: str) -> tuple[str, str | Counter]:
    """Reads a form's `name = value`."""
    match = re.fullmatch(r"(.+?) =(?: |$)(.*)", line) or _PAIR.fullmatch(line)
    if not match:
        raise Refusal("char-bad-line", line=line)
    name, text = (part for part in match.groups() if part is not None)
    counter = _COUNTER.fullmatch(text)
    return name, Counter(value=int(counter[1]), most=int(counter[2])) if counter else text


def rewritten(character: Character, name: str, values: str, palette: str) -> Character:
    """Replaces all of its entries with those of a form."""
    lines, texts = read_palette(palette.splitlines())
    counters, seen = {}, set()
    for line in filter(None, map(tidy, values.splitlines())):
        own, entry = read_value_line(line)
        if entry_key(own) in seen:
            raise Refusal("char-twice", name=own)
        seen.add(entry_key(own))
        if isinstance(entry, Counter):
            counters[own] = entry
        else:
            texts[own] = entry
    return character.but(name=name, values=texts, counters=counters, palette=lines).checked()


def loses_something(old: Character, new: Character) -> bool:
    """Says whether anything of the old character is missing from the new, or differs there."""
    return not (
        old.values.items() <= new.values.items()
        and old.counters.items() <= new.counters.items()
        and old.actions.items() <= new.actions.items()
        and old.carried.items() <= new.carried.items()
        and set(old.palette) <= set(new.palette)
    )
