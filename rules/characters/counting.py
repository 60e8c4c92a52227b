"""Counts a character's numbers up and down."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.characters.character import MAX_NUMBER, Character, Counter, entry_key
from rules.characters.sheet import Sheet, plain_value
from rules.errors import Refusal
from rules.text import tidy

# A check's target, where its text gives that as one number.
TARGET = re.compile(
    r"(?:^s?(?:ccb? |aes? ?)|^[^;]*?(?:[<>]=?|[≦≤≧≥]) ?)(\d+)(?=[rhec]?%?(?:$|;| (?![-+*/×÷])))",
    re.I,
)


class Delta(NamedTuple):
    counter: str
    amount: int
    sets: bool = False
    is_cost: bool = False  # which is refused, if it cannot be paid


class Counted(NamedTuple):
    name: str
    before: Counter
    after: Counter


def with_changes(character: Character, deltas: Sequence[Delta]) -> tuple[Character, list[Counted]]:
    done, sheet = [], Sheet(character)
    for delta in deltas:
        name, before = countable(sheet, delta.counter)
        if delta.is_cost and before.value + delta.amount < 0:
            raise Refusal("char-cannot-pay", name=name, cost=-delta.amount, has=before.value)
        done.append(Counted(name, before, counted(before, delta.amount, sets=delta.sets)))
        character = with_number(sheet, name, done[-1].after.value)
        sheet = Sheet(character) if len(done) < len(deltas) else sheet
    return character, done


def number_named(character: Character, name: str) -> tuple[str, Counter] | None:
    """Finds a counter, or a plain number, which can be counted too."""
    key = entry_key(name)
    for own, counter in character.counters.items():
        if entry_key(own) == key:
            return own, counter
    for own, text in character.values.items():
        if entry_key(own) == key and re.fullmatch(r"[-+]?\d{1,9}", plain_value(text)):
            return own, Counter(value=int(plain_value(text)))
    return None


def countable(sheet: Sheet, name: str) -> tuple[str, Counter]:
    if found := number_named(sheet.character, name):
        return found
    if not (entry := sheet.value_named(name) or sheet.roll_named(name)):
        raise Refusal("char-unknown", name=name)
    if not (entry.is_roll and (target := TARGET.match(entry.text))):
        raise Refusal("char-not-a-counter", name=entry.name, text=entry.text)
    return entry.name, Counter(value=int(target[1]))


def counted(counter: Counter, amount: int, *, sets: bool) -> Counter:
    """Stops a gain at the maximum. A loss may pass 0, since some games count on."""
    value = amount if sets else counter.value + amount
    if counter.most and amount > 0 and not (sets or counter.may_pass):
        value = min(value, max(counter.most, counter.value))
    if abs(value) >= MAX_NUMBER:
        raise Refusal("dice-too-big", limit=MAX_NUMBER)
    return counter.but(value=value)


def taken_back(now: int, before: int, after: int) -> int:
    """Reverses a change on a number that may have changed since, and never passes `before`."""
    back = now + before - after
    return min(back, max(now, before)) if after < before else max(back, min(now, before))


def own_target(sheet: Sheet, name: str) -> str:
    """Returns the target of a check that has a number's name, and does not follow that number."""
    value, check = sheet.value_named(name), sheet.rolls.get(entry_key(name))
    target = TARGET.match(check.text) if check and value and not value.is_roll else None
    return target[1] if target and value and target[1] != value.text else ""


def with_number(sheet: Sheet, name: str, number: int) -> Character:
    """Stores a number in a counter, a value or a check's target."""
    character = sheet.character
    value, check = sheet.value_named(name), sheet.rolls.get(entry_key(name))
    if name in character.counters:
        counter = character.counters[name].but(value=number)
        character = character.but(counters=character.counters | {name: counter})
    elif value and not value.is_roll:
        character = character.but(values=character.values | {name: str(number)})
    # Some sheets write a value out again in its own check, as `CC<=65 STR`.
    target = TARGET.match(check.text) if check else None
    if not (check and target) or (value and not value.is_roll and value.text != target[1]):
        return character
    if number < 0 and name not in character.counters:
        raise Refusal("char-target-below-zero", name=name, target=target[1])
    old = check.text if check.line is None else tidy(character.palette[check.line])
    text = f"{old[: target.start(1)]}{max(number, 0)}{old[target.end(1) :]}"
    if check.line is None:
        return character.but(values=character.values | {name: text})
    return character.but(palette=tuple(text if tidy(e) == old else e for e in character.palette))
