"""How the dice have treated each player in a scene. It needs no Discord, so the worker can."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.presentation.i18n import Words
from bot.presentation.text import decimal, escape, joined
from rules.errors import Refusal
from rules.notation.form import Chances, Form
from rules.notation.line import Setting
from rules.notation.scanner import read_line

_MOST_COMMANDS = 500
_MOST_EFFORT = 100
_PLAYERS_LISTED = 30


class Thrown(NamedTuple):
    user: int
    dice: str
    system: str
    succeeded: bool | None
    chance: float | None
    total: int | None


@dataclass(slots=True)
class Luck:
    checks: int = 0
    wins: int = 0
    expected_wins: float = 0
    sums: int = 0
    total: int = 0
    expected_total: float = 0


def _odds(dice: str, system: str) -> Chances | None:
    with suppress(Refusal):
        form = read_line(dice, Setting(system=system)).parts[0].command
        if isinstance(form, Form) and form.effort() <= _MOST_EFFORT:
            return form.odds()
    return None


def tally(throws: list[Thrown]) -> dict[int, Luck]:
    """Sets each first throw against its odds. Rerolls are bought, and so are no luck."""
    commands = Counter((each.dice, each.system) for each in throws if each.chance is None)
    known = {command: _odds(*command) for command, _ in commands.most_common(_MOST_COMMANDS)}
    lucks: dict[int, Luck] = defaultdict(Luck)
    for throw in throws:
        odds = known.get((throw.dice, throw.system)) or Chances(throw.chance)
        if throw.succeeded is not None and odds.success is not None:
            luck = lucks[throw.user]
            luck.checks += 1
            luck.wins += 1 if throw.succeeded else 0
            luck.expected_wins += float(odds.success)
        elif throw.total is not None and odds.totals and odds.totals.low < odds.totals.high:
            luck = lucks[throw.user]
            luck.sums += 1
            luck.total += throw.total
            luck.expected_total += odds.totals.mean
    return dict(lucks)


def luck_text(luck: Luck, t: Words) -> str:
    checks = t(
        "log-luck-checks", wins=luck.wins, checks=luck.checks, expected=decimal(luck.expected_wins)
    )
    sums = t(
        "log-luck-sums",
        total=str(luck.total),
        sums=luck.sums,
        expected=decimal(luck.expected_total),
    )
    return joined(checks if luck.checks else "", sums if luck.sums else "")


def luck_lines(lucks: Iterable[tuple[str, Luck]], t: Words) -> list[str]:
    return [f"**{escape(name)}**: {luck_text(luck, t)}" for name, luck in lucks][:_PLAYERS_LISTED]
