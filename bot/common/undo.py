"""/undo, which /ae undo, /init undo and the Undo button are too."""

from dataclasses import replace

from bot.common.assault import table_view
from bot.common.assault.answers import follow_ups
from bot.common.assault.people import person_of
from bot.common.assault.service import Done
from bot.common.magic_posts import outdated, taken_back
from bot.common.scene import service as scenes
from bot.common.scene.telling import event_line
from bot.common.scene.undoing import NotTheLastStep, Undone, undo
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, Style, address
from bot.presentation.text import escape
from rules.errors import Refusal
from storage.repositories.journal import Entry

_EVENTS_SHOWN = 6


def _what_it_was(entry: Entry | None, t: Words) -> list[str]:
    events = entry.step.events if entry and entry.step else ()
    lines = [event_line(each, t) for each in events[:_EVENTS_SHOWN]]
    return [*lines, "…"] if len(events) > _EVENTS_SHOWN else lines


def _news(undone: Undone, t: Words) -> list[str]:
    step = undone.entry.step if undone.entry else None
    lines = [t("undo-done", name=escape(step.person)) if step else t("init-undone")]
    lines += [f"> {line}" for line in _what_it_was(undone.entry, t)]
    if undone.outcome:
        lines += table_view.entry_lines(undone.outcome.session, undone.outcome.entries[:10], t)
    if names := [escape(name) for name in dict.fromkeys(undone.moved_since)]:
        lines.append(t("undo-moved-since", names=t.join(names)))
    return lines


async def _owners(request: Request) -> set[int]:
    """Returns those whose sheets or cards the step to undo has changed."""
    if found := await scenes.to_undo(request):
        entry, reversal = found
        return {
            entry.user,
            *(each.user for each in reversal.counts),
            *(user for user, *_ in reversal.libraries),
        }
    order = await scenes.stored_order(request)
    return {order.wound.user} if order and order.wound else set()


async def undo_last(
    request: Request,
    shown: int = 0,
    *,
    order_shown: tuple[int, int] | None = None,
    order_first: bool = True,
) -> Reply:
    """A button gives the step that it was `shown` for, or an old one its order and revision."""
    request.require_install()
    t, actor = request.words, await person_of(request)
    try:
        async with scenes.step(request, *await _owners(request), restages=True) as stage:
            order = stage.stored
            if order_shown and not (order and order_shown == (order.id, order.revision)):
                raise Refusal("init-stale")
            undone = await undo(stage, actor, shown, order_first=order_first)
            if order_shown and not undone.has_order:
                raise Refusal("init-stale")
    except NotTheLastStep as refusal:
        where = address("scene.undo", t, refusal.entry.interaction_id)
        button = Button(t("undo-button-that"), where, Style.DANGER)
        raise Offer(refusal, [[button]], _what_it_was(refusal.entry, t)) from None
    if undone.entry and undone.has_cards:
        request.amends += [taken_back(undone.entry.interaction_id), outdated(request.channel_id)]
    headline, *lines = _news(undone, t)
    reply = Reply(headline, lines)
    if stage.board and not stage.board.order.ended and undone.has_order:
        was_clicked = bool(shown or order_shown)
        reply = scenes.tracker(request, stage.board, [headline, *lines], was_clicked=was_clicked)
    if undone.outcome and undone.session:
        then, amends = follow_ups(Done(undone.session, undone.outcome), t, odds=request.shows_odds)
        reply = replace(reply, then=then, amends=amends)
    return reply
