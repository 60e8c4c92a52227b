"""The extract in the data folder, made when it is first needed."""

import asyncio
import gzip
import hashlib
import logging
import os
import subprocess
import sys
import zlib
from contextlib import suppress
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


def kept_in(folder: Path) -> Catalogue | None:
    with suppress(OSError, EOFError, zlib.error, ValueError):
        return Catalogue(gzip.decompress((folder / _file_name()).read_bytes()))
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
    return Catalogue(gzip.decompress(data))


class Datasheets:
    def __init__(self, data: Path) -> None:
        self._folder = data / "datasheets"
        self._loading: asyncio.Future[Catalogue] | None = None

    async def catalogue(self) -> Catalogue:
        """Loads the catalogue once. A caller that gives up does not stop the loading."""
        if self._loading is None or (self._loading.done() and self._loading.exception()):
            self._loading = asyncio.ensure_future(asyncio.to_thread(load, self._folder))
        return await asyncio.shield(self._loading)
