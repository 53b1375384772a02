"""Turns runs from `core` into the rows that the browser selects from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from core import Run
from core.arrays import Floats, Ints
from core.window import Window
from pages.charts.palette import ZONES

from .numerals import count, factor, number, typable
from .stage import Reel
from .text import Text

Row = dict[str, Any]


def drawn(values: Floats, frames: int) -> NDArray[np.float32]:
    """For drawing only: single precision, and padded where a run ended early."""
    padded = np.full(frames, np.nan, np.float32)
    padded[: len(values)] = values.clip(-1e38, 1e38)
    return padded


def trace(run: Run, window: Window, frames: int, t: Text) -> Row:
    """A run's path and costs, and where it leaves the window."""
    path = window.drawable(run.path)
    row: Row = {name: drawn(values, frames) for name, values in zip("wb", path.T, strict=False)}
    row |= {"cost": drawn(run.costs, frames), "last": frames - 1, "exit": None}
    if (out := window.departure(run.path)) is not None:
        place = window.crossing(path[out - 1], path[out]).tolist()
        note = t("charts.leaves", step=count(run.steps[out]))
        row |= {"last": out, "exit": dict(zip("wb", place, strict=False), note=note)}
    return row


def arithmetic(run: Run, window: Window, frames: int, digits: int) -> Row:
    """The update that follows each step: as an arrow to draw, and as numbers to read."""
    slopes, following = run.slopes, run.following
    moves = window.shorten(following - run.path)
    row: Row = {"slope": drawn(slopes[:, 0], frames)}
    row["cost_text"] = [number(cost, digits) for cost in run.costs]
    for i, name in enumerate("wb"[: run.path.shape[1]]):
        row[f"move_{name}"] = drawn(moves[:, i], frames)
        row[f"{name}_text"] = [number(value, digits) for value in run.path[:, i]]
        row[f"slope_{name}_text"] = [factor(value, digits) for value in slopes[:, i]]
        row[f"next_{name}_text"] = [number(value, digits) for value in following[:, i]]
    return row


def side_by_side(rows: Sequence[Row]) -> Row:
    """Several runs in one row, with their fields numbered: w0, w1 and so on."""
    return {f"{name}{i}": value for i, row in enumerate(rows) for name, value in row.items()}


def timeline(steps: Ints | range) -> Row:
    return {"step": [*map(int, steps)], "step_text": [count(step) for step in steps]}


def table(rows: Sequence[Row]) -> pa.Table:
    """Sentences that many rows share are sent once."""
    plain = pa.Table.from_pylist(rows)
    columns = [
        each.dictionary_encode() if each.type == pa.string() else each for each in plain.columns
    ]
    return pa.table(columns, names=plain.column_names)


class Ladder:
    """A run for every position of an α slider, computed once; and one for any α typed."""

    def __init__(
        self,
        alphas: list[float],
        rows_for: Callable[[list[float]], list[Row]],
        shared: Row,
        then_by: tuple[str, ...] = (),
    ) -> None:
        """With a second slider in `then_by`, `rows_for` gives all its rows for each α in turn."""

        def rows(alphas: list[float]) -> list[Row]:
            made = rows_for(alphas)
            pairs = zip(np.repeat(alphas, len(made) // len(alphas)).tolist(), made, strict=True)
            return [row | {"alpha": alpha, "alpha_text": typable(alpha, 9)} for alpha, row in pairs]

        self.alphas = alphas
        ladder = rows(alphas)
        self._reel = Reel(table(ladder), ("alpha", *then_by), shared)
        self._typed = lru_cache(maxsize=8)(lambda alpha: table(rows([alpha])))
        zones = groupby(row.get("zone") for row in ladder)
        self.zones = [(name, ZONES[name], len(list(rungs))) for name, rungs in zones if name]

    def reel(self, alpha: float) -> Reel:
        return self._reel if alpha in self.alphas else replace(self._reel, typed=self._typed(alpha))
