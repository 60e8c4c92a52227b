"""`zorome play --web`: the same table in a browser, on loopback."""

import asyncio
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.play.table import LocalTable
from bot.presentation.i18n import LANGUAGES, words

_PLAYERS = ("GM", "alice", "bob", "carol")


@asynccontextmanager
async def open_page(table: LocalTable) -> AsyncIterator[Any]:
    viewers = [table.player(name) for name in _PLAYERS]
    welcome = "\n\n".join(words(language)("play-web-welcome") for language in LANGUAGES)
    table.simulator.post(table.channel, welcome)
    async with table.simulator.env.preview(
        table.channel, viewers=viewers, layout="channel"
    ) as page:
        yield page


async def serve_page(table: LocalTable) -> None:
    async with open_page(table) as page:
        print(f"The table is at {page.url}\nPress Ctrl-C to stop.", flush=True)
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, page.url)
        await page.wait_closed()
