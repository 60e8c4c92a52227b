"""Suggestions for `dice`: the player's own entries, then recent rolls, then tables."""

import re
from collections.abc import Iterable
from itertools import chain, islice

from bot.common.characters.service import played_sheet
from bot.common.tables import service as tables
from bot.interactions.cog import Suggestion
from bot.interactions.options import MAX_CHOICES, matching
from bot.interactions.request import Request
from rules.characters.character import entry_key

_REMEMBERED = 10
_RECENT_FIRST = 5
_OPERAND = re.compile(r"(.*\d.*?[-+*/<>=(] ?)([^\W\d][^-+*/<>=(]*)$")
_LIKE_DICE = re.compile(r"[\d(:{：]|[dD]\d|.*[-+*/<>=]")


def remember_roll(request: Request, dice: str) -> None:
    """Keeps it in memory only, since a roll should not wait for the disk."""
    recent = request.services.recent_rolls
    earlier = [each for each in recent.pop(request.user_id, ()) if each != dice]
    recent[request.user_id] = [dice, *earlier][:_REMEMBERED]


async def dice_names(request: Request, typed: str) -> Iterable[Suggestion]:
    typed, sheet = typed.strip(), await played_sheet(request)
    if len(typed) > 100:
        return []
    recent = list(matching(request.services.recent_rolls.get(request.user_id, ()), typed))
    entries = islice(sheet.matching(typed), MAX_CHOICES)
    found = {entry.name: f"{entry.name} · {entry.text}" for entry in entries}
    # With nothing typed, the entries in use come before the rest of a long palette.
    lately = {text: sheet.rolls.get(entry_key(text)) for text in recent[:_RECENT_FIRST]}
    found = {e.name: f"{e.name} · {e.text}" for e in lately.values() if e} | found
    found = dict(islice(found.items(), MAX_CHOICES - min(len(recent), _RECENT_FIRST)))
    if match := _OPERAND.match(typed):
        key = entry_key(match[2])
        values = (entry for name, entry in sheet.values.items() if name.startswith(key))
        found |= {match[1] + e.name: f"{match[1]}{e.name} · {e.text}" for e in islice(values, 10)}
    if typed[:1] in (":", "："):
        counters = matching(sheet.character.counters, typed[1:])
        found |= {f":{name}-1": f":{name}-1" for name in counters}
    names = [place.name for place in tables.first_of(await tables.shelves(request)).values()]
    found |= {text: text for text in recent if text not in found}
    found |= {
        name: f"📜 {name}" for name in islice(matching(names, typed), 10) if name not in found
    }
    # Enter takes the first suggestion, and must not swap `1d6` for a recent `1d6+3`.
    own = [typed] if typed and (_LIKE_DICE.match(typed) or not found) else []
    return chain(own, ((shown, value) for value, shown in found.items() if value not in own))
