"""python -m tests.benchmarks.games: other games' odds from the text, against icepool."""

from functools import partial, reduce
from operator import add

import icepool
import numpy as np
from icepool import Die, Vector, d

from rules.characters.character import Character
from rules.characters.sheet import Sheet
from rules.notation.forms.attack import Attack
from rules.notation.forms.genesys import _FACES, _net
from rules.notation.forms.sanity import fate
from rules.notation.line import Setting
from rules.notation.names import Game
from rules.notation.scanner import read_line
from tests.benchmarks.timing import in_turn, report, seconds
from tests.support import parse

SHEET = Sheet(Character(name="a", game=Game.SEVENTH, values={"SAN": "55", "INT": "70"}))
RUN = [(0, 3), (1, 6), (1, 4), (1, 10), (2, 20)]


def forms(text):
    return [part.command for part in read_line(text, Setting(SHEET, is_question=True)).parts]


def our_sanity(losses):
    return fate(forms("; ".join(f"SANC {won}/1d{sides}" for won, sides in losses)), 55).sane


def their_sanity(losses):
    def check(sanity, mad, die, won, sides):
        fumbled = die >= (96 if sanity < 50 else 100)
        loss = icepool.Die([sides if fumbled else won]) if fumbled or die <= sanity else d(sides)
        return loss.map(partial(lose, sanity, mad))

    def lose(sanity, mad, loss):
        left = max(sanity - loss, 0)
        return passes.map(lambda p: (left, p)) if loss >= 5 and left and not mad else (left, mad)

    passes, state = d(100) <= 70, icepool.Die([(55, False)])
    for won, sides in losses:
        state = icepool.map(lambda s, die, w=won, n=sides: check(*s, die, w, n), state, d(100))
    return float(state.map(lambda left, mad: left > 44 and not mad).probability(True))


def our_attack(armours):
    attack = Attack.of(forms("1d20+7+1d4 adv")[0])
    return attack.prospects(parse("2d6+4"), np.array(armours)).means[-1]


def their_attack(armours):
    def dealt(armour, face, bless):
        return doubled if face == 20 else plain if face > 1 and face + bless + 7 >= armour else 0

    die, plain, doubled = d(20).highest(2), 2 @ d(6) + 4, 4 @ d(6) + 4
    return [float(icepool.map(partial(dealt, ac), die, d(4)).mean()) for ac in armours][-1]


def their_opposed():
    def level(skill, die):
        return 4 if die == 1 else (die <= skill) + (die <= skill // 2) + (die <= skill // 5)

    own, other = (d(100).map(partial(level, skill)) for skill in (60, 45))
    return float(icepool.map(lambda a, b: a > 0 and a >= b, own, other).probability(True))


def our_chance(text):
    return float(forms(text)[0].odds().success)


def their_blades():
    return float(
        d(6).pool(10).highest(2).expand().map(lambda low, high: high > 3).probability(True)
    )


def their_vampire():
    own = Die([Vector((f >= 6, f == 10, 0, 0)) for f in range(1, 11)])
    hungry = Die([Vector((f >= 6, f == 10, f == 10, f == 1)) for f in range(1, 11)])
    graded = (8 @ own + 2 @ hungry).map(
        lambda hits, tens, messy, ones: (hits + tens // 2 * 2 >= 5, tens > 1, messy > 0, ones > 0)
    )
    return float(graded.marginals[0].probability(True))


def their_genesys():
    pool = reduce(add, (Die([Vector(_net(face)) for face in _FACES[c]]) for c in "yyyggbrppk"))
    return float(pool.map(lambda wins, edge: (wins > 0, edge)).marginals[0].probability(True))


CASES = {
    "Blades, ten dice": (partial(our_chance, "fitd10"), their_blades),
    "Vampire, ten dice": (partial(our_chance, "vtm10h2>=5"), their_vampire),
    "Genesys, ten dice": (partial(our_chance, "gen 3y2g1b1r2p1k"), their_genesys),
    "Own faces, ten dice": (
        partial(our_chance, "10d{0,0,1,2}>=8"),
        lambda: float((10 @ Die([0, 0, 1, 2]) >= 8).probability(True)),
    ),
    "One sanity check": (partial(our_sanity, [(1, 10)]), partial(their_sanity, [(1, 10)])),
    "A run of five": (partial(our_sanity, RUN), partial(their_sanity, RUN)),
    "An opposed check": (partial(our_chance, "CC<=60 vs 45"), their_opposed),
    "An attack at one AC": (partial(our_attack, [16]), partial(their_attack, [16])),
    "At 18 ACs": (partial(our_attack, range(8, 26)), partial(their_attack, range(8, 26))),
}

if __name__ == "__main__":
    for name, (ours, theirs) in CASES.items():
        assert abs(ours() - theirs()) < 1e-9, name
        report(name, *in_turn(*(partial(seconds, f, 0.05) for f in (ours, theirs)), 5), "icepool")
