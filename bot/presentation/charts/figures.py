"""The charts that matplotlib draws."""

import gc
import io
import warnings
from functools import cache
from typing import TYPE_CHECKING, Any

from bot.presentation.charts import BACKGROUND, COLOURS, FAINT, INK, Grid, HeatMap, Lines, fit
from bot.presentation.charts.ticks import x_ticks

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

_DASHES = ("-", "--", "-.", ":")


@cache
def _canvas() -> "FigureCanvasAgg":
    """One for all charts: a discarded figure keeps its pixels until the collector finds it."""
    import matplotlib
    import matplotlib_fontja  # noqa: F401 - importing it installs the Japanese font
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    matplotlib.rcParams.update(
        {
            "font.size": 15,
            "text.parse_math": False,  # a player's $ stays a dollar sign
            "text.color": INK,
            "axes.labelcolor": INK,
            "axes.edgecolor": FAINT,
            "axes.facecolor": BACKGROUND,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.axisbelow": True,
            "figure.facecolor": BACKGROUND,
            "grid.color": FAINT,
            "legend.fontsize": 13,
            "legend.frameon": False,
            "xtick.color": INK,
            "ytick.color": INK,
        }
    )
    gc.freeze()  # so that collecting after a chart need not walk all of matplotlib
    return FigureCanvasAgg(Figure(dpi=120))


def draw_figure(chart: Lines | HeatMap | Grid) -> bytes:
    from PIL import Image

    canvas = _canvas()
    figure = canvas.figure
    figure.clear()
    gc.collect()  # the last chart is all cycles, and tens of them would pile up
    if isinstance(chart, Grid):
        _grid(figure, chart)
    else:
        _on_axes(figure, chart)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a name may hold glyphs that the font lacks
        canvas.draw()  # type: ignore[no-untyped-call]
    pixels = canvas.buffer_rgba()  # type: ignore[no-untyped-call]
    image = io.BytesIO()
    Image.frombuffer("RGBA", canvas.get_width_height(), pixels).save(image, "png", compress_level=2)
    return image.getvalue()


def _on_axes(figure: "Figure", chart: Lines | HeatMap) -> None:
    legend_rows = (len(chart.series) + 1) // 2 if isinstance(chart, Lines) else 0
    height = 4.2 + 0.3 * legend_rows
    figure.set_size_inches(6.4, height)
    # Fixed margins: measuring the text to fit it would double the time.
    bottom = (0.8 + 0.3 * legend_rows) / height
    axes = figure.add_axes((0.14, bottom, 0.82, 1 - bottom - 0.55 / height))
    figure.text(0.5, 1 - 0.3 / height, fit(chart.title, 48), ha="center", va="center", size=16)
    axes.set_xlabel(chart.x_label)
    if isinstance(chart, HeatMap):
        _heat_map(axes, chart)
    else:
        _plot(axes, chart)
    if legend_rows:
        figure.legend(loc="lower center", ncols=2, borderaxespad=0.4, labelspacing=0.35)


def _grid(figure: "Figure", chart: Grid) -> None:
    across, down = len(chart.columns), len(chart.rows)
    names, top, row = 2.0, 0.45, min(0.36, 6.5 / down)  # in inches
    bottom = 0.4 if across == 1 else 1.75
    height = top + row * down + bottom
    figure.set_size_inches(6.4, height)
    axes = figure.add_axes(
        (names / 6.4, bottom / height, 1 - (names + 0.08) / 6.4, row * down / height)
    )
    figure.text(0.5, 1 - 0.22 / height, fit(chart.title, 48), ha="center", va="center", size=15)
    axes.pcolormesh(chart.shades, cmap="viridis", vmin=0, vmax=1, edgecolor=BACKGROUND, lw=0.3)
    axes.invert_yaxis()
    axes.set_axis_off()
    size = min(13, max(6, 165 / across))
    for y, (name, shades, texts) in enumerate(
        zip(chart.rows, chart.shades, chart.texts, strict=True)
    ):
        axes.text(-0.01 * across, y + 0.5, _abridged(name), ha="right", va="center", size=11)
        for x, (shade, text) in enumerate(zip(shades, texts, strict=True)):
            ink = "black" if shade > 0.55 else "white"
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", color=ink, size=size)
    slant: dict[str, Any] = {"ha": "right", "rotation": 60, "rotation_mode": "anchor"}
    for x, name in enumerate(chart.columns):
        placing = slant if across > 1 else {"ha": "center"}
        axes.text(
            x + 0.5,
            down + 0.15 / row,
            _abridged(name),
            va="center",
            size=min(11, size + 2),
            **placing,
        )


def _abridged(name: str) -> str:
    """Its number stays, since that tells namesakes apart."""
    name, mark, number = name.replace("’", "'").partition(" #")
    return fit(name, 21 - len(mark + number)) + mark + number


def _plot(axes: "Axes", chart: Lines) -> None:
    from matplotlib.ticker import FuncFormatter

    for line in chart.series:
        colour, dash = COLOURS[line.colour], _DASHES[line.dash]
        axes.plot(line.xs, line.chances, label=fit(line.label, 21), lw=2.4, color=colour, ls=dash)
    axes.set_ylim(0, 1.03)
    axes.margins(x=0.01)
    axes.grid(axis="y")
    totals = x_ticks(*axes.get_xlim())
    axes.set_xticks(list(totals), list(totals.values()))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda y, _: f"{100 * y:.3g}%"))


def _heat_map(axes: "Axes", chart: HeatMap) -> None:
    axes.pcolormesh(chart.chances, cmap="viridis", vmin=0, vmax=1, edgecolor=BACKGROUND)
    axes.invert_yaxis()
    axes.set_xticks([x + 0.5 for x in range(len(chart.columns))], chart.columns)
    axes.set_yticks([y + 0.5 for y in range(len(chart.rows))], chart.rows)
    axes.tick_params(length=0)
    for y, row in enumerate(chart.chances):
        for x, chance in enumerate(row):
            whole = round(100 * chance)
            text = "<1" if whole == 0 < chance else ">99" if whole == 100 > 100 * chance else whole
            ink = "black" if chance > 0.55 else "white"
            axes.text(x + 0.5, y + 0.5, str(text), ha="center", va="center", color=ink)
