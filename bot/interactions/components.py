"""Buttons, menus and embeds, as the JSON that Discord takes."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.presentation.replies import Button, Menu, Style
from bot.presentation.text import clip

_LABEL, _OPTION = 80, 100
_ROW, _BUTTON, _SELECT = 1, 2, 3
_STYLES = {style: getattr(discord.ButtonStyle, style.value).value for style in Style}


class Rows(discord.ui.View):
    """Clicks are routed by address, so discord.py need not build items or hold on to them."""

    def __init__(self, rows: Sequence[Sequence[Button] | Menu]) -> None:
        self._rows = rows  # and none of a live view's state, which takes 2% of a roll to set up

    timeout = None

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False

    def has_components_v2(self) -> bool:
        return False

    def to_components(self) -> list[dict[str, Any]]:
        parts = ([_menu(row)] if isinstance(row, Menu) else _buttons(row) for row in self._rows)
        return [{"type": _ROW, "components": row} for row in parts if row]


class Panel(discord.Embed):
    """An embed that is already JSON, which spares discord.py a search of its every attribute."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._json = fields

    def to_dict(self) -> Any:
        return self._json


def _buttons(row: Sequence[Button]) -> list[dict[str, Any]]:
    return [
        {
            "type": _BUTTON,
            "style": _STYLES[button.style],
            "disabled": button.disabled,
            "label": clip(button.label, _LABEL),
            "custom_id": button.address,
        }
        for button in row
    ]


def _menu(menu: Menu) -> dict[str, Any]:
    ends = (menu.options[place][0].partition(" · ")[0] for place in (0, -1))
    return {
        "type": _SELECT,
        "custom_id": menu.address,
        "placeholder": clip(menu.prompt or " … ".join(ends), _OPTION),
        "options": [{"label": clip(text, _OPTION), "value": v} for text, v in menu.options],
    }
