"""Finding groups in points that have no labels."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np

from .arrays import Floats, Ints


def k_means(points: Floats, k: int, seed: int) -> Iterator[tuple[Floats, Ints | None]]:
    """The centres and each point's group: at first, and after every half of every round."""
    centres = np.random.default_rng(seed).choice(np.unique(points, axis=0), k, replace=False)
    groups = None
    yield centres, groups
    while True:
        before = groups
        groups = ((points[:, None] - centres) ** 2).sum(axis=-1).argmin(axis=1)
        yield centres, groups
        if before is not None and (groups == before).all():
            return
        members = (points[groups == group] for group in range(k))
        # A centre that has lost all its points waits where it is.
        centres = np.array(
            [m.mean(axis=0) if len(m) else c for m, c in zip(members, centres, strict=True)]
        )
        yield centres, groups


def best_match(groups: Ints, labels: Ints) -> Ints:
    """The label for each group, all different, that gets the most points right."""
    matches = np.array(list(permutations(range(labels.max() + 1))))
    return np.asarray(matches[(matches[:, groups] == labels).sum(axis=1).argmax()])
