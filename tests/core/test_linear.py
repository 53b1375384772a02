"""LinearCost against the definitions, worked in exact fractions."""

from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from core import LinearCost
from core.derivatives import finite_difference
from core.linear import SlopeCost

SHAPES = {
    "plain": (0, 1, 1),
    "years": (2000, 10, 1e5),
    "timestamps": (1.7e9, 1e4, 1),
    "milliseconds": (1.7e12, 1e3, 100),
    "tiny": (0, 1e-9, 1e-9),
    "huge": (0, 1e12, 1e12),
    "tiny x, huge y": (3e-9, 1e-9, 1e12),
}


@pytest.fixture(params=SHAPES.values(), ids=SHAPES)
def data(request):
    offset, spread, size = request.param
    random = np.random.default_rng(7)
    u = random.uniform(0, 1, 30)
    return offset + spread * u, size * (3 * u + 1 + random.normal(0, 0.3, 30))


def exact(values):
    return np.array([Fraction(value) for value in values])


def close(expected, rel=1e-9):
    return approx([float(value) for value in expected], rel=rel, abs=0)


def test_value_and_gradient_are_the_sums_over_the_rows(data):
    cost, (x, y) = LinearCost(*data), map(exact, data)
    for point in [(0, 0), np.multiply(cost.minimum, (1.5, 0.7))]:
        w, b = exact(point)
        errors = w * x + b - y
        assert [cost.value(point)] == close([(errors**2).sum() / 60])
        assert list(cost.gradient(point)) == close([(errors * x).sum() / 30, errors.sum() / 30])


def test_minimum_solves_the_normal_equations(data):
    cost, (x, y) = LinearCost(*data), map(exact, data)
    w = (30 * (x * y).sum() - x.sum() * y.sum()) / (30 * (x * x).sum() - x.sum() ** 2)
    b = (y.sum() - w * x.sum()) / 30
    assert list(cost.minimum) == close([w, b])
    assert [cost.value(cost.minimum)] == close([((w * x + b - y) ** 2).sum() / 60])
    assert not cost.gradient(cost.minimum).any()


def test_curvatures_have_the_hessians_trace_and_determinant(data):
    steep, flat = LinearCost(*data).bowl.curvatures
    x = exact(data[0])
    mean, mean_square = x.sum() / 30, (x * x).sum() / 30
    assert [steep + flat, steep * flat] == close([mean_square + 1, mean_square - mean**2])


@pytest.mark.parametrize("x", [0.0, 0.1, -3.0, 2024.0])
def test_constant_x_takes_the_least_squares_solution_nearest_the_origin(x):
    y = [1.0, 2.0, 6.0]
    cost = LinearCost([x] * 3, y)
    assert cost.minimum == approx(np.linalg.lstsq([[x, 1]] * 3, y)[0])
    assert cost.value(cost.minimum) == approx(np.var(y) / 2)
    assert cost.critical_alpha == approx(2 / (x * x + 1))


def test_constant_y_is_a_level_line():
    cost = LinearCost([1, 2, 7], [0.1] * 3)
    assert cost.minimum == (0, 0.1)
    assert cost.value(cost.minimum) == 0


def test_a_finite_difference_approaches_the_gradient():
    cost = LinearCost([1, 2], [300, 500])
    assert finite_difference(cost, (0, 0), 1) == approx([-650 + 2.5 / 2, -400 + 1 / 2])
    assert finite_difference(cost, (3, 4), 1e-6) == approx(cost.gradient((3, 4)))


def test_a_slice_has_its_own_minimum_and_limit():
    line = LinearCost([1, 2], [300, 500])
    assert SlopeCost(line).bowl.minimum == approx([(300 + 2 * 500) / 5])
    assert SlopeCost(line, b=100).value([200]) == 0
    assert SlopeCost(line).bowl.critical_alpha == approx(0.8)


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([], [], "x is empty"),
        ([1, 2], [1], "same length, not 2 and 1"),
        ([1, np.nan], [1, 2], "x must be finite, but is nan at position 1"),
        ([1, 2], [np.inf, 2], "y must be finite"),
        ([1, None], [1, 2], "x must be finite"),
        (["a", "b"], [1, 2], "x must hold only numbers"),
        ([[1, 2], [3, 4]], [1, 2], "one column"),
        ([1e200, 2], [1, 2], "overflow"),
    ],
)
def test_bad_data_is_refused_with_its_cause(x, y, cause):
    with pytest.raises(ValueError, match=cause):
        LinearCost(x, y)


def test_nearly_lowest_is_a_line_lifted_by_a_twentieth_of_the_spread():
    x, y = np.array([1, 2, 4]), np.array([3, 9, 8])
    errors = np.polyval(np.polyfit(x, y, 1), x) + y.std() / 20 - y
    assert LinearCost(x, y).nearly_lowest == approx(np.mean(errors**2) / 2)
