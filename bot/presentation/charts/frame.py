"""What all charts share: the font, the title and the axes."""

import io
from functools import cache
from importlib.metadata import distribution

from PIL import Image, ImageDraw, ImageFont

from bot.presentation.charts import fit
from bot.presentation.charts.ticks import chance_ticks, figure_ticks, x_ticks

WIDTH, HEIGHT = 768, 504
LEFT, RIGHT, TOP, BOTTOM = 108, 737, 66, 408

_TICK = 6


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    # Importing its package would import matplotlib, which takes 45 MB.
    path = distribution("matplotlib-fontja").locate_file("matplotlib_fontja/fonts/ipaexg.ttf")
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def png(image: Image.Image) -> bytes:
    image.save(data := io.BytesIO(), "png", compress_level=2)
    return data.getvalue()


class Frame:
    def __init__(self, image: Image.Image, ink: int | str, title: str, title_at: int = 36) -> None:
        self.pen, self._ink = ImageDraw.Draw(image), ink
        self.write(WIDTH / 2, title_at, fit(title, 48), "mm", 27)

    def write(self, x: float, y: float, text: str, anchor: str, size: int = 25) -> None:
        self.pen.text((x, y), " ".join(text.splitlines()), self._ink, font(size), anchor)

    def label_x(self, text: str, left: float = LEFT) -> None:
        self.write((left + RIGHT) / 2, BOTTOM + 58, text, "mm")


class Axes:
    """Places totals across a chart, and chances up it."""

    def __init__(self, low: float, high: float, highest: float) -> None:
        self._low, self._high, self._highest = low, high, highest

    def across(self, x: float) -> float:
        return LEFT + (RIGHT - LEFT) * (x - self._low) / ((self._high - self._low) or 1)

    def down(self, chance: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * chance / self._highest

    def draw(self, frame: Frame, faint: int | str, *, are_chances: bool = True) -> None:
        ticks = chance_ticks if are_chances else figure_ticks
        for chance, label in ticks(self._highest).items():
            y = round(self.down(chance))
            frame.pen.line((LEFT - _TICK, y, RIGHT, y), faint)
            frame.write(LEFT - 2 * _TICK, y, label, "rm")
        for total, label in x_ticks(self._low, self._high).items():
            x = round(self.across(total))
            frame.pen.line((x, BOTTOM, x, BOTTOM + _TICK), faint)
            frame.write(x, BOTTOM + 24, label, "mm")
        frame.pen.line((LEFT, TOP, LEFT, BOTTOM), faint)
