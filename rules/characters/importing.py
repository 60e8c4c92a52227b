"""Reads characters in any format. A palette is the last resort, for text that looks like one."""

import re
from typing import NamedTuple

from rules.characters.assault import with_figures
from rules.characters.ccfolia import read_ccfolia
from rules.characters.character import MAX_CHARACTERS, MAX_ENTRIES, Character
from rules.characters.cthulhu import is_cthulhu_text, read_cthulhu_text
from rules.characters.palette import as_a_command, command_and_label, read_palette
from rules.characters.udonarium import MAX_XML_BYTES, read_udonarium, unzip
from rules.characters.vampire_blood import is_sheet_text, read_sheet_text
from rules.documents import markup_of
from rules.errors import Refusal
from rules.text import unwrapped

MAX_FILE_BYTES = 25 << 20  # a room's zip holds its pictures too

# Whatever was copied along before it is dropped.
_JSON = re.compile(r'\A\{\s*["“]|\{\s*"kind"\s*:\s*"character"')
_ONLY_IN_A_PALETTE = re.compile(r"[^\s{]*(?:<=|[-+*dD]\{[^{}]+\})|:\w+[-+]")
_A_ROLL = re.compile(
    r"(?!\d+x |(?!s?choice)[^ {\[]*[a-z]{5})"
    r"\S*(?:\d[dDbB]|[dD][\d%]|[{\[(]|[A-Za-z][-+@]?\d|\d[A-Z]{2})|[^<>]{0,30}[<>]="
    r"|[A-Z]{2,8}(?:$| [^\d+-])|:|\d+ \d*[dD]\d"
)
# A stat block's, a table's, a deck's or an army's.
_OTHER_NUMBERS = re.compile(
    r"[^\W\d][^\d<>{]{0,30}[:=\t ] ?[-+]?\d+(?:$|[%/\t,]| [(\d])|\d+(?:-\d+)?x?[:.)\t, ] ?[^\d\s]"
    r"|.*\(\d+ (?:pts|points)\)"
)


class Imported(NamedTuple):
    characters: list[Character]
    is_only_a_palette: bool = False
    is_only_figures: bool = False  # of a sheet that has weapons and notes too


def read_characters(source: bytes | str, fallback_name: str) -> Imported:
    if isinstance(source, bytes) and source.startswith(b"PK"):
        source = unzip(source)
    if len(source) > MAX_XML_BYTES:
        raise Refusal("file-too-big", megabytes=MAX_XML_BYTES >> 20)
    text = unwrapped(source)
    markup, start = markup_of(text), _JSON.search(text)
    if markup == "address":
        raise Refusal("char-address")
    if markup == "json" or start:
        found = Imported([read_ccfolia(text[start.start() :] if start and not markup else text)])
    elif markup == "xml" or text.startswith(("<room", "<character")):
        found = Imported(read_udonarium(text))
    elif is_cthulhu_text(text):
        found = Imported([read_cthulhu_text(text)], is_only_figures=True)
    elif is_sheet_text(text):
        name, figures = read_sheet_text(text)
        found = Imported([with_figures(name or fallback_name, figures)], is_only_figures=True)
    else:
        found = Imported([_from_palette(text)], is_only_a_palette=True)
    if not any(map(_has_something, found.characters)):
        raise Refusal("char-nothing-read")
    if len(found.characters) > MAX_CHARACTERS:
        raise Refusal("char-too-many", limit=MAX_CHARACTERS)
    named = [c.but(name=" ".join(c.name.split()) or fallback_name) for c in found.characters]
    return found._replace(characters=[character.checked() for character in named])


def _has_something(character: Character) -> bool:
    rolls = any(map(command_and_label, character.palette))
    return bool(rolls or character.values or character.counters or character.actions)


def is_character(source: bytes | str) -> bool:
    """Says whether it can only be that. Lines of plain dice could as well be a table's rows."""
    characters, is_only_a_palette, _ = read_characters(source, "…")
    if not is_only_a_palette:
        return True
    return bool(characters[0].values) or any(map(_ONLY_IN_A_PALETTE.match, characters[0].palette))


def _from_palette(text: str) -> Character:
    if text.count("\n") > 5 * MAX_ENTRIES:
        raise Refusal("char-too-many-entries", limit=MAX_ENTRIES)
    palette, values = read_palette(text.splitlines())
    character = Character(name="…", palette=palette, values=values).checked()
    lines = [as_a_command(line) for line in palette]
    numbers = [line for line in lines if _OTHER_NUMBERS.match(line)]
    rolls = [line for line in lines if command_and_label(line) and _A_ROLL.match(line)]
    if numbers and len(numbers) >= max(len(values) + len(rolls), min(2, len(palette))):
        raise Refusal("char-not-a-palette", line=numbers[0])
    if not (values or rolls):
        raise Refusal("char-nothing-to-import")
    return character.but(name="")
