"""Buttons that deal a roll's total to someone in the turn order."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.common.turns.service import running
from bot.interactions.options import MAX_CHOICES
from bot.interactions.request import Request
from bot.presentation.replies import Button, Menu, address, in_rows
from storage.errors import StorageError

_DAMAGE = re.compile(
    r"(?<!avoid )(?<!resist )(?<!against )(?<!vs )(?:damage|\bdmg\b)|ダメージ(?!軽減|回避)", re.I
)
_ON_BUTTONS, _ACROSS = 8, 4


def is_damage(label: str) -> bool:
    return bool(_DAMAGE.search(label))


async def hit_buttons(request: Request, amount: int) -> list[Sequence[Button] | Menu]:
    """Offers each fighter as the one who is hit, the other side first."""
    order, t = None, request.words
    with suppress(StorageError):  # the roll itself needs no database
        order = await running(request)
    if order is None or amount <= 0:
        return []
    is_player = any(each.user == request.user_id for each in order.fighters)
    targets = sorted(
        (each for each in order.fighters if each.user != request.user_id),
        key=lambda each: (each.user is not None) == is_player,
    )

    def hitting(fighter: int) -> str:
        return address("init.hit", t, order.id, request.id, request.user_id, amount, fighter)

    if len(targets) <= _ON_BUTTONS:
        buttons = [Button(t("init-button-hit", name=f.name), hitting(f.id)) for f in targets]
        return [*in_rows(buttons, _ACROSS)]
    choices = [(each.name, str(each.id)) for each in targets]
    return [
        Menu(hitting(-start), choices[start : start + MAX_CHOICES])
        for start in range(0, len(choices), MAX_CHOICES)
    ]
