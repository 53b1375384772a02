"""The exercises' answers, against exact fractions."""

from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest

from core.answers import Answer
from core.exercises import POSSIBLE, Calculation, Curve, Forecast, Kind, Match
from core.mistakes import Mistake
from core.practice import IDEAS, exercise_set
from tests.core.learner import learner

SETS = [exercise_set(seed) for seed in range(40)]


def every(kind):
    return [exercise for each in SETS for _, exercise in each if isinstance(exercise, kind)]


def typed(exercise, values):
    return dict(zip(exercise.answer, (Answer.read(str(value)) for value in values), strict=True))


def by_fractions(exercise):
    w, b = exercise.line
    rows = [(int(x), int(y)) for x, y in zip(exercise.data.x, exercise.data.y, strict=True)]
    errors = [Fraction(w * x + b - y, len(rows)) for x, y in rows]
    slopes = sum(e * x for e, (x, _) in zip(errors, rows, strict=True)), sum(errors)
    alpha = Fraction(str(exercise.alpha))
    return {
        Kind.COST: [sum(e * e for e in errors) * len(rows) / 2],
        Kind.GRADIENT: slopes,
        Kind.STEP: [w - alpha * slopes[0], b - alpha * slopes[1]],
    }[exercise.kind]


def test_calculations_are_right_and_suit_pencil_and_paper():
    for exercise in every(Calculation):
        exact = by_fractions(exercise)
        assert [*exercise.answer.values()] == [*map(float, exact)]
        assert all(100 % value.denominator == 0 and abs(value) < 100 for value in exact)
        assert exercise.mark(typed(exercise, exact)).is_right
        assert not exercise.mark(typed(exercise, [float(v) + 0.01 for v in exact])).is_right


def test_a_classic_mistake_is_marked_wrong_and_named():
    for exercise in every(Calculation):
        x, y, line = exercise.data.x, exercise.data.y, exercise.line
        for slip in POSSIBLE[exercise.kind]:
            values = {
                Kind.COST: learner(x, y, 1, 0, line, slip)[2:],
                Kind.GRADIENT: np.subtract(line, learner(x, y, 1, 1, line, slip)[:2]),
                Kind.STEP: learner(x, y, exercise.alpha, 1, line, slip)[:2],
            }[exercise.kind]
            mark = exercise.mark(typed(exercise, np.round(values, 4)))
            assert (mark.is_right, slip in mark.mistakes) == (False, True)


def test_a_rounded_answer_is_neither_right_nor_a_mistake():
    exercise = next(e for e in every(Calculation) if e.answer.get("J", 0) % 1 == 0.25)
    assert exercise.mark(typed(exercise, [f"{exercise.answer['J']:.1f}"])) == (False, (), True, ())


def test_forecasts():
    for exercise in every(Forecast):
        x = exercise.data.x.astype(int).tolist()
        factor = 1 - Fraction(str(exercise.alpha)) * Fraction(sum(v * v for v in x), len(x))
        outcomes = [factor > 0, -1 < factor < 0, factor == -1, factor < -1]
        assert exercise.answer == Forecast.options[outcomes.index(True)]
    assert {exercise.answer for exercise in every(Forecast)} == set(Forecast.options)


def test_each_curve_looks_as_its_solution_says():
    for exercise in every(Curve):
        costs = exercise.run.costs
        falls = [before - after for before, after in pairwise(costs)]
        assert {
            "slow": falls[-1] > 0.65 * falls[0] > 0,
            "converged": costs[-1] < costs[0] / 4 and falls[-1] < falls[0] / 1000,
            "diverging": max(falls) < 0,
        }[exercise.answer]


def test_just_one_point_is_the_line_and_one_is_it_swapped():
    for exercise in every(Match):
        assert len(set(exercise.points.values())) == 4
        assert exercise.points[exercise.answer] == exercise.line
        assert [*filter(None, map(exercise.mistakes, "ABCD"))] == [(Mistake.SWAPPED,)]


@pytest.mark.parametrize("seed", [0, 7])
def test_a_seed_fixes_the_set(seed):
    assert repr(exercise_set(seed)[: len(IDEAS) + 3]) == repr(SETS[seed][: len(IDEAS) + 3])
    assert repr(SETS[seed + 1][len(IDEAS) :]) != repr(SETS[seed][len(IDEAS) :])
