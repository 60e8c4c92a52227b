"""An interaction's age is an upper bound, whatever happens to the host's clocks."""

import math
import time

import pytest

from bot.interactions.clock import DiscordClock, Moment


def made_at(seconds):
    return int(seconds * 1000) << 22


@pytest.mark.parametrize(
    ("steady", "wall", "made", "age"),
    [
        (10, 10, 1003, 7),
        (0, 10, 1003, 7),  # the machine slept
        (10, -3600, 1003, 7),  # its clock was set back
        (10, 10, 1020, math.inf),  # from the future, so our reading is wrong
        (50_000, 50_000, 51_000, 5),  # a reading ages
    ],
)
def test_age(monkeypatch, steady, wall, made, age):
    clock = DiscordClock()
    assert clock.age(made_at(1000)) == math.inf
    clock.learn(made_at(1000), Moment(0, 0))
    monkeypatch.setattr(time, "monotonic", lambda: steady)
    monkeypatch.setattr(time, "time", lambda: wall)
    assert clock.age(made_at(made)) == pytest.approx(age, abs=0.01)
