"""The ranges of /ae's options. Discord's client enforces them."""

from typing import TypeAlias

from bot.interactions.options import Range

TargetText: TypeAlias = Range[str, 1, 100]
Will: TypeAlias = Range[int, 0, 999]
SomeWill: TypeAlias = Range[int, 1, 999]
Payout: TypeAlias = Range[int, 0, 99]
