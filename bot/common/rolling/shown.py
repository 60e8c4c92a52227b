"""Rolls of any kind, put together as one reply."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.presentation.i18n import Words
from bot.presentation.replies import Reply, Tone
from bot.presentation.text import code, escape, joined
from rules.notation.form import Checked

_SMALL = "-# "  # which is small print only at the start of a line
_HEADLINE_TOTALS = 200


class Shown(NamedTuple):
    """One roll. Every text is ready to post."""

    headline: str
    brief: str  # among others' totals
    lines: Sequence[str] = ()
    succeeded: bool | None = None
    total: int | None = None  # of a plain sum
    natural: int | None = None  # a lone d20's 20 or 1
    checked: Checked | None = None
    changes: Sequence[tuple[str, int]] = ()  # to the roller's counters
    is_mad: bool = False
    alone: Sequence[str] = ()  # its lines with no headline over them, if those are more


class Rolls(NamedTuple):
    """One command, rolled once or more."""

    command: str
    shown: list[Shown]
    label: str = ""
    footer: str = ""
    is_ours: bool = False  # and not BCDice's, or a table's


def _mark(shown: Shown) -> str:
    return "" if shown.succeeded is None else " ✅" if shown.succeeded else " ❌"


def _numbered(rolls: Rolls) -> list[str]:
    lines = []
    for number, shown in enumerate(rolls.shown, 1):
        first, *more = shown.alone or shown.lines or shown.headline.splitlines()
        lines += [
            f"**#{number}** {first}{_mark(shown) if shown.lines and not shown.alone else ''}",
            *more,
        ]
    return lines


def _repeated(rolls: Rolls, t: Words) -> tuple[str, list[str]]:
    totals = ", ".join(shown.brief + _mark(shown) for shown in rolls.shown)
    about = f"{code(rolls.command, 100)} ×{len(rolls.shown)}"
    if all(shown.succeeded is not None for shown in rolls.shown):
        wins = sum(bool(shown.succeeded) for shown in rolls.shown)
        about = f"{t('dice-wins', wins=wins, rolls=len(rolls.shown))} · {about}"
    if len(totals) > _HEADLINE_TOTALS:
        return f"🎲 {about}", [f"**{totals}**", *_numbered(rolls)]
    return f"🎲 **{totals}** · {about}", _numbered(rolls)


def _one(rolls: Rolls, t: Words) -> tuple[str, list[str]]:
    if len(rolls.shown) > 1:
        return _repeated(rolls, t)
    return rolls.shown[0].headline, list(rolls.shown[0].lines)


def rolls_reply(
    all_rolls: Sequence[Rolls], name: str, label: str, t: Words, notes: Sequence[str] = ()
) -> Reply:
    footer = " · ".join(dict.fromkeys(rolls.footer for rolls in all_rolls if rolls.footer))
    if len(all_rolls) == 1:
        (rolls,) = all_rolls
        headline, lines = _one(rolls, t)
        won = rolls.shown[0].succeeded if len(rolls.shown) == 1 else None
        tone = Tone.PLAIN if won is None else Tone.GOOD if won else Tone.BAD
        headline = joined(headline, escape(name), escape(f"{rolls.label} {label}"))
        return Reply(headline, [*notes, *lines], tone, footer=footer)
    briefs = [", ".join(each.brief + _mark(each) for each in rolls.shown) for rolls in all_rolls]
    totals = " · ".join(f"**{brief}**" for brief in briefs)
    is_short = len(totals) <= _HEADLINE_TOTALS
    lines = [] if is_short else [totals]
    for rolls in all_rolls:
        headline, own = _one(rolls, t)
        is_beside = len(rolls.shown) == 1 and own and not own[0].startswith(_SMALL)
        beside, below = (own[:1], own[1:]) if is_beside else ([], own)
        lines += [joined(headline, escape(rolls.label), *beside)]
        lines += [line if line.startswith(_SMALL) else f"└ {line}" for line in below]
    headline = joined(
        f"🎲 {totals if is_short else f'×{len(briefs)}'}", escape(name), escape(label)
    )
    return Reply(headline, [*notes, *lines], footer=footer)
