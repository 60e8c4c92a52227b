"""Discord keeps messages while a bot restarts. Here a folder does, a file to a message."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.play.errors import LineError
from bot.play.table import LocalTable
from storage.sqlite.files import beside

_RECENT = 200
_WITH_BUTTONS = 100  # older ones are kept too, up to this many in all
_SECRETS = 1000  # and, apart from those, secret rolls that are still to be revealed or viewed
_SECRET_ROUTES = ("reveal:", "secret:")
_PLAYERS, _DEPARTED = "players", "departed"

_log = logging.getLogger(__name__)


def _is_secret(record: dict[str, Any]) -> bool:
    items = (item for row in record["components"] for item in row["components"])
    return any(item.get("custom_id", "").startswith(_SECRET_ROUTES) for item in items)


class History:
    def __init__(self, table: LocalTable, database: Path) -> None:
        self._table, self._folder = table, beside(database, ".messages")
        self._buttons_only = beside(database, ".buttons")  # as the first release kept them
        self._saved: dict[str, str] = {}

    def load(self) -> None:
        """Restores the players and messages. A damaged file costs only what it held."""
        table = self._table
        files = sorted(self._folder.glob("*.json"), key=lambda path: (len(path.stem), path.stem))
        for path in files or [self._buttons_only]:
            self._saved[path.stem] = ""
            with suppress(OSError, ValueError, TypeError, KeyError, LineError):
                saved = json.loads(path.read_bytes())
                if path.stem == _PLAYERS:
                    for name in saved:
                        table.player(name)
                elif path.stem == _DEPARTED:
                    for name in saved:
                        table.remove_player(table.player(name).name)
                else:
                    table.simulator.restore_messages(table.channel, saved)

    def save(self) -> set[int]:
        """Writes what has changed. Returns the messages that are worth keeping."""
        table = self._table
        records = table.simulator.records(table.channel)
        clickable = [each for each in records if each["components"]]
        secrets = list(filter(_is_secret, clickable))
        worth = (*secrets[-_SECRETS:], *clickable[-_WITH_BUTTONS:], *records[-_RECENT:])
        kept = {each["id"]: each for each in worth}
        texts = {_PLAYERS: json.dumps([player.name for player in table.players.values()])}
        if table.departed:
            texts[_DEPARTED] = json.dumps([player.name for player in table.departed.values()])
        texts |= {str(key): json.dumps(each) for key, each in kept.items()}
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for name, text in texts.items():
                if self._saved.get(name) != text:
                    whole = name.isdecimal() and [table.simulator.with_files(kept[int(name)])]
                    self._write(name, json.dumps(whole) if whole else text)
                    self._saved[name] = text
            for name in self._saved.keys() - texts.keys():
                (self._folder / f"{name}.json").unlink(missing_ok=True)
                del self._saved[name]
        except OSError as error:
            _log.warning("Could not keep the table's messages: %s", error)
        return set(kept)

    def _write(self, name: str, text: str) -> None:
        (partial := self._folder / "partial").write_text(text, encoding="utf-8")
        partial.replace(self._folder / f"{name}.json")
