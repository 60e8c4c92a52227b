"""Satasupe's `5R>=7[3,1,9]`: 2d6 so many times, until enough have succeeded or one fumbles."""

import re
from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

_MOST_ROLLS = 200
_COMMAND = re.compile(r"S?(\d+)R>=\d+(?:\[(\d*)[,\d]*(S?)\])?", re.I)
# As BCDice restates the difficulty, after it has moved any excess to the fumble rate.
_RESTATED = re.compile(r"【難易度(\d+)、ファンブル率(\d+)、必殺(\d+|なし)】 ＞ \d\[")


class Run(NamedTuple):
    successes: int = 0
    can_finish: bool = False  # with a 必殺


class Runs(NamedTuple):
    chances: dict[Run, float]
    fumble: float
    needed: int  # or 0, to roll them all


def satasupe_odds(command: str, answer: str) -> Runs | None:
    """Returns the odds, or None if BCDice answered some other command or rolled no dice."""
    asked, restated = _COMMAND.fullmatch(command), _RESTATED.search(answer)
    if not (asked and restated) or int(asked[1]) > _MOST_ROLLS:
        return None
    needed, stops_to_finish = int(asked[2] or 0), bool(asked[3])
    target, fumble_rate, finisher = (int(each.replace("なし", "13")) for each in restated.groups())
    throws = Counter(
        (first + second >= target, first + second >= finisher)
        for first, second in product(range(1, 7), repeat=2)
        if first != second or first > fumble_rate
    )
    going, fumble, ended = {Run(): 1.0}, 0.0, defaultdict[Run, float](float)
    for _ in range(int(asked[1])):
        fumble += sum(going.values()) * fumble_rate / 36
        before, going = going, defaultdict[Run, float](float)
        for (run, chance), ((succeeds, finishes), ways) in product(before.items(), throws.items()):
            after = Run(run.successes + succeeds, run.can_finish or finishes)
            stops = 0 < needed <= after.successes or (stops_to_finish and after.can_finish)
            (ended if stops else going)[after] += chance * ways / 36
    return Runs({**going, **ended}, fumble, needed)
