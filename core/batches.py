"""Descent that looks at only some of the rows in each step."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, Number
from .datasets import Dataset
from .descent import Run
from .linear import LinearCost
from .updates import Cost, Update, together

MOST_OF_THE_WAY, LATE_STEPS, MOST_SHOWN = 0.95, 30, 40


def deal(rows: int, size: int, seed: int) -> Iterator[Ints]:
    """Shuffle the rows, deal them out `size` at a time, and shuffle again, for ever.

    Rows left over sit out until the next shuffle, so that every batch is the same size.
    """
    random = np.random.default_rng(seed)
    while True:
        yield from random.permutation(rows)[: rows - rows % size].reshape(-1, size)


class Batches:
    """The cost of each step's batch. A size of 1 is stochastic descent."""

    def __init__(self, data: Dataset, size: int, steps: int, seed: int) -> None:
        if not 1 <= size <= len(data.x):
            raise ValueError(f"a batch must have from 1 to {len(data.x)} rows, not {size}")
        self.costs: list[LinearCost] = []
        self.first_rows: list[Ints] = []  # enough of each batch to show it
        for batch in islice(deal(len(data.x), size, seed), steps):
            # Shuffled, all the rows would give sums a rounding away from batch descent's.
            self.costs.append(data.cost if size == len(data.x) else data.rows(batch).cost)
            self.first_rows.append(batch[:MOST_SHOWN].copy())

    def update(self) -> Update:
        """A rule for one call of `descend`: the usual step, on the next batch's cost."""
        remaining = iter(self.costs)

        def on_next_batch(_: Cost, point: Floats, alpha: Number) -> Floats:
            return together(next(remaining), point, alpha)

        return on_next_batch


class Progress(NamedTuple):
    excess: Floats  # J above its minimum, at each step
    nearly_there: int | None  # the first step that is most of the way down
    late_excess: float | None  # the mean over the last steps; none if the run has blown up

    @classmethod
    def of(cls, run: Run, lowest: float) -> "Progress":
        excess = np.maximum(0, run.costs - lowest)
        late = float(excess[-LATE_STEPS:].mean())
        if run.overflowed or late > 10 * run.costs[0]:
            return cls(excess, None, None)
        near = np.flatnonzero(excess <= (1 - MOST_OF_THE_WAY) * excess[0])
        return cls(excess, int(near[0]) if len(near) else None, late)


def slopes_at_minimum(data: Dataset) -> Floats:
    """Each row's own (∂J/∂w, ∂J/∂b) at the best line. They cancel only all together."""
    w, b = data.cost.minimum
    errors = w * data.x + b - data.y
    return np.column_stack([errors * data.x, errors])


def batch_slopes(data: Dataset, sizes: Ints, draws: int, seed: int) -> Floats:
    """The gradient at the best line, for each size and each of `draws` random batches."""
    slopes, random = slopes_at_minimum(data), np.random.default_rng(seed)
    shuffles = (slopes[random.permutation(len(slopes))] for _ in range(draws))
    sums = np.stack([shuffle.cumsum(axis=0)[sizes - 1] for shuffle in shuffles], axis=1)
    return np.asarray(sums / sizes[:, None, None])


def jitter(data: Dataset, sizes: Ints) -> Floats:
    """The root-mean-square length of those gradients, over every possible batch."""
    rows = len(data.x)
    spread = 0 if data.cost.is_exact else (slopes_at_minimum(data) ** 2).sum(axis=1).mean()
    return np.asarray(np.sqrt(spread / sizes * (rows - sizes) / max(1, rows - 1)))
