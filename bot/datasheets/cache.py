"""The extract in the data folder, made when it is first needed."""

import asyncio
import gzip
import hashlib
import logging
import os
import subprocess
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import resources
from importlib.metadata import version
from pathlib import Path

from rules.warhammer.armies.catalogue import Catalogue

CREDIT_LINK = "https://40kdc.alpacasoft.dev"
CHECKS = resources.files("bot.datasheets") / "checks"

_SECONDS = 120

_log = logging.getLogger(__name__)


def _file_name() -> str:
    """Returns a name that changes with the data, and with the code that extracts it."""
    folders = [resources.files(f"rules.warhammer{name}") for name in ("", ".abilities", ".armies")]
    files = [each for folder in (*folders, CHECKS) for each in folder.iterdir() if each.is_file()]
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in sorted(files, key=str)))
    return f"wh40kdc-{version('wh40kdc')}-{digest.hexdigest()[:8]}.gz"


class _Kept(Catalogue):
    """Goes to the worker as its folder, from which the worker loads it once."""

    def __init__(self, packed: bytes, folder: Path) -> None:
        super().__init__(gzip.decompress(packed))
        self._folder = folder

    def __reduce__(self) -> tuple[Callable[[Path], Catalogue], tuple[Path]]:
        return _loaded_once, (self._folder,)


@cache
def _loaded_once(folder: Path) -> Catalogue:
    return load(folder)


def kept_in(folder: Path) -> Catalogue | None:
    with suppress(OSError, EOFError, zlib.error, ValueError):
        return _Kept((folder / _file_name()).read_bytes(), folder)
    return None


def load(folder: Path) -> Catalogue:
    if kept := kept_in(folder):
        return kept
    path = folder / _file_name()
    _log.info("Extracting the Warhammer datasheets")
    data = subprocess.run(
        [sys.executable, "-P", "-m", "bot.datasheets.extract"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        timeout=_SECONDS,
        check=True,
    ).stdout
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for old in folder.glob("wh40kdc-*.gz"):
            old.unlink()
        path.write_bytes(data)  # one that is cut short fails its checksum, and is made again
    except OSError as error:
        _log.warning(
            "Could not keep the datasheets, so the next start extracts them again: %s", error
        )
    return _Kept(data, folder)


class Datasheets:
    def __init__(self, data: Path) -> None:
        self._folder = data / "datasheets"
        self._loading: asyncio.Future[Catalogue] | None = None

    async def catalogue(self) -> Catalogue:
        """Loads the catalogue once. A caller that gives up does not stop the loading."""
        if self._loading is None or (self._loading.done() and self._loading.exception()):
            self._loading = asyncio.ensure_future(asyncio.to_thread(load, self._folder))
        return await asyncio.shield(self._loading)
