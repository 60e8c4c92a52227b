"""Logging to standard error, with secrets kept out."""

import logging
import re

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+")


class _Redacting(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(lambda found: f"{found[1]}[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def start_logging(level: str, token: str | None) -> None:
    # The standard library's own switches, for what no line of ours shows.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: their debug output holds whole payloads.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
