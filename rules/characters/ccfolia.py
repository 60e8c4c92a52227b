"""CCFOLIA's clipboard JSON, in which any field may be missing and a number may be a string."""

import json
import re
from itertools import chain, count
from typing import Any

from pydantic import ValidationError

from rules.characters.character import INITIATIVE, MAX_ENTRIES, Action, Character, Marks
from rules.characters.palette import read_palette
from rules.characters.pools import imported_counter
from rules.documents import read_json
from rules.errors import Refusal
from rules.model import Frozen
from rules.notation.names import Game
from rules.text import tidy

_READ = ("name", INITIATIVE, "status", "params", "commands")
_OWN = ("status", "params", "commands")
_OTHER_SITES = (
    ("Avrae", "sheet_type"),
    ("D&D Beyond", "baseHitPoints"),
    ("Foundry VTT", "system"),
    ("Foundry VTT", "prototypeToken"),
    ("Foundry VTT", "items"),
    ("Pathbuilder", "build"),
)


class _Own(Frozen):
    actions: dict[str, Action] = {}  # noqa: RUF012 - pydantic copies defaults
    game: Game | None = None
    marks: dict[str, Marks] = {}  # noqa: RUF012


def whole_number(value: object) -> int | None:
    match = re.fullmatch(r"([-+]?\d{1,9})(?:\.0+)?", tidy(str(value)[:30]), re.A)
    return int(match[1]) if match else None


def free_name(label: str, seen: set[str]) -> str:
    """Numbers a label that has been seen, so that neither of the two is lost."""
    if len(seen) > MAX_ENTRIES:
        raise Refusal("char-too-many-entries", limit=MAX_ENTRIES)
    name = next(e for e in chain([label], (f"{label} {n}" for n in count(2))) if e not in seen)
    seen.add(name)
    return name


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        raise Refusal("char-not-ccfolia")
    return "" if value is None else str(value).strip()


def _labelled(data: dict[str, Any], field: str) -> dict[str, dict[str, Any]]:
    items = data.get(field) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise Refusal("char-not-ccfolia")
    seen: set[str] = set()
    return {free_name(label, seen): item for item in items if (label := _text(item.get("label")))}


def read_ccfolia(text: str) -> Character:
    document = read_json(text)
    data = document.get("data", document) if isinstance(document, dict) else None
    if not isinstance(data, dict):
        raise Refusal("char-not-ccfolia")
    if site := next((name for name, key in _OTHER_SITES if key in data or key in document), None):
        raise Refusal("char-other-site", site=site)
    if document.get("kind", "character") != "character" or data.keys().isdisjoint(_OWN):
        raise Refusal("char-nothing-read" if "kind" in document else "char-not-ccfolia")
    palette, values = read_palette(_text(data.get("commands")).splitlines())
    if _text(data.get(INITIATIVE)):
        values[INITIATIVE] = _text(data[INITIATIVE])
    values |= {name: _text(item.get("value")) for name, item in _labelled(data, "params").items()}
    counters = {}
    for name, item in _labelled(data, "status").items():
        most, written = whole_number(item.get("max")) or 0, _text(item.get("value"))
        if (value := whole_number(written) if written else most) is None:
            values[name] = written
        else:
            counters[name] = imported_counter(name, value, most)
            values.pop(name, None)
    carried = {key: value for key, value in data.items() if key not in _READ and _is_flat(value)}
    name = _text(data.get("name"))
    try:
        own = _Own.model_validate(document.get("zorome", {}))
    except ValidationError:
        raise Refusal("char-not-ccfolia") from None
    character = Character(name=name, values=values, counters=counters, palette=palette)
    return character.but(carried=carried, actions=own.actions, game=own.game, marks=own.marks)


def _is_flat(value: object) -> bool:
    if isinstance(value, list):
        return all(isinstance(item, dict) and all(map(_is_scalar, item.values())) for item in value)
    return _is_scalar(value)


def _is_scalar(value: object) -> bool:
    return not isinstance(value, dict | list)


def write_ccfolia(character: Character) -> str:
    values = dict(character.values)
    data: dict[str, Any] = {"name": character.name}
    number = whole_number(values.get(INITIATIVE))
    if number is not None and str(number) == values[INITIATIVE]:
        data[INITIATIVE] = int(values.pop(INITIATIVE))
    data["status"] = [
        {"label": name, "value": counter.value, "max": counter.most}
        for name, counter in character.counters.items()
    ]
    data["params"] = [{"label": name, "value": text} for name, text in values.items()]
    data["commands"] = "\n".join(character.palette)
    document = {"kind": "character", "data": data | character.carried}
    if own := character.model_dump(
        mode="json", include={*_Own.model_fields}, exclude_defaults=True
    ):
        document["zorome"] = own  # beside the data, which is all that CCFOLIA reads
    return json.dumps(document, ensure_ascii=False)
