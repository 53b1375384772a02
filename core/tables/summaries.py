"""Rows that are about the data rather than part of it: totals, means and closing notes."""

import numpy as np
import pandas as pd

from ..arrays import Ints
from .cells import Cells
from .errors import Cause, TableError

SUBTOTAL = r"(?i)sub-?total|小\s*计"
LABELS = {
    "sum": r"(?i)\b(?:totals?|sum|summe|gesamt)\b|[合总]\s*计|总[和分数]|^全\s*[国省市]$",
    "mean": r"(?i)\b(?:average|avg|mean|mittelwert)\b|平均|均值",
    "median": r"(?i)^median|中位数",
    "max": r"(?i)^max(?:imum)?\W*$|最[大高]",
    "min": r"(?i)^min(?:imum)?\W*$|最[小低]",
    "std": r"(?i)^(?:sd|std|stdev|standard deviation)\W*$|标准差",
}
ONLY_A_TOTAL = r"(?i)((grand )?totals?|[合总]\s*计)\s*[:：]?"


def data_rows(cells: Cells, rows: Ints) -> Ints:
    rows = _without_notes(cells, rows)
    first_cells = cells.codes[rows, cells.filled[rows].argmax(axis=1)]
    labels = cells.kinds.take(first_cells).set_axis(rows).query("word")["text"]
    rows = np.setdiff1d(rows, labels.index[labels.str.contains(SUBTOTAL)])
    # A label that repeats is a category, and a summary stands near the top or the bottom.
    labels = labels.drop_duplicates(keep=False)
    labels = labels[labels.index.isin([*rows[:2], *rows[-len(LABELS) :]])]
    suspects = {
        row: statistic
        for statistic, pattern in LABELS.items()
        for row in labels.index[labels.str.contains(pattern)]
    }
    others = np.setdiff1d(rows, [*suspects])
    if not suspects or len(others) < 2:
        return rows
    statistics = pd.DataFrame(cells.values(others)).agg([*LABELS])
    for row, statistic in suspects.items():
        (values,) = cells.values(np.array([row]))
        fits = np.isclose(values, statistics.loc[statistic], rtol=0.02, atol=0)[~np.isnan(values)]
        # Beside its sums, a total row often has a mean or a share.
        if fits.any() if statistic == "sum" else fits.all():
            rows = rows[rows != row]
        elif row > others[-1] and labels.str.fullmatch(ONLY_A_TOTAL)[row]:
            raise TableError(Cause.TOTAL, line=int(cells.lines[row]), cell=labels[row])
    return rows


def _without_notes(cells: Cells, rows: Ints) -> Ints:
    has_colon = cells.kinds["text"].str.contains("[:：](?:$|\\D)").to_numpy(bool)
    last = len(rows)
    while not cells.numbers[row := rows[last - 1]].any() and (
        cells.filled[row].sum() <= 1 or has_colon[cells.codes[row]].any()
    ):
        last -= 1
    return rows[:last]
