"""The page, its files and a socket for each tab, for this machine alone."""

import asyncio
import sys
import webbrowser
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from importlib import resources
from typing import Any
from urllib.parse import quote

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.play.history import History
from bot.play.table import USUAL_PLAYERS, LocalTable
from bot.play.web.tab import Asked, Tab
from rules.text import name_key

PORT = 4646  # the same in every run, so that an open tab finds the table again

_LARGEST_REQUEST = 16 << 20  # a file of 10 MB, in base64
_SEND_SECONDS = 5
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@web.middleware
async def _own_page_only(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Refuses other sites, which can make a browser call loopback under their name or ours."""
    own = f"http://{request.host}"
    is_local = request.host.partition(":")[0] in ("127.0.0.1", "localhost")
    if not is_local or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    return await handler(request)


async def _static(request: web.Request) -> web.Response:
    name = request.match_info.get("name", "index.html")
    file = resources.files(__package__).joinpath("static").joinpath(name)
    if not file.is_file():
        raise web.HTTPNotFound
    kind = _TYPES[name.partition(".")[2]]
    return web.Response(
        body=file.read_bytes(), content_type=kind, charset="utf-8", headers=_HEADERS
    )


class _Site:
    def __init__(self, table: LocalTable, history: History) -> None:
        self._table, self._history = table, history
        self._turn = asyncio.Lock()  # the table has one acting player
        self._tabs: dict[web.WebSocketResponse, Tab] = {}

    async def file(self, request: web.Request) -> web.Response:
        simulator = self._table.simulator
        for record in simulator.records(self._table.channel):
            for each in record["attachments"]:
                if each["id"] == request.match_info["id"]:
                    saved_as = f"attachment; filename*=UTF-8''{quote(each['filename'])}"
                    return web.Response(
                        body=simulator.download(each["url"]),
                        content_type=each.get("content_type"),
                        headers=_HEADERS | {"Content-Disposition": saved_as},
                    )
        raise web.HTTPNotFound

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket, tab = web.WebSocketResponse(max_msg_size=_LARGEST_REQUEST), Tab(self._table)
        await socket.prepare(request)
        try:
            async for message in socket:
                if message.type is not WSMsgType.TEXT:
                    break
                async with self._turn:
                    await self._serve(socket, tab, Asked.model_validate_json(message.data))
        except ValidationError:
            await socket.close()
        finally:
            self._tabs.pop(socket, None)
        return socket

    async def _serve(self, socket: web.WebSocketResponse, tab: Tab, asked: Asked) -> None:
        told = await tab.answer(asked)
        self._table.simulator.forget(self._table.channel, keep=self._history.save())
        if asked.kind == "complete":
            return await self._send(socket, told)
        self._tabs[socket] = tab
        for each, viewer in list(self._tabs.items()):
            await self._send(each, viewer.news() | (told if each is socket else {}))
        return None

    async def _send(self, socket: web.WebSocketResponse, told: dict[str, Any]) -> None:
        try:
            await asyncio.wait_for(socket.send_json(told), _SEND_SECONDS)
        except (ConnectionError, TimeoutError):
            self._tabs.pop(socket, None)

    async def close(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in list(self._tabs)))


@asynccontextmanager
async def open_page(table: LocalTable, history: History, port: int = 0) -> AsyncIterator[str]:
    """Serves the page, and yields its address. If the port is taken, any other does."""
    for name in USUAL_PLAYERS:
        if name_key(name) not in table.departed:
            table.player(name)
    site, app = _Site(table, history), web.Application(middlewares=[_own_page_only])
    app.router.add_get("/", _static)
    app.router.add_get(r"/{name:[a-z]+\.(?:js|css)}", _static)
    app.router.add_get(r"/files/{id:\d+}", site.file)
    app.router.add_get("/socket", site.socket)
    app.on_shutdown.append(site.close)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        with suppress(OSError):
            await web.TCPSite(runner, "127.0.0.1", port).start()
        if not runner.addresses:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


async def serve_page(table: LocalTable, history: History) -> None:
    async with open_page(table, history, PORT) as url:
        print(f"The table is at {url}\nPress Ctrl-C to stop.", flush=True)
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, url)
        await asyncio.Event().wait()
