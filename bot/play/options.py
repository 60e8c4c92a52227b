"""Turns text into an option's value, and checks it, as Discord's client would."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.play.errors import LineError
from rules.text import normalise

TEXT, INTEGER, BOOLEAN, USER, ATTACHMENT = 3, 4, 5, 6, 11
_LONGEST_TEXT, _LARGEST = 6000, 2**53 - 1
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
LINKING_WORDS = ("to", "into")

Option = dict[str, Any]
Upload = tuple[str, bytes]


def told(item: dict[str, Any], field: str, language: str) -> str:
    """Returns a command's, option's or choice's name or description, in a player's language."""
    return str((item.get(f"{field}_localizations") or {}).get(language) or item[field])


def is_text(option: Option) -> bool:
    return option["type"] == TEXT and not option.get("choices")


def convert(option: Option, text: str, player: Callable[[str], Any]) -> Any:
    name, folded = option["name"], normalise(text).strip().casefold()
    if choices := option.get("choices"):
        return _choose(name, folded, choices)
    if option["type"] == INTEGER:
        if not re.fullmatch(r"[+-]?[0-9]{1,16}[%枚]?", folded) or (
            folded.endswith("枚") and name not in ("count", "lands")
        ):
            raise LineError("play-not-a-number", name=name, text=text)
        return int(folded.rstrip("%枚"))
    if option["type"] == BOOLEAN:
        if folded not in _TRUTHS:
            raise LineError("play-not-a-choice", name=name, choices="true, false")
        return _TRUTHS[folded]
    if option["type"] == USER:
        return player(text.removeprefix("@"))
    return text


def converts(option: Option, text: str) -> bool:
    try:
        convert(option, text, str)
    except LineError:
        return False
    return True


def file_at(text: str) -> Upload:
    try:
        path = Path(text).expanduser()
        return path.name, path.read_bytes()
    except (OSError, ValueError, RuntimeError):
        raise LineError("play-no-file", name=text) from None


def take_file(path: str | None, uploads: list[Upload] | None) -> Upload | None:
    """Returns the attached or named file. Where there can be `uploads`, no disk is read."""
    if uploads:
        return uploads[0]
    if path is not None and uploads is not None:
        raise LineError("play-attach-it")
    return None if path is None else file_at(path)


def sendable(
    command: dict[str, Any], given: dict[str, Any], uploads: list[Upload] | None
) -> dict[str, Any]:
    """Checks the options and adds the file."""
    options, declared = dict(given), command.get("options", [])
    for option in declared:
        name, value = option["name"], given.get(option["name"])
        longest = option.get("max_length", _LONGEST_TEXT)
        if option["type"] == ATTACHMENT and (file := take_file(value, uploads)):
            options[name] = file
        elif (value is None and option.get("required")) or (
            value == "" and option.get("min_length")
        ):
            raise LineError("play-option-needed", name=name)
        elif isinstance(value, str) and len(value) > longest:
            raise LineError("play-too-long", name=name, most=longest)
        elif isinstance(value, int):
            least, most = option.get("min_value", -_LARGEST), option.get("max_value", _LARGEST)
            if not least <= value <= most:
                raise LineError("play-out-of-range", name=name, least=least, most=most)
    if uploads and not any(option["type"] == ATTACHMENT for option in declared):
        raise LineError("play-takes-no-file")
    return options


def _choose(name: str, typed: str, choices: list[dict[str, Any]]) -> Any:
    """Finds a choice by value, or as in Discord by the start of one name in either language."""
    for choice in choices:
        if typed == str(choice["value"]):
            return choice["value"]
    labels = [
        (normalise(label).casefold(), choice["value"])
        for choice in choices
        for label in (choice["name"], *choice.get("name_localizations", {}).values())
    ]
    starting = [value for label, value in labels if label == typed]
    # `to` is not the start of `top`, nor 2 of 2018.
    if not (starting or typed in LINKING_WORDS or re.fullmatch(r"\d", typed)):
        starting = [value for label, value in labels if label.startswith(typed)]
    if len(set(starting)) != 1:
        values = ", ".join(str(choice["value"]) for choice in choices)
        raise LineError("play-not-a-choice", name=name, choices=values)
    return starting[0]
