"""Double Cross's `10DX7`.

A round is worth 10 if any die is critical, and those dice roll again. So each die makes a run of
its own, worth 10 a critical plus its last face, and the roll is the highest of the runs.
"""

import re
from math import ceil, log

import numpy as np

from rules.distribution import Distribution, merged
from rules.open_ended.outcome import NEGLIGIBLE, OpenEnded

# As BCDice restates the command, at the start of its answer.
_RESTATED = re.compile(r"\((\d+)DX(\d+)([-+]\d+)?(?:>=(-?\d+))?\)")


def double_cross_odds(answer: str) -> OpenEnded | None:
    """Returns the odds, or None if BCDice answered some other command or rolled no dice."""
    match = _RESTATED.match(answer)
    if not match or int(match[1]) < 1 or int(match[2]) < 2:
        return None
    dice, lowest_critical, modifier = int(match[1]), min(int(match[2]), 11), int(match[3] or 0)
    again = (11 - lowest_critical) / 10
    rounds = np.arange(ceil(log(NEGLIGIBLE / dice, again)) if again else 1)[:, None]
    faces = np.arange(1, lowest_critical)
    higher = (again**rounds * (10 - faces) / 10).ravel()  # for one die's run, than each value
    any_higher = 1 - (1 - higher) ** dice
    chances = -np.diff(any_higher, prepend=1.0)
    fumble = chances[0] = 0.1**dice
    values = (10 * rounds + faces).ravel() + modifier
    success = None
    if match[4]:
        wins = values[1:] >= int(match[4])
        # With no ceiling, no target is out of reach.
        success = max(float(chances[1:][wins].sum()), NEGLIGIBLE if again else 0.0)
    values[0] = 0
    total: Distribution = merged(values, chances)
    return OpenEnded(total, 1 - (1 - again) ** dice, fumble, NEGLIGIBLE if again else 0.0, success)
