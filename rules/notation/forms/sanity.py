"""Call of Cthulhu's sanity check, `SANC 1/1d6`, and the odds of a run of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rules.dice import Dice
from rules.distribution import Floats
from rules.errors import Refusal
from rules.notation.form import Chances, Form, Grade, Notation, Phrase, Result, verdict
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.names import Game, Names
from rules.notation.odds import distribution
from rules.notation.operations import largest
from rules.notation.parser import parse
from rules.notation.rolling import roll
from rules.notation.signs import FLAGS
from rules.notation.tree import Expression

SHOCK = 5  # lost at once

_MOST_SANITY, _MOST_LOST, _MOST_DICE, _MOST_IN_SIXTH = 200, 1000, 20, 30
_WORD = r"(?:san(?:ity)?値?|正気度) ?(?:check|roll|loss|c|チェック|ロール|判定|喪失)"
_SANITY = ("SAN", "SAN値", "正気度", "Sanity")
_A_CHECK = re.compile(r"s?(?:ccb?|1d100)<=(\d{1,3})(?:$| )", FLAGS)
_TERM = r"(?:\d*d)?\d+"
_LOSS = rf"{_TERM}(?: ?[-+] ?{_TERM}(?= ?/)|[-+]{_TERM}| \+ {_TERM})*"
_WON, _LOST = "成功(?:で|時)?:? ?", "失敗(?:で|時)?:? ?"
_PAIR = (
    rf"[(【\[〈]? ?(?:{_WON})?(?P<won>{_LOSS})(?: ?/ ?(?:{_LOST})?|[ 、,]{{0,2}}{_LOST})"
    rf"(?P<lost>{_LOSS}) ?[)】\]〉]?"
)
_WRITINGS = (
    re.compile(rf"[【〈]?(?:{_WORD}|sc|sanity|san値?(?=[ (])|正気度)[】〉]?:? ?{_PAIR}", FLAGS),
    re.compile(rf"{_PAIR} ?の?(?:{_WORD})(?![a-z])", FLAGS),
)
_NO_LOSSES = re.compile(rf"(?:{_WORD}|sc)(?![a-z])", FLAGS)


class Mind(NamedTuple):
    counter: str
    sanity: int
    edition: int
    idea: int | None  # the INT or Idea roll's target


class Fate(NamedTuple):
    mean: float
    shock: float  # the chance of losing five at once
    temporary: float | None  # None if the sheet lacks INT
    indefinite: float  # with some SAN left
    permanent: float
    sane: float | None


def a_fifth(sanity: int) -> int:
    return max(sanity // 5, 1)


def _number(sheet: Names, *names: str) -> tuple[str, int] | None:
    for entry in filter(None, map(sheet.value_named, names)):
        if re.fullmatch(r"-?\d{1,9}", entry.text):
            return entry.name, int(entry.text)
    return None


def _target(sheet: Names, *names: str) -> int | None:
    """Finds a number, or else the target of a palette's check."""
    if found := _number(sheet, *names):
        return found[1]
    checks = (_A_CHECK.match(entry.text) for name in names for entry in sheet.fitting(name)[:1])
    return next((int(each[1]) for each in checks if each), None)


def over_its_most(sheet: Names | None) -> list[Phrase]:
    """Notes a SAN that Cthulhu Mythos has left above its maximum."""
    sanity = _number(sheet, *_SANITY) if sheet else None
    most = 99 - (_target(sheet, "Cthulhu Mythos", "クトゥルフ神話") or 0) if sheet else 0
    if not sanity or sanity[1] <= most:
        return []
    return [Phrase("coc-over-most", most=most, sanity=sanity[1])]


def _mind_of(sheet: Names | None) -> Mind:
    if not (sheet and (sanity := _number(sheet, *_SANITY))):
        raise Refusal("coc-no-sanity")
    if not 0 < sanity[1] <= _MOST_SANITY:
        raise Refusal("coc-sanity-gone" if sanity[1] <= 0 else "coc-no-sanity")
    wits, idea = _target(sheet, "INT"), _target(sheet, "アイデア", "Idea")
    is_small = bool(wits and wits <= _MOST_IN_SIXTH)
    if not (sheet.game is Game.SIXTH or (is_small and sheet.game is not Game.SEVENTH)):
        return Mind(*sanity, 7, (idea if is_small else None) or wits or idea)
    return Mind(*sanity, 6, idea or (wits and wits * (5 if is_small else 1)))


def _loss(text: str) -> Expression:
    loss = parse(text.replace(" ", ""))
    if largest(loss.total) > _MOST_LOST or sum(pool.size for pool in loss.pools) > _MOST_DICE:
        raise Refusal("coc-loss-too-large", limit=_MOST_LOST, dice=_MOST_DICE)
    return loss


def lacks_its_losses(text: str, at: int) -> bool:
    return bool(_NO_LOSSES.match(text, at))


@dataclass
class SanityCheck(Form):
    mind: Mind
    won: Expression
    lost: Expression

    opening = re.compile(
        "|".join(f"(?:{re.sub('P<[a-z]+>', ':', w.pattern)})" for w in _WRITINGS), FLAGS
    )
    misread = "coc-bad-sanity"
    doubted = r"\d"

    def __post_init__(self) -> None:
        self.text = f"SANC {self.won.text}/{self.lost.text}"

    @classmethod
    def at(cls, text: str, at: int, sheet: Names | None) -> tuple["SanityCheck", int] | None:
        """Reads one at that place, and returns where it ends. It is read before any name."""
        for match in filter(None, (each.match(text, at) for each in _WRITINGS)):
            end = match.start() + len(match[0].rstrip())
            return cls(_mind_of(sheet), _loss(match["won"]), _loss(match["lost"])), end
        return None

    def _check(self, target: int) -> CthulhuCheck:
        return CthulhuCheck("", "CC", self.mind.edition, (target,))

    def _grade(self, die: int, sanity: int) -> Grade:
        grade = self._check(sanity).grade(die)
        if grade is Grade.FUMBLE and self.mind.edition == 7:
            return grade
        return Grade.SUCCESS if grade.succeeded else Grade.FAILURE

    def roll(self, dice: Dice) -> Result:
        counter, sanity, edition, idea = self.mind
        (die,) = dice.roll(1, 100)
        grade = self._grade(die, sanity)
        loss = self.won if grade.succeeded else self.lost
        total = distribution(loss).high if grade is Grade.FUMBLE else roll(loss, dice).total
        amount, how = min(max(total, 0), sanity), "most" if grade is Grade.FUMBLE else "rolled"
        row = [verdict(grade), Phrase("coc-against", roll=die, target=str(sanity))]
        row.append(Phrase("coc-loses", amount=amount))
        lines = []
        if loss.pools:
            lines.append(Phrase("coc-loss", dice=Notation(loss.text), total=str(total), how=how))
        is_mad = False
        if SHOCK <= amount < sanity and idea is None:
            lines.append(Phrase("coc-shock-unrolled", edition=edition))
        elif SHOCK <= amount < sanity and idea is not None:
            (wits,) = dice.roll(1, 100)
            is_mad = self._check(idea).grade(wits).succeeded
            figures = {"edition": edition, "roll": wits, "target": idea}
            lines.append(Phrase("coc-shock", mad=str(is_mad), **figures))
        changes = ((counter, -amount),) if amount else ()
        return Result([row], str(die), grade.succeeded, lines, changes=changes, is_mad=is_mad)

    def odds(self) -> Chances:
        return Chances(self._shares(self.mind.sanity)[0])

    def footer(self) -> Phrase:
        return Phrase("coc-edition", edition=self.mind.edition)

    def overrules(self, system: str) -> bool:
        return True

    def _shares(self, sanity: int) -> tuple[float, float, float]:
        """Returns the chances of a success, a plain failure and a fumble."""
        wins = min(sanity, 99)
        fumbles = 0 if self.mind.edition == 6 else 5 if sanity < 50 else 1
        return wins / 100, (100 - wins - fumbles) / 100, fumbles / 100

    @cached_property
    def _losses(self) -> Floats:
        """The chances of each loss: a row for a success, a failure and a fumble."""
        won, lost, sanity = distribution(self.won), distribution(self.lost), self.mind.sanity
        rows = [np.bincount(d.values.clip(0, sanity), d.chances, sanity + 1) for d in (won, lost)]
        most = np.bincount([min(max(lost.high, 0), sanity)], minlength=sanity + 1)
        return np.array([*rows, most])

    def losses_at(self, sanities: Sequence[int]) -> Floats:
        """Returns the chances of each loss, with a row for each of those levels of SAN."""
        shares: Floats = np.array([self._shares(each) for each in sanities]).reshape(-1, 3)
        return shares @ self._losses


def fate(checks: Sequence[SanityCheck], at_dawn: int) -> Fate:
    """Follows SAN through the checks, each made against what the last one left."""
    _, sanity, _, idea = checks[0].mind
    # By SAN: all runs; those with no loss of five; and those with no temporary insanity.
    states = np.zeros((3, sanity + 1))
    states[:, sanity] = 1
    shocked = np.array([1, 0, 1 - min(max(idea or 0, 1), 99) / 100])[:, None, None]  # who goes on
    losses = np.arange(sanity + 1)
    for check in checks:
        levels = np.flatnonzero(states[0, 1:]) + 1
        left = np.maximum(levels[:, None] - losses, 0)
        is_shock = levels[:, None] - left >= SHOCK
        chances = check.losses_at(levels.tolist())
        going_on = np.where([is_shock, is_shock, is_shock & (left > 0)], shocked, 1)
        for state, share in zip(states, going_on, strict=True):
            weights, gone = state[levels, None] * chances * share, state[0]
            state[:] = np.bincount(left.ravel(), weights.ravel(), sanity + 1)
            state[0] += gone
    every, calm, lucid = states
    broken = max(at_dawn - a_fifth(at_dawn), 0) + 1  # the levels below this have lost a fifth
    return Fate(
        mean=float(sanity - every @ losses),
        shock=_settled(1 - calm.sum()),
        temporary=None if idea is None else _settled(1 - lucid.sum()),
        indefinite=_settled(every[1:broken].sum()),
        permanent=_settled(every[0]),
        sane=None if idea is None else _settled(lucid[broken:].sum()),
    )


def _settled(chance: float) -> float:
    """Takes the last bits off a sum that should be 0 or 1."""
    return min(max(round(float(chance), 13), 0.0), 1.0)
