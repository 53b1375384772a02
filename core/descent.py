"""Gradient descent: the one routine behind every lesson."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from typing import overload

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, Ints, finite
from .bowl import Bowl, Verdict
from .leaps import leap
from .updates import Cost, Update, together

ONE_BY_ONE = 1000  # on a bowl, the steps after these are taken many at a time


@dataclass(frozen=True, eq=False)
class Run:
    """One descent. Row k of `path` and `costs` is after `steps[k]` updates."""

    cost: Cost
    alpha: float
    update: Update
    steps: Ints
    path: Floats
    costs: Floats
    overflowed: bool  # it ended early, at its last finite step

    @property
    def slopes(self) -> Floats:
        """The gradient at each row."""
        return np.transpose(self.cost.gradient(self.path.T))

    @property
    def following(self) -> Floats:
        """Where one more update takes each row."""
        return self.update(self.cost, self.path.T, self.alpha).T

    def only(self, rows: Ints) -> "Run":
        return replace(self, steps=self.steps[rows], path=self.path[rows], costs=self.costs[rows])

    @cached_property
    def verdict(self) -> Verdict:
        return self.bowl.verdict(self.alpha, self.path[0], self.steps[-1])

    @cached_property
    def steps_needed(self) -> float:
        """The steps this α takes to converge, counted from the start; infinite if never."""
        return float(self.bowl.steps_needed(self.alpha, self.path[0]))

    @property
    def laggard(self) -> int | None:
        """The first parameter that a narrow valley has kept within a tenth of its way."""
        first, last = self.path[[0, -1]]
        lags = np.flatnonzero(np.abs(last - first) < np.abs(self.bowl.minimum - first) / 10)
        return int(lags[0]) if self.bowl.is_narrow and len(lags) else None

    def flattens(self, drop: float) -> int:
        """The first row at which the cost has fallen by less than `drop`."""
        return int(np.flatnonzero(-np.diff(self.costs) < drop)[0]) + 1

    @property
    def bowl(self) -> Bowl:
        bowl: Bowl | None = getattr(self.cost, "bowl", None)
        if bowl is None or self.update is not together:
            raise TypeError("only plain gradient descent on a cost with a `bowl` has a verdict")
        return bowl


@overload
def descend(
    cost: Cost,
    alpha: float,
    steps: int,
    start: Sequence[float] = ...,
    *,
    update: Update = ...,
    keep: ArrayLike | None = ...,
) -> Run: ...
@overload
def descend(
    cost: Cost,
    alpha: ArrayLike,
    steps: int,
    start: ArrayLike = ...,
    *,
    update: Update = ...,
    keep: ArrayLike | None = ...,
) -> list[Run]: ...
def descend(
    cost: Cost,
    alpha: ArrayLike,
    steps: int,
    start: ArrayLike = (0, 0),
    *,
    update: Update = together,
    keep: ArrayLike | None = None,
) -> Run | list[Run]:
    """Take `steps` steps downhill from `start`.

    Given a list of α, a list of starts or both, it runs them all at once and returns a list.
    `keep` names the steps to record, where all would be too many; the ends are always kept.
    """
    alphas, starts = _checked(cost, alpha, steps, start)
    kept = np.arange(steps + 1) if keep is None else np.union1d(keep, [0, steps])
    kept = kept[(kept >= 0) & (kept <= steps)]

    # Parameters go on the first axis, so that a cost can say `w, b = point` for many runs too.
    point = starts.T
    path = np.empty((len(kept), *point.shape))
    bowl: Bowl | None = getattr(cost, "bowl", None)
    walked = kept[kept <= ONE_BY_ONE] if bowl else kept
    with np.errstate(all="ignore"):  # a diverging run overflows, and is cut short below
        for row, gap in enumerate(np.diff(walked, prepend=0).tolist()):
            for _ in range(gap):
                point = update(cost, point, alphas)
            path[row] = point
        if bowl and len(walked) < len(kept):
            step, counts = update(cost, point, alphas) - point, kept[len(walked) :] - walked[-1]
            path[len(walked) :] = point + leap(bowl, update, alphas, step, counts)
        costs = cost.value(path.swapaxes(0, 1))

    runs = list(_finite_runs(cost, alphas, update, kept, path, costs))
    return runs if alphas.ndim else runs[0]


def _checked(cost: Cost, alpha: ArrayLike, steps: int, start: ArrayLike) -> tuple[Floats, Floats]:
    """One α and one start for each run."""
    alphas, starts = finite(alpha, "alpha"), np.atleast_1d(finite(start, "start"))
    if (alphas <= 0).any():
        raise ValueError(f"alpha must be greater than 0, not {alphas.min():g}")
    if not isinstance(steps, Integral) or steps < 0:
        raise ValueError(f"steps must be a whole number, 0 or more, not {steps!r}")
    if alphas.ndim > 1 or starts.ndim > 2:
        raise ValueError("alpha must be a number or a list of them, and start a point or a list")
    if alphas.ndim == 1 and starts.ndim == 2 and len(alphas) != len(starts):
        raise ValueError(f"{len(alphas)} alphas do not pair up with {len(starts)} starts")
    size = starts.shape[-1]
    if hasattr(cost, "bowl") and size != len(cost.bowl.minimum):
        raise ValueError(f"start must have {len(cost.bowl.minimum)} numbers, not {size}")
    runs = alphas.shape or starts.shape[:-1]
    return np.broadcast_to(alphas, runs), np.broadcast_to(starts, (*runs, size))


def _finite_runs(
    cost: Cost, alphas: Floats, update: Update, steps: Ints, paths: Floats, costs: Floats
) -> Iterator[Run]:
    """Each run by itself, up to its last finite step."""
    paths, costs = np.atleast_3d(paths), np.reshape(costs, (len(steps), -1))
    is_finite = np.isfinite(paths).all(axis=1) & np.isfinite(costs)
    lengths = np.logical_and.accumulate(is_finite).sum(axis=0)
    if not lengths.all():
        raise ValueError("start is so far away that the cost there is not finite")
    for i, (alpha, end) in enumerate(zip(alphas.flat, lengths.tolist(), strict=True)):
        path = paths[:end, :, i]
        yield Run(cost, float(alpha), update, steps[:end], path, costs[:end, i], end < len(steps))
