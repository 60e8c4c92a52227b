"""A character as it is stored."""

import hashlib
import re
from typing import Any, NamedTuple

from rules.errors import Refusal
from rules.model import Frozen
from rules.notation.names import MAX_NAME as MAX_NAME
from rules.notation.names import Game
from rules.text import name_key

MAX_CHARACTERS = 200
MAX_ENTRIES = 1000
MAX_LINE = 2000
MAX_TEXT = 100_000
MAX_NUMBER = 10**9
INITIATIVE = "initiative"

_DECORATION = re.compile(r"[\s【】〈〉《》「」『』\[\]()<>]+")


def entry_key(name: str) -> str:
    """Folds a name, so that it is found without its brackets or its spaces."""
    return _DECORATION.sub("", name_key(name)).replace("×", "x").replace("*", "x")


def short_id(name: str) -> str:
    """Shortens a name for a button's address, which a long one would not fit."""
    return hashlib.blake2b(name_key(name).encode(), digest_size=6).hexdigest()


class Counter(Frozen):
    value: int
    most: int = 0  # 0 is no maximum, as in CCFOLIA
    may_pass: bool = False  # its maximum came with an import, and only draws a bar there

    def __str__(self) -> str:
        return f"{self.value}/{self.most}" if self.most else str(self.value)


class SavingThrow(NamedTuple):
    ability: str
    dc: int
    negates: bool = False  # or else a success halves the damage

    def when_made(self, damage: int) -> int:
        """Returns what a target that makes it still takes."""
        return 0 if self.negates else damage // 2


class Action(Frozen):
    """A saved move. It has damage or healing, not both."""

    check: str = ""
    damage: str = ""
    heal: str = ""
    costs: tuple[tuple[str, str], ...] = ()  # each counter, and the amount
    save: SavingThrow | None = None  # its targets'

    @property
    def effect(self) -> str:
        return self.damage or self.heal


class Marks(Frozen):
    """How a Cthulhu skill has fared since it could last grow."""

    succeeded: bool = False
    is_secret: bool = False  # some of this came of a secret roll
    criticals: int = 0
    fumbles: int = 0


class Character(Frozen):
    name: str
    values: dict[str, str] = {}  # noqa: RUF012 - pydantic copies defaults
    counters: dict[str, Counter] = {}  # noqa: RUF012
    palette: tuple[str, ...] = ()  # with its headings and speech
    carried: dict[str, Any] = {}  # noqa: RUF012 - CCFOLIA's other fields, for the way back
    actions: dict[str, Action] = {}  # noqa: RUF012
    game: Game | None = None
    marks: dict[str, Marks] = {}  # noqa: RUF012 - by skill
    dawn: tuple[int, int] | None = None  # the id of a loss of SAN, and SAN when that day began

    def with_line(self, place: int, line: str) -> "Character":
        return self.but(palette=(*self.palette[:place], line, *self.palette[place + 1 :]))

    def checked(self) -> "Character":
        names, texts = [*self.values, *self.counters], [*self.values.values(), *self.palette]
        names += [*self.actions, *self.marks]
        texts += [each.model_dump_json() for each in self.actions.values()]
        if max(len(self.counters) + len(texts), len(self.marks)) > MAX_ENTRIES:
            raise Refusal("char-too-many-entries", limit=MAX_ENTRIES)
        for text, limit in ((max(names, key=len, default=""), MAX_NAME), (self.name, MAX_NAME)):
            if len(text) > limit:
                raise Refusal("char-too-long", text=text[:30], limit=limit)
        if len(longest := max(texts, key=len, default="")) > MAX_LINE:
            raise Refusal("char-too-long", text=longest[:30], limit=MAX_LINE)
        if sum(map(len, names + texts)) + len(str(self.carried)) > MAX_TEXT:
            raise Refusal("char-too-long", text=self.name, limit=MAX_TEXT)
        if not name_key(self.name):
            raise Refusal("char-needs-name")
        return self
