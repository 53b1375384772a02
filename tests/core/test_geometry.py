"""Windows and contours."""

import numpy as np
import pytest
from pytest import approx

from core import descend
from core.datasets import load
from core.surface import contour, contour_levels
from core.window import Window, descent_window, fitting_window, round_x

SQUARE = Window(((0, 10), (0, 10)))


@pytest.fixture(params=[load("two"), load("six"), load("ames"), load("ames").scaled()])
def data(request):
    return request.param


def test_contours_are_level_by_the_sum_over_the_rows(data):
    window = fitting_window(data.cost)
    for level in contour_levels(data.cost, window, 8):
        for w, b in contour(data.cost, level, window, 20):
            assert np.mean((w * data.x + b - data.y) ** 2) / 2 == approx(level)


@pytest.mark.parametrize("start", [(0, 0), (-5e5, 3), (1e12, -1e12)])
def test_the_window_holds_the_start_and_the_minimum(data, start):
    assert descent_window(data.cost, start, 1.3).contains([start, data.cost.minimum]).all()


def test_only_a_diverging_run_leaves_the_window(data):
    window, limit = descent_window(data.cost, (0, 0), 1.3), data.cost.critical_alpha
    assert window.contains(descend(data.cost, 0.999 * limit, 500).path).all()
    assert window.departure(descend(data.cost, 1.05 * limit, 500).path) > 0


def test_a_start_picked_on_the_map_does_not_move_the_map(data):
    window = descent_window(data.cost, (0, 0), 1.3)
    assert descent_window(data.cost, np.transpose(window.spans)[1], 1.3) == window


def test_equal_scales_are_used_unless_they_would_squash_the_path():
    even = descent_window(load("ames").scaled().cost, (0, 0), 1.3)
    assert even.same_scale
    assert np.divide(*np.ptp(even.spans, axis=1)) == approx(1.3)
    assert not descent_window(load("ames").cost, (0, 0), 1.3).same_scale


def test_a_path_is_cut_on_the_frame_and_keeps_its_direction():
    path = np.array([[5, 5], [5 + 2e20, 5 + 1e20], [-1e40, -1e40]])
    drawn = SQUARE.drawable(path)
    assert drawn[1] == approx([305, 155])
    assert np.isnan(drawn[2]).all()
    assert SQUARE.crossing(drawn[0], drawn[1]) == approx([10, 7.5])


@pytest.mark.parametrize(("name", "x"), [("six", 1.7), ("ames", 1100)])
def test_the_x_to_predict_for_is_round_and_among_the_data(name, x):
    assert round_x(load(name).cost) == x
