"""Turns runs from `core` into the rows that the browser selects from."""

import gzip
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import groupby
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from core import Run
from core.arrays import Floats, Ints
from core.window import Window
from pages.charts.palette import ZONES

from .numerals import count, factor, number, typable
from .text import Text

Row = dict[str, Any]


class Reel:
    """A row for each run, in which a list has an item for each frame. It is packed once."""

    typed = "[]"  # more rows, for a typed value of the first slider

    def __init__(
        self, runs: Sequence[Row] = (), by: Sequence[str] = (), shared: Row | None = None
    ) -> None:
        """`by` names the sliders that select the row, each like its field; `shared` is for all."""
        whole = _json({"runs": runs, "by": by, "shared": shared or {}})
        self._packed = gzip.compress(whole, compresslevel=4, mtime=0)

    def packed(self, scenery: Mapping[str, str]) -> bytes:
        """After a line with each panel's scenery, so that the two always change together."""
        line = _json({name: orjson.Fragment(each) for name, each in scenery.items()})
        return line + b"\n" + self._packed

    def with_typed(self, rows: Sequence[Row]) -> "Reel":
        reel = copy(self)
        reel.typed = _json(rows).decode()
        return reel


def _json(value: object) -> bytes:
    return orjson.dumps(value, default=np.ndarray.tolist, option=orjson.OPT_SERIALIZE_NUMPY)


def drawn(values: Floats, frames: int) -> NDArray[Any]:
    """For drawing only, and padded where a run ended early.

    Single precision is half the text, and does unless the run is vast from the outset.
    """
    is_vast = np.abs(values[:2]).max(initial=0) > 1e20
    padded = np.full(frames, np.nan, np.float64 if is_vast else np.float32)
    padded[: len(values)] = values if is_vast else values.clip(-1e38, 1e38)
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
        self._reel = Reel(ladder, ("alpha", *then_by), shared)
        self._typed = lru_cache(maxsize=8)(lambda alpha: self._reel.with_typed(rows([alpha])))
        zones = groupby(row.get("zone") for row in ladder)
        self.zones = [(name, ZONES[name], len(list(rungs))) for name, rungs in zones if name]

    def reel(self, alpha: float) -> Reel:
        return self._reel if alpha in self.alphas else self._typed(alpha)
