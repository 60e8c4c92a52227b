"""The message of a call, for one player or for everyone."""

from collections.abc import Callable, Hashable, Sequence

from bot.common.assault.check_view import seat_name, stake_list, with_chance
from bot.common.d100_view import verdict_line
from bot.interactions.options import MAX_CHOICES
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, Reply, Style, address
from bot.presentation.text import escape, joined, percent, whole_percent
from rules.assault.means import table_means
from rules.assault.plans import Means, plan
from rules.assault.state import Call, Session, TableCall

_STAKE_BUTTONS = (1, 2, 3, 5)
_PLAYERS_LISTED = 12


def call_subject(session: Session, call: Call | TableCall) -> Hashable:
    return "ae-call", session.id, call.id


def posted_calls(session: Session) -> list[Call | TableCall]:
    """Returns one call for each message."""
    to_all = [session.table_call] if session.table_call else []
    return [*to_all, *(c for c in session.calls if not (to_all and to_all[0].id == c.id))]


def call_reply(
    session: Session, call: Call | TableCall, t: Words, *, odds: bool, is_brief: bool = False
) -> Reply:
    last_row = [
        Button(t("ae-button-roll"), address("ae.roll", t, session.id, call.id), Style.BEST),
        *(early_button(session, call, t) if odds and isinstance(call, Call) else []),
        Button(t("ae-button-cancel"), address("ae.cancel", t, session.id, call.id)),
        Button(t("button-details"), address("ae.about", t, session.id, call.id)),
    ]
    rows: list[Sequence[Button] | Menu]
    if isinstance(call, TableCall):
        headline = t("ae-call-all", target=escape(call.text))
        lines = [] if is_brief else _everyone(session, call, t, odds)
        rows = [last_row, *_backing_menu(session, call, t)]
    else:
        headline = t("ae-call", name=seat_name(session, call.roller, t), target=call.target)
        lines = [] if is_brief else _one_player(session, call, t, odds)
        bets = stake_buttons(
            session, call, t, lambda n: address("ae.stake", t, session.id, call.id, n)
        )
        rows = [last_row, bets]
    headline = joined(headline, escape(call.label))
    return Reply(headline, lines, buttons=rows, subject=call_subject(session, call))


def _one_player(session: Session, call: Call, t: Words, odds: bool) -> list[str]:
    lines, rules = [], session.settings.rules
    if odds:
        rerolls = table_means(session, call.roller, with_last_will=True).rerolls
        plain, rerolled = (
            percent(plan(call.target, rules, Means(0, n)).chance) for n in (0, rerolls)
        )
        lines.append(t("ae-call-odds", plain=plain, rerolled=rerolled, rerolls=rerolls))
    stakes = stake_list(session, session.stakes_on(call.roller), t)
    return [*lines, t("ae-stakes-riding", stakes=stakes) if stakes else t("ae-no-stakes")]


def early_button(session: Session, call: Call, t: Words) -> list[Button]:
    """Offers to buy Success before the roll, where that is best play."""
    best = plan(call.target, session.settings.rules, table_means(session, call.roller))
    if not best.buy_now:
        return []
    label = with_chance(t("ae-button-early-roll", buy=best.buy_now), best.chance, odds=True)
    return [Button(label, address("ae.early", t, session.id, call.id, call.roller, best.buy_now))]


def stake_buttons(
    session: Session, call: Call, t: Words, where: Callable[[int], str]
) -> list[Button]:
    limit = session.settings.stake_limit or session.settings.cap
    amounts = [n for n in _STAKE_BUTTONS if n <= limit]
    if session.stakes_on(call.roller):
        amounts.append(0)
    return [Button(t("ae-button-stake", amount=n), where(n)) for n in amounts]


def _backing_menu(session: Session, to_all: TableCall, t: Words) -> list[Menu]:
    waiting = session.called(to_all.id)[:MAX_CHOICES]
    choices = [(t("ae-back", name=session.seats[c.roller].name), str(c.roller)) for c in waiting]
    where = address("ae.pick", t, session.id, to_all.id)
    return [Menu(where, choices, t("ae-back-whom"))] if choices else []


def _everyone(session: Session, to_all: TableCall, t: Words, odds: bool) -> list[str]:
    waiting = {call.roller: call for call in session.called(to_all.id)}
    everyone, lines = sorted({*waiting, *to_all.rolled}), []
    for seat in everyone[:_PLAYERS_LISTED]:
        name, check = seat_name(session, seat, t), session.check_of(seat)
        if call := waiting.get(seat):
            lines.append(joined(f"▫️ {name} **{call.target}**", *_prospects(session, call, t, odds)))
        elif check and check.call and check.call.id == to_all.id:
            lines.append(joined(verdict_line(check.roll, check.target, t), name))
        else:
            lines.append(t("ae-has-rolled", name=name))
    if len(everyone) > _PLAYERS_LISTED:
        lines.append(t("ae-and-more", count=len(everyone) - _PLAYERS_LISTED))
    if lacking := [seat for seat in to_all.lacking if seat not in everyone][:_PLAYERS_LISTED]:
        names = [seat_name(session, seat, t) for seat in lacking]
        lines.append(t("ae-call-lacking", names=t.join(names)))
    return lines or [t("ae-call-anyone")]


def _prospects(session: Session, call: Call, t: Words, odds: bool) -> list[str]:
    parts = []
    if odds:
        rerolls = table_means(session, call.roller, with_last_will=True).rerolls
        chance = plan(call.target, session.settings.rules, Means(0, rerolls)).chance
        parts.append(t("ae-call-in-the-end", success=whole_percent(chance)))
    if stakes := stake_list(session, session.stakes_on(call.roller), t):
        parts.append(t("ae-stakes-riding", stakes=stakes))
    return parts
