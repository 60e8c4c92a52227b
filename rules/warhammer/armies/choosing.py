"""Which of several weapons or attacks does most to one target."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from rules.errors import Refusal
from rules.warhammer.odds.estimate import exact_harm, worth
from rules.warhammer.plan import plan_attack, plan_weapon
from rules.warhammer.profiles import Attack, Unit, Weapon

_CLOSE = 0.7  # of the best, by the quick measure
_NOISE = 1e-9
_MOST_RUNNERS_UP = 6

T = TypeVar("T")


class Chooser:
    """Goes by a quick measure, and checks exactly where that is close for any kind of model."""

    def __init__(self, unit: Unit, edition: int) -> None:
        self._unit, self._edition = unit, edition
        self._has_wounds = bool(unit[0].wounds)
        # One wounded model takes the first blow, but says little of the others.
        self._usual = 1 if unit[1:] and unit[0].count == 1 and not unit[1].is_character else 0
        self._preferred: set[Weapon] = set()
        self._runners_up: dict[Weapon, None] = {}
        self._worth = cache(self._against)  # cachetools would hash each weapon several times
        self._harm = cache(self._exactly)

    def _exactly(self, attack: Attack) -> float:
        return exact_harm(plan_attack(attack, self._unit, self._edition))

    def _against(self, weapon: Weapon, kind: int) -> float:
        plan = plan_weapon(weapon, self._unit, self._edition)
        return worth(plan.against(kind) if kind else plan)

    def worth(self, weapon: Weapon) -> float:
        return self._worth(weapon, self._usual)

    def _may_rival(self, attack: Sequence[Weapon], best: Sequence[Weapon]) -> bool:
        return self._has_wounds and any(
            sum(self._worth(each, kind) for each in attack)
            > _CLOSE * sum(self._worth(each, kind) for each in best)
            for kind in range(len(self._unit))
        )

    def among(self, weapons: list[Weapon]) -> Weapon:
        if not weapons[1:]:
            return weapons[0]
        best = max(weapons, key=lambda each: (each in self._preferred, self.worth(each)))
        near = [each for each in weapons if each != best and self._may_rival([each], [best])]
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
        if attack != other and self._may_rival(attack, other) and self._may_rival(other, attack):
            with suppress(Refusal):  # it is too much work
                worths = [self._harm(tuple(each)) for each in (attack, other)]
        return worths[0] > worths[1] + _NOISE
