"""Cuts the text after a command into words, with their names and quotes."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.play.errors import LineError
from rules.text import normalise

_ESCAPES = {"n": "\n", "t": "\t"}
# A quote opens only at the start of a value, so that 18" and Yeva's need no escaping.
_WORD = re.compile(
    r"""(?:(?P<name>\w+)[:：]\s*)?
    (?:"(?P<double>(?:\\.|[^"\\]|"(?!\s|$))*)"|'(?P<single>[^']*)'|“(?P<curly>[^”]*)”|(?P<bare>\S+))
    (?=\s|$)""",
    re.X,
)
# What follows an inch mark that looked like a closing quote, up to the real one.
_AFTER_INCHES = re.compile(r"""(?<=\d")(?:\s+(?![a-z]\w+:)[^\s"]++)+"(?=\s+[a-z]\w+:|\s*$)""")
_SAID_FILE = re.compile(r"""^file:(?:"([^"]+)"|(\S+))\s*|\sfile:(?:"([^"]+)"|(\S+))$""")
_SAID_QUOTE = re.compile(r'(?<!\S)"((?:\\.|[^"\\])*)"(?!\S)')


class Word(NamedTuple):
    text: str
    name: str = ""  # of the option whose value it starts
    is_quoted: bool = False
    gap: str = " "  # the space before it, or nothing if it cannot join the word before


def joined(words: Sequence[Word]) -> str:
    return words[0].text + "".join(word.gap + word.text for word in words[1:])


def quoted(value: str) -> str:
    """Writes a value so that it is read back as one word."""
    if re.fullmatch(r"""[^\s"'“:：]+""", value):
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def _unescaped(text: str) -> str:
    return re.sub(r'\\([nt"\\])', lambda match: _ESCAPES.get(match[1], match[1]), text)


def scan(text: str, names: Collection[str]) -> list[Word]:
    words: list[Word] = []
    position = 0
    while found := _WORD.search(text, position):
        gap, position = text[position : found.start()], found.end()
        value = next(v for v in found.group("double", "single", "curly", "bare") if v is not None)
        name = normalise(found["name"] or "").lower()
        if found["bare"] and value.startswith(('"', "“")):
            raise LineError("play-open-quote")
        if found["double"] and name and (more := _AFTER_INCHES.match(text, position)):
            value, position = f'{value}"{more[0][:-1]}', more.end()
        elif found["double"] and name != "file":  # a path keeps its backslashes
            value = _unescaped(value)
        if found["bare"] and not name and value[-1] in ":：" and value[:-1] in names:
            name, value = value[:-1], ""
        if name in names:
            if any(word.name == name for word in words):
                raise LineError("play-given-twice", name=name)
            words.append(Word(value, name, not found["bare"]))
        elif len(name) > 1 and name.isascii() and name.isalpha():
            raise LineError("play-no-option", name=name, names=", ".join(names) or "—")
        elif name:  # as in 12:30
            words.append(Word(found[0], gap=gap))
        else:
            words.append(Word(value, "", not found["bare"], gap))
    return words


def runs(words: list[Word]) -> list[list[Word]]:
    """Groups each named word with the unquoted words after it. The others stand alone."""
    groups: list[list[Word]] = []
    for word in words:
        if groups and groups[-1][0].name and not (word.name or word.is_quoted):
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def read_said(text: str) -> tuple[str, str | None]:
    """Returns a `say` line's message, and the path of its attachment."""
    path = None
    if found := _SAID_FILE.search(text):
        path, text = next(filter(None, found.groups())), text[: found.start()] + text[found.end() :]
    # Quotes round a single line are part of what is said.
    text = _SAID_QUOTE.sub(lambda m: _unescaped(m[1]) if "\\n" in m[1] else m[0], text)
    return text.strip(), path
