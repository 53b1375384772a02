from itertools import combinations, islice

import numpy as np
import pytest
from pytest import approx

from core import descend
from core.batches import Batches, batch_slopes, deal, jitter
from core.datasets import generate, load
from core.experience import lines_learned, shuffled

SIX = load("six")


@pytest.mark.parametrize("size", [1, 2, 4])
def test_it_matches_a_loop_over_each_batch(size):
    run = descend(SIX.cost, 0.05, 30, update=Batches(SIX, size, 30, seed=3).update())
    w = b = 0
    for k, rows in enumerate(islice(deal(6, size, seed=3), 30), start=1):
        errors = w * SIX.x[rows] + b - SIX.y[rows]
        w, b = w - 0.05 * np.mean(errors * SIX.x[rows]), b - 0.05 * errors.mean()
        assert run.path[k] == approx([w, b])
        assert run.costs[k] == approx(np.mean((w * SIX.x + b - SIX.y) ** 2) / 2)


@pytest.mark.parametrize("data", [SIX, load("ames"), generate(500, 50, 2).scaled()])
def test_a_batch_of_all_the_rows_is_batch_descent_to_the_last_bit(data):
    alpha, update = 0.3 * data.cost.critical_alpha, Batches(data, len(data.x), 40, 1).update()
    assert np.array_equal(
        descend(data.cost, alpha, 40, update=update).path, descend(data.cost, alpha, 40).path
    )


def test_an_epoch_uses_no_row_twice_and_the_seed_decides_the_order():
    def epoch(seed):
        return np.concatenate(list(islice(deal(23, 5, seed), 4))).tolist()

    assert len(set(epoch(1))) == 20
    assert epoch(1) == epoch(1) != epoch(2)


@pytest.mark.parametrize("size", [0, 7])
def test_an_impossible_batch_is_refused(size):
    with pytest.raises(ValueError, match="from 1 to 6 rows"):
        Batches(SIX, size, 5, 0)


@pytest.mark.parametrize("size", range(1, 7))
def test_jitter_over_every_possible_batch(size):
    batches = (SIX.rows(np.array(rows)) for rows in combinations(range(6), size))
    slopes = np.array([batch.cost.gradient(SIX.cost.minimum) for batch in batches])
    assert jitter(SIX, np.array([size])) == approx(
        np.sqrt((slopes**2).sum(axis=1).mean()), abs=1e-9
    )
    for drawn in batch_slopes(SIX, np.array([size]), 10, seed=0)[0]:
        assert np.abs(slopes - drawn).max(axis=1).min() < 1e-9


def test_lines_learned_from_the_first_rows_are_least_squares():
    data = shuffled(load("ames"), 5)
    for count, line in zip([2, 9, 400], lines_learned(data, [2, 9, 400]), strict=True):
        assert line == approx(np.polyfit(data.x[:count], data.y[:count], 1))
