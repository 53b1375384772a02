"""Compares a learner's w, b and J with the right ones, and with those of each classic mistake."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .answers import Answer
from .arrays import Floats, Ints, Number, Point
from .bowl import Bowl
from .descent import Run, descend
from .linear import LinearCost
from .mistakes import RIGHT, Method, Mistake, mistakes
from .updates import Update, together

Answers = Mapping[str, Answer]  # any of "w", "b" and "J"
Result = dict[str, tuple[float, float]]  # each of them, and how far rounding may have moved it

FIRST_STEPS = 30  # paths that part at all do so in these
NEAR = 0.005  # as near as rounding after each step of a hand calculation comes


class Diagnosis(NamedTuple):
    wrong: tuple[str, ...]  # the answers that are not right to their digits
    mistakes: tuple[Mistake, ...] = ()  # every one that reproduces the answers
    cost_unexplained: bool = False  # they reproduce only w and b
    is_near: bool = False


class Step(NamedTuple):
    """One update's arithmetic: after = before − rate × slopes."""

    before: Floats
    rate: float
    slopes: Floats
    after: Floats


@dataclass(frozen=True, eq=False)
class Work:
    """A descent that a learner has set out to reproduce."""

    cost: LinearCost
    alpha: float
    steps: int
    start: tuple[float, ...] = (0, 0)

    def diagnose(self, answers: Answers) -> Diagnosis:
        (right,) = self.results(RIGHT)
        wrong = tuple(name for name, each in answers.items() if not each.agrees(*right[name]))
        if wrong == ("J",) and self._follows_from_their_line(answers):
            wrong = ()
        if not wrong:
            return Diagnosis(wrong)
        found = self._reproducing(answers)
        if not found and "J" in answers and wrong != ("J",):
            line = {name: each for name, each in answers.items() if name != "J"}
            if found := self._reproducing(line):
                return Diagnosis(wrong, found, cost_unexplained=True)
        is_near = all(abs(answers[n].value - right[n][0]) <= NEAR * abs(right[n][0]) for n in wrong)
        return Diagnosis(wrong, found, is_near=is_near)

    def results(self, method: Method) -> list[Result]:
        """What a method reports: one result for each form its J may take."""
        run, last = self._run(method), self.steps + method.extra_steps
        point, judged = (_at(run, step) for step in (last, max(0, last - method.cost_lag)))
        with np.errstate(all="ignore"):
            cost = float(self.cost.value(judged))
            slack, cost_slack = self._slack(run, last, cost)
        w, b = [*zip(point.tolist(), slack.tolist(), strict=True)][:: -1 if method.swapped else 1]
        return [{"w": w, "b": b, "J": (n * cost, n * cost_slack)} for n in method.cost_times]

    def first_steps(self, method: Method) -> Run:
        steps = min(self.steps, FIRST_STEPS)
        return descend(self.cost, method.pace(self.alpha), steps, self.start, update=method.update)

    def parting(self, method: Method) -> tuple[int, Step, Step] | None:
        """The first step that a method takes wrongly: its number, the right one and the wrong."""
        paths = [
            self._run(each).path[: min(self.steps, FIRST_STEPS) + 1] for each in (RIGHT, method)
        ]
        for k, (right, wrong) in enumerate(zip(*paths, strict=False)):
            if not np.allclose(right, wrong, rtol=1e-12, atol=0):
                before, rate = paths[0][k - 1], method.rate(self.alpha)
                return (
                    k,
                    Step(before, self.alpha, self.cost.gradient(before), right),
                    Step(before, rate, (before - wrong) / rate, wrong),
                )
        return None

    @cached_property
    def methods(self) -> dict[Mistake, Method]:
        return mistakes(self.cost.rows)

    def _follows_from_their_line(self, answers: Answers) -> bool:
        """By hand, J is worked out from w and b as they were rounded."""
        line = [answers[name] for name in "wb" if name in answers and answers[name].is_finite]
        with np.errstate(all="ignore"):
            point = np.array([each.value for each in line])
            return len(line) == 2 and answers["J"].agrees(float(self.cost.value(point)))

    def _reproducing(self, answers: Answers) -> tuple[Mistake, ...]:
        def reproduces(result: Result) -> bool:
            return all(answer.agrees(*result[name]) for name, answer in answers.items())

        methods = self.methods.items()
        return tuple(name for name, each in methods if any(map(reproduces, self.results(each))))

    def _slack(self, run: Run, last: int, cost: float) -> tuple[Floats, float]:
        """How far from ours a sum over the rows, in another order, may put (w, b) and J."""
        levers = np.sqrt(np.diag(self.cost.hessian))  # how far w and b each move a prediction
        sizes = np.abs(run.path[run.steps <= last]).max(axis=0)
        growth = np.float64(1)
        if run.update is together and not self.cost.bowl.is_minimum(self.start):
            # Above the limit, the first step's rounding error grows like any other error.
            growth = np.maximum(1, self.cost.bowl.growth(run.alpha)) ** last
        blur = 1e-13 * (sizes + growth * self.cost.typical_size) @ levers
        cost_slack = 1e-9 * cost + blur * ((2 * cost) ** 0.5 + blur)
        return 1e-10 * sizes + blur / np.where(levers, levers, np.inf), float(cost_slack)

    def _run(self, method: Method) -> Run:
        key = method.update, method.pace(self.alpha)
        if key not in self._runs:
            keep: Ints = np.r_[: FIRST_STEPS + 1, self.steps - 1, self.steps]
            self._runs[key] = descend(
                _SlopesOnly(self.cost), key[1], self.steps + 1, self.start, update=key[0], keep=keep
            )
        return self._runs[key]

    @cached_property
    def _runs(self) -> dict[tuple[Update, float], Run]:
        return {}


class _SlopesOnly:
    """`descend` stops where J overflows, but a learner's loop goes on until w and b do."""

    def __init__(self, cost: LinearCost) -> None:
        self._cost = cost
        self.bowl: Bowl = cost.bowl

    def value(self, point: Point) -> Number:
        return np.zeros_like(point[0])

    def gradient(self, point: Point) -> Point:
        return self._cost.gradient(point)


def _at(run: Run, step: int) -> Floats:
    found = run.path[run.steps == step]
    return np.asarray(found[0] if len(found) else np.full(2, np.nan))
