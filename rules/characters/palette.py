"""A chat palette's lines: a command and its label, a definition, a heading or speech."""

import re
from collections.abc import Iterable

from rules.text import tidy

_DEFINITION = re.compile(r"//\s*([^=\-/][^=]*?)\s*=\s*(.*)")
_WORD = r"(?:\{[^{}]*\}|\[[^\[\]]*\]|[^ 【〈《「『])++"
_LINE = re.compile(
    rf"((?:s?(?:x|rep|repeat)\d+ )?{_WORD}"
    rf"(?: ?[-+*/] ?(?=[\d({{]){_WORD}| \[[^\[\]]+\](?= )| adv\b| dis\b)*+)"
    r" ?(.*)",
    re.I,
)
# It has a number or a value in it, or is a table's few capitals.
_COMMAND = re.compile(r"(?=[-a-zA-Z\d({:]).*?[\d{]|[A-Z]{2,8}(?![A-Za-z])|(?i:s?choice[\[(])")


def command_and_label(line: str) -> tuple[str, str] | None:
    """None for a heading or speech."""
    match = _LINE.fullmatch(tidy(line))
    if not match or not _COMMAND.match(match[1]) or re.fullmatch(r"[-\d.:/]+", match[1]):
        return None
    return match[1], match[2].lstrip("# ")


def read_palette(lines: Iterable[str]) -> tuple[tuple[str, ...], dict[str, str]]:
    """The palette's own lines, and the values that `//name=value` defines."""
    palette, values = [], {}
    for line in filter(None, map(str.strip, lines)):
        if line[0] in "/／" and (match := _DEFINITION.fullmatch(tidy(line[:3000]))):
            values[match[1]] = match[2]
        else:
            palette.append(line)
    return tuple(palette), values
