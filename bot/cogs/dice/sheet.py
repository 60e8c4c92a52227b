"""A distribution as CSV. It needs no Discord, so the worker can write it."""

import numpy as np

from bot.presentation.replies import File
from bot.presentation.spreadsheet import Cell, csv_bytes
from rules.distribution import Distribution


def sheet(whole: Distribution) -> File:
    columns = whole.values, whole.chances, np.minimum(whole.at_least(whole.values), 1)
    rows: list[list[Cell]] = [["total", "chance", "at_least"]]
    rows += map(list, zip(*(column.tolist() for column in columns), strict=True))
    return File("odds.csv", csv_bytes(rows))
