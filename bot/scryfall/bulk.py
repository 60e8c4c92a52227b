"""`zorome cards`: streams bulk data into the cache, a small transaction at a time."""

import asyncio
import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from typing import Any, BinaryIO

import ijson
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from bot.scryfall.client import Scryfall, Unavailable
from bot.scryfall.objects import card_record
from bot.settings import HostError, Settings
from storage.database import Database
from storage.engines import open_database
from storage.repositories.cards import CARD_CACHE, CardRecord, Cards

_CHUNK = 1 << 16
_BATCH = 1000
_GZIP = b"\x1f\x8b"


class BulkReader:
    """Takes bytes in any size of piece: gzipped or not, JSON Lines or one array."""

    def __init__(self) -> None:
        self._start = b""
        self._inflater: Any = None
        self._parser: Any = None
        self._objects = ijson.sendable_list()

    def feed(self, chunk: bytes) -> Iterator[CardRecord]:
        if len(self._start) < len(_GZIP):
            chunk = self._start = self._start + chunk
            if len(chunk) < len(_GZIP):
                return
            if chunk.startswith(_GZIP):
                self._inflater = zlib.decompressobj(wbits=31)
        while self._inflater and chunk:
            if self._inflater.eof:
                self._inflater = zlib.decompressobj(wbits=31)
            yield from self._parse(self._inflater.decompress(chunk, 16 * _CHUNK))
            chunk = self._inflater.unconsumed_tail or self._inflater.unused_data
        yield from self._parse(chunk)

    def finish(self) -> Iterator[CardRecord]:
        if self._inflater:
            yield from self._parse(self._inflater.flush())
            if not self._inflater.eof:
                raise EOFError
        if self._parser:
            self._parser.close()

    def _parse(self, text: bytes) -> Iterator[CardRecord]:
        if self._parser is None:
            text = text.removeprefix(b"\xef\xbb\xbf").lstrip()
            if text:
                prefix = "item" if text.startswith(b"[") else ""
                options = {"multiple_values": True, "use_float": True}
                self._parser = ijson.items_coro(self._objects, prefix, **options)
        try:
            if text and self._parser:
                self._parser.send(text)
        finally:  # what came before a fault is still good
            yield from filter(None, map(card_record, self._objects))
            self._objects.clear()


async def _file_chunks(file: BinaryIO) -> AsyncIterator[bytes]:
    while chunk := file.read(_CHUNK):
        yield chunk


async def _store(chunks: AsyncIterator[bytes], size: int | None, database: Database) -> int:
    reader, stored = BulkReader(), 0
    batch: list[CardRecord] = []

    async def save() -> None:
        nonlocal stored
        async with database.write(CARD_CACHE) as transaction:
            await Cards(transaction).save(batch)
        stored += len(batch)
        batch.clear()

    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        bar = progress.add_task("Cards", total=size)
        try:
            async for chunk in chunks:
                for record in reader.feed(chunk):
                    batch.append(record)
                    if len(batch) >= _BATCH:
                        await save()
                progress.advance(bar, len(chunk))
            batch.extend(reader.finish())
        except (ijson.JSONError, zlib.error, EOFError, UnicodeError):
            await save()
            raise HostError(
                "That is not Scryfall bulk data, or it is cut short or damaged."
                f" The {stored:,} cards before the fault were kept."
            ) from None
        await save()
    return stored


async def _load(settings: Settings, file: Path | None, japanese: bool) -> str:
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(aclosing(await open_database(settings.database)))
        chunks: AsyncIterator[bytes]
        if file:
            source = stack.enter_context(await asyncio.to_thread(file.open, "rb"))
            chunks = _file_chunks(source)
            size = (await asyncio.to_thread(file.stat)).st_size or None
        else:
            scryfall = Scryfall(settings.scryfall_url, database.peers)
            stack.push_async_callback(scryfall.aclose)
            address = await scryfall.bulk_address("all_cards" if japanese else "oracle_cards")
            response = await stack.enter_async_context(scryfall.download(address))
            chunks, size = response.content.iter_chunked(_CHUNK), response.content_length
        if not await _store(chunks, size, database):
            raise HostError("That holds no cards. It should be one of Scryfall's bulk data files.")
        async with database.read() as transaction:
            total, in_japanese = await Cards(transaction).count()
    return f"The cache holds {total:,} cards, {in_japanese:,} with Japanese names. Data: Scryfall."


def load_cards(settings: Settings, file: Path | None, *, japanese: bool) -> None:
    try:
        print(asyncio.run(_load(settings, file, japanese)))
    except Unavailable as error:
        raise HostError(
            f"Could not get cards from Scryfall: {error}. The cache is usable."
        ) from None
    except OSError as error:
        raise HostError(f"Cannot read {file}: {error.strerror}.") from None
