"""A figure's private pad in a fight, on which one tap makes a whole attack."""

from collections.abc import Sequence

from bot.common.memos import revision_of
from bot.common.scene.actors import Actor
from bot.common.scene.board import Board
from bot.common.scene.hits import likely_targets
from bot.common.scene.view import numbers
from bot.interactions.options import MAX_CHOICES
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, Reply, Style, address, in_rows
from bot.presentation.text import escape, joined
from rules.characters import assault
from rules.characters.character import Action, short_id
from rules.characters.sheet import Sheet
from rules.notation.names import Entry
from rules.scene.order import Figure

_ACROSS, _ROWS = 4, 5
_ROWS_OF_ATTACKS = 3
NO_TARGET = 0


def entries_of(sheet: Sheet) -> list[Entry]:
    """Lists its actions, its Assault Engine checks, and then its other rolls."""
    actions = [each for each in sheet.rolls.values() if sheet.action_named(each.name)]
    return list(dict.fromkeys([*actions, *assault.skills(sheet), *sheet.rolls.values()]))


def _effect_of(sheet: Sheet, entry: Entry) -> Action | None:
    action = sheet.action_named(entry.name) or assault.attack_action(sheet, entry.name)
    return action if action and action.effect else None


def fits(sheet: Sheet) -> bool:
    """Says whether it has something to aim, and this pad has room for all of its rolls."""
    entries = entries_of(sheet)
    has_room = len(entries) <= (_ROWS - _ROWS_OF_ATTACKS) * MAX_CHOICES
    return has_room and any(_effect_of(sheet, entry) for entry in entries)


def revision_in(sheet: Sheet, entry: Entry) -> str:
    return revision_of(sheet.action_named(entry.name) or entry.text)


def _choice(sheet: Sheet, entry: Entry, target: int) -> str:
    return f"{short_id(entry.name)}:{revision_in(sheet, entry)}:{target}"


def pad(board: Board, figure: Figure, actor: Actor, t: Words) -> Reply | None:
    """Returns None if the figure has nothing to roll."""
    sheet, order, entries = actor.sheet, board.order, entries_of(actor.sheet)
    if not entries:
        return None
    attacks = [
        (f"{entry.name} → {target.name}", _choice(sheet, entry, target.id))
        for entry in entries[:MAX_CHOICES]
        if (action := _effect_of(sheet, entry))
        for target in likely_targets(order, by_enemy=not figure.user, heals=bool(action.heal))
    ]
    plain = [
        (joined(e.name, "" if e.is_roll else e.text), _choice(sheet, e, NO_TARGET))
        for e in entries[: _ROWS * MAX_CHOICES]
    ]

    def rows_of(
        choices: list[tuple[str, str]], room: int, style: Style
    ) -> list[Sequence[Button] | Menu]:
        if len(choices) <= room * _ACROSS:
            tap = address("scene.tap", t, order.id, figure.id)
            return [*in_rows([Button(s, f"{tap}:{to}", style) for s, to in choices], _ACROSS)]
        return [
            Menu(
                address("scene.pick", t, order.id, figure.id, f"{style.value}{start}"),
                choices[start : start + MAX_CHOICES],
            )
            for start in range(0, len(choices), MAX_CHOICES)[:room]
        ]

    rows = rows_of(attacks, _ROWS_OF_ATTACKS, Style.BEST)
    rows += rows_of(plain, _ROWS - len(rows), Style.PLAIN)
    lines = [joined(*numbers(board, figure, t, shows_hidden=True))]
    return Reply(t("init-pad", name=escape(figure.name)), lines, buttons=rows, private=True)
