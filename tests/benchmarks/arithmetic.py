"""`core.descend` beside the usual NumPy loop over the rows."""

import timeit

import numpy as np

from core import LinearCost, descend


def loop_over_rows(x, y, alpha, steps):
    w = b = 0.0
    for _ in range(steps):
        errors = w * x + b - y
        w, b = w - alpha * (errors @ x) / len(x), b - alpha * errors.mean()
    return w, b


def descent_times(rows, steps):
    """Milliseconds for `core`, reading of the rows included, and for the loop."""
    random = np.random.default_rng(rows + steps)
    x = random.uniform(0, 4, rows)
    y = 3 * x + random.normal(1, 1, rows)

    def ours():
        return descend(LinearCost(x, y), 0.01, steps).path[-1]

    def theirs():
        return loop_over_rows(x, y, 0.01, steps)

    np.testing.assert_allclose(ours(), theirs())
    return [1000 * min(timeit.repeat(run, number=1, repeat=3)) for run in (ours, theirs)]
