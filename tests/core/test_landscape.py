import numpy as np
import pytest
from pytest import approx

from core import LinearCost, descend
from core.derivatives import hessian
from core.landscape import NOWHERE, Hills, Valleys, rises_above_chord
from core.linear import SlopeCost
from core.surface import contours

VALLEYS, HILLS = Valleys(), Hills()
both = pytest.mark.parametrize("landscape", [VALLEYS, HILLS])


def ending(landscape, alpha, start, steps=300):
    run = descend(landscape, alpha, steps, start)
    (reached,) = landscape.reached([run])
    return landscape.ending(run, reached), reached


@both
def test_the_gradient_matches_central_differences(landscape):
    size = len(landscape.window.spans)
    for point in np.random.default_rng(0).uniform(-3, 3, (30, size)):
        measured = [
            (landscape.value(point + h) - landscape.value(point - h)) / 2e-6
            for h in 1e-6 * np.eye(size)
        ]
        assert landscape.gradient(point) == approx(measured, abs=1e-7)


def test_the_hills_minima_are_those_of_a_fine_grid():
    grid = HILLS.window.cells(420, 320)
    cost = HILLS.value(grid.transpose(2, 0, 1))
    lowest_around = np.lib.stride_tricks.sliding_window_view(cost, (3, 3)).min(axis=(2, 3))
    found = grid[1:-1, 1:-1][cost[1:-1, 1:-1] == lowest_around]
    assert np.array(sorted(found.tolist())) == approx(HILLS.minima, abs=0.02)
    assert HILLS.minimum == approx(grid.reshape(-1, 2)[cost.argmin()], abs=0.02)


def test_the_valleys_limits_worked_by_hand():
    curvatures = (
        np.array([1.0 * 2.3 * 3.7 * 4.9, 2.3 * 1.3 * 1.4 * 2.6, 4.9 * 3.9 * 2.6 * 1.2]) / 10
    )
    assert VALLEYS.limits == approx(2 / curvatures)


def test_a_measured_hessian_is_the_lines_own():
    assert hessian(LinearCost([1, 2], [3, 5]), (4, 1)) == approx(np.array([[2.5, 1.5], [1.5, 1]]))


@both
def test_each_minimum_holds_a_run_only_below_its_own_limit(landscape):
    for i, (minimum, limit) in enumerate(zip(landscape.minima, landscape.limits, strict=True)):
        below, above = descend(landscape, [0.95 * limit, 1.05 * limit], 600, minimum + 1e-3)
        assert below.path[-1] == approx(minimum, abs=1e-6)
        assert np.abs(above.path[-20:] - minimum).max() > 0.02
        assert landscape.reached([below])[0] == i != landscape.reached([above])[0]


def test_valleys_are_bounded_by_the_hilltops():
    starts = np.linspace(-2.95, 2.95, 60)
    assert (VALLEYS.valleys(starts[:, None]) == np.searchsorted(VALLEYS.hilltops, starts)).all()


@pytest.mark.parametrize(
    ("alpha", "start", "expected"),
    [
        (0.1, 2.0, ("global", 2)),
        (0.1, -2.0, ("local", 0)),
        (0.4, -3.0, ("local", 1)),
        (0.1, 1.3, ("flat", NOWHERE)),
        (0.001, 1.0, ("slow", NOWHERE)),
        (0.4, 2.0, ("bouncing", NOWHERE)),
        (1.5, 3.0, ("escaped", NOWHERE)),
    ],
)
def test_endings(alpha, start, expected):
    assert ending(VALLEYS, alpha, (start,)) == expected


def test_traced_contours_are_level():
    for level, line in contours(HILLS, HILLS.window, 8, 120):
        assert HILLS.value(line.T) == approx(level, abs=0.01)


def test_only_the_valleys_rise_above_a_chord():
    parabola = SlopeCost(LinearCost([1, 2], [300, 500]))
    ends = np.random.default_rng(0).uniform(-500, 900, (100, 2))
    assert not any(rises_above_chord(parabola, *pair) for pair in [*ends, (5, 5)])
    assert rises_above_chord(VALLEYS, -2.4, -0.1)
    assert not rises_above_chord(VALLEYS, -3, -2.2)
