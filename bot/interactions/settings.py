"""The server's settings that belong to no one game."""

from typing import Literal

from rules.model import Frozen


class LanguageSettings(Frozen):
    language: Literal["auto", "en", "ja"] = "auto"


class PlaySettings(Frozen):
    odds: bool = True  # whether play shows them unasked
