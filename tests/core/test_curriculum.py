"""The numbers that a learner can compare with their course."""

import numpy as np
import pytest
from pytest import approx

from core import LinearCost, Verdict, descend
from core.datasets import load
from core.updates import fate, in_turn, together

TWO = LinearCost([1, 2], [300, 500])


def test_two_houses_landmarks():
    assert load("two").cost.minimum == TWO.minimum == (200, 100)
    assert TWO.bowl.overshoot_alpha == approx(0.291796, abs=5e-7)
    assert TWO.bowl.fastest_alpha == approx(0.571429, abs=5e-7)
    assert TWO.critical_alpha == approx(0.583592, abs=5e-7)
    assert TWO.bowl.growth(0.8) == approx(1.74, abs=5e-3)


@pytest.mark.parametrize(
    ("alpha", "step", "printed"),
    [
        (0.01, 1, ("6.5", "4", "7.93e4")),
        (0.01, 1001, ("194.9", "108.228", "3.41")),
        (0.01, 10_000, ("199.9929", "100.0116", "6.745e-6")),
        (0.8, 1, ("520", "320", "2.58e5")),
        (0.8, 10, ("-4.845e4", "-29956.7", "5.60e9")),
    ],
)
def test_two_houses_steps_to_every_printed_digit(alpha, step, printed):
    run = descend(TWO, alpha=alpha, steps=step, start=(0, 0))
    for value, text in zip([*run.path[step], run.costs[step]], printed, strict=True):
        digits = sum(map(str.isdigit, text.split("e")[0]))
        assert float(f"{value:.{digits}g}") == float(text)


def test_b_from_the_new_w_differs():
    assert descend(TWO, 0.01, 1, update=in_turn).path[1] == approx([6.5, 3.9025])


def test_b_from_the_new_w_converges_where_gradient_descent_diverges():
    assert descend(TWO, 0.8, 500, update=in_turn).path[-1] == approx([200, 100])
    assert fate(in_turn, TWO.hessian, 0.8) is Verdict.CONVERGED
    assert fate(together, TWO.hessian, 0.8) is Verdict.DIVERGING


def test_six_houses():
    cost = load("six").cost
    assert cost.minimum == approx((209.362934, 2.422780), abs=5e-7)
    assert cost.value(cost.minimum) == approx(1735.8832, abs=5e-5)
    assert cost.critical_alpha == approx(0.308907, abs=5e-7)


def test_ames():
    ames = load("ames")
    assert len(ames.x) == 2930
    assert ames.cost.minimum[0] == approx(111.694001, abs=5e-7)
    assert ames.cost.minimum[1] == approx(13289.634, abs=5e-4)
    assert ames.cost.critical_alpha == approx(7.98555e-7, abs=5e-13)
    assert ames.cost.bowl.condition_number == approx(2.5e7, abs=5e5)
    assert round(ames.cost.lowest, -9) == 2e9


def test_scaling_ames_makes_the_valley_round_and_finds_the_same_line():
    ames = load("ames")
    scaled = ames.scaled()
    assert scaled.cost.critical_alpha == approx(2)
    assert scaled.cost.bowl.condition_number == approx(1)
    assert scaled.unscale(descend(scaled.cost, 1, 1).path[1]) == approx(ames.cost.minimum)


def test_a_flat_cost_curve_is_not_convergence():
    x = np.arange(1, 101)
    run = descend(LinearCost(x, 0.75 * x + 5), 1e-4, 1000, (1, 1))
    assert np.argmax(-np.diff(run.costs) < 0.001) + 1 == 14
    assert run.path[14, 1] == approx(0.9985, abs=5e-5)
    assert run.verdict is Verdict.SLOW


def test_one_point():
    cost = LinearCost([1], [1])
    run = descend(cost, 0.1, 100)
    assert run.path[5] == approx([0.33616, 0.33616])
    assert run.path[-1] == approx(cost.minimum) == (0.5, 0.5)
    assert run.verdict is Verdict.CONVERGED
