"""Bar charts. They are most of what is drawn, so they take one byte to a pixel."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageColor, ImageDraw

from bot.presentation.charts import BACKGROUND, COLOURS, FAINT, INK, Bars
from bot.presentation.charts.frame import BOTTOM, HEIGHT, WIDTH, Axes, Frame, font, png

_LEGEND, _HATCH = 36, 14
# The palette runs from the background up to the ink, which smooths the text, and then has these.
_INK, _FAINT, _PLAIN, _MARKED = range(252, 256)


@cache
def _palette() -> bytes:
    ends = list(zip(ImageColor.getrgb(BACKGROUND), ImageColor.getrgb(INK), strict=True))
    shades = [dark + (light - dark) * n // _INK for n in range(_INK + 1) for dark, light in ends]
    return bytes(shades + [n for each in (FAINT, *COLOURS[:2]) for n in ImageColor.getrgb(each)])


@cache
def _hatched() -> Image.Image:
    """Returns a hatched fill, so that the marked part shows without its colour."""
    image = Image.new("L", (WIDTH, HEIGHT + _LEGEND), _MARKED)
    pen = ImageDraw.Draw(image)
    for x in range(0, image.width + image.height, _HATCH):
        pen.line((x, 0, x - image.height, image.height), fill=0, width=2)
    return image


def draw_bars(chart: Bars) -> bytes:
    image = Image.new("L", (WIDTH, HEIGHT + _LEGEND if chart.marked else HEIGHT))
    frame, half = Frame(image, _INK, chart.title), 0.43 * chart.width
    margin = half + 0.05 * (chart.xs[-1] - chart.xs[0] + 2 * half)
    axes = Axes(chart.xs[0] - margin, chart.xs[-1] + margin, 1.05 * max(chart.chances) or 1)

    def boxes(heights: Sequence[float]) -> list[tuple[int, int, int, int]]:
        sides = ((round(axes.across(x - half)), round(axes.across(x + half))) for x in chart.xs)
        return [
            (left, round(axes.down(y)), max(left + 1, right), BOTTOM)
            for (left, right), y in zip(sides, heights, strict=True)
        ]

    frame.label_x(chart.x_label)
    axes.draw(frame, _FAINT)
    for box in boxes(chart.chances):
        image.paste(_PLAIN, box)
    if chart.marked:
        left = round(WIDTH - font(22).getlength(chart.marked_label) - 56) // 2
        frame.write(left + 56, HEIGHT + 6, chart.marked_label, "lm", 22)
        for box in (*boxes(chart.marked), (left, HEIGHT - 3, left + 44, HEIGHT + 15)):
            image.paste(_hatched().crop(box), box)
    image.putpalette(_palette())
    return png(image)
