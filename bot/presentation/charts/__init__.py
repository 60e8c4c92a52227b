"""Charts, sized to be read on a phone. A chart is plain data until the worker draws it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.presentation.text import width

BACKGROUND, INK, FAINT = "#2b2d31", "#f2f3f5", "#4a4d55"
# Okabe and Ito's colours, which colour-blind readers can tell apart; dashes differ as well.
COLOURS = ("#56b4e9", "#e69f00", "#2bc490", "#e58fc0", "#949ba4", "#f0e442")


@dataclass(frozen=True, slots=True)
class Series:
    label: str
    xs: Sequence[float]
    chances: Sequence[float]
    colour: int = 0
    dash: int = 0


@dataclass(frozen=True, slots=True)
class Lines:
    title: str
    x_label: str
    series: Sequence[Series]
    are_chances: bool = True  # or else plain figures


@dataclass(frozen=True, slots=True)
class Bars:
    title: str
    x_label: str
    xs: Sequence[float]
    chances: Sequence[float]
    width: float = 1
    marked: Sequence[float] = ()  # the part of each bar to pick out
    marked_label: str = ""


@dataclass(frozen=True, slots=True)
class HeatMap:
    title: str
    x_label: str
    columns: Sequence[str]
    rows: Sequence[str]
    chances: Sequence[Sequence[float]]


@dataclass(frozen=True, slots=True)
class Grid:
    """A heat map with a name on every row and column."""

    title: str
    columns: Sequence[str]
    rows: Sequence[str]
    shades: Sequence[Sequence[float]]  # from 0 to 1
    texts: Sequence[Sequence[str]]


Chart = Lines | Bars | HeatMap | Grid


def fit(text: str, columns: int) -> str:
    text = text[: columns + 1]
    while width(text) > max(columns, width("…")):
        text = text[:-2] + "…"
    return text
