"""Reads a typed line into a command and its options, as Discord's client would."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rules.text import normalise

_INTEGER, _BOOLEAN, _USER, _ATTACHMENT = 4, 5, 6, 11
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


class LineError(Exception):
    """A line that Discord's client would not send."""


def split_options(text: str, names: list[str]) -> dict[str, str]:
    """Values by name, from `name:value` words and from the rest in the order of `names`."""
    given: dict[str, str] = {}
    loose: list[str] = []
    for word in _WORD.finditer(text):
        value = next(v for v in word.group("double", "single", "curly", "bare") if v is not None)
        if word["bare"] and value.startswith(('"', "“")):
            raise LineError("A quote is not closed.")
        if word["double"]:
            value = _unescape(value, keep_backslashes=word["name"] == "file")
        name = normalise(word["name"] or "").lower()
        if name in given:
            raise LineError(f"{name} is given twice.")
        if name in names:
            given[name] = value
        elif len(name) > 1 and name.isascii() and name.isalpha():
            raise LineError(f"There is no option {name}. Options: {', '.join(names) or 'none'}.")
        else:
            loose.append(word[0] if name else value)
    free = [name for name in names if name not in given]
    if len(loose) > len(free):
        raise LineError(f"Nowhere to put {loose[len(free)]}. Put quotes round several words.")
    return given | dict(zip(free, loose, strict=False))


def _unescape(text: str, *, keep_backslashes: bool) -> str:
    if keep_backslashes:
        return text
    return re.sub(r'\\([nt"\\])', lambda match: _ESCAPES.get(match[1], match[1]), text)


def read_command(
    line: str, commands: dict[str, dict[str, Any]], player: Callable[[str], Any]
) -> tuple[str, dict[str, Any]]:
    words = line[1:].split()
    names = [normalise(" ".join(words[:count])).lower() for count in (1, 2, 3)]
    name = next((name for name in names if name in commands), None)
    if name is None:
        near = [f"/{known}" for known in commands if known.split()[0] == names[0]]
        hint = ", ".join(near or sorted({f"/{known.split()[0]}" for known in commands}))
        raise LineError(f"There is no command /{' '.join(words[:2])}. Try: {hint}")
    declared = {option["name"]: option for option in commands[name].get("options", [])}
    rest = "".join(line[1:].split(maxsplit=len(name.split()))[len(name.split()) :])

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
    """Dice of several words need no quotes, unless later options are being given by place."""
    match = _DICE.match(text)
    return match if match and not _BY_PLACE.search(match[1]) else None


def _split_as_pasted(text: str, names: list[str]) -> dict[str, str]:
    """As Discord reads a pasted command, and /help writes one: a value runs to the next name."""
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
            raise LineError(f"{name} takes a whole number, not {text}.")
        return int(folded)
    if option["type"] == _BOOLEAN:
        if folded not in _TRUTHS:
            raise LineError(f"{name} takes true or false, not {text}.")
        return _TRUTHS[folded]
    if option["type"] == _USER:
        return player(text.removeprefix("@"))
    if option["type"] == _ATTACHMENT:
        try:
            path = Path(text).expanduser()
            return path.name, path.read_bytes()
        except (OSError, ValueError, RuntimeError):
            raise LineError(f"Cannot read the file {text}.") from None
    return text


def _choose(name: str, typed: str, choices: list[dict[str, Any]]) -> Any:
    """By value, or as in Discord by the start of one name in either language."""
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
        raise LineError(f"{name} takes one of: {', '.join(str(c['value']) for c in choices)}.")
    return starting[0]
