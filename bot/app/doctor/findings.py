"""What one check found."""

from enum import StrEnum
from typing import NamedTuple

from bot.app.logs import discreet


class Verdict(StrEnum):
    GOOD = "ok"
    NOTE = "note"  # the bot would start
    FAULT = "FAULT"  # it would not


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:5}  {self.subject}: {discreet(self.text)}"
