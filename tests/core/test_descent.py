from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

from core import LinearCost, descend
from core.updates import in_turn

TWO = LinearCost([1, 2], [300, 500])


class Quartic:
    """A cost that is no line and no bowl."""

    def value(self, point):
        u, v, z = point
        return u**4 + v**2 + z**2

    def gradient(self, point):
        u, v, z = point
        return 4 * u**3, 2 * v, 2 * z


@pytest.mark.parametrize("seed", range(10))
def test_it_matches_a_loop_over_the_rows(seed):
    random = np.random.default_rng(seed)
    x, y = random.normal(1, 2, (2, random.integers(1, 40)))
    cost, (w, b) = LinearCost(x, y), random.normal(size=2)
    alpha = cost.critical_alpha * random.uniform(0.01, 1.2)
    run = descend(cost, alpha, 40, (w, b))
    for k in range(41):
        errors = w * x + b - y
        assert run.path[k] == approx([w, b])
        assert run.costs[k] == approx(np.mean(errors**2) / 2)
        w, b = w - alpha * np.mean(errors * x), b - alpha * np.mean(errors)


def test_it_knows_no_model():
    run = descend(Quartic(), 0.1, 2, (1, 1, -1))
    assert run.path == approx(np.array([[1, 1, -1], [0.6, 0.8, -0.8], [0.5136, 0.64, -0.64]]))
    with pytest.raises(TypeError, match="verdict"):
        _ = run.verdict


@pytest.mark.parametrize(
    ("alpha", "start"),
    [
        ([0.01, 0.5, 50], (1, 2)),
        (0.1, [(0, 0), (5, 1)]),
        ([0.1, 9], [(0, 0), (5, 1)]),
        ([0.1], (0, 0)),
    ],
)
def test_many_runs_at_once_equal_each_alone(alpha, start):
    runs = descend(TWO, alpha, 200, start)
    assert len(runs) == max(np.size(alpha), np.size(start) // 2)
    for i, run in enumerate(runs):
        own_start = np.broadcast_to(start, (len(runs), 2))[i]
        alone = descend(TWO, np.broadcast_to(alpha, len(runs))[i], 200, own_start)
        assert np.array_equal(run.path, alone.path)
        assert np.array_equal(run.costs, alone.costs)
        assert run.verdict is alone.verdict


def test_keep_records_only_those_steps_and_the_ends():
    run = descend(TWO, 0.1, 100, keep=[7, 3, 500])
    assert run.steps.tolist() == [0, 3, 7, 100]
    assert np.array_equal(run.path, descend(TWO, 0.1, 100).path[run.steps])


@pytest.mark.parametrize("alpha", [0.8, 1e30, 1e308])
def test_an_overflowing_run_ends_at_its_last_finite_step(alpha):
    run = descend(TWO, alpha, 10_000)
    assert run.overflowed
    assert np.isfinite(run.path).all()
    assert np.isfinite(run.costs).all()
    assert run.verdict == "diverging"
    with np.errstate(all="ignore"):
        assert not np.isfinite(TWO.value(run.following[-1]))


def test_no_steps_is_just_the_start():
    assert descend(TWO, 0.1, 0, (1, 2)).path.tolist() == [[1, 2]]


def test_another_update_rule_gets_no_verdict_meant_for_gradient_descent():
    with pytest.raises(TypeError, match="plain gradient descent"):
        _ = descend(TWO, 0.8, 10, update=in_turn).verdict


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"alpha": 0}, "alpha must be greater than 0"),
        ({"alpha": [0.1, -1]}, "greater than 0, not -1"),
        ({"alpha": np.nan}, "alpha must be finite"),
        ({"alpha": []}, "alpha is empty"),
        ({"steps": -1}, "steps must be a whole number"),
        ({"steps": 2.5}, "steps must be a whole number"),
        ({"start": (0, np.inf)}, "start must be finite"),
        ({"start": (0, 0, 0)}, "start must have 2 numbers"),
        ({"start": (1e200, 0)}, "cost there is not finite"),
        ({"alpha": [1, 2, 3], "start": [(0, 0), (1, 1)]}, "do not pair up"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        descend(TWO, **{"alpha": 0.1, "steps": 5} | change)


@pytest.mark.parametrize("seed", range(12))
def test_leaping_agrees_with_taking_every_step(seed):
    random = np.random.default_rng(seed)
    x = (random.normal(size=9) + random.choice([0, 3, 2000, 1e9])) * 10.0 ** random.integers(-3, 4)
    cost = LinearCost(x, random.normal(5, 2, 9))
    stepwise = SimpleNamespace(value=cost.value, gradient=cost.gradient)  # it has no bowl
    alphas = cost.critical_alpha * np.array([1e-9, 1e-3, 0.5, 0.9999, 1, 1.001, 1.1, 50])
    for keep in (None, [3, 1500, 2049]):
        runs = (descend(each, alphas, 3000, keep=keep) for each in (cost, stepwise))
        for fast, slow in zip(*runs, strict=True):
            assert fast.steps.tolist() == slow.steps.tolist()
            sizes = np.maximum.accumulate(np.abs(slow.path))
            assert (np.abs(fast.path - slow.path) <= 1e-9 * sizes).all()


def test_a_long_run_stays_at_the_minimum_whatever_alpha():
    run = descend(LinearCost([1, 2], [300, 500]), 1e6, 100_000, (200, 100))
    assert (run.path == (200, 100)).all()
    assert not run.overflowed


def test_b_is_left_behind_only_where_x_is_badly_scaled():
    in_feet = LinearCost([1000, 2000], [300, 500])
    assert descend(in_feet, 1e-7, 1000).laggard == 1
    assert descend(TWO, 1e-7, 1000).laggard is None  # merely slow


def test_where_a_cost_curve_flattens():
    # J = 0.5·0.25ᵏ here, so the drops are 0.375, 0.094, 0.023 and 0.006.
    run = descend(LinearCost([0], [1]), alpha=0.5, steps=10)
    assert run.flattens(drop=0.01) == 4
