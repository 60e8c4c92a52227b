"""python -m tests.benchmarks.magic"""

import gzip
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path

import psutil

from rules.magic.bonuses import BonusChart
from rules.magic.cards import WHEEL, Card, DeckRow
from rules.magic.odds import SHEET_DIFFICULTIES, DeckOdds
from tests.benchmarks.timing import report, seconds
from tests.scryfall import card


def commander_deck():
    """100 different cards: 37 lands, and 63 spells over three colours."""
    pick = random.Random(1).choice
    colours = ["", "U", "U", "B", "B", "R", "R", "UB", "BR", "UBR"]
    spells = [Card(f"s{n}", pick([1, 2, 2, 3, 3, 4, 5, 6, 7]), pick(colours)) for n in range(63)]
    return [DeckRow(each, 1) for each in (*spells, *(Card(f"l{n}", 0) for n in range(37)))]


def by_kinds(entries):
    sheet = DeckOdds(entries, BonusChart()).sheet()
    return [[sheet[check].chance(n) for n in SHEET_DIFFICULTIES] for check in WHEEL]


def by_pairs(entries):
    """Each card's result is worked out once; only the pairs are enumerated."""
    rows = []
    for check in WHEEL:
        options = BonusChart().bonuses(check, {entry.card.colours for entry in entries})
        bonus = {letters: each[0][1] for letters, each in options.items()}
        cards = [(e.card.mana_value, e.card.mana_value + bonus[e.card.colours]) for e in entries]
        pairs = list(itertools.permutations(cards, 2))
        wins = [sum(b[1] >= a[0] + n for a, b in pairs) for n in SHEET_DIFFICULTIES]
        rows.append([Fraction(count, len(pairs)) for count in wins])
    return rows


def bulk_import(objects=200_000):
    filler = {"oracle_text": "x" * 3000, "legalities": dict.fromkeys(map(str, range(20)), "legal")}
    with tempfile.TemporaryDirectory() as folder:
        path, size = Path(folder) / "bulk.jsonl.gz", 0
        with gzip.open(path, "wt", compresslevel=1) as file:
            for n in range(objects):
                printing = {"set": f"s{n // 300}", "collector_number": str(n % 300)}
                made = card(f"Card {n % 33_000}", 2, "R", f"札{n % 33_000}", **printing, **filler)
                size += file.write(json.dumps(made) + "\n")
        environment = os.environ | {"ZOROME_DATABASE": str(Path(folder) / "z.db")}
        command = [sys.executable, "-m", "bot", "cards", "import", str(path)]
        process, started, peak = (
            psutil.Popen(command, env=environment, stderr=subprocess.DEVNULL),
            time.monotonic(),
            0,
        )
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
    took = time.monotonic() - started
    print(f"bulk import of {size / 1e6:.0f} MB: {took:.0f} s, peak {peak / 1e6:.0f} MB")


def main():
    deck = commander_deck()
    assert by_kinds(deck) == by_pairs(deck)
    report(
        "100-card sheet", seconds(lambda: by_kinds(deck)), seconds(lambda: by_pairs(deck)), "pairs"
    )
    bulk_import()


if __name__ == "__main__":
    main()
