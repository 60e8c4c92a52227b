"""Suggestions for `dice`: the player's own entries, then recent rolls, then tables."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice

from bot.common.scene.actors import acting
from bot.common.tables import service as tables
from bot.interactions.options import MAX_CHOICE_LENGTH, MAX_CHOICES, matching
from bot.interactions.request import Request
from bot.interactions.suggestions import BRACKETS, Noted, Suggestion, with_notes
from rules.characters.character import entry_key
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.boundaries import Boundaries
from rules.notation.line import Setting, TableRoll, folded
from rules.notation.names import Entry
from rules.notation.scanner import read_line
from rules.text import name_key

_REMEMBERED = 10
_RECENT_FIRST = 5
_OPERAND = re.compile(r"(.*\d.*?[-+*/<>=(] ?)([^\W\d][^-+*/<>=(]*)$")
_LIKE_DICE = re.compile(r"[\d(:{：]|[dD]\d|.*[-+*/<>=]")


def remember_roll(request: Request, dice: str) -> None:
    """Keeps it in memory only, since a roll should not wait for the disk."""
    if len(dice) > MAX_CHOICE_LENGTH:  # it could not be suggested
        return
    recent = request.services.recent_rolls
    earlier = [each for each in recent.pop(request.user_id, ()) if each != dice]
    recent[request.user_id] = [dice, *earlier][:_REMEMBERED]


def _answers_to_its_name(entry: Entry, sheet: Sheet, *, as_value: bool = False) -> bool:
    """Says whether a line finds it. One that is called `d20` or `2+` is read as dice."""
    with suppress(Refusal):
        text = folded(entry.name)
        found = Boundaries(text, Setting(sheet), None).entry(0, values_first=as_value)
        return found == (entry, len(text))
    return False


def _roll(entry: Entry, sheet: Sheet) -> Noted:
    if _answers_to_its_name(entry, sheet):
        return Noted(entry.name, entry.text)
    return Noted(entry.text, "" if entry.name == entry.text else entry.name)


def _is_read_as_a_table(name: str, sheet: Sheet) -> bool:
    with suppress(Refusal):
        parts = read_line(name, Setting(sheet, tables={name_key(name): name})).parts
        return [(type(each.command), each.times) for each in parts] == [(TableRoll, 1)]
    return False


@with_notes(BRACKETS)
async def dice_names(request: Request, typed: str) -> Iterable[Suggestion]:
    typed, sheet = typed.strip(), (await acting(request)).sheet
    if len(typed) > 100:
        return []
    recent = list(matching(request.services.recent_rolls.get(request.user_id, ()), typed))
    # With nothing typed, the entries in use come before the rest of a long palette.
    lately = filter(None, (sheet.rolls.get(entry_key(text)) for text in recent[:_RECENT_FIRST]))
    entries = chain(lately, islice(sheet.matching(typed), MAX_CHOICES))
    found = dict(_roll(entry, sheet) for entry in entries)
    found = dict(islice(found.items(), MAX_CHOICES - min(len(recent), _RECENT_FIRST)))
    if match := _OPERAND.match(typed):
        key = entry_key(match[2])
        values = (entry for name, entry in sheet.values.items() if name.startswith(key))
        for entry in islice(values, 10):
            if _answers_to_its_name(entry, sheet, as_value=True):
                found[match[1] + entry.name] = entry.text
    if typed[:1] in (":", "："):
        for name in islice(matching(sheet.character.counters, typed[1:]), MAX_CHOICES):
            if _answers_to_its_name(sheet.values[entry_key(name)], sheet, as_value=True):
                found[f":{name}-1"] = ""
    names = [place.name for place in tables.first_of(await tables.shelves(request)).values()]
    found |= {text: "" for text in recent if text not in found}
    for name in islice(matching(names, typed), 10):
        if name not in found and _is_read_as_a_table(name, sheet):
            found[name] = "📜"
    # Enter takes the first suggestion, and must not swap `1d6` for a recent `1d6+3`.
    own = [typed] if typed and (_LIKE_DICE.match(typed) or not found) else []
    return chain(own, (Noted(value, note) for value, note in found.items() if value not in own))
