"""An exercise in words and pictures, the same on screen and on paper."""

from collections.abc import Iterable

import streamlit as st

from core.exercises import Calculation, Curve, Forecast, Kind, Match
from core.practice import Exercise, Idea, Topic, exercise_set
from pages.charts.exercises import curve_to_read, line_to_find, points_to_choose
from pages.ui.cache import cached
from pages.ui.kinds import Whole
from pages.ui.memory import Setting
from pages.ui.numerals import factor, number
from pages.ui.route import PRACTISED_IN
from pages.ui.stage import STILL, figure
from pages.ui.text import Text

SEED = Setting("seed", Whole(0, 999_999), 1, "practice")
LESSON_OF_TOPIC = {topic: lesson for lesson, topic in PRACTISED_IN.items()}
LESSON_OF_IDEA = {
    "supervised": "kinds_of_learning",
    "regression": "kinds_of_learning",
    "recipe": "cost_function",
    "minima": "minima",
    "batch": "batches",
}


@cached
def numbered(seed: int) -> list[tuple[int, Topic, Exercise]]:
    return [(place, *each) for place, each in enumerate(exercise_set(seed), start=1)]


def lesson(topic: Topic, exercise: Exercise) -> str:
    return LESSON_OF_IDEA[exercise.name] if isinstance(exercise, Idea) else LESSON_OF_TOPIC[topic]


def question(place: int, exercise: Exercise, t: Text) -> str:
    return f"**{place}.** {_say('question', exercise, t)}"


def pose(place: int, exercise: Exercise, t: Text) -> None:
    st.markdown(question(place, exercise, t))
    if isinstance(exercise, Curve):
        figure(f"exercise{place}", STILL, {}, curve_to_read(exercise, t))
    elif isinstance(exercise, Match):
        panels = line_to_find(exercise, t), points_to_choose(exercise, t)
        figure(f"exercise{place}", STILL, {}, panels)


def solution(exercise: Exercise, t: Text) -> str:
    return _say("solution", exercise, t)


def option(exercise: Idea | Forecast | Curve | Match, name: str, t: Text) -> str:
    if isinstance(exercise, Match):
        return name
    letter = "ABCD"[exercise.options.index(name)]
    return f"({letter}) {t(f'{_entry(exercise)}.{name}')}"


def blanks(exercise: Calculation) -> dict[str, str]:
    """What each number that is asked for is called."""
    symbol = "∂J/∂{}" if exercise.kind is Kind.GRADIENT else "{}"
    return {name: symbol.format(name) for name in exercise.answer}


def answer(exercise: Exercise, t: Text) -> str:
    if not isinstance(exercise, Calculation):
        return option(exercise, exercise.answer, t)
    names = blanks(exercise)
    return ", ".join(f"{names[name]} = {_n(value)}" for name, value in exercise.answer.items())


def _entry(exercise: Exercise) -> str:
    if isinstance(exercise, Idea):
        return f"practice.idea.{exercise.name}"
    kind = exercise.kind if isinstance(exercise, Calculation) else type(exercise).__name__.lower()
    return f"practice.{kind}"


def _say(part: str, exercise: Exercise, t: Text) -> str:
    return t(f"{_entry(exercise)}.{part}", **_facts(exercise, t))


def _facts(exercise: Exercise, t: Text) -> dict[str, object]:
    match exercise:
        case Calculation():
            return _working(exercise, t)
        case Forecast(data, alpha):
            return {
                "xs": _listed(data.x),
                "squares": _listed(data.x**2, " + "),
                "rows": len(data.x),
                "alpha": _n(alpha),
                "curvature": _n(exercise.curvature),
                "factor": _n(1 - alpha * exercise.curvature),
                "moral": t(f"practice.forecast.why.{exercise.answer}"),
            }
        case Curve(run):
            return {
                "first": number(run.costs[0]),
                "last": number(run.costs[-1]),
                "moral": t(f"practice.curve.why.{exercise.answer}"),
                "alpha": _n(run.alpha),
                "limit": number(run.bowl.critical_alpha),
            }
        case Match(line=(w, b)):
            return {"w": _n(w), "b": _n(b), "next": _n(w + b), "letter": exercise.answer}
    return {}


def _working(exercise: Calculation, t: Text) -> dict[str, object]:
    data, (w, b), errors = exercise.data, exercise.line, exercise.errors
    slope_w, slope_b = data.cost.gradient(exercise.line)
    facts = {
        "points": ", ".join(f"({_n(x)}, {_n(y)})" for x, y in zip(data.x, data.y, strict=True)),
        "w": _n(w),
        "b": _n(b),
        "alpha": _n(exercise.alpha),
        "rows": len(data.x),
        "predictions": _listed(errors + data.y),
        "errors": _listed(errors),
        "squares": _listed(errors**2, " + "),
        "products": " + ".join(
            f"{factor(e)} × {_n(x)}" for e, x in zip(errors, data.x, strict=True)
        ),
        "terms": " + ".join(map(factor, errors)),
        "slope_w": _n(slope_w),
        "slope_b": _n(slope_b),
        "by_w": factor(round(slope_w, 9), 6),
        "by_b": factor(round(slope_b, 9), 6),
        "result": {name: _n(value) for name, value in exercise.answer.items()},
    }
    parts = {part: t(f"practice.working.{part}", **facts) for part in ("errors", "slopes")}
    return facts | {"working": parts}


def _n(value: float) -> str:
    return number(round(value, 9), 6)


def _listed(values: Iterable[float], between: str = ", ") -> str:
    return between.join(map(_n, values))
