from bot.presentation.charts import Bars, Chart, HeatMap, Lines


def render(chart: Chart) -> bytes:
    from bot.presentation.charts import bars, heat, lines  # Pillow is for the worker alone

    if isinstance(chart, Bars):
        return bars.draw_bars(chart)
    if isinstance(chart, Lines):
        return lines.draw_lines(chart)
    return heat.draw_heat_map(chart) if isinstance(chart, HeatMap) else heat.draw_grid(chart)
