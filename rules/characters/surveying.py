"""What an imported character can roll, and which game system it was made for."""

import re
from typing import NamedTuple

from rules.characters.character import Character
from rules.characters.palette import command_and_label
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.foreign import Foreign
from rules.notation.line import Setting
from rules.notation.names import Entry
from rules.notation.scanner import read_entry

# Commands that few other systems have, by BCDice's ids.
_SIGNS = {
    "Cthulhu": r"^S?CCB<=",
    "Emoklore": r"[\d)}]DM<=|[\d)}]DA[\d{]",
    "DoubleCross": r"[\d)}]DX",
    "SwordWorld2.5": r"^K\d+(?:$|[-+@\[])",
    "ShinobiGami": r"^\d?SG",
    "Nechronica": r"^\d?N[CA](?:$|[-+\d])",
    "DungeonsAndDragons5": r"^A[TR][-+{]",
}
_DICE = re.compile(r"(?<![a-z\d:])\d{0,3}d\d", re.I)
_A_SYSTEMS = re.compile(r"(?!.*[a-z]{7})[^ ]*[a-zA-Z][^ ]*(?:$|[<>=])")


class Survey(NamedTuple):
    rollable: int
    need_a_system: list[str]
    broken: list[tuple[str, str]]  # each line, and the name that it lacks or loops on
    unreadable: list[str]  # which no system would help
    other: int  # headings and speech
    system: str  # BCDice's id, if the file shows which


def survey(character: Character) -> Survey:
    sheet, rollable, foreign, broken, unreadable = Sheet(character), 0, [], [], []
    commands = [parts[0] for parts in map(command_and_label, character.palette) if parts]
    saved = [entry for entry in sheet.rolls.values() if entry.line is None]
    for entry in [Entry(command, command, line=0) for command in commands] + saved:
        try:
            parts = read_entry(entry, Setting(sheet)).parts
        except Refusal as refusal:
            broken.append((entry.text, str(next(iter(refusal.values.values()), entry.name))))
            continue
        unread = [part.command.text for part in parts if isinstance(part.command, Foreign)]
        if not unread:
            rollable += 1
        elif all(_A_SYSTEMS.match(each) and each.isascii() for each in unread):
            foreign.append(entry.text)
        else:
            unreadable.append(entry.text)
    others = [line for line in character.palette if not command_and_label(line)]
    with_dice = [line for line in others if _DICE.search(line[:300])]
    unreadable += with_dice
    other = len(others) - len(with_dice)
    return Survey(rollable, foreign, broken, unreadable, other, _system(character, commands))


def _system(character: Character, commands: list[str]) -> str:
    shown = [
        name for name, sign in _SIGNS.items() if any(re.search(sign, e, re.I) for e in commands)
    ]
    return str(character.carried.get("dicebot") or (shown[0] if len(shown) == 1 else ""))
