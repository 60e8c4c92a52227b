"""How old an interaction is, by Discord's clock, whatever the host's says."""

import math
import time
from typing import NamedTuple

_DRIFT = 1.0001  # twice what a cheap crystal loses
_JITTER_SECONDS = 0.5  # between the machines that make Discord's ids


class Moment(NamedTuple):
    """By two clocks: one stops while the machine sleeps, and the other can be set back."""

    steady: float
    wall: float

    @classmethod
    def now(cls) -> "Moment":
        return cls(time.monotonic(), time.time())

    def elapsed(self) -> float:
        return max(time.monotonic() - self.steady, time.time() - self.wall)


def _seconds(snowflake: int) -> float:
    return (snowflake >> 22) / 1000


class DiscordClock:
    """Learns from the ids of our own replies, each of which holds the time when it was made."""

    def __init__(self) -> None:
        self._reading: tuple[float, Moment] | None = None

    def _latest(self) -> float:
        """Returns the latest that it can be now."""
        return self._reading[0] + _DRIFT * self._reading[1].elapsed() if self._reading else math.inf

    def learn(self, message_id: int, asked: Moment) -> None:
        """Learns Discord's time from a message that it made at some moment since `asked`."""
        made = _seconds(message_id)
        if not made <= self._latest() <= made + asked.elapsed():
            self._reading = made, asked

    def age(self, interaction_id: int) -> float:
        """Returns the oldest that it can be, in seconds. Infinite if we cannot tell."""
        age = self._latest() - _seconds(interaction_id)
        return age if age > -_JITTER_SECONDS else math.inf
