"""`.env`: what it sets, and what in it would be ignored."""

import io
import os
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream

from rules.text import normalise

# Anything else may be a secret that was pasted in a name's place.
_PRINTABLE_NAME = re.compile(r"[A-Z][A-Z_]{0,39}")
_REFERENCE = re.compile(r"\$\{([^}:]*)\}")
_PLACES = ("ZOROME_DATABASE", "ZOROME_DATA")


class EnvFile(NamedTuple):
    values: dict[str, str]  # under names in capitals; none is empty
    notes: list[str]
    wrong: list[str]


def _line(binding: Binding) -> str:
    text = binding.original.string
    blanks = text[: -len(text.lstrip())].count("\n")
    return f"Line {binding.original.line + blanks} of .env"


def _name(key: str) -> str:
    return normalise(key).upper()


def not_a_setting(what: str) -> str:
    return f"{what} is not a setting, and is ignored. See .env.example."


def _has_a_hole(binding: Binding, bindings: list[Binding]) -> bool:
    defined = {each.key for each in bindings} | os.environ.keys()
    return bool(set(_REFERENCE.findall(binding.value or "")) - defined)


def _notes(bindings: list[Binding], known: Collection[str]) -> Iterator[str]:
    referred_to = {name for each in bindings for name in _REFERENCE.findall(each.value or "")}
    seen: dict[str, str] = {}
    for each in bindings:
        name = _name(each.key or "")
        if each.value is None or not _PRINTABLE_NAME.fullmatch(name):
            if each.key not in referred_to:
                yield not_a_setting(_line(each))
        elif name in known:
            if seen.get(name, each.value) != each.value:
                yield f"{_line(each)} sets {name} again, and the earlier value is ignored."
            seen[name] = each.value
            if _has_a_hole(each, bindings):
                cure = "In an address, write $ as %24"
                yield f"{_line(each)} has a ${{…}} that names no variable, and is dropped. {cure}."
        elif each.key not in referred_to:
            yield not_a_setting(name)


def _begun_with(binding: Binding) -> str:
    return _name(binding.original.string.partition("=")[0].strip().removeprefix("export "))


def _fault(binding: Binding, bindings: list[Binding], known: Collection[str]) -> str:
    """Says why a line must stop the bot, if it must."""
    if binding.error and (name := _begun_with(binding)) in known:
        cure = "Close its quotes, and put nothing after them"
        return f"{name} on {_line(binding).lower()} cannot be read. {cure}."
    # What is left of it would start the bot on an empty database.
    if (name := _name(binding.key or "")) in _PLACES and _has_a_hole(binding, bindings):
        return f"{name} has a ${{…}} that names no variable. In an address, write $ as %24."
    return ""


def read_env(text: str, known: Collection[str]) -> EnvFile:
    """A blank value sets nothing, so the example's own line cannot undo a host's."""
    bindings = [
        each
        for each in parse_stream(io.StringIO(text, newline=None))
        if each.error or (each.key and each.value != "")
    ]
    sound = "\n".join(each.original.string for each in bindings if each.value)
    values = {_name(key): value for key, value in dotenv_values(stream=io.StringIO(sound)).items()}
    kept = {name: value for name, value in values.items() if value and name in known}
    faults = {each: fault for each in bindings if (fault := _fault(each, bindings, known))}
    notes = _notes([each for each in bindings if each not in faults], known)
    return EnvFile(kept, list(notes), list(faults.values()))
