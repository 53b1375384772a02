"""Seeded exercises with numbers that suit pencil and paper, and the marking of answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.random import Generator

from .arrays import Floats
from .bowl import Verdict
from .checking import Answers, Work
from .datasets import Dataset
from .descent import Run, descend
from .linear import SlopeCost
from .mistakes import RIGHT, Method, Mistake
from .sampling import rounded

Drawn = TypeVar("Drawn")


class Kind(StrEnum):
    COST = auto()
    GRADIENT = auto()
    STEP = auto()


class Mark(NamedTuple):
    is_right: bool
    mistakes: tuple[Mistake, ...] = ()
    is_rounded: bool = False  # right to the digits typed, but those are too few to be sure
    partly: tuple[str, ...] = ()  # the numbers that are right in a wrong answer


IN_SLOPES = (Mistake.NO_MEAN, Mistake.NO_HALF, Mistake.HALF_KEPT, Mistake.WRONG_SIGN, Mistake.NO_X)
IN_UPDATE = (Mistake.B_FROM_NEW_W, Mistake.W_FROM_NEW_B, Mistake.NO_ALPHA, Mistake.SWAPPED)
POSSIBLE = {
    Kind.COST: (Mistake.NO_MEAN_IN_COST, Mistake.NO_HALF_IN_COST),
    Kind.GRADIENT: (*IN_SLOPES, Mistake.SLOPES_SWAPPED),
    Kind.STEP: (*IN_SLOPES, *IN_UPDATE, Mistake.SLOPES_SWAPPED),
}
LAST_PLACE = 0.01  # no answer has more decimals than this


@dataclass(frozen=True, eq=False)
class Calculation:
    """Work out J, the gradient or one step, at the line (w, b)."""

    kind: Kind
    data: Dataset
    line: tuple[float, float]
    alpha: float

    @property
    def errors(self) -> Floats:
        return self.line[0] * self.data.x + self.line[1] - self.data.y

    @property
    def answer(self) -> dict[str, float]:
        return self._results(RIGHT)[0]

    def mark(self, answers: Answers) -> Mark:
        exact = {
            n: replace(a, last_place=min(a.last_place, LAST_PLACE)) for n, a in answers.items()
        }
        if self._gives(RIGHT, exact):
            return Mark(True)
        methods = self._work.methods
        found = tuple(each for each in POSSIBLE[self.kind] if self._gives(methods[each], exact))
        partly = tuple(name for name, value in self.answer.items() if exact[name].agrees(value))
        return Mark(False, found, not found and self._gives(RIGHT, answers), partly)

    def is_neat(self) -> bool:
        """Its answers are short, and no mistake leads to them."""
        right = [*self.answer.values()]
        wrong = (r for each in POSSIBLE[self.kind] for r in self._results(self._work.methods[each]))
        are_short = all(value and value == round(value, 2) for value in right)
        return are_short and all(not np.allclose([*r.values()], right, atol=0.02) for r in wrong)

    def _gives(self, method: Method, answers: Answers) -> bool:
        results = self._results(method)
        return any(all(answers[name].agrees(r[name]) for name in r) for r in results)

    def _results(self, method: Method) -> list[dict[str, float]]:
        results = self._work.results(method)
        if self.kind is Kind.COST:
            return [{"J": round(each["J"][0], 9)} for each in results]
        point = np.array([results[0][name][0] for name in "wb"])
        # A method's slopes are what it takes away in a step with α = 1.
        values = point if self.kind is Kind.STEP else self.line - point
        return [dict(zip("wb", (values.round(9) + 0.0).tolist(), strict=True))]

    @cached_property
    def _work(self) -> Work:
        alpha = self.alpha if self.kind is Kind.STEP else 1
        return Work(self.data.cost, alpha, int(self.kind is not Kind.COST), self.line)


@dataclass(frozen=True, eq=False)
class Forecast:
    """Say what this α will do to w, with b held at 0."""

    data: Dataset
    alpha: float
    options = (Verdict.CONVERGED, Verdict.OVERSHOOTING, Verdict.CYCLING, Verdict.DIVERGING)

    @property
    def curvature(self) -> float:
        return float(self.data.cost.hessian[0, 0])

    @property
    def answer(self) -> Verdict:
        bowl = SlopeCost(self.data.cost).bowl
        verdict = bowl.verdict(self.alpha, [0], steps=10**9)
        overshoots = verdict is Verdict.CONVERGED and bowl.overshoots(self.alpha)
        return Verdict.OVERSHOOTING if overshoots else verdict


@dataclass(frozen=True, eq=False)
class Curve:
    """Judge α from the cost after each step."""

    run: Run
    options = (Verdict.SLOW, Verdict.CONVERGED, Verdict.DIVERGING)

    @property
    def answer(self) -> Verdict:
        return self.run.verdict


@dataclass(frozen=True, eq=False)
class Match:
    """Find a drawn line among four points on the contour map."""

    data: Dataset
    line: tuple[int, int]
    points: dict[str, tuple[int, int]]
    options = tuple("ABCD")

    @property
    def answer(self) -> str:
        return next(letter for letter, point in self.points.items() if point == self.line)

    def mistakes(self, letter: str) -> tuple[Mistake, ...]:
        return (Mistake.SWAPPED,) if self.points[letter] == self.line[::-1] else ()


def calculation(random: Generator, kind: Kind, rows: int) -> Calculation:
    def attempt() -> Calculation:
        w, b = random.integers((1, 0), (4, 3)).tolist()
        return Calculation(kind, _points(random, rows), (w, b), float(random.choice([0.1, 0.2])))

    return _first(attempt, Calculation.is_neat)


def forecast(random: Generator, wanted: Verdict) -> Forecast:
    def attempt() -> Forecast:
        x = np.sort(random.choice(np.arange(1.0, 7), random.integers(2, 5), replace=False))
        alpha = random.choice([0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8])
        return Forecast(Dataset(x, 2 * x), float(alpha))

    def suits(each: Forecast) -> bool:
        is_neat = round(2 * each.curvature, 9) % 1 == 0
        # At αλ = 1 it arrives in one step, which is neither the one thing nor the other.
        return is_neat and abs(each.alpha * each.curvature - 1) > 0.01 and each.answer is wanted

    return _first(attempt, suits)


def curve(random: Generator, wanted: Verdict) -> Curve:
    shares = {
        Verdict.SLOW: (0.002, 0.005),
        Verdict.CONVERGED: (0.16, 0.3),
        Verdict.DIVERGING: (1.015, 1.04),
    }
    cost = SlopeCost(_points(random, 4).cost)
    alpha = rounded(random.uniform(*shares[wanted]) * cost.bowl.critical_alpha, 3)
    return Curve(descend(cost, alpha, 20, [0]))


def match(random: Generator) -> Match:
    w, b, other_w, other_b = random.permutation([-1, 1, 2, 3, 4])[:4].tolist()
    points = [(w, b), (b, w), (other_w, b), (w, other_b)]
    shuffled = [points[i] for i in random.permutation(len(points))]
    return Match(_points(random, 4), (w, b), dict(zip(Match.options, shuffled, strict=True)))


def _points(random: Generator, rows: int) -> Dataset:
    x = np.sort(random.choice(np.arange(1.0, 6), rows, replace=False))
    return Dataset(x, random.integers(1, 3) * x + random.integers(0, 5, rows))


def _first(attempt: Callable[[], Drawn], suits: Callable[[Drawn], bool]) -> Drawn:
    return next(filter(suits, iter(attempt, None)))
