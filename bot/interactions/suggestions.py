"""Suggestions, whose labels are valid input: Discord often sends a label in place of its value.

A label is its value, and perhaps a note that is taken off again by its shape alone. So nothing is
remembered, and whatever a player types after the note still counts.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from bot.presentation.text import clip, length, one_line

_Completer = TypeVar("_Completer")


class Noted(NamedTuple):
    """A value, and something to show beside it."""

    value: str
    note: str


Suggestion = str | Noted


class NoteStyle(NamedTuple):
    template: str
    pattern: re.Pattern[str]

    def label(self, value: str, note: str, limit: int) -> str:
        """Returns the value whole, with as much of the note as fits and can be taken off again."""
        room = limit - length(value + self.template.format(""))
        if not note or room < 2:
            return value
        label = value + self.template.format(clip(one_line(note), room))
        return label if self.without_notes(label) == value else value

    def without_notes(self, text: str) -> str:
        return self.pattern.sub("", text)


BRACKETS = NoteStyle(" ⟨{}⟩", re.compile(r"(?<=\S) ⟨[^⟨⟩]*(?:⟩|$)"))
# Only a term may follow: in `Melee+10 = 74/2`, the half would fall on the 10.
EQUALS = NoteStyle(" = {}", re.compile(r"(?<=\S) = \d+(?= ?[-+]|$)"))


def with_notes(style: NoteStyle) -> Callable[[_Completer], _Completer]:
    """Lets a completer show notes. Its options' handlers never see them."""

    def decorate(completer: _Completer) -> _Completer:
        vars(completer)["note_style"] = style
        return completer

    return decorate


def note_style(completer: object) -> NoteStyle | None:
    return getattr(completer, "note_style", None)


def labelled(suggestion: Suggestion, style: NoteStyle | None, limit: int) -> tuple[str, str] | None:
    """Returns the label and the value, or None if the option would not take the value as it is."""
    value, note = (suggestion, "") if isinstance(suggestion, str) else suggestion
    if not value.strip() or len(value) > limit or (style and style.without_notes(value) != value):
        return None
    return style.label(value, note, limit) if style else value, value
