"""Finds a decklist's cards: on the line, then in the cache, and only then at Scryfall."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from bot.scryfall.client import (
    COLLECTION_SIZE,
    SEARCH_SIZE,
    Outage,
    Rejected,
    Scryfall,
    Unavailable,
)
from rules.magic.building import Catalogue, is_japanese
from rules.magic.card_line import CardLine
from rules.magic.names import front_face
from storage.database import Database
from storage.repositories.cards import CARD_CACHE, CardRecord, Cards

# Everyone shares the rate, so one import gets so many searches. The next continues from the cache.
_SEARCHES, _REJECTIONS = 30, 20
_LONGEST_NAME = 150

_Item = TypeVar("_Item")


def _batches(items: Sequence[_Item], size: int) -> Iterator[Sequence[_Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Lookup:
    def __init__(self, database: Database, scryfall: Scryfall, lines: Sequence[CardLine]) -> None:
        self._database = database
        self._scryfall = scryfall
        self.catalogue = Catalogue()
        self.missing = self.catalogue.missing(lines)
        self.outage: Outage | None = None
        self._rejections = 0

    async def run(self) -> None:
        await self._consult_cache()
        try:
            await self._ask(self._by_name())
            await self._ask(self._by_number())
            await self._search_in_japanese()
        except Unavailable as error:
            self.outage = error.outage
            await self._consult_cache()

    async def _consult_cache(self) -> None:
        if not self.missing:
            return
        keys = {key for line in self.missing for key in line.name_keys}
        printings = {line.printing for line in self.missing if line.printing}
        async with self._database.read() as transaction:
            found = await Cards(transaction).find(keys, printings)
        self.catalogue.names |= found.names
        self.catalogue.printings |= found.printings
        self.missing = self.catalogue.missing(self.missing)

    async def _keep(self, records: list[CardRecord]) -> None:
        async with self._database.write(CARD_CACHE) as transaction:
            await Cards(transaction).save(records)

    def _by_name(self) -> list[dict[str, str]]:
        wanted = {
            key: {"name": name}
            for line in self.missing
            if not is_japanese(line)
            for name, key in zip(line.names, line.name_keys, strict=True)
            # "A // B" is always two faces, and Scryfall wants the front one.
            if " //" not in name and name.isprintable() and len(name) <= _LONGEST_NAME
        }
        return list(wanted.values())

    def _by_number(self) -> list[dict[str, str]]:
        """Lists printings, for Japanese names and English ones that only one printing has."""
        printings = dict.fromkeys(line.printing for line in self.missing if line.printing)
        return [
            {"set": code, "collector_number": number}
            for code, number in printings
            if 3 <= len(code) <= 6 and len(number) <= 10  # or it refuses the whole batch
        ]

    async def _ask(self, identifiers: list[dict[str, str]]) -> None:
        """Fetches the cards. A refused batch is halved until the bad identifier is alone."""
        batches = list(_batches(identifiers, COLLECTION_SIZE))
        while batches:
            try:
                await self._keep(await self._scryfall.collection(batch := batches.pop(0)))
            except Rejected:
                self._rejections += 1
                if self._rejections > _REJECTIONS:
                    raise
                if len(batch) > 1:
                    batches += _batches(batch, (len(batch) + 1) // 2)
        await self._consult_cache()

    async def _search_in_japanese(self) -> None:
        searches = 0
        # A short name can crowd others off the pages, so what a batch misses is tried alone.
        for size in (SEARCH_SIZE, 1):
            fronts = (front_face(line.names[0]) for line in self.missing if is_japanese(line))
            names = list(dict.fromkeys(fronts))
            for batch in _batches(names, size):
                if (searches := searches + 1) > _SEARCHES:
                    raise Unavailable(Outage.UNFINISHED)
                await self._keep(await self._scryfall.japanese(batch))
            await self._consult_cache()
            if len(names) < 2:
                return
