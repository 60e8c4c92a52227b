"""Logging to standard error, with secrets kept out."""

import asyncio
import logging
import re
import sys
from contextlib import suppress

from bot.settings import TOKEN_SHAPE

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+")
# As a path, Windows prints it with backslashes.
_LOGIN = re.compile(r"(\w\w:[/\\]++)(?!USER:)[^\s/\\]*:\S*@")
_PASSWORD = re.compile(r"((?:password|pwd) *= *)(?:'[^']*'|\S+)", re.I)
_GATHER_SECONDS = 0.05


def discreet(message: str) -> str:
    """Hides a token, or an address's password, that was typed where it does not belong."""
    return TOKEN_SHAPE.sub("[token]", _PASSWORD.sub(r"\1…", _LOGIN.sub(r"\1…@", message)))


class _Redacting(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(lambda found: f"{found[1]}[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


class _Gathering(logging.Handler):
    """Writes a busy bot's routine lines together, and anything worse at once."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self._lines.append(self.format(record) + "\n")
        if record.name != "bot.commands" or record.levelno > logging.INFO:
            self.flush()
        elif len(self._lines) == 1:  # a command's line is always logged on the event loop
            asyncio.get_running_loop().call_later(_GATHER_SECONDS, self.flush)

    def flush(self) -> None:
        self.acquire()
        lines, self._lines = self._lines, []
        self.release()
        with suppress(OSError, ValueError):  # a log that cannot be written must not stop play
            sys.stderr.write("".join(lines))
            sys.stderr.flush()


def start_logging(level: str, token: str | None) -> None:
    # The standard library's own switches, for what no line of ours shows.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None
    handler = _Gathering()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: their debug output holds whole payloads.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "storage"):
        logging.getLogger(package).setLevel(level)
