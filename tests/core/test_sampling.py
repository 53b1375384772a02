from itertools import groupby

import numpy as np
import pytest

from core import descend
from core.datasets import generate, load
from core.sampling import Zone, alpha_ladder, thin, to_digits, zone


@pytest.mark.parametrize("most", [80, 150, 300])
def test_thinning_keeps_the_ends_and_every_change_of_side(most):
    for steps in [*range(1, 2 * most), 1000, 9999, 10_000, 99_999, 100_000]:
        kept = thin(steps, most)
        assert (kept[0], kept[-1]) == (0, steps)
        assert len(kept) <= most
        assert (np.diff(kept) > 0).all()
        assert (np.diff(kept) % 2 == 1).all()


def test_a_thinned_zig_zag_still_zig_zags():
    cost = load("two").cost
    run = descend(cost, cost.critical_alpha, 100_000, keep=thin(100_000, 80))
    sides = np.sign(run.slopes[:, 0])
    assert (sides[1:] == -sides[:-1]).all()


@pytest.mark.parametrize(
    "data", [load("two"), load("six"), load("ames").scaled(), generate(40, 50, 1)]
)
def test_one_sweep_passes_through_every_zone_in_order(data):
    bowl = data.cost.bowl
    alphas = alpha_ladder(bowl, (0, 0), 1000, 110)
    zones = groupby(map(zone, descend(data.cost, alphas, 1000, keep=[0])))
    assert [name for name, _ in zones] == list(Zone)
    assert {bowl.fastest_alpha, bowl.critical_alpha} <= set(alphas)


def test_the_generator_is_seeded_and_its_noise_is_as_asked():
    assert np.array_equal(generate(50, 30, 4).y, generate(50, 30, 4).y)
    assert not np.array_equal(generate(50, 30, 4).y, generate(50, 30, 5).y)
    cost = generate(50_000, 30, 4).cost
    assert (*cost.minimum, cost.typical_error(cost.minimum)) == pytest.approx(
        (200, 100, 30), rel=0.02
    )


@pytest.mark.parametrize("seed", range(8))
def test_rounding_does_not_blur_the_landmarks_of_scaled_data(seed):
    perfect, limit = descend(generate(40, 50, seed).scaled().cost, [1, 2], 5)
    assert (zone(perfect), limit.verdict) == (Zone.GOOD, "cycling")


def test_an_array_is_rounded_as_its_numbers_would_be_written():
    values = np.random.default_rng(0).normal(size=200) * np.geomspace(1e-40, 1e40, 200)
    expected = [float(f"{value:.2e}") for value in [0, *values]]
    assert to_digits(np.append(0, values), 3) == pytest.approx(expected, rel=1e-12, abs=0)
