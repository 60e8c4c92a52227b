"""What a handler answers with. Renderers build these; only `payloads` knows Discord's shapes."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum

from bot.presentation.i18n import Words

MAX_CUSTOM_ID = 100
MAX_FORM_TEXT = 4000


class Tone(IntEnum):
    """The stripe beside a reply. It only ever repeats what the headline says."""

    PLAIN = 0x5865F2
    GOOD = 0x3BA55D
    BAD = 0xED4245
    OPEN = 0xF0B232


class Style(Enum):
    PLAIN = "secondary"
    BEST = "primary"
    DANGER = "danger"


def address(route: str, words: Words, *arguments: str | int) -> str:
    """Returns a button's or form's id. Posted ones last, so a route's arguments never change."""
    return ":".join([route, words.language, *map(str, arguments)])


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    address: str
    style: Style = Style.PLAIN
    disabled: bool = False


def in_rows(buttons: Sequence[Button], across: int) -> list[list[Button]]:
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


@dataclass(frozen=True, slots=True)
class Menu:
    """A list to pick from, in a row to itself. Its handler gets the chosen value as `picked`."""

    address: str
    options: Sequence[tuple[str, str]]  # each label, and its value
    prompt: str = ""  # by default, its first and last options


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes
    alt: str | None = None


@dataclass(slots=True)  # not frozen, which would make each one three times as slow to build
class Reply:
    headline: str
    lines: Sequence[str] = ()  # most important first: the tail goes to a file if it is too long
    tone: Tone = Tone.PLAIN
    buttons: Sequence[Sequence[Button] | Menu] = ()
    files: Sequence[File] = ()
    chart: File | None = None
    footer: str = ""
    private: bool = False
    replaces: bool = False  # edit the message whose button was clicked
    subject: Hashable = None  # what it shows, so that a later reply can amend it
    amends: Sequence["Amendment"] = ()
    pings: int = 0  # the one user whose mention may notify them
    posted: Callable[[int, Words], Awaitable[None]] | None = None  # is told its message
    keeps_prompt: bool = False  # a private message stays, though its button led to a public one
    then: Sequence["Reply"] = ()
    without_files: "Reply | None" = None  # sent instead, and alone, if a file cannot be


@dataclass(frozen=True, slots=True)
class Amendment:
    """What earlier messages on a subject become, each in its own language."""

    subject: Hashable
    render: Callable[[Words], Reply]  # with no headline, each keeps its own
    stored: tuple[int, str] | None = None  # a message that a restart forgot, and its language


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    label: str
    value: str = ""
    hint: str | None = None
    required: bool = True
    long: bool = True
    limit: int = MAX_FORM_TEXT
    is_file: bool = False  # its handler gets an `Attachment`, or None


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    address: str
    fields: Sequence[Field]
