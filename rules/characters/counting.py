"""Counts a character's numbers up and down."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.characters.character import MAX_NUMBER, Character, Counter, entry_key
from rules.characters.games import cthulhu_names, d20_names
from rules.characters.games.knowing import SANITY, keys
from rules.characters.sheet import Sheet, plain_value
from rules.errors import Refusal
from rules.notation.names import Game
from rules.text import tidy

# A check's target, where its text gives that as one number.
TARGET = re.compile(
    r"(?:^s?(?:ccb? |aes? ?)|^[^;]*?(?:[<>]=?|[≦≤≧≥]) ?)(\d+)(?=[rhec]?%?(?:$|;| (?![-+*/×÷])))",
    re.I,
)
_HP, _TEMPORARY = keys(d20_names.HIT_POINTS), keys(d20_names.TEMPORARY)
_MOST_SANITY = 99


class Delta(NamedTuple):
    counter: str
    amount: int
    sets: bool = False
    is_cost: bool = False  # which is refused, if it cannot be paid


class Counted(NamedTuple):
    name: str
    before: Counter
    after: Counter
    shield: "Counted | None" = None  # the temporary HP that went first


def with_changes(
    character: Character, deltas: Sequence[Delta], system: str = ""
) -> tuple[Character, list[Counted]]:
    done, sheet = [], Sheet(character).under(system)
    for delta in deltas:
        name, before = countable(sheet, delta.counter)
        if delta.is_cost and before.value + delta.amount < 0:
            raise Refusal("char-cannot-pay", name=name, cost=-delta.amount, has=before.value)
        done.append(_by_its_game(sheet, name, before, delta))
        if shield := done[-1].shield:
            sheet = Sheet(with_number(sheet, shield.name, shield.after.value))
        character = with_number(sheet, name, done[-1].after.value)
        sheet = Sheet(character).under(system) if len(done) < len(deltas) else sheet
    return character, done


def with_shields(done: Sequence[Counted]) -> list[Counted]:
    return [each for one in done for each in (one.shield, one) if each]


def _by_its_game(sheet: Sheet, name: str, before: Counter, delta: Delta) -> Counted:
    """Counts as any sheet does, and then applies the limits of the sheet's game."""
    after, key = counted(before, delta.amount, sets=delta.sets), entry_key(name)
    if delta.sets:
        return Counted(name, before, after)
    if sheet.game is Game.D20 and key in _TEMPORARY:  # which does not add up
        value = max(before.value, delta.amount) if delta.amount > 0 else max(after.value, 0)
        return Counted(name, before, before.but(value=value))
    if sheet.game is Game.D20 and key in _HP and delta.amount < 0:
        own, shield = _number_called(sheet, d20_names.TEMPORARY[0])
        taken = min(max(shield.value, 0), -delta.amount)
        spent = Counted(own, shield, shield.but(value=shield.value - taken)) if taken else None
        return Counted(name, before, after.but(value=max(after.value + taken, 0)), spent)
    is_sanity = sheet.game in (Game.SIXTH, Game.SEVENTH) and key in SANITY
    if delta.amount < 0 and (is_sanity or (sheet.game is Game.SEVENTH and key in _HP)):
        after = after.but(value=max(after.value, min(before.value, 0)))
    if is_sanity and delta.amount > 0:
        most = _MOST_SANITY - _number_called(sheet, cthulhu_names.MYTHOS[0])[1].value
        after = after.but(value=min(after.value, max(most, before.value)))
    return Counted(name, before, after)


def _number_called(sheet: Sheet, name: str) -> tuple[str, Counter]:
    try:
        return countable(sheet, name)
    except Refusal:
        return name, Counter(value=0)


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
    if found := number_named(sheet.character, entry.name):  # under another of its names
        return found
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
        is_a_modifier = sheet.game is Game.D20 and value.text.startswith(("+", "-"))
        text = f"{number:+}" if is_a_modifier else str(number)
        character = character.but(values=character.values | {name: text})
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
