"""Which of several weapons or attacks does most to one target."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from rules.errors import Refusal
from rules.warhammer.odds.estimate import harm_to_one_model, worth
from rules.warhammer.plan import plan_attack, plan_weapon
from rules.warhammer.profiles import Attack, Unit, Weapon

_CLOSE = 0.7  # of the best, by the quick measure
_NOISE = 1e-9
_MOST_RUNNERS_UP = 6

T = TypeVar("T")


class Chooser:
    """Goes by a quick measure. That overrates great blows at a lone model, so there it checks."""

    def __init__(self, unit: Unit, edition: int) -> None:
        self._unit, self._edition = unit, edition
        self._is_lone = len(unit) == 1 and unit[0].count == 1 and bool(unit[0].wounds)
        self._preferred: set[Weapon] = set()
        self._runners_up: dict[Weapon, None] = {}
        self.worth = cache(self._worth)  # cachetools would hash each weapon several times

    def _worth(self, weapon: Weapon) -> float:
        return worth(plan_weapon(weapon, self._unit, self._edition))

    def among(self, weapons: list[Weapon]) -> Weapon:
        if not weapons[1:]:
            return weapons[0]
        best = max(weapons, key=lambda each: (each in self._preferred, self.worth(each)))
        if self._is_lone:
            near = [e for e in weapons if e != best and self.worth(e) > _CLOSE * self.worth(best)]
            self._runners_up |= dict.fromkeys(near)
        return best

    def settled(self, choose: Callable[[], T], attack_of: Callable[[T], Attack]) -> T:
        """Chooses again for each weapon that came a close second `among` others."""
        self._preferred, self._runners_up = set(), {}
        best = choose()
        for weapon in list(self._runners_up)[:_MOST_RUNNERS_UP]:
            self._preferred.add(weapon)
            if self.is_better(attack_of(other := choose()), attack_of(best)):
                best = other
            else:
                self._preferred.remove(weapon)
        return best

    def is_better(self, attack: Sequence[Weapon], other: Sequence[Weapon]) -> bool:
        worths = [sum(map(self.worth, each)) for each in (attack, other)]
        if self._is_lone and min(worths) > _CLOSE * max(worths) and attack != other:
            with suppress(Refusal):  # it is too much work
                plans = (plan_attack(tuple(e), self._unit, self._edition) for e in (attack, other))
                worths = list(map(harm_to_one_model, plans))
        return worths[0] > worths[1] + _NOISE
