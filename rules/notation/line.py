"""A line, once it has been read: several rolls and changes, each perhaps repeated and labelled."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.errors import Refusal
from rules.notation.effects import OnEffect
from rules.notation.foreign import Foreign
from rules.notation.form import Form
from rules.notation.labels import Doubt
from rules.notation.names import Names
from rules.notation.tree import MAX_LENGTH, Expression
from rules.text import normalise_within

MAX_PARTS = 20


class Setting(NamedTuple):
    """All that a line's meaning depends on."""

    sheet: Names | None = None
    system: str = ""  # BCDice's id
    tables: Mapping[str, str] | None = None  # their names, by key
    is_chat: bool = False  # where a roll's bare name is only talk
    is_amount: bool = False  # for a command that wants a number, and so needs no dice
    is_question: bool = False  # for odds, where a label has less reason to be there


class Change(NamedTuple):
    """`:HP-1d6`."""

    counter: str
    sets: bool
    amount: Expression  # with its sign

    @property
    def is_loss(self) -> bool:
        return self.amount.text[0] == "-"

    @property
    def text(self) -> str:
        sign = "=" if self.sets else "" if self.is_loss else "+"
        return f":{self.counter}{sign}{self.amount.text}"


class TableRoll(NamedTuple):
    text: str  # the table's name


Command = Form | Foreign | Change | TableRoll


class Part(NamedTuple):
    command: Command
    times: int = 1
    label: str = ""
    doubts: tuple[Doubt, ...] = ()
    name: str = ""  # of the entry that it is from
    # If the system is to be asked before we roll a form ourselves: what goes before its text.
    # That can be an S, which is ours for a secret roll, but may begin one of the system's commands.
    asked_with: str | None = None
    on_effect: OnEffect | None = None  # if it is an action's check, which an effect follows

    @property
    def title(self) -> str:
        return f"{self.name} {self.label}".strip()

    def doubting(self, *doubts: Doubt) -> "Part":
        return self._replace(doubts=(*self.doubts, *doubts)) if doubts else self


class Line(NamedTuple):
    parts: tuple[Part, ...]
    is_secret: bool = False
    substituted: tuple[tuple[str, str], ...] = ()  # names and instructions, and what each became


class Typed(NamedTuple):
    """A line, cut round one of its rolls."""

    before: str
    roll: str
    tail: str
    after: str
    unfilled: str  # the whole line, with its `{name}`s

    def rewritten(self, template: str, without: str = "") -> str:
        """Writes the line again, with that in place of the roll and some words out of its label."""
        tail = self.tail.replace(without, " ", 1) if without else self.tail
        if template == "S{roll}" and self.before:  # it is the line that is hidden
            return f"S {self.rewritten('{roll}', without)}"
        roll = template.replace("{roll}", self.roll)
        return (
            " ".join(f"{self.before}{roll} {tail}{self.after}".split())
            .replace(" ;", ";")
            .replace("( )", "")
            .removesuffix(" @")
        )


def folded(text: str) -> str:
    if (normal := normalise_within(text, MAX_LENGTH)) is None:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    return " ".join(normal.split())
