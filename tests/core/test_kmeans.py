import numpy as np
import pytest
from pytest import approx

from core.kmeans import best_match, k_means


@pytest.mark.parametrize("seed", range(10))
def test_each_half_round_tightens_the_groups_until_nothing_changes(seed):
    points = np.random.default_rng(seed).normal(size=(60, 2))
    _, *frames = k_means(points, 3, seed)
    spreads = [((points - centres[groups]) ** 2).sum() for centres, groups in frames]
    assert (np.diff(spreads) <= 1e-9).all()
    centres, groups = frames[-1]
    for point, group in zip(points, groups, strict=True):
        assert group == min(range(3), key=lambda k: np.linalg.norm(point - centres[k]))
        assert centres[group] == approx(points[groups == group].mean(axis=0))


def test_two_clumps_worked_by_hand():
    *_, (centres, _) = k_means(np.array([[0.0], [1], [2], [10], [12]]), 2, seed=0)
    assert sorted(centres[:, 0]) == [1, 11]


def test_groups_are_matched_to_different_labels():
    groups, labels = np.array([0, 0, 0, 1, 1, 1, 2]), np.array([2, 2, 2, 2, 2, 0, 1])
    assert best_match(groups, labels).tolist() == [2, 0, 1]
