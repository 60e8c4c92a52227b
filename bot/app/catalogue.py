"""The cogs. A new game is a folder in `bot/cogs/`, and one line here.

Its `cog.py` has `COGS`. If it has a `verbs.py`, that has `add_verbs`, for the command line.
"""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

FOLDERS = (  # in the order of /help
    "dice",
    "characters",
    "tables",
    "scene",
    "cthulhu",
    "assault",
    "warhammer",
    "magic",
    "meta",
)


def modules(name: str) -> Iterator[ModuleType]:
    """Yields that module of each folder that has one."""
    for folder in FOLDERS:
        if find_spec(path := f"bot.cogs.{folder}.{name}"):
            yield import_module(path)
