"""Checks of the host's own machine: its database, its disk and what is installed on it."""

import errno
import os
import re
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import aclosing
from pathlib import Path

import aiohttp

from bot.app.doctor.findings import Finding, Verdict
from bot.bcdice import package
from bot.bcdice.host import BCDice
from bot.bcdice.systems import COMMON
from bot.datasheets import cache
from bot.settings import Settings
from rules.errors import Refusal
from storage.engines import inspect
from storage.errors import Fault, StorageError

_LEAST_MEGABYTES, _ENOUGH_MEGABYTES = 5, 200
_OLDEST_NODE = 18


def _nearest_folder(path: Path) -> Path:
    return next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())


def _is_writable(path: Path) -> bool:
    """Says whether the folder can be written to, or made."""
    return (folder := _nearest_folder(path)).is_dir() and os.access(folder, os.W_OK | os.X_OK)


async def database(settings: Settings) -> Finding:
    place = settings.database
    try:
        found = await inspect(place)
    except StorageError as error:
        cure = "Check ZOROME_DATABASE, and see docs/troubleshooting.md"
        if error.fault is Fault.CORRUPT:
            cure = "If it is Zorome's, put a backup back with zorome restore"
        return Finding(Verdict.FAULT, "Database", f"{place}: {str(error).rstrip('.')}. {cure}.")
    if isinstance(place, Path) and not (folder := _nearest_folder(place.parent)).is_dir():
        text = f"{folder} is a file, and not a folder. Check ZOROME_DATA and ZOROME_DATABASE."
        return Finding(Verdict.FAULT, "Database", text)
    if isinstance(place, Path) and not (
        _is_writable(place.parent) and (not place.exists() or os.access(place, os.W_OK))
    ):
        text = f"{place} cannot be written. Give it and its folder to this user."
        return Finding(Verdict.FAULT, "Database", text)
    to_be_made = "will be made as an SQLite file" if isinstance(place, Path) else "gets its tables"
    state = f"is at format {found.version}" if found.version else f"{to_be_made} at the first start"
    if 0 < found.version < found.newest:
        copy = "A copy is kept" if isinstance(place, Path) else "Run zorome backup first"
        state += f", and the next start upgrades it to {found.newest}. {copy}"
    verdict = Verdict.NOTE if found.note else Verdict.GOOD
    return Finding(verdict, "Database", f"{place} {state}. {found.note}".strip())


def disk(settings: Settings) -> Iterator[Finding]:
    is_a_file = isinstance(settings.database, Path)
    folder = _nearest_folder(
        settings.database if isinstance(settings.database, Path) else settings.data
    )
    free = shutil.disk_usage(folder).free >> 20
    if free >= _ENOUGH_MEGABYTES:
        yield Finding(Verdict.GOOD, "Disk", f"{free:,} MB free.")
    else:
        verdict = Verdict.FAULT if is_a_file and free < _LEAST_MEGABYTES else Verdict.NOTE
        yield Finding(verdict, "Disk", f"only {free} MB free at {folder}. Make room there.")
    if not _is_writable(settings.data):
        text = f"{settings.data} cannot be written. Give it to this user, or set ZOROME_DATA."
        yield Finding(Verdict.NOTE, "Data folder", text)


async def _is_zoromes(host: str, port: str) -> bool:
    host = {"0.0.0.0": "127.0.0.1", "[::]": "[::1]"}.get(host, host)
    url, patience = f"http://{host}:{port}/health", aiohttp.ClientTimeout(3)
    try:
        async with aiohttp.request("GET", url, timeout=patience, allow_redirects=False) as answer:
            return b"shards_up" in await answer.content.read(1000)
    except (aiohttp.ClientError, OSError):
        return False


async def metrics(address: str) -> Finding:
    host, _, port = address.rpartition(":")
    family = socket.AF_INET6 if host.startswith("[") else socket.AF_INET
    try:
        socket.create_server((host.strip("[]"), int(port)), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE and await _is_zoromes(host, port):
            text = f"a running Zorome has {address}. A second process needs another port."
            return Finding(Verdict.NOTE, "Metrics", text)
        text = f"{address} cannot be opened ({error.strerror}). Choose another in ZOROME_METRICS."
        return Finding(Verdict.FAULT, "Metrics", text)
    return Finding(Verdict.GOOD, "Metrics", f"{address} is free.")


async def bcdice(settings: Settings) -> Finding:
    without = "Everything but BCDice's game systems works without it."
    if not (node := shutil.which("node")):
        text = f"Node.js was not found. Get it from https://nodejs.org. {without}"
        return Finding(Verdict.NOTE, "BCDice", text)
    said = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()  # noqa: ASYNC221
    if not (major := re.match(r"v(\d+)", said)) or int(major[1]) < _OLDEST_NODE:
        text = f"it needs Node.js {_OLDEST_NODE} or later, and this is {said or 'broken'}."
        return Finding(Verdict.NOTE, "BCDice", f"{text} {without}")
    cure = f"Run: zorome systems install. {without}"
    if not package.package_in(settings.systems).is_dir():
        return Finding(Verdict.NOTE, "BCDice", f"it is not installed. {cure}")
    try:
        async with aclosing(BCDice(settings.systems)) as host:
            count = len(host.systems.by_id)
            await host.help(COMMON)
    except (Refusal, OSError, ValueError, RuntimeError):
        return Finding(Verdict.NOTE, "BCDice", f"it is installed, and does not run. {cure}")
    return Finding(
        Verdict.GOOD, "BCDice", f"{package.VERSION}, {count} systems, on Node.js {said}."
    )


def datasheets(settings: Settings, scratch: Path) -> Finding:
    try:
        catalogue = cache.kept_in(settings.data / "datasheets") or cache.load(scratch)
    except (subprocess.SubprocessError, OSError):
        text = "they cannot be extracted. In the checkout, run: pip install --force-reinstall ."
        return Finding(Verdict.NOTE, "Datasheets", text)
    return Finding(Verdict.GOOD, "Datasheets", f"{len(catalogue.units):,} Warhammer units.")
