"""Scryfall's API, at its documented rate across all players and processes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from enum import StrEnum
from importlib.metadata import version
from typing import Any

import aiohttp

from bot.scryfall.objects import card_record
from storage.database import Peers
from storage.repositories.cards import CardRecord

COLLECTION_SIZE = 75
SEARCH_SIZE = 10  # keeps a query well inside the 1,000 characters allowed

_LIMIT = "scryfall"
_SPACING_SECONDS = 0.55  # two a second, with room for jitter on the way
_BACK_OFF_SECONDS = 30
_TIMEOUT_SECONDS = 8.0
_STALL_SECONDS = 60
_MOST_PAGES = 5

_log = logging.getLogger(__name__)


class Outage(StrEnum):
    OFF = "off"
    DOWN = "down"
    LIMITED = "limited"
    UNFINISHED = "unfinished"


class Unavailable(Exception):
    def __init__(self, outage: Outage, detail: str = "") -> None:
        super().__init__(detail)
        self.outage = outage


class Rejected(Unavailable):
    """Something in the request was malformed."""


class Scryfall:
    def __init__(self, url: str | None, peers: Peers) -> None:
        self._url, self._peers = url, peers
        self._session: aiohttp.ClientSession | None = None
        self._turn = asyncio.Lock()

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def collection(self, identifiers: Sequence[dict[str, str]]) -> list[CardRecord]:
        """Fetches those of the cards that exist, in no useful order."""
        found = await self._ask("POST", "/cards/collection", json={"identifiers": identifiers})
        return _records(found)

    async def japanese(self, names: Sequence[str]) -> list[CardRecord]:
        """Finds Japanese printings whose names hold any of these, not only exact matches."""
        phrases = " or ".join('"' + name.replace('"', "")[:80] + '"' for name in names)
        query = f"lang:ja ({phrases})" if len(names) > 1 else f"lang:ja {phrases}"
        records: list[CardRecord] = []
        for page in range(1, _MOST_PAGES + 1):
            parameters = {"q": query, "include_multilingual": "true", "page": page}
            found = await self._ask("GET", "/cards/search", params=parameters)
            records += _records(found)
            if not (found and found.get("has_more")):
                break
        return records

    async def nearest(self, name: str) -> CardRecord | None:
        return card_record(await self._ask("GET", "/cards/named", params={"fuzzy": name}))

    async def bulk_address(self, kind: str) -> str:
        listing = await self._ask("GET", "/bulk-data")
        for item in _data(listing):
            if isinstance(item, dict) and item.get("type") == kind:
                return str(item.get("jsonl_download_uri") or item.get("download_uri"))
        raise Unavailable(Outage.DOWN, f"it lists no {kind} file")

    @asynccontextmanager
    async def download(self, address: str) -> AsyncIterator[aiohttp.ClientResponse]:
        """Yields the bytes as sent, so that they can be counted against the length."""
        timeout = aiohttp.ClientTimeout(sock_connect=_TIMEOUT_SECONDS, sock_read=_STALL_SECONDS)
        options: dict[str, Any] = {"headers": {"Accept-Encoding": "gzip"}, "auto_decompress": False}
        try:
            async with self._open().get(address, timeout=timeout, **options) as response:
                response.raise_for_status()
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unavailable(Outage.DOWN, str(error) or "it stopped answering") from error

    def _open(self) -> aiohttp.ClientSession:
        if self._session is None:
            headers = {"User-Agent": f"Zorome/{version('zorome')}", "Accept": "application/json"}
            self._session = aiohttp.ClientSession(headers=headers)
        return self._session

    async def _wait_for_turn(self) -> None:
        async with self._turn:
            while wait := await self._peers.turn(_LIMIT, _SPACING_SECONDS):
                if wait > 2 * _SPACING_SECONDS:
                    raise Unavailable(Outage.LIMITED, "it asked us to slow down")
                await asyncio.sleep(wait)

    async def _ask(self, method: str, path: str, **options: Any) -> dict[str, Any] | None:
        """Sends a request, once more after a server error. Returns None if nothing matched."""
        if self._url is None:
            raise Unavailable(Outage.OFF, "ZOROME_SCRYFALL_URL is off")
        timeout = aiohttp.ClientTimeout(total=_TIMEOUT_SECONDS)
        for _ in range(2):
            await self._wait_for_turn()
            try:
                request = self._open().request(method, self._url + path, timeout=timeout, **options)
                async with request as response:
                    status = response.status
                    body = await response.json(content_type=None) if status in (200, 404) else None
            except (aiohttp.ClientError, TimeoutError, ValueError) as error:
                problem = str(error) or "it did not answer in time"
                break
            if status == 429:
                await self._peers.pause(_LIMIT, _BACK_OFF_SECONDS)
                raise Unavailable(Outage.LIMITED, "it asked us to slow down")
            if status == 400:
                raise Rejected(Outage.DOWN, "it answered 400")
            # A collection reports its misses in the body, so a 404 there is a wrong address.
            if isinstance(body, dict) and (status == 200 or method == "GET"):
                return body if status == 200 else None
            problem = f"it answered {status}"
            if status < 500:
                break
        _log.warning("Scryfall failed on %s: %s", path, problem)
        raise Unavailable(Outage.DOWN, problem)


def _data(listing: dict[str, Any] | None) -> list[Any]:
    data = listing.get("data") if listing is not None else []
    if not isinstance(data, list):
        raise Unavailable(Outage.DOWN, "its answer was not a list")
    return data


def _records(listing: dict[str, Any] | None) -> list[CardRecord]:
    return list(filter(None, map(card_record, _data(listing))))
