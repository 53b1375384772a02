import numpy as np
import pytest
from pytest import approx

from core import datasets, descend
from core.features import LogisticCost, PlaneCost, Scaling, accuracy, probability

AMES = datasets.table("ames").to_numpy(float)
X, Y = AMES[:, [0, 2, 3]], AMES[:, 1]
TUMOURS = datasets.table("tumours").to_numpy(float)


def test_plane_cost_is_the_sum_over_the_rows():
    cost, point = PlaneCost(X, Y), np.array([90.0, 20, -500, 1e4])
    errors = X @ point[:3] + point[3] - Y
    assert cost.value(point) == approx(np.mean(errors**2) / 2)
    assert cost.gradient(point) == approx([*(errors @ X / len(Y)), errors.mean()])


def test_scaled_descent_solves_the_normal_equations_and_unscaled_stalls():
    centred = X - X.mean(axis=0)
    weights = np.linalg.solve(centred.T @ centred, centred.T @ Y)
    exact = [*weights, Y.mean() - weights @ X.mean(axis=0)]
    scaling, raw = Scaling.of(X), PlaneCost(X, Y)
    run = descend(PlaneCost(scaling.scale(X), Y), 0.5, 300, np.zeros(4))
    assert scaling.unscale(run.path[-1]) == approx(exact) == raw.minimum
    assert run.verdict == "converged"
    slow, wild = descend(raw, np.multiply([0.9, 1.01], raw.bowl.critical_alpha), 2000, np.zeros(4))
    assert (slow.verdict, wild.verdict) == ("slow", "diverging")
    assert wild.costs[-1] > wild.costs[0] > slow.costs[-1]


@pytest.mark.parametrize("seed", range(5))
def test_log_loss_and_its_gradient(seed):
    random = np.random.default_rng(seed)
    x, y, point = random.normal(size=(20, 2)), random.integers(0, 2, 20), random.normal(size=3)
    cost, p = LogisticCost(x, y), 1 / (1 + np.exp(-x @ point[:2] - point[2]))
    assert probability(point, x) == approx(p)
    assert cost.value(point) == approx(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
    measured = [(cost.value(point + h) - cost.value(point - h)) / 2e-6 for h in 1e-6 * np.eye(3)]
    assert cost.gradient(point) == approx(measured, abs=1e-8)


def test_the_classifier_agrees_with_newtons_method():
    seen, unseen = datasets.hold_out(len(TUMOURS))
    assert sorted([*seen, *unseen]) == list(range(569))
    x, y = TUMOURS[seen, :2], TUMOURS[seen, 2]
    rows, newton = np.column_stack([x, np.ones(len(x))]), np.zeros(3)
    for _ in range(12):
        p = 1 / (1 + np.exp(-rows @ newton))
        newton -= np.linalg.solve(rows.T * (p * (1 - p)) @ rows, rows.T @ (p - y))
    scaling = Scaling.of(x)
    run = descend(LogisticCost(scaling.scale(x), y), 3.0, 1000, (0, 0, 0))
    assert scaling.unscale(run.path[-1]) == approx(newton)
    right = (TUMOURS[unseen, :2] @ newton[:2] + newton[2] > 0) == TUMOURS[unseen, 2]
    assert accuracy(newton, TUMOURS[unseen, :2], TUMOURS[unseen, 2]) == right.mean() > 0.85
