"""Which α and starts to try, and which steps to draw."""

from enum import StrEnum, auto

import numpy as np

from .arrays import Floats, Ints, Point
from .bowl import Bowl, Verdict
from .descent import Run


class Zone(StrEnum):
    """The four stretches of the α slider."""

    SLOW = auto()
    GOOD = auto()
    OVERSHOOTING = auto()
    DIVERGING = auto()


def zone(run: Run) -> Zone:
    match run.verdict:
        case Verdict.SLOW:
            return Zone.SLOW
        case Verdict.DIVERGING:
            return Zone.DIVERGING
        case Verdict.CONVERGED if not (run.steps_needed and run.bowl.overshoots(run.alpha)):
            return Zone.GOOD
        case _:
            return Zone.OVERSHOOTING


def to_digits(values: Floats, digits: int) -> Floats:
    """Like `rounded`, for a whole array at once, and only as exactly as a picture needs."""
    unit = 10 ** (np.floor(np.log10(np.maximum(np.abs(values), 1e-300))) + 1 - digits)
    return np.asarray(np.round(values / unit) * unit)


def rounded(value: float, digits: int) -> float:
    """`value` to so many significant digits: a number that can be read out and typed in."""
    return float(f"{value:.{digits}g}")


def alpha_ladder(bowl: Bowl, start: Point, steps: int, rungs: int) -> list[float]:
    """α at equal ratios from too slow to diverging, with the fastest and the limit exactly."""
    limit = bowl.critical_alpha
    # A small α needs steps in proportion to 1/α, so one probe finds where "too slow" ends.
    probe = limit / 1000
    just_enough = probe * bowl.steps_needed(probe, start) / steps
    lowest = min(limit / 50, just_enough / 5 or limit)
    ladder = {rounded(alpha, 3) for alpha in np.geomspace(lowest, 2.5 * limit, rungs)}
    return sorted(ladder | {bowl.fastest_alpha, limit})


def sound_alpha(bowl: Bowl, start: Point) -> tuple[float, float]:
    """A round α that arrives about as soon as any, and the steps it needs."""
    shares = (0.5, 0.6, 0.7, 0.8, 0.9)
    alphas = np.array([rounded(share * bowl.critical_alpha, 2) for share in shares])
    needed = bowl.steps_needed(alphas, start)
    return float(alphas[needed.argmin()]), float(needed.min())


def racing_alphas(bowl: Bowl) -> tuple[float, ...]:
    """A timid α, a sound one, a bold one and one just too large."""
    return tuple(rounded(share * bowl.critical_alpha, 2) for share in (0.01, 0.3, 0.9, 1.1))


def around(centre: Point, distance: float, count: int) -> Floats:
    """Starts on all sides of a point, some nearer than `distance` and some farther."""
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    radii = distance * np.linspace(0.7, 1.2, count)
    return np.asarray(centre + (radii * [np.cos(angles), np.sin(angles)]).T)


def thin(steps: int, most: int) -> Ints:
    """At most `most` of the steps 0 to `steps`: all the first ones, then ever fewer.

    Every gap is odd. An overshooting run changes sides at each step, so an even gap would
    land on the same side twice and draw the zig-zag as a smooth line.
    """
    if steps < most:
        return np.arange(steps + 1)
    dense = most // 3
    sparse = np.geomspace(dense, steps, most - dense - 1)[:-1].astype(int)
    kept = np.union1d(np.arange(dense), sparse)
    odd_gaps = (np.diff(kept) - 1) | 1
    kept = np.cumsum([0, *odd_gaps])
    last_two = [steps - 1, steps] if (steps - kept[-1]) % 2 == 0 else [steps]
    return np.append(kept, last_two)


def whole_ladder(low: int, high: int, rungs: int) -> Ints:
    """Whole numbers at about equal ratios. The small ones are all there."""
    return np.unique(np.geomspace(low, high, rungs).round().astype(np.int64))
