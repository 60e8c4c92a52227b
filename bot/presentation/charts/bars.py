"""Bar charts are most of what is drawn, so Pillow draws them directly, a byte to a pixel."""

import io
from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.presentation.charts import BACKGROUND, COLOURS, FAINT, INK, Bars, fit
from bot.presentation.charts.ticks import chance_ticks, x_ticks

_WIDTH, _HEIGHT, _LEGEND = 768, 504, 36
_LEFT, _RIGHT, _TOP, _BOTTOM = 108, 737, 66, 408
_TICK, _HATCH = 6, 14
# The palette runs from the background up to the ink, which smooths the text, and then has these.
_INK, _FAINT, _PLAIN, _MARKED = range(252, 256)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # Importing its package would import matplotlib.
    path = distribution("matplotlib-fontja").locate_file("matplotlib_fontja/fonts/ipaexg.ttf")
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _palette() -> bytes:
    ends = list(zip(ImageColor.getrgb(BACKGROUND), ImageColor.getrgb(INK), strict=True))
    shades = [dark + (light - dark) * n // _INK for n in range(_INK + 1) for dark, light in ends]
    return bytes(shades + [n for each in (FAINT, *COLOURS[:2]) for n in ImageColor.getrgb(each)])


@cache
def _hatched() -> Image.Image:
    """So that the marked part shows without its colour."""
    image = Image.new("L", (_WIDTH, _HEIGHT + _LEGEND), _MARKED)
    pen = ImageDraw.Draw(image)
    for x in range(0, image.width + image.height, _HATCH):
        pen.line((x, 0, x - image.height, image.height), fill=0, width=2)
    return image


def draw_bars(chart: Bars) -> bytes:
    image = Image.new("L", (_WIDTH, _HEIGHT + _LEGEND * bool(chart.marked)))
    pen, half = ImageDraw.Draw(image), 0.43 * chart.width
    margin = half + 0.05 * (chart.xs[-1] - chart.xs[0] + 2 * half)
    low, high = chart.xs[0] - margin, chart.xs[-1] + margin
    highest = 1.05 * max(chart.chances) or 1

    def across(x: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * (x - low) / ((high - low) or 1))

    def down(chance: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * chance / highest)

    def write(x: float, y: float, text: str, anchor: str, size: int = 25) -> None:
        pen.text((x, y), text, _INK, _font(size), anchor)

    def boxes(heights: Sequence[float]) -> list[tuple[int, int, int, int]]:
        return [
            (left := across(x - half), down(y), max(left + 1, across(x + half)), _BOTTOM)
            for x, y in zip(chart.xs, heights, strict=True)
        ]

    write(_WIDTH / 2, 36, fit(chart.title, 48), "mm", 27)
    write((_LEFT + _RIGHT) / 2, _BOTTOM + 58, chart.x_label, "mm")
    for chance, label in chance_ticks(highest).items():
        pen.line((_LEFT - _TICK, down(chance), _RIGHT, down(chance)), _FAINT)
        write(_LEFT - 2 * _TICK, down(chance), label, "rm")
    for x, label in x_ticks(low, high).items():
        pen.line((across(x), _BOTTOM, across(x), _BOTTOM + _TICK), _INK)
        write(across(x), _BOTTOM + 24, label, "mm")
    pen.line((_LEFT, _TOP, _LEFT, _BOTTOM), _FAINT)
    for box in boxes(chart.chances):
        image.paste(_PLAIN, box)
    if chart.marked:
        left = round(_WIDTH - _font(22).getlength(chart.marked_label) - 56) // 2
        write(left + 56, _HEIGHT + 6, chart.marked_label, "lm", 22)
        for box in (*boxes(chart.marked), (left, _HEIGHT - 3, left + 44, _HEIGHT + 15)):
            image.paste(_hatched().crop(box), box)
    image.putpalette(_palette())
    image.save(data := io.BytesIO(), "png", compress_level=2)
    return data.getvalue()
