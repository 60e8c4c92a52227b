from typing import NamedTuple

from rules.distribution import Distribution

NEGLIGIBLE = 1e-12


class OpenEnded(NamedTuple):
    total: Distribution  # a fumble counts as 0
    critical: float
    fumble: float
    remainder: float  # the chance of going on past the highest total given
    success: float | None = None
