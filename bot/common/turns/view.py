"""The one message that holds a channel's turn order."""

from collections.abc import Sequence

from bot.common.turns.service import Scene
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, Style, address
from bot.presentation.text import escape
from rules.turns.order import Fighter, Note


def _note(scene: Scene, note: Note, t: Words) -> str:
    left = scene.order.rounds_left(note)
    return escape(note.text) + ("" if left is None else " " + t("init-rounds-left", count=left))


def _line(scene: Scene, fighter: Fighter, t: Words, shows_hidden: bool) -> str:
    name, health = escape(fighter.name), scene.health.get(fighter.id)
    is_up = fighter.id == scene.order.current
    mark, name = ("▶️", f"**{name}**") if is_up else ("▫️", name)
    parts = [f"{mark} `{fighter.initiative}` {name}"]
    if health:
        parts.append("HP ?" if fighter.hidden and not shows_hidden else f"HP {health}")
    return " · ".join(parts + [_note(scene, note, t) for note in fighter.notes])


def turn_line(scene: Scene, t: Words) -> str:
    if active := scene.order.active:
        return t("init-turn", round=scene.order.round, name=escape(active.name))
    return t("init-ready")


def _assault_buttons(scene: Scene, t: Words) -> list[Button]:
    order, session = scene.order, scene.session
    if session and order.assault != session.id and not order.round:
        return [Button(t("init-button-assault"), address("ae.begin", t, order.id))]
    if not (session and order.assault == session.id and order.active and order.active.user):
        return []
    seat = session.seat_of(order.active.user)
    if seat and (seat.has_left or seat.addition == order.turn or not seat.will + seat.last_will):
        return []
    label = t("init-button-addition", pool="last" if seat and not seat.will else "will")
    return [Button(label, address("ae.addition", t, *order.turn))]


def tracker(
    scene: Scene,
    t: Words,
    news: Sequence[str] = (),
    *,
    private: bool = False,
    shows_hidden: bool = False,
) -> Reply:
    """Shows the order. News comes first, since only that stays when a newer message comes."""
    order, subject = scene.order, ("init", scene.order.id)
    undo = Button(t("init-button-undo"), address("init.undo", t, order.id, order.revision))
    buttons = [undo] if order.earlier else []
    if order.ended:
        headline = t("init-ended", count=order.round)
        return Reply(headline, buttons=[buttons], subject=subject, supersedes=True, replaces=True)
    onward = Button(
        t("init-button-next"), address("init.next", t, order.id, order.turns), Style.BEST
    )
    lines = [_line(scene, fighter, t, shows_hidden) for fighter in order.fighters]
    return Reply(
        "\n".join([*news, turn_line(scene, t)]),
        lines,
        buttons=[] if private else [[onward, *_assault_buttons(scene, t), *buttons]],
        private=private,
        replaces=True,
        subject=None if private else subject,
        supersedes=not private,
    )
