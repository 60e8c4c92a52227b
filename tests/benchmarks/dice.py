"""python -m tests.benchmarks.dice

d20 pins lark-parser, which overwrites lark, so this installs it into a venv of its own.
"""

import json
import os
import subprocess
import tempfile
import venv
from functools import partial
from pathlib import Path

import icepool

from bot.cogs.dice.working import roll_and_show
from rules.dice import SystemDice
from rules.errors import Refusal
from rules.notation.odds import distribution, summarise
from rules.notation.parser import parse
from tests.benchmarks.timing import report, seconds
from tests.oracles import largest_gap
from tests.support import ROOT

ROLLS = ["1d20+5", "4d6kh3", "(2d6+1)*2-1d4", "10d6ro<3", "100d6"]
D20 = """
import json, sys, d20
from tests.benchmarks.timing import seconds
def once(text):
    roller._parse_cache.clear()
    return str(roller.roll(text))
roller = d20.Roller()
print(json.dumps([seconds(lambda: once(text), 0.5) for text in sys.argv[1:]]))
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
LARGEST += ["100d100kh50", "3d2000kh2", "1000d20!kl20", "d500000+d500000>=d100000"]


def d20_times():
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder) / ("Scripts" if os.name == "nt" else "bin") / "python"
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "d20"], check=True, capture_output=True
        )
        return json.loads(subprocess.check_output([python, "-c", D20, *ROLLS], cwd=ROOT))


def uncached(function):
    """icepool memoises its dice, pools and evaluators, so each call gets a die it has not seen."""
    offsets = iter(range(0, 10**9, 100))
    return lambda: function(next(offsets))


def attempt(text):
    try:
        return summarise(parse(text))
    except Refusal:
        return None


def main():
    for text, theirs in zip(ROLLS, d20_times(), strict=True):
        ours = seconds(lambda text=text: roll_and_show(parse(text), 1, SystemDice()), 0.5)
        report(f"parse, roll and show {text}", ours, theirs, "d20")
    rivals = {
        "100d6": lambda offset: 100 @ icepool.Die(range(offset + 1, offset + 7)),
        "20d20kh10": lambda offset: icepool.Die(range(offset + 1, offset + 21)).highest(20, 10),
    }
    for text, rival in rivals.items():
        assert largest_gap(distribution(parse(text)), rival(0)) < 1e-12
        ours = seconds(lambda text=text: distribution(parse(text)))
        report(f"odds of {text}", ours, seconds(uncached(rival)), "icepool")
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
