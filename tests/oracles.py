"""The same distributions from icepool, written from the rules and sharing no code with ours."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import icepool
from icepool import Die, d6


def die_of(text):
    """'D6+1', '2D3' or '4'."""
    if "D" not in text:
        return Die([int(text)])
    count, _, rest = text.partition("D")
    sides, _, flat = rest.partition("+")
    return int(count or 1) @ icepool.d(int(sides)) + int(flat or 0)


@dataclass(frozen=True)
class Gun:
    """A weapon against a T4 target, with the rolls it needs given outright."""

    count: int
    attacks: str
    hit: int
    wound: int
    save: int
    damage: str
    sustained: str = "0"
    critical: int = 6
    lethal: bool = False
    devastating: bool = False
    reroll_wounds: bool = False

    @property
    def text(self):
        strength = {2: 8, 3: 5, 4: 4, 5: 3, 6: 2}[self.wound]
        words = [f"crit {self.critical}+"] + [f"sus {self.sustained}"] * (self.sustained != "0")
        words += ["lethal"] * self.lethal + ["dev"] * self.devastating + ["tl"] * self.reroll_wounds
        stats = f"A {self.attacks} {self.hit}+ S{strength} AP-{self.save - 2} Dam {self.damage}"
        return f"{self.count}x {stats} [{', '.join(words)}]"

    def wounds(self, normal=1, devastating=1):
        """Wounds that get through. Pass vectors to count the two kinds apart."""
        nothing = normal * 0
        saved = d6.map(lambda face: normal if face < self.save else nothing)
        roll = d6.reroll(range(1, self.wound), depth=1) if self.reroll_wounds else d6
        wound = roll.map(
            lambda face: devastating if face == 6 and self.devastating
            else saved if face >= self.wound else nothing
        )  # fmt: skip

        def repeat(counts, die):
            return counts.map(lambda count: count @ die if count else nothing)

        critical = (saved if self.lethal else wound) + repeat(die_of(self.sustained), wound)
        attack = d6.map(
            lambda face: (
                critical if face >= self.critical else wound if face >= self.hit else nothing
            )
        )
        return self.count @ repeat(die_of(self.attacks), attack.simplify())

    def blow(self, feel_no_pain):
        return (
            die_of(self.damage) @ d6.map(lambda face: int(face < feel_no_pain))
            if feel_no_pain
            else die_of(self.damage)
        )


def total_damage(guns, feel_no_pain=0):
    return sum(gun.wounds() @ gun.blow(feel_no_pain) for gun in guns)


def take_blows(lost, count, blow, wounds, models):
    """The unit's wounds lost after `count` (a die) more blows."""

    def take(before, damage):
        return min(before + min(damage, wounds - before % wounds), wounds * models)

    after = [lost]
    for _ in range(count.max_outcome()):
        after.append(icepool.map(take, after[-1], blow).simplify())
    return count.map(lambda n: after[n])


def wounds_lost(guns, wounds, models, feel_no_pain=0):
    """Every weapon's normal wounds in turn, and only then the devastating ones."""
    if len(guns) == 1:
        return take_blows(Die([0]), guns[0].wounds(), guns[0].blow(feel_no_pain), wounds, models)
    kinds = icepool.Vector((1, 0)), icepool.Vector((0, 1))

    def resolve(*counts):
        lost = Die([0])
        for kind in (0, 1):
            for gun, count in zip(guns, counts, strict=True):
                lost = take_blows(lost, Die([count[kind]]), gun.blow(feel_no_pain), wounds, models)
        return lost

    return icepool.map(resolve, *(gun.wounds(*kinds) for gun in guns), star=False)


def largest_gap(ours, theirs):
    """The largest difference in the chance of any one value."""
    chances = dict(zip(ours.values.tolist(), ours.chances, strict=True))
    return max(abs(chances.get(v, 0) - float(theirs.probability(v))) for v in {*chances, *theirs})


def planned_by_recursion(target, rules, will, roll, rerolls=2, own_rerolls=0):
    """Assault Engine's best (chance, mean Will, Will to buy now), one Will at a time."""

    def mean(outcomes):
        return tuple(
            sum(column, Fraction(0)) / len(outcomes) for column in zip(*outcomes, strict=True)
        )

    def as_it_stands(target, will, roll, left):
        """The chance and minus the cost, buying nothing yet."""
        if roll is None:
            return mean([best(target, will, face, left)[:2] for face in range(100)])
        options, price = [(Fraction(roll <= target), Fraction(0))], left <= own_rerolls
        if left and roll > target and roll % 11 and will >= price:
            faces = [(die * 10 + roll % 10, roll - roll % 10 + die) for die in range(10)]
            if rules == "basic":
                tries = [
                    [best(target, will - price, f, left - 1)[:2] for f in c]
                    for c in zip(*faces, strict=True)
                ]
            else:
                allowed = [[f for f in pair if f <= target or f % 11] for pair in faces]
                tries = [
                    [max(best(target, will - price, f, left - 1)[:2] for f in a) for a in allowed]
                ]
            options += [(chance, gain - 1) for chance, gain in map(mean, tries)]
        return max(options)

    @cache
    def best(target, will, roll, left):
        now = (*as_it_stands(target, will, roll, left), 0)
        if not will or target == 99 or (roll is not None and (roll <= target or roll % 11 == 0)):
            return now
        chance, gain, bought = best(target + 1, will - 1, roll, left)
        return max(now, (chance, gain - 1, bought - 1))

    chance, gain, bought = best(target, will, roll, rerolls)
    return chance, -gain, -bought
