"""Helpers that tests of every layer share."""

import asyncio
import json
from collections import deque
from fractions import Fraction
from math import prod
from pathlib import Path

import pytest

from rules.errors import Refusal
from rules.notation.foreign import Foreign
from rules.notation.forms.sums import Sum
from rules.notation.scanner import read_line
from rules.warhammer.notation.target_parser import parse_unit

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared" / "magic"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs other people's decklists")


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}_odds.json").read_text("utf-8"))


def read(text, *setting):
    """Reads a line, and refuses what only a game system could read."""
    line = read_line(text, *setting)
    for part in line.parts:
        if isinstance(part.command, Foreign):
            raise part.command.own
    return line


def parse(text):
    """Returns a line's first command, and just the expression of a sum."""
    command = read(text).parts[0].command
    return command.expression if isinstance(command, Sum) else command


def parse_target(text, saved=None):
    """A unit of like models."""
    (model,) = parse_unit(text, saved)
    return model


class Script:
    """Dice as (sides, face) pairs. Fails on a wrong size, on running out and on leftovers."""

    def __init__(self, *dice):
        self.dice = deque(dice)

    def roll(self, count, sides, first=1):
        faces = []
        for _ in range(count):
            assert self.dice, "the script ran out of dice"
            expected, face = self.dice.popleft()
            assert sides == expected, f"rolled a d{sides}, not a d{expected}"
            assert first <= face < first + sides
            faces.append(face)
        return faces

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        assert error or not self.dice, f"dice left over: {list(self.dice)}"


def dice_of(sides, *faces):
    return Script(*((sides, face) for face in faces))


def refusal_from(function, *arguments, **keywords):
    with pytest.raises(Refusal) as caught:
        function(*arguments, **keywords)
    return caught.value


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class _Branching:
    """Dice that show the given faces, and then each die's lowest."""

    def __init__(self, places):
        self.places, self.sides = list(places), []

    def roll(self, count, sides, first=1):
        start = len(self.sides)
        self.sides += [sides] * count
        self.places += [0] * (len(self.sides) - len(self.places))
        return [first + place for place in self.places[start : start + count]]


def every_roll(roll):
    """Yields what `roll` makes of each sequence of dice, with the chance of that sequence."""
    places = []
    while True:
        dice = _Branching(places)
        yield roll(dice), Fraction(1, prod(dice.sides))
        places = dice.places
        while places and places[-1] == dice.sides[len(places) - 1] - 1:
            places.pop()
        if not places:
            return
        places[-1] += 1
