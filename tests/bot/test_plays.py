"""Plays each short game in tests/cases/plays/ at the local table.

In `lines`, a string is a line to play, and an object checks the reply to the line above it.
`files` are written first, and `cards` are put in the card cache with their Japanese names.
"""

import json
import os
import re
from pathlib import Path

import pytest

from bot.play.table import Answer
from bot.scryfall.objects import card_record
from storage.repositories.cards import CARD_CACHE, Cards
from tests.scryfall import card
from tests.support import ROOT

BCDICE = os.environ.get("BCDICE_DATA") and Path(os.environ["BCDICE_DATA"]).absolute()
PLAYS = [
    pytest.param(play, id=f"{path.stem}: {play['about']}")
    for path in sorted((ROOT / "tests" / "cases" / "plays").glob("*.json"))
    for play in json.loads(path.read_text("utf-8"))
]


def shows(text, wanted):
    """A float is a figure to two decimals, an integer a whole number, and a string any part."""
    if isinstance(wanted, str):
        return wanted.casefold() in text.casefold()
    figure = f"{wanted + 1e-9:.2f}" if isinstance(wanted, float) else str(wanted)  # halves go up
    return bool(re.search(rf"(?<!\d)(?<!\d\.){re.escape(figure)}(?!\.?\d)", text))


def holds(check, answer):
    text = re.sub(r"[*`\\]", "", answer.text)
    lines = text.splitlines() or [""]
    tests = {
        "has": lambda every: all(shows(text, each) for each in every),
        "lacks": lambda every: not any(shows(text, each) for each in every),
        "head": lambda every: all(shows(lines[0], each) for each in every),
        "button": lambda part: any(shows(label, part) for label in answer.buttons),
        "buttons": lambda every: answer.buttons == every,
        "private": lambda wanted: answer.private == wanted,
        "refused": lambda wanted: text.startswith("⚠️") == wanted,
        "warns": lambda wanted: (
            any(line.startswith(("⚠️", "ℹ️", "❓", "❗")) for line in lines) == wanted
        ),
        "or": lambda checks: any(holds(each, answer) for each in checks),
    }
    return all(tests[key](wanted) for key, wanted in check.items())


@pytest.mark.parametrize("play", PLAYS)
async def test_play(open_game, play, tmp_path, monkeypatch):
    if play.get("bcdice") and not BCDICE:
        pytest.skip("needs BCDice")
    game = await open_game(chat="all", **({"data": BCDICE} if play.get("bcdice") else {}))
    for name, content in play.get("files", {}).items():
        (tmp_path / name).write_text(content, "utf-8")
    cards = [
        card_record(card(name, japanese=other)) for name, other in play.get("cards", {}).items()
    ]
    async with game.database.write(CARD_CACHE) as transaction:
        await Cards(transaction).save(cards)
    monkeypatch.chdir(tmp_path)
    for step in play["lines"]:
        if isinstance(step, str):
            line, answer = step, await game.table.run(step)
        else:
            assert holds(step, answer), f"{line}\n{answer.text}\n{answer.buttons}"


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        ({"head": [27, "hp"], "has": [3.5], "lacks": [2, 3, 50], "button": "again"}, True),
        ({"warns": True, "refused": False, "private": False}, True),
        ({"or": [{"refused": True}, {"has": [30]}]}, True),
        ({"head": [3.5]}, False),
        ({"has": [7]}, False),
        ({"lacks": [1, 30]}, False),
        ({"button": "reveal"}, False),
        ({"has": [30], "warns": False}, False),
        ({"or": [{"refused": True}, {"private": True}]}, False),
    ],
)
def test_a_check_means_what_it_says(check, expected):
    assert holds(check, Answer("**HP** 30 → 27\nℹ️ Mean `3.50`", False, ["Roll again"])) == expected
