import math

import numpy as np
import pytest

from core import LinearCost
from core.answers import Answer
from core.checking import Work
from core.mistakes import Mistake
from tests.core.learner import learner

TWO = np.array([1.0, 2.0]), np.array([300.0, 500.0])


def typed(values, digits=7):
    return {
        n: Answer.read(f"{value:.{digits - 1}e}") for n, value in zip("wbJ", values, strict=False)
    }


def problem(seed):
    random = np.random.default_rng(seed)
    x = random.normal(2, 1, random.integers(3, 60)) * 10.0 ** random.integers(-1, 2)
    y = 3 * x + random.normal(5, 2, len(x))
    alpha = random.uniform(0.01, 0.2) * LinearCost(x, y).critical_alpha
    return x, y, alpha, int(random.integers(1, 12)), tuple(random.normal(size=2))


def work(x, y, alpha, steps, start=(0, 0)):
    return Work(LinearCost(x, y), alpha, steps, start)


@pytest.mark.parametrize("slip", Mistake)
def test_each_mistake_is_recognised_and_no_other(slip):
    for seed in range(25):
        task = problem(seed)
        assert work(*task).diagnose(typed(learner(*task, slip))).mistakes == (slip,)


@pytest.mark.parametrize("seed", range(60))
def test_a_right_answer_is_never_called_a_mistake(seed):
    random = np.random.default_rng(seed)
    x = (random.normal(size=20) + random.choice([0, 2, 2000])) * 10.0 ** random.integers(-4, 5)
    x = x - x.mean() * (seed % 5 == 0)
    y = 3 * x + random.choice([0, 1]) * random.normal(5, 2, len(x))
    alpha = random.choice([1e-4, 0.3, 0.99, 1.2, 1e4]) * LinearCost(x, y).critical_alpha
    task = x, y, alpha, int(random.choice([1, 7, 60, 1500]))
    for digits in (1, 2, 4, 8, 17):
        assert work(*task).diagnose(typed(learner(*task), digits)) == ((), (), False, False)


def test_mistakes_that_give_the_same_numbers_are_all_named():
    # With two rows, leaving out 1/m and leaving out the half both double the step.
    found = work(*TWO, 0.01, 1).diagnose(typed([13, 8])).mistakes
    assert found == (Mistake.NO_MEAN, Mistake.NO_HALF)


def test_j_may_be_worked_out_from_the_rounded_w_and_b():
    answers = dict(zip("wbJ", map(Answer.read, ["18.84", "11.59", "68956.38"]), strict=True))
    assert not work(*TWO, 0.01, 3).diagnose(answers).wrong


def test_nothing_is_guessed():
    assert work(*TWO, 0.01, 1).diagnose(typed([6.5, 5])) == (("b",), (), False, False)
    assert work(*TWO, 0.01, 1).diagnose(typed([6.501, 4])).is_near


def test_a_wrong_cost_does_not_hide_the_mistake_in_w_and_b():
    found = work(*TWO, 0.01, 1).diagnose(typed([6.5, 3.9025, 1]))
    assert (found.mistakes, found.cost_unexplained) == ((Mistake.B_FROM_NEW_W,), True)


def test_nan_is_right_only_where_the_run_blows_up():
    nans = typed([math.nan, math.inf])
    assert not work(*TWO, 0.8, 10_000).diagnose(nans).wrong
    assert work(*TWO, 0.8, 10).diagnose(nans).wrong == ("w", "b")
    assert Mistake.NO_ALPHA in work(*TWO, 0.01, 1000).diagnose(nans).mistakes


def test_where_the_paths_part():
    task = work(*TWO, 0.01, 5)
    step, right, wrong = task.parting(task.methods[Mistake.B_FROM_NEW_W])
    assert step == 1
    assert [*right.slopes, *right.after] == pytest.approx([-650, -400, 6.5, 4])
    assert [*wrong.slopes, *wrong.after] == pytest.approx([-650, -390.25, 6.5, 3.9025])
    assert task.parting(task.methods[Mistake.ONE_MORE]) is None


@pytest.mark.parametrize(
    "text",
    [
        "0.5",
        "0,5",
        "1/2",
        "5e-1",
        "０．５",
        "0。5",
        ".5",
        "½",
        "5 × 10⁻¹",
        "w = 0.5",
        "np.float64(0.5)",
        "[0.5]",
        "≈0.5",
    ],
)
def test_a_half_as_people_type_it(text):
    assert Answer.read(text).value == 0.5


@pytest.mark.parametrize(
    "text", ["", "abc", "1/0", "1 2", "1,2,3", "1½", "10²", "1/2/3", "1e99999"]
)
def test_what_is_no_answer(text):
    with pytest.raises(ValueError, match=r"not a number|divides"):
        Answer.read(text)


@pytest.mark.parametrize(
    ("text", "true", "agrees"),
    [
        ("199.99", 199.9929, True),
        ("200", 199.9929, True),
        ("200.00", 199.9929, False),
        ("−0.66", -2 / 3, True),
        ("0.65", 2 / 3, False),
        ("3.9", 4.0, False),
        ("0", 0.9, False),
        ("7.93e4", 79274.8, True),
        ("79,275", 79274.8, True),
        ("2/3", 0.6667, False),
    ],
)
def test_right_to_the_digits_typed(text, true, agrees):
    assert Answer.read(text).agrees(true) == agrees
