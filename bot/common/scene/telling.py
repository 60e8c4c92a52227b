"""Words the events of a step: for its own reply, for the log, and when it is undone."""

from collections.abc import Iterable, Sequence

from bot.common.d100_view import verdict_line
from bot.common.rolling.shown import Rolls
from bot.presentation.i18n import Words
from bot.presentation.text import code, escape, joined, one_line
from rules.assault.actions import Deed, Reason
from rules.characters.character import Counter
from rules.characters.pools import is_hp
from rules.scene.journal import Event, Happening

_LONGEST_DICE = _LONGEST_RESULT = 200
_MOST_ROLLS = 20


def effect_event(dice: str, working: str, total: int, *, heals: bool) -> Event:
    kind = Happening.HEALING if heals else Happening.DAMAGE
    shown = working if len(working) <= _LONGEST_RESULT else ""
    return Event(kind=kind, dice=dice[:_LONGEST_DICE], result=shown, amount=max(total, 0))


def roll_events(
    all_rolls: Sequence[Rolls], name: str, user: int, label: str = "", system: str = ""
) -> list[Event]:
    """Makes an event of each roll; or of each command, if the line has many rolls."""
    events, is_long = [], sum(len(rolls.shown) for rolls in all_rolls) > _MOST_ROLLS
    for rolls in filter(lambda each: each.shown, all_rolls):
        title = one_line(f"{rolls.label} {label}")
        about = Event(kind=Happening.ROLL, name=name, user=user, label=title)
        about = about.but(dice=one_line(rolls.command, _LONGEST_DICE), code=system)
        if is_long:
            briefs = ", ".join(shown.brief for shown in rolls.shown)
            short = briefs if len(briefs) <= 4 * _LONGEST_RESULT else f"×{len(rolls.shown)}"
            events.append(about.but(result=f"🎲 {short}"))
            continue
        for shown in rolls.shown:
            result = " · ".join(shown.headline.splitlines())
            events.append(
                about.but(
                    result=result if len(result) <= 2 * _LONGEST_RESULT else "🎲 …",
                    succeeded=shown.succeeded if rolls.is_ours else None,
                    amount=shown.total,
                )
            )
    return events


def counter_name(event: Event, t: Words) -> str:
    return t("log-pool", pool=event.label) if event.kind is Happening.WILL else event.label


def _count(event: Event, t: Words, *, shows_amount: bool = False) -> str:
    name, counter, amount = escape(event.name), escape(counter_name(event, t)), event.amount
    if event.after is None:
        if amount is None:
            return t("log-hidden-set", name=name, counter=counter)
        key = "log-hidden-hp" if is_hp(event.label) else "log-hidden-count"
        way = "up" if amount > 0 else "down"
        return t(key, name=name, counter=counter, way=way, amount=str(abs(amount)))
    after = Counter(value=event.after, most=event.most)
    mark = "🔺" if (amount or 0) > 0 else "🔻" if amount else "▫️"
    line = f"{mark} **{name}** {counter} {event.before} → {after}"
    if shows_amount and amount:
        line += f" ({amount:+})"
    return joined(line, t.name(Reason(event.code)) if event.code else "")


def _move(event: Event, t: Words) -> str:
    result = ""
    if event.after is not None:
        result = t("ae-target", target=event.after)
        if event.before is not None:
            result = verdict_line(event.before, event.after, t)
    deed = f"**{escape(event.name)}** {t.name(Deed(event.code))}"
    return joined(deed, result, escape(event.label))


def magic_line(event: Event, t: Words, label: str) -> str:
    """Words a move of a Magic game. The `label` is its card or its token, ready to be shown."""
    source, _, zone = event.result.partition(" ")
    zones = {"source": t(f"choice-{source}"), "zone": t(f"choice-{zone}")} if zone else {}
    figures = {"amount": event.amount or 0, "before": event.before or 0, "after": event.after or 0}
    return t(
        f"mtg-did-{event.code}",
        name=escape(event.name),
        card=label or t("mtg-a-card"),
        counter=escape(event.dice),
        **zones,
        **figures,
    )


def event_line(event: Event, t: Words) -> str:
    name, label = escape(event.name), escape(event.label)
    match event.kind:
        case Happening.ROLL:
            return joined(event.result, name, label, event.dice and code(event.dice, 60))
        case Happening.DAMAGE | Happening.HEALING:
            return joined(t(f"happening-{event.kind}", amount=str(event.amount)), event.result)
        case Happening.COUNTER | Happening.WILL:
            return _count(event, t, shows_amount=True)
        case Happening.MOVE:
            return _move(event, t)
        case Happening.MAGIC:
            return magic_line(event, t, label)
    return t(f"happening-{event.kind}", name=name, label=label, amount=str(event.amount or 0))


def effect_lines(events: Iterable[Event], t: Words) -> list[str]:
    """Words what an action cost and did. A fall goes on the line of the blow."""
    lines: list[str] = []
    for event in events:
        if event.kind is Happening.FELL and lines:
            lines[-1] = joined(lines[-1], t("init-falls"))
        elif event.kind in (Happening.COUNTER, Happening.WILL):
            lines.append(_count(event, t))
        elif event.kind in (Happening.DAMAGE, Happening.HEALING):
            lines.append(event_line(event, t))
    return lines
