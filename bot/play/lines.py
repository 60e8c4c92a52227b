"""Reads a typed line into a command and its options, as Discord's client would."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.presentation.i18n import Words, words
from rules.names import nearest
from rules.text import normalise

_INTEGER, BOOLEAN, USER, _ATTACHMENT = 4, 5, 6, 11
_LONGEST_TEXT, _LARGEST = 6000, 2**53 - 1
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_ESCAPES = {"n": "\n", "t": "\t"}
# A quote opens only at the start of a value, so that 18" and Yeva's need no escaping.
_WORD = re.compile(
    r"""(?:(?P<name>\w+)[:：]\s*)?
    (?:"(?P<double>(?:\\.|[^"\\]|"(?!\s|$))*)"|'(?P<single>[^']*)'|“(?P<curly>[^”]*)”|(?P<bare>\S+))
    (?=\s|$)""",
    re.X,
)
_PLAIN_WORD = r"""(?![a-zA-Z]{2,}[:：]|["'“])\S++"""
_DICE = re.compile(rf"(?:dice[:：]\s*)?({_PLAIN_WORD}(?:\s+{_PLAIN_WORD})+)")
_SUM = re.compile(
    rf"(?:target[:：]\s*)?({_PLAIN_WORD}(?:(?:(?<=[-+*/＋－])\s+|\s+(?=[-+*/＋－][\s\d]))\S++)+)"
)
_BY_PLACE = re.compile(
    r"^\S+\s+(?:(?:\S+\s+)?(?:true|false|yes|no)|[^\W\d]+\s+[01])(?:\s+\d+)?$", re.I
)

Upload = tuple[str, bytes]


class LineError(Exception):
    """A line that Discord's client would not send. As text, it is in English."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        self._key, self._values = key, values
        super().__init__(self.told(words("en")))

    def told(self, t: Words) -> str:
        return t(self._key, **self._values)


def split_options(text: str, names: list[str], *, is_lenient: bool = False) -> dict[str, str]:
    """Reads values by name, from `name:value` words and the rest in the order of `names`."""
    given: dict[str, str] = {}
    loose: list[str] = []
    for word in _WORD.finditer(text):
        value = next(v for v in word.group("double", "single", "curly", "bare") if v is not None)
        if word["bare"] and value.startswith(('"', "“")):
            raise LineError("play-open-quote")
        if word["double"] and word["name"] != "file":  # a path keeps its backslashes
            value = re.sub(r'\\([nt"\\])', lambda match: _ESCAPES.get(match[1], match[1]), value)
        name = normalise(word["name"] or "").lower()
        if name in given:
            raise LineError("play-given-twice", name=name)
        if name in names:
            given[name] = value
        elif len(name) > 1 and name.isascii() and name.isalpha():
            raise LineError("play-no-option", name=name, names=", ".join(names) or "—")
        else:
            loose.append(word[0] if name else value)
    free = [name for name in names if name not in given]
    if is_lenient and loose and text.startswith(tuple(f"{name}:" for name in names)):
        return given  # a pasted value of several words
    if len(loose) > len(free):
        raise LineError("play-spare-word", word=loose[len(free)])
    return given | dict(zip(free, loose, strict=False))


def command_in(line: str, commands: dict[str, dict[str, Any]]) -> tuple[str | None, str]:
    """Returns the name of the line's command, if it has one, and the rest of the line."""
    for count in (1, 2, 3):
        parts = line[1:].split(maxsplit=count)
        if (name := normalise(" ".join(parts[:count])).lower()) in commands:
            return name, "".join(parts[count:])
    return None, ""


def read_command(
    line: str, commands: dict[str, dict[str, Any]], player: Callable[[str], Any]
) -> tuple[str, dict[str, Any]]:
    name, rest = command_in(line, commands)
    if name is None:
        typed = normalise(line[1:]).lower().split()[:2]
        near = [f"/{known}" for known in commands if known.split()[:1] == typed[:1]]
        near = nearest(f"/{' '.join(typed)}", sorted(near, reverse=True), at_least=80) or near
        hint = ", ".join(near or sorted({f"/{known.split()[0]}" for known in commands}))
        raise LineError("play-no-command", name=" ".join(typed), names=hint)
    declared = {option["name"]: option for option in commands[name].get("options", [])}

    def convert(given: dict[str, str]) -> tuple[str, dict[str, Any]]:
        return name, {key: _convert(declared[key], text, player) for key, text in given.items()}

    try:
        if name.startswith("ae ") and "target" in declared and (sum_ := _SUM.match(rest)):
            others = [option for option in declared if option != "target"]
            return convert({"target": sum_[1]} | split_options(rest[sum_.end() :], others))
        if "dice" in declared and (dice := _whole_dice(rest)):
            others = [option for option in declared if option != "dice"]
            return convert({"dice": dice[1]} | split_options(rest[dice.end() :], others))
        return convert(split_options(rest, list(declared)))
    except LineError:
        if not (pasted := _split_as_pasted(rest, list(declared))):
            raise
    return convert(pasted)


def _whole_dice(text: str) -> re.Match[str] | None:
    """Matches unquoted dice of several words, unless later options are given by place."""
    match = _DICE.match(text)
    return match if match and not _BY_PLACE.search(match[1]) else None


def _split_as_pasted(text: str, names: list[str]) -> dict[str, str]:
    """Splits as Discord does a pasted command from /help: a value runs to the next name."""
    before, *parts = re.split(r"(?:^|\s)([a-z][a-z_\d]+):", text)
    given = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    is_whole = not before and 2 * len(given) == len(parts) and given.keys() <= set(names)
    # The quotes round a whole value may have an inch mark inside them.
    given = {name: re.sub(r'^"(.*)"$', r"\1", value) for name, value in given.items()}
    return given if is_whole and not any(v.startswith('"') for v in given.values()) else {}


def _convert(option: dict[str, Any], text: str, player: Callable[[str], Any]) -> Any:
    name, folded = option["name"], normalise(text).strip().casefold()
    if choices := option.get("choices"):
        return _choose(name, folded, choices)
    if option["type"] == _INTEGER:
        if not re.fullmatch(r"[+-]?[0-9]{1,16}", folded):
            raise LineError("play-not-a-number", name=name, text=text)
        return int(folded)
    if option["type"] == BOOLEAN:
        if folded not in _TRUTHS:
            raise LineError("play-not-a-choice", name=name, choices="true, false")
        return _TRUTHS[folded]
    if option["type"] == USER:
        return player(text.removeprefix("@"))
    return text


def _file_at(text: str) -> Upload:
    try:
        path = Path(text).expanduser()
        return path.name, path.read_bytes()
    except (OSError, ValueError, RuntimeError):
        raise LineError("play-no-file", name=text) from None


def sendable(
    command: dict[str, Any], given: dict[str, Any], uploads: list[Upload] | None
) -> dict[str, Any]:
    """Checks the options and adds the file. Where there can be `uploads`, no disk is read."""
    options, waiting = dict(given), list(uploads or ())
    for option in command.get("options", []):
        name, value = option["name"], given.get(option["name"])
        longest = option.get("max_length", _LONGEST_TEXT)
        if option["type"] == _ATTACHMENT and (waiting or value is not None):
            if uploads is not None and not waiting:
                raise LineError("play-attach-it")
            options[name] = waiting.pop() if waiting else _file_at(str(value))
        elif value is None and option.get("required"):
            raise LineError("play-option-needed", name=name)
        elif isinstance(value, str) and len(value) > longest:
            raise LineError("play-too-long", name=name, most=longest)
        elif isinstance(value, int):
            least, most = option.get("min_value", -_LARGEST), option.get("max_value", _LARGEST)
            if not least <= value <= most:
                raise LineError("play-out-of-range", name=name, least=least, most=most)
    if waiting:
        raise LineError("play-takes-no-file")
    return options


def _choose(name: str, typed: str, choices: list[dict[str, Any]]) -> Any:
    """Finds a choice by value, or as in Discord by the start of one name in either language."""
    for choice in choices:
        if typed == str(choice["value"]):
            return choice["value"]
    starting = [
        choice["value"]
        for choice in choices
        for label in (choice["name"], *choice["name_localizations"].values())
        if normalise(label).casefold().startswith(typed)
    ]
    if len(set(starting)) != 1:
        values = ", ".join(str(choice["value"]) for choice in choices)
        raise LineError("play-not-a-choice", name=name, choices=values)
    return starting[0]
