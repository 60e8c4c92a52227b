"""English and Japanese, from the Fluent catalogues in `locales/`."""

import logging
from enum import Enum
from functools import cache
from importlib import resources
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from rules.caches import cached_when_short

LANGUAGES = ("en", "ja")

_log = logging.getLogger(__name__)


class Words:
    """Words a key and its values. An enum value prints as its message, `<class>-<value>`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.japanese = language == "ja"
        self._bundle = FluentBundle([language], use_isolating=False)
        for catalogue in resources.files("bot").joinpath("locales", language).iterdir():
            self._bundle.add_resource(FluentResource(catalogue.read_text(encoding="utf-8")))
        # Fluent would take a third of a command's time, and most lines recur.
        self._format = cached_when_short(2048)(self._format_afresh)

    def __call__(self, key: str, /, **values: str | int | Enum) -> str:
        return self._format(key, **values)

    def __reduce__(self) -> tuple[Any, ...]:
        return words, (self.language,)  # a long view is written in the worker

    def _format_afresh(self, key: str, /, **values: str | int | Enum) -> str:
        plain = {k: self.name(v) if isinstance(v, Enum) else v for k, v in values.items()}
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, plain)
        if errors:
            _log.error("Message %s (%s) is incomplete: %s", key, self.language, errors)
        return str(text)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return self._bundle.has_message(name) and (
            not attribute or attribute in self._bundle.get_message(name).attributes
        )

    def name(self, value: Enum) -> str:
        return self(f"{type(value).__name__.lower()}-{value.value}")

    def join(self, items: list[str]) -> str:
        return ("、" if self.japanese else ", ").join(items)


@cache
def words(language: str) -> Words:
    return Words(language)
