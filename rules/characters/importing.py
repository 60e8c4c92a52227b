"""Reads characters from any format, and says what can be rolled."""

import re
from typing import NamedTuple

from rules.characters.assault import with_figures
from rules.characters.ccfolia import read_ccfolia
from rules.characters.character import MAX_CHARACTERS, MAX_ENTRIES, Character
from rules.characters.palette import command_and_label, read_palette
from rules.characters.sheet import Sheet
from rules.characters.udonarium import MAX_XML_BYTES, read_udonarium, unzip
from rules.characters.vampire_blood import is_sheet_text, read_sheet_text
from rules.errors import Refusal
from rules.notation.foreign import Foreign
from rules.notation.line import Setting
from rules.notation.names import Entry
from rules.notation.scanner import read_entry
from rules.text import unwrapped

MAX_FILE_BYTES = 25 << 20  # a room's zip holds its pictures too

# Whatever was copied along before it is dropped.
_JSON = re.compile(r'\A\{\s*["“]|\{\s*"kind"\s*:\s*"character"')
_ONLY_IN_A_PALETTE = re.compile(r"[^\s{]*(?:<=|[-+*dD]\{[^{}]+\})|:\w+[-+]")


class Imported(NamedTuple):
    characters: list[Character]
    is_only_a_palette: bool = False


def read_characters(source: bytes | str, fallback_name: str) -> Imported:
    if isinstance(source, bytes) and source.startswith(b"PK"):
        source = unzip(source)
    if len(source) > MAX_XML_BYTES:
        raise Refusal("file-too-big", megabytes=MAX_XML_BYTES >> 20)
    text = unwrapped(source)
    if start := _JSON.search(text):
        found = Imported([read_ccfolia(text[start.start() :])])
    elif re.match(r"<(?:\?xml|!|room|character)", text):
        found = Imported(read_udonarium(text))
    elif is_sheet_text(text):
        name, figures = read_sheet_text(text)
        found = Imported([with_figures(name or fallback_name, figures)])
    else:
        found = Imported([_from_palette(text)], is_only_a_palette=True)
    if len(found.characters) > MAX_CHARACTERS:
        raise Refusal("char-too-many", limit=MAX_CHARACTERS)
    named = [c.but(name=" ".join(c.name.split()) or fallback_name) for c in found.characters]
    return found._replace(characters=[character.checked() for character in named])


def is_character(source: bytes | str) -> bool:
    """Says whether it can only be that. Lines of plain dice could as well be a table's rows."""
    characters, is_only_a_palette = read_characters(source, "…")
    if not is_only_a_palette:
        return any(each.palette or each.values or each.counters for each in characters)
    return bool(characters[0].values) or any(map(_ONLY_IN_A_PALETTE.match, characters[0].palette))


def _from_palette(text: str) -> Character:
    if text.count("\n") > 5 * MAX_ENTRIES:
        raise Refusal("char-too-many-entries", limit=MAX_ENTRIES)
    palette, values = read_palette(text.splitlines())
    character = Character(name="…", palette=palette, values=values).checked()
    if not values and not any(map(command_and_label, palette)):
        raise Refusal("char-nothing-to-import")
    return character.but(name="")


class Survey(NamedTuple):
    rollable: int
    need_a_system: list[str]
    broken: list[tuple[str, str]]  # each line, and the name that it lacks or loops on
    other: int  # headings and speech


def survey(character: Character) -> Survey:
    sheet, rollable, foreign, broken = Sheet(character), 0, [], []
    commands = [parts[0] for parts in map(command_and_label, character.palette) if parts]
    saved = [entry for entry in sheet.rolls.values() if entry.line is None]
    for entry in [Entry(command, command, line=0) for command in commands] + saved:
        try:
            parts = read_entry(entry, Setting(sheet)).parts
        except Refusal as refusal:
            broken.append((entry.text, str(next(iter(refusal.values.values()), entry.name))))
            continue
        if any(isinstance(part.command, Foreign) for part in parts):
            foreign.append(entry.text)
        else:
            rollable += 1
    return Survey(rollable, foreign, broken, len(character.palette) - len(commands))
