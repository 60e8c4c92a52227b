"""The one message that holds a channel's turn order."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from bot.common.scene.board import Board
from bot.presentation.i18n import Words
from bot.presentation.replies import Amendment, Button, Reply, Style, address
from bot.presentation.text import escape, joined
from rules.scene.notes import rounds_left
from rules.scene.order import Figure, Note


def _subject(channel_id: int) -> Hashable:
    return "init", channel_id


def _note(board: Board, note: Note, t: Words) -> str:
    left = rounds_left(board.order, note)
    return escape(note.text) + ("" if left is None else " " + t("init-rounds-left", count=left))


def numbers(board: Board, figure: Figure, t: Words, *, shows_hidden: bool) -> list[str]:
    pools = board.pools[figure.id]
    if figure.hidden and not shows_hidden:
        return ["HP ?"] if "HP" in pools else []
    parts = [f"{pool} {counter}" for pool, counter in pools.items()]
    if figure.user and (seat := board.scene.seat_of(figure.user)):
        parts.append(t("init-will", will=seat.will))
    return parts


def _line(board: Board, figure: Figure, t: Words, *, shows_hidden: bool) -> str:
    mark, name = "▫️", escape(figure.name)
    if figure.has_fallen:
        mark, name = "💀", f"~~{name}~~"
    elif figure.id == board.order.current:
        mark, name = "▶️", f"**{name}**"
    return joined(
        f"{mark} `{figure.initiative}` {name}",
        *numbers(board, figure, t, shows_hidden=shows_hidden),
        *(_note(board, note, t) for note in figure.notes),
    )


def _turn_line(board: Board, t: Words) -> str:
    if board.order.ended:
        return t("init-ended", count=board.order.round)
    if active := board.order.active:
        return t("init-turn", round=board.order.round, name=escape(active.name))
    return t("init-ready")


def _assault_buttons(board: Board, t: Words) -> list[Button]:
    order, session = board.order, board.scene.session
    if session and order.assault != session.id and not order.round:
        return [Button(t("init-button-assault"), address("ae.begin", t, order.id))]
    if not (session and order.assault == session.id and order.active and order.active.user):
        return []
    seat = session.seat_of(order.active.user)
    if seat and (seat.has_left or seat.addition == order.turn or not seat.will + seat.last_will):
        return []
    label = t("init-button-addition", pool="last" if seat and not seat.will else "will")
    return [Button(label, address("ae.addition", t, *order.turn))]


def _buttons(board: Board, t: Words) -> list[Button]:
    order, buttons = board.order, []
    if not order.ended:
        onward = address("init.next", t, order.id, order.turns)
        buttons += [Button(t("init-button-next"), onward, Style.BEST), *_assault_buttons(board, t)]
        if any(each.character for each in order.fighters):
            buttons.append(Button(t("init-button-pad"), address("scene.pad", t, order.id)))
    if board.to_undo:
        buttons.append(Button(t("init-button-undo"), address("scene.undo", t, board.to_undo)))
    return buttons


def listing(board: Board, t: Words, *, shows_hidden: bool = False) -> Reply:
    figures = () if board.order.ended else board.order.fighters
    lines = [_line(board, each, t, shows_hidden=shows_hidden) for each in figures]
    return Reply(_turn_line(board, t), lines)


def tracker(channel_id: int, board: Board, t: Words, news: Sequence[str] = ()) -> Reply:
    """Shows the order. News comes first, since only that stays when a newer message comes."""
    shown, buttons = listing(board, t), _buttons(board, t)
    return Reply(
        "\n".join([*news, shown.headline]),
        shown.lines,
        buttons=[buttons] if buttons else [],
        subject=_subject(channel_id),
    )


def retired(channel_id: int, post: tuple[int, str] | None) -> Amendment:
    return Amendment(_subject(channel_id), lambda _: Reply(""), post)


def redrawn(channel_id: int, board: Board) -> Amendment:
    """Updates the order's message where it is, under its own news."""
    if board.order.ended:
        return retired(channel_id, board.post)

    def render(t: Words) -> Reply:
        return replace(tracker(channel_id, board, t), headline="")

    return Amendment(_subject(channel_id), render, board.post)
