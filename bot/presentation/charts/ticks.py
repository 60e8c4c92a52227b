"""Round places to label on an axis, each with its label."""

from math import ceil, floor, log10


def _round_places(low: float, high: float, most: int, least_step: float) -> list[float]:
    rough = max((high - low) / most, least_step)
    power = 10.0 ** floor(log10(rough))
    step = next(times * power for times in (1, 2, 5, 10) if times * power >= rough)
    return [n * step for n in range(ceil(low / step), floor(high / step) + 1)]


def x_ticks(low: float, high: float) -> dict[float, str]:
    """Returns ticks at whole numbers: fewer, as they grow longer."""
    extent = max(abs(low), abs(high))
    places = _round_places(low, high, 10 if extent < 100 else 6 if extent < 100_000 else 3, 1)
    return {x: f"{x:.0f}" if abs(x) < 1e9 else f"{x:.3g}" for x in places}


def figure_ticks(highest: float) -> dict[float, str]:
    return {y: f"{y:.4g}" for y in _round_places(0, highest, 6, 0)}


def chance_ticks(highest: float) -> dict[float, str]:
    return {y: f"{100 * y:.3g}%" for y in _round_places(0, highest, 6, 0)}
