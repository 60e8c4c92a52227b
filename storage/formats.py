"""The numbered formats, which mean the same tables on either engine."""

from importlib import resources
from typing import NamedTuple

from storage.errors import Fault, StorageError


class Format(NamedTuple):
    version: int  # 0 if it is empty
    newest: int
    note: str = ""


def scripts_in(folder: str) -> dict[int, str]:
    """Returns the migrations, in order, by the format that each leads to."""
    files = resources.files("storage").joinpath(folder).iterdir()
    scripts = sorted((file for file in files if file.name.endswith(".sql")), key=lambda f: f.name)
    return {int(script.name[:4]): script.read_text(encoding="utf-8") for script in scripts}


def refuse_newer(version: int, newest: int) -> None:
    if version > newest:
        detail = f"its format is {version}, and this Zorome reads up to {newest}"
        raise StorageError(Fault.NEWER, detail)
