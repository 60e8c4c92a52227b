"""Heat maps: a shade and a figure in each cell."""

import re
from collections.abc import Sequence
from math import cos, radians, sin

from PIL import Image, ImageColor, ImageDraw

from bot.presentation.charts import BACKGROUND, INK, Grid, HeatMap, fit
from bot.presentation.charts.frame import BOTTOM, HEIGHT, LEFT, RIGHT, TOP, WIDTH, Frame, font, png

# Along viridis, whose lightness rises evenly, so it reads without colour vision.
_STOPS = ("#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725")
_NAMES, _GRID_TOP, _SLANT = 240, 54, 60


def _shade(share: float) -> tuple[int, ...]:
    place = min(max(share, 0), 1) * (len(_STOPS) - 1)
    stop = min(int(place), len(_STOPS) - 2)
    ends = zip(*map(ImageColor.getrgb, _STOPS[stop : stop + 2]), strict=True)
    return tuple(round(dark + (light - dark) * (place - stop)) for dark, light in ends)


def _cells(
    frame: Frame,
    box: tuple[float, float, float, float],
    shades: Sequence[Sequence[float]],
    texts: Sequence[Sequence[str]],
) -> tuple[list[float], list[float]]:
    """Draws the cells. Returns the middle of each column, and of each row."""
    left, top, right, bottom = box
    wide, tall = (right - left) / len(shades[0]), (bottom - top) / len(shades)
    xs = [left + (n + 0.5) * wide for n in range(len(shades[0]))]
    ys = [top + (n + 0.5) * tall for n in range(len(shades))]
    longest = max(font(25).getlength(text) for row in texts for text in row) or 1
    letters = font(max(9, min(25, int(25 * (wide - 4) / longest), int(0.55 * tall))))
    for y, row, row_texts in zip(ys, shades, texts, strict=True):
        for x, shade, text in zip(xs, row, row_texts, strict=True):
            corners = x - wide / 2, y - tall / 2, x + wide / 2, y + tall / 2
            frame.pen.rectangle(corners, _shade(shade), BACKGROUND)
            frame.pen.text((x, y), text, "black" if shade > 0.55 else "white", letters, "mm")
    return xs, ys


def _whole_percent(chance: float) -> str:
    whole = round(100 * chance)
    return "<1" if whole == 0 < chance else ">99" if whole == 100 > 100 * chance else str(whole)


def draw_heat_map(chart: HeatMap) -> bytes:
    frame = Frame(image := Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND), INK, chart.title)
    left = max(LEFT, 20 + max(map(font(25).getlength, chart.rows)))
    texts = [list(map(_whole_percent, row)) for row in chart.chances]
    xs, ys = _cells(frame, (left, TOP, RIGHT, BOTTOM), chart.chances, texts)
    for x, name in zip(xs, chart.columns, strict=True):
        frame.write(x, BOTTOM + 22, name, "mm")
    for y, name in zip(ys, chart.rows, strict=True):
        frame.write(left - 8, y, name, "rm")
    frame.label_x(chart.x_label, left)
    return png(image)


def _abridged(name: str) -> str:
    """Shortens a name but keeps its number, since that tells namesakes apart."""
    name = " ".join(name.replace("’", "'").split())
    if not (number := re.search(r" #\d{1,3}", name)):
        return fit(name, 21)
    return fit(name.replace(number[0], ""), 21 - len(number[0])) + number[0]


def _write_slanted(image: Image.Image, x: float, y: float, text: str, size: int) -> None:
    """Writes slanted text that ends at that point."""
    length = int(font(size).getlength(text)) + 1
    mask = Image.new("L", (length, 2 * size))
    ImageDraw.Draw(mask).text((0, size), text, 255, font(size), "lm")
    mask = mask.rotate(_SLANT, Image.Resampling.BICUBIC, expand=True)
    x, y = x - length / 2 * cos(radians(_SLANT)), y + length / 2 * sin(radians(_SLANT))
    image.paste(INK, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)


def draw_grid(chart: Grid) -> bytes:
    across, down = len(chart.columns), len(chart.rows)
    bottom = _GRID_TOP + min(43 * down, 780)
    image = Image.new("RGB", (WIDTH, bottom + (48 if across == 1 else 220)), BACKGROUND)
    frame = Frame(image, INK, chart.title, 26)
    xs, ys = _cells(frame, (_NAMES, _GRID_TOP, WIDTH - 10, bottom), chart.shades, chart.texts)
    for y, name in zip(ys, chart.rows, strict=True):
        frame.write(_NAMES - 6, y, _abridged(name), "rm", 18)
    for x, name in zip(xs, chart.columns, strict=True):
        if across == 1:
            frame.write(x, bottom + 20, _abridged(name), "mm", 18)
        else:
            _write_slanted(image, x, bottom + 14, _abridged(name), min(18, 400 // across))
    return png(image)
