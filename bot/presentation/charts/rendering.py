from bot.presentation.charts import Bars, Chart
from bot.presentation.charts.figures import draw_figure


def render(chart: Chart) -> bytes:
    """As a PNG."""
    if isinstance(chart, Bars):
        from bot.presentation.charts.bars import draw_bars  # Pillow is for the worker alone

        return draw_bars(chart)
    return draw_figure(chart)
