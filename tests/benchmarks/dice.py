"""python -m tests.benchmarks.dice

d20 pins lark-parser, which overwrites lark, so this installs it into a venv of its own.
"""

import json
import os
import subprocess
import tempfile
import venv
from functools import cache, partial
from pathlib import Path

import icepool

from bot.common.rolling.working import working
from rules.dice import SystemDice
from rules.errors import Refusal
from rules.notation.odds import distribution, summarise
from rules.notation.scanner import read_line
from tests.benchmarks.timing import in_turn, report, seconds
from tests.oracles import largest_gap
from tests.support import ROOT, parse

ROLLS = [
    "1d20+5",
    "4d6kh3",
    "(2d6+1)*2-1d4",
    "10d6ro<3",
    "100d6",
    "8d6mi2",
    "4d6rr1e6",
    "1d8 [fire] + 3",
    "(1d4, 1d6)kh1",
]
D20 = """
import json, sys, d20
from tests.benchmarks.timing import seconds
def afresh(text):
    roller._parse_cache.clear()
    return str(roller.roll(text))
roller = d20.Roller()
for line in sys.stdin:
    text, caching = json.loads(line)
    way = (lambda: str(roller.roll(text))) if caching else (lambda: afresh(text))
    print(seconds(way, 0.01), flush=True)
"""
REFUSED = ["9999999d999999999", "1d1!", "1d6/(1-1)", "(" * 240 + "1" + ")" * 240, "1000d1000000"]
LARGEST = [
    "2000d600",
    "1000d1000+1d100000",
    "d1000*d1000",
    "1d1000000/7",
    "2000d66!",
    "2000d6kh1000",
]
LARGEST += [
    "100d100kh50",
    "3d2000kh2",
    "1000d20!kl20",
    "d500000+d500000>=d100000",
    "200d20dh50dl50",
    "100d100e>50",
]


def against_d20():
    if hasattr(os, "sched_setaffinity"):  # both on one core, since the cores' speeds differ
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder) / ("Scripts" if os.name == "nt" else "bin") / "python"
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "d20"], check=True, capture_output=True
        )
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with subprocess.Popen([python, "-c", D20], cwd=ROOT, **pipes) as d20:

            def theirs(text, caching):
                print(json.dumps([text, caching]), file=d20.stdin)
                return float(d20.stdout.readline())

            for caching, reader in ((False, read_line), (True, cache(read_line))):
                for text in ROLLS:
                    ours = partial(seconds, partial(once, reader, text), 0.01)
                    name = f"parse, roll and show {text}{', both caching' * caching}"
                    report(name, *in_turn(ours, partial(theirs, text, caching), rounds=99), "d20")


def once(reader, text, dice=SystemDice()):  # noqa: B008
    return working(reader(text).parts[0].command.roll(dice))


def die(sides, offset):
    return icepool.Die(range(offset + 1, offset + sides + 1))


def bonus_die(offset):
    tens, ones = die(10, offset) - offset - 1, die(10, offset + 50) - offset - 51
    rolls = icepool.map(lambda a, b, c: min(10 * a + c or 100, 10 * b + c or 100), tens, tens, ones)
    return rolls.map(lambda roll: sum(roll > limit for limit in (1, 12, 30, 60, 99)))


# Each die is moved along by `o`, so that icepool has not seen it.
ODDS = {
    "100d6": lambda o: 100 @ die(6, o),
    "20d20kh10": lambda o: die(20, o).highest(20, 10),
    "1d20+5 adv": lambda o: die(20, o).highest(2, 1) + 5,
    "8d6mi2": lambda o: 8 @ die(6, o).clip(o + 2, None),
    "40d6mi2": lambda o: 40 @ die(6, o).clip(o + 2, None),
    "20d8rr<3": lambda o: 20 @ die(8, o).reroll([o + 1, o + 2], depth="inf"),
    "4d6e5": lambda o: 4 @ (die(6, 0).explode([5], depth=16) + o),
    "4d10e>8": lambda o: 4 @ (die(10, 0).explode([9, 10], depth=18) + o),
    "10d10 t7 f1": lambda o: 10 @ die(10, o).map(lambda f: o + (f >= o + 7) - (f == o + 1)),
    "10d10dh2dl2": lambda o: die(10, o).pool(10)[2:8].sum(),
    "(8d6,4d12)kh1": lambda o: icepool.highest(8 @ die(6, o), 4 @ die(12, 2 * o)),
    "10d6/3R": lambda o: (2 * (10 @ die(6, o)) + 3) // 6,
}


def uncached(function):
    """icepool memoises its dice, pools and evaluators, so each call gets a die it has not seen."""
    offsets = iter(range(0, 10**9, 100))
    return lambda: function(next(offsets))


def attempt(text):
    try:
        return summarise(parse(text))
    except Refusal:
        return None


def odds(text, ours, rival):
    turns = (partial(seconds, way, 0.05) for way in (ours, uncached(rival)))
    report(f"odds of {text}", *in_turn(*turns, rounds=3), "icepool")


def main():
    against_d20()
    odds("CC1<=60", lambda: parse("CC1<=60").chances(), bonus_die)
    for text, rival in ODDS.items():
        assert largest_gap(distribution(parse(text)), rival(0)) < 1e-12
        odds(text, lambda text=text: distribution(parse(text)), rival)
    assert not any(map(attempt, REFUSED))
    print(
        f"slowest refusal: {1000 * max(seconds(partial(attempt, t), 0.1) for t in REFUSED):.1f} ms"
    )
    print(
        "slowest odds: {:.3f} s ({})".format(
            *max((seconds(partial(attempt, t), 0), t) for t in LARGEST)
        )
    )


if __name__ == "__main__":
    main()
