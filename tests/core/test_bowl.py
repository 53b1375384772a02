"""Verdicts, checked against what long runs really do."""

import numpy as np
import pytest
from pytest import approx

from core import LinearCost, Verdict, descend
from core.datasets import load
from core.updates import fate, in_turn, together

TWO = LinearCost([1, 2], [300, 500])


def random_problem(seed):
    random = np.random.default_rng(seed)
    x = random.normal(random.uniform(-2, 2), random.uniform(0.7, 2), 20)
    y = (random.normal() * x + random.normal(size=20)) * 10 ** random.uniform(-9, 12)
    return LinearCost(x, y), random


@pytest.mark.parametrize(
    ("alpha", "steps", "verdict"),
    [
        (0.01, 1000, "slow"),
        (0.01, 10_000, "converged"),
        (0.29, 10, "slow"),
        (0.3, 10, "overshooting"),
        (0.58, 100, "overshooting"),
        (0.5, 1000, "converged"),
        (TWO.critical_alpha, 1000, "cycling"),
        (TWO.critical_alpha * (1 + 1e-9), 5, "diverging"),
        (0.8, 0, "diverging"),
    ],
)
def test_verdicts(alpha, steps, verdict):
    assert descend(TWO, alpha, steps).verdict == verdict


def test_just_over_the_limit_is_diverging_while_the_cost_still_falls():
    run = descend(TWO, TWO.critical_alpha * 1.00001, 5, (0, 400))
    assert (np.diff(run.costs) < 0).all()
    assert run.verdict is Verdict.DIVERGING


def test_at_the_limit_the_run_goes_to_and_fro():
    path = descend(TWO, TWO.critical_alpha, 2001).path
    assert path[-1] == approx(path[-3])
    assert np.linalg.norm(path[-1] - path[-2]) > 100


@pytest.mark.parametrize("alpha", [1e-7, 7e-7])
def test_a_run_stalled_in_a_narrow_valley_is_slow(alpha):
    run = descend(load("ames").cost, alpha, 10_000)
    assert run.costs[-1] == approx(run.costs[-2], rel=1e-8)
    assert run.verdict is Verdict.SLOW
    assert 1e7 < run.steps_needed < 1e9


@pytest.mark.parametrize("seed", range(25))
def test_steps_needed_is_when_the_run_arrives(seed):
    cost, random = random_problem(seed)
    alpha, start = (
        cost.critical_alpha * random.uniform(0.05, 0.98),
        random.normal(size=2) * cost.typical_size,
    )
    needed = int(descend(cost, alpha, 0, start).steps_needed)
    run = descend(cost, alpha, needed, start)
    errors = np.abs((run.path - cost.minimum) @ cost.bowl.directions.T)
    assert np.argmax((errors <= cost.bowl.tolerances).all(axis=1)) == needed
    assert (np.abs(run.path[-1] - cost.minimum) <= 2e-3 * cost.typical_size).all()
    assert run.verdict is Verdict.CONVERGED
    assert descend(cost, alpha, needed - 1, start).verdict is not Verdict.CONVERGED


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("update", [together, in_turn])
def test_fate_is_what_a_long_run_does(seed, update):
    cost, random = random_problem(seed)
    alpha = cost.critical_alpha * random.uniform(0.5, 2)
    run = descend(cost, alpha, 2000, update=update)
    fell = run.costs[-1] < run.costs[0]
    assert fate(update, cost.hessian, alpha) == ("converged" if fell else "diverging")


@pytest.mark.parametrize("name", ["two", "six", "ames"])
@pytest.mark.parametrize("share", [0.5, 1, 100])
def test_nothing_moves_from_the_minimum(name, share):
    cost = load(name).cost
    run = descend(cost, share * cost.critical_alpha, 300, cost.minimum)
    assert (run.path == cost.minimum).all()
    assert (run.verdict, run.steps_needed) == (Verdict.CONVERGED, 0)


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ([3], [7]),
        ([2, 2, 2], [1, 2, 6]),
        ([0, 0], [1, 3]),
        ([1, 2, 3], [5, 5, 5]),
        ([1, 2], [0, 0]),
    ],
)
def test_degenerate_data_converges_from_anywhere(x, y):
    cost = LinearCost(x, y)
    run = descend(cost, cost.bowl.fastest_alpha, 2000, (4, -9))
    assert run.verdict is Verdict.CONVERGED
    assert run.costs[-1] == approx(cost.lowest)


@pytest.mark.parametrize(
    "x", [np.arange(2000, 2025), 1.7e9 + 60 * np.arange(25), 1e-9 * np.arange(25)]
)
def test_badly_scaled_x_is_slow_with_a_finite_count(x):
    cost = LinearCost(x, np.arange(25))
    run = descend(cost, 0.4 * cost.critical_alpha, 1000)
    assert run.verdict is Verdict.SLOW
    assert 1e9 < run.steps_needed < np.inf
