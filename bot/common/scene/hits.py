"""Buttons that deal a roll's total to someone in the turn order."""

from collections.abc import Sequence

from bot.common.scene.stage import Undealt
from bot.interactions.options import MAX_CHOICES
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, address, in_rows
from rules.errors import Refusal
from rules.notation.effects import other_counter
from rules.scene.order import Figure, TurnOrder

_ON_BUTTONS, _ACROSS = 8, 4


def require_only_hp(label: str) -> None:
    if counter := other_counter(label):
        raise Refusal("init-only-hp", counter=counter)


def likely_targets(order: TurnOrder, *, by_enemy: bool, heals: bool) -> list[Figure]:
    """Lists one's own side for healing, and else those of the other that are standing."""
    side = [each for each in order.fighters if (each.user is None) == (by_enemy == heals)]
    return [each for each in side if not each.has_fallen]


def hit_buttons(
    order: TurnOrder | None, roll: int, total: Undealt, t: Words
) -> list[Sequence[Button] | Menu]:
    """Offers each figure that its roller may deal it to, the likeliest first."""
    if order is None or not total.amount:
        return []
    heals = total.amount > 0
    targets = likely_targets(order, by_enemy=total.is_enemys, heals=heals)
    if total.user == order.starter or not targets:
        others = [f for f in order.fighters if f not in targets and f.user != total.user]
        targets += [each for each in others if not each.has_fallen]

    def dealing(figure: int) -> str:
        where = order.id, roll, total.user, total.amount, total.check, figure
        return address("deal", t, *where)

    if len(targets) <= _ON_BUTTONS:
        key = "init-button-heal" if heals else "init-button-hit"
        return [*in_rows([Button(t(key, name=f.name), dealing(f.id)) for f in targets], _ACROSS)]
    choices = [(each.name, str(each.id)) for each in targets]
    return [
        Menu(dealing(-start), choices[start : start + MAX_CHOICES])
        for start in range(0, len(choices), MAX_CHOICES)
    ]
