"""Line charts."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import dist

from PIL import Image, ImageDraw

from bot.presentation.charts import BACKGROUND, COLOURS, FAINT, INK, Lines, fit
from bot.presentation.charts.frame import HEIGHT, WIDTH, Axes, Frame, png

Point = tuple[float, float]

_DASHES = ((1e9, 0), (15, 6), (26, 6, 4, 6), (4, 7))  # pixels on, and off
_FINER = 2  # Pillow does not smooth a line, so it is drawn this much larger and reduced
_THICKNESS, _LEGEND_ROW, _SAMPLE = 4, 32, 44


def _dashes(points: Sequence[Point], pattern: Sequence[float]) -> Iterator[list[Point]]:
    lengths = cycle(pattern)
    run, is_on, left = [points[0]], True, next(lengths)
    for start, end in pairwise(points):
        while (length := dist(start, end)) > left:
            share = left / length
            start = start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
            if is_on:
                yield [*run, start]
            run, is_on, left = [start], not is_on, next(lengths)
        run.append(end)
        left -= length
    if is_on:
        yield run


def draw_lines(chart: Lines) -> bytes:
    rows = (len(chart.series) + 1) // 2
    image = Image.new("RGB", (WIDTH, HEIGHT + _LEGEND_ROW * rows), BACKGROUND)
    frame = Frame(image, INK, chart.title)
    frame.label_x(chart.x_label)
    low, high = min(min(s.xs) for s in chart.series), max(max(s.xs) for s in chart.series)
    margin = 0.01 * (high - low) or 1
    highest = 1 if chart.are_chances else max(max(s.chances) for s in chart.series) or 1
    axes = Axes(low - margin, high + margin, 1.03 * highest)
    axes.draw(frame, FAINT, are_chances=chart.are_chances)
    for place, series in enumerate(chart.series):
        x, y = 70 + place // rows * 340, HEIGHT + place % rows * _LEGEND_ROW + 6
        frame.write(x + _SAMPLE + 14, y, fit(series.label, 21), "lm", 22)
        curve = list(zip(map(axes.across, series.xs), map(axes.down, series.chances), strict=True))
        mask = Image.new("L", (_FINER * image.width, _FINER * image.height))
        pen = ImageDraw.Draw(mask)
        for path in (curve, [(x, y), (x + _SAMPLE, y)]):
            for run in _dashes(path, _DASHES[series.dash]):
                finer = [(_FINER * across, _FINER * down) for across, down in run]
                pen.line(finer, 255, _FINER * _THICKNESS, "curve")
        image.paste(COLOURS[series.colour], mask=mask.reduce(_FINER))
    return png(image)
