"""python -m tests.benchmarks.charts: a bar chart, against matplotlib at its quickest."""

import io

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from PIL import Image

from bot.presentation.charts import Bars
from bot.presentation.charts.rendering import render
from tests.benchmarks.timing import in_turn, report, seconds

CHART = Bars("6d6", "Total", range(6, 37), [(16 - abs(n - 21)) / 256 for n in range(6, 37)])


def by_matplotlib(canvas):
    """One figure for every chart, fixed margins, and one collection for the bars."""
    canvas.figure.clear()
    axes = canvas.figure.add_axes((0.14, 0.19, 0.82, 0.68), title=CHART.title, xlabel=CHART.x_label)
    pairs = zip(CHART.xs, CHART.chances, strict=True)
    axes.add_collection(
        PolyCollection([[(x - 0.4, 0), (x - 0.4, y), (x + 0.4, y), (x + 0.4, 0)] for x, y in pairs])
    )
    axes.autoscale_view()
    axes.grid(axis="y")
    canvas.draw()
    image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
    image.save(io.BytesIO(), "png", compress_level=2)


if __name__ == "__main__":
    canvas = FigureCanvasAgg(Figure((6.4, 4.2), dpi=120))
    times = in_turn(
        lambda: seconds(lambda: render(CHART), 0.2),
        lambda: seconds(lambda: by_matplotlib(canvas), 0.2),
    )
    report("a bar chart", *times, "matplotlib")
