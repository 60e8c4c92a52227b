"""Players' decks and libraries, and each channel's bonus table."""

from rules.magic.cards import Deck
from rules.magic.library import Library
from rules.magic.tables import Table
from rules.text import name_key
from storage.errors import Fault, StorageError
from storage.statements import Repository


class MagicRepository(Repository):
    async def seat(self, user_id: int, channel_id: int) -> tuple[Deck | None, Library, Table]:
        """All that a check needs: the active deck, the library and the channel's table."""
        deck, library, table = await self._sql.row(
            "SELECT (SELECT deck FROM mtg_decks WHERE user_id = ?1 AND active),"
            " (SELECT library FROM mtg_libraries WHERE user_id = ?1 AND channel_id = ?2),"
            " (SELECT rules FROM mtg_tables WHERE channel_id = ?2)",
            *(user_id, channel_id),
        )
        return (
            Deck.model_validate_json(deck) if deck else None,
            Library.model_validate_json(library) if library else Library(),
            Table.model_validate_json(table) if table else Table(),
        )

    async def save_library(self, user_id: int, channel_id: int, library: Library) -> None:
        self._sql.write(
            "INSERT INTO mtg_libraries VALUES (?, ?, ?, ?) ON CONFLICT (user_id, channel_id)"
            " DO UPDATE SET revision = excluded.revision, library = excluded.library"
            " WHERE revision = excluded.revision - 1",
            *(user_id, channel_id, library.revision, library.model_dump_json()),
            if_unchanged=StorageError(Fault.CONFLICT, "the library changed under us"),
        )

    async def libraries(self, user_id: int) -> dict[int, Library]:
        sql = "SELECT channel_id, library FROM mtg_libraries WHERE user_id = ?"
        rows = await self._sql.rows(sql, user_id)
        return {channel_id: Library.model_validate_json(text) for channel_id, text in rows}

    async def save_table(self, channel_id: int, table: Table) -> None:
        sql = "REPLACE INTO mtg_tables VALUES (?, ?)"
        self._sql.write(sql, channel_id, table.model_dump_json())

    async def deck(self, user_id: int, name: str) -> Deck | None:
        sql = "SELECT deck FROM mtg_decks WHERE user_id = ? AND key = ?"
        row = await self._sql.row(sql, user_id, name_key(name))
        return Deck.model_validate_json(row[0]) if row else None

    async def decks(self, user_id: int) -> list[Deck]:
        rows = await self._sql.rows(
            "SELECT deck FROM mtg_decks WHERE user_id = ? ORDER BY key", user_id
        )
        return [Deck.model_validate_json(text) for (text,) in rows]

    async def deck_names(self, user_id: int) -> dict[str, bool]:
        """Each deck's name, and whether it is the active one."""
        sql = "SELECT name, active FROM mtg_decks WHERE user_id = ? ORDER BY key"
        return {name: bool(active) for name, active in await self._sql.rows(sql, user_id)}

    async def save_deck(self, user_id: int, deck: Deck) -> None:
        self._sql.write(
            "INSERT INTO mtg_decks VALUES (?, ?, 0, ?, ?) ON CONFLICT (user_id, key)"
            " DO UPDATE SET name = excluded.name, deck = excluded.deck",
            *(user_id, name_key(deck.name), deck.name, deck.model_dump_json()),
        )

    async def activate(self, user_id: int, name: str) -> None:
        """A name that the player has no deck under leaves none active."""
        self._sql.write("UPDATE mtg_decks SET active = 0 WHERE user_id = ? AND active", user_id)
        sql = "UPDATE mtg_decks SET active = 1 WHERE user_id = ? AND key = ?"
        self._sql.write(sql, user_id, name_key(name))

    async def delete_deck(self, user_id: int, name: str) -> None:
        sql = "DELETE FROM mtg_decks WHERE user_id = ? AND key = ?"
        self._sql.write(sql, user_id, name_key(name))

    async def forget(self, user_id: int) -> None:
        self._sql.write("DELETE FROM mtg_decks WHERE user_id = ?", user_id)
        self._sql.write("DELETE FROM mtg_libraries WHERE user_id = ?", user_id)
