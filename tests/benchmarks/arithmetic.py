"""Each public function of `core`, on inputs of growing size."""

import io
import timeit
import tracemalloc

import numpy as np
import pandas as pd

from core import LinearCost, descend, read_table


def loop_over_rows(x, y, alpha, steps):
    w = b = 0.0
    for _ in range(steps):
        errors = w * x + b - y
        w, b = w - alpha * (errors @ x) / len(x), b - alpha * errors.mean()
    return w, b


def rows_of(count, offset=0):
    random = np.random.default_rng(count)
    x = random.uniform(0, 4, count) + offset
    return x, 3 * x + random.normal(1, 1, count)


def milliseconds(run, repeat=3):
    return 1000 * min(timeit.repeat(run, number=1, repeat=repeat))


def megabytes(run):
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def descent_times(rows, steps, offset):
    """For `core`, reading of the rows included, and for the usual NumPy loop."""
    x, y = rows_of(rows, offset)
    alpha = LinearCost(x, y).critical_alpha / 20

    def ours():
        return descend(LinearCost(x, y), alpha, steps).path[-1]

    def theirs():
        return loop_over_rows(x, y, alpha, steps)

    np.testing.assert_allclose(ours(), theirs())
    return milliseconds(ours), milliseconds(theirs)


def jobs():
    """A name, three sizes ten times apart, and what makes the job for a size."""

    def reading(name):
        def job(rows):
            table, file = pd.DataFrame(np.transpose(rows_of(rows))).round(4), io.BytesIO()
            (table.to_csv if name.endswith("csv") else table.to_excel)(
                file, index=False, header=["x", "y"]
            )
            return lambda: read_table(file.getvalue(), name)

        return job

    def summing(rows):
        x, y = rows_of(rows)
        return lambda: LinearCost(x, y)

    def asking(rows):
        cost = LinearCost(*rows_of(rows))
        return lambda: (
            cost.value((1, 2)),
            cost.gradient((1, 2)),
            cost.minimum,
            cost.critical_alpha,
        )

    cost, alphas = LinearCost(*rows_of(50, offset=2000)), np.geomspace(1e-9, 1e-6, 100)
    rows, steps = (2000, 20_000, 200_000), (1000, 10_000, 100_000)
    return [
        ("`read_table`, CSV, by rows", rows, reading("a.csv")),
        ("`read_table`, xlsx, by rows", rows, reading("a.xlsx")),
        ("`LinearCost`, by rows", rows, summing),
        ("Its value, gradient, minimum and limit, by rows", rows, asking),
        (
            "`descend` and its verdict, by steps",
            steps,
            lambda n: lambda: descend(cost, 1e-7, n).verdict,
        ),
        (
            "`descend`, 100 α, `keep` 80, by steps",
            steps,
            lambda n: lambda: descend(cost, alphas, n, keep=np.arange(80) * n // 80),
        ),
    ]
