"""A file of any size: as it is, or zipped, or zipped and split over several messages."""

import asyncio
import io
import zipfile
from collections.abc import AsyncIterator
from dataclasses import replace
from pathlib import PurePath

from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import File, Reply
from rules.errors import Refusal

_PLAIN_BYTES = 2 << 20  # a phone opens a plain file most easily
_BLOCK = 1 << 18
_MOST_PARTS = 5  # a user-installed app may send no more follow-ups


async def _blocks(pieces: AsyncIterator[str]) -> AsyncIterator[bytes]:
    block = bytearray()
    async for piece in pieces:
        block += piece.encode()
        if len(block) >= _BLOCK:
            yield bytes(block)
            block.clear()
    yield bytes(block)


async def _pack(name: str, pieces: AsyncIterator[str], limit: int) -> list[File]:
    blocks, start = _blocks(pieces), bytearray()
    async for block in blocks:
        start += block
        if len(start) > min(limit, _PLAIN_BYTES):
            break
    else:
        return [File(name, bytes(start))]
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open(name, "w") as member,
    ):
        await asyncio.to_thread(member.write, start)
        async for block in blocks:
            await asyncio.to_thread(member.write, block)
            if packed.tell() > _MOST_PARTS * limit:
                break
    if packed.tell() > _MOST_PARTS * limit:
        raise Refusal("download-too-big")
    name = PurePath(name).with_suffix(".zip").name
    packed.seek(0)
    parts = list(iter(lambda: packed.read(limit), b""))
    if len(parts) == 1:
        return [File(name, parts[0])]
    return [File(f"{name}.{number:03}", part) for number, part in enumerate(parts, 1)]


def not_sent(t: Words) -> Reply:
    return Reply(f"⚠️ {t('download-not-sent')}", private=True)


async def download(request: Request, headline: str, name: str, pieces: AsyncIterator[str]) -> Reply:
    """Sends a file. `headline` goes with the last part, so is never said of one that was lost."""
    t = request.words
    async with request.services.workshop.turn(request.user_id):
        files = await _pack(name, pieces, request.file_limit)
    replies = [
        Reply(t("download-part", part=number, parts=len(files)), files=[file])
        for number, file in enumerate(files, 1)
    ]
    joining = [replies[-1].headline, t("download-joining")] if len(files) > 1 else []
    replies[-1] = replace(replies[-1], headline=headline, lines=joining)
    first, *later = (replace(reply, private=True, without_files=not_sent(t)) for reply in replies)
    return replace(first, then=later)
