"""An open form's fields, and the checks that Discord's client makes before it submits one."""

from collections.abc import Mapping
from typing import Any

from bot.play.errors import LineError
from bot.play.lines import split_options
from bot.play.options import Upload, take_file

_FILE_UPLOAD = 19

Values = Mapping[str, str | Upload]


def fields_of(form: dict[str, Any] | None) -> dict[str, dict[str, Any]]:
    """Returns each field, with its label, by name."""
    return {
        row["component"]["custom_id"]: row["component"] | {"label": row["label"]}
        for row in (form["components"] if form else [])
        if "component" in row
    }


def _is_upload(field: dict[str, Any]) -> bool:
    return bool(field["type"] == _FILE_UPLOAD)


def filled(form: dict[str, Any], text: str, uploads: list[Upload] | None) -> Values:
    """Reads a `fill` line. An upload takes no place, and answers to `file:` whatever its name."""
    fields = fields_of(form)
    files = [name for name, field in fields.items() if _is_upload(field)]
    texts = {name: field.get("value", "") for name, field in fields.items() if name not in files}
    alias = ["file"] if files and "file" not in fields else []
    given = split_options(text, list(texts), (*files, *alias))
    if alias and "file" in given:
        given[files[0]] = given.pop("file")
    values: dict[str, str | Upload] = {**texts, **given}
    if uploads and not files:
        raise LineError("play-takes-no-file")
    for name in files:
        if file := take_file(given.get(name) or None, uploads):
            values[name] = file
    return values


def submittable(form: dict[str, Any], values: Values) -> dict[str, str | Upload]:
    """Checks the values, and leaves out the uploads that are empty."""
    kept = dict(values)
    for name, field in fields_of(form).items():
        value = values.get(name)
        if not value and field.get("required"):
            raise LineError("play-field-needed", name=field["label"])
        if _is_upload(field) and not value:
            kept.pop(name, None)
        elif _is_upload(field) and isinstance(value, str):
            raise LineError("play-attach-it")
        elif isinstance(value, str) and len(value) > (most := field.get("max_length", len(value))):
            raise LineError("play-too-long", name=field["label"], most=most)
    return kept
