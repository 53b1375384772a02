"""A set of exercises, by topic. The same seed gives the same set."""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from . import exercises
from .bowl import Verdict
from .exercises import Calculation, Curve, Forecast, Kind, Match

IDEAS = ("supervised", "regression", "recipe", "minima", "batch")


class Topic(StrEnum):
    IDEAS = auto()
    COST = auto()
    DESCENT = auto()
    RATE = auto()


@dataclass(frozen=True)
class Idea:
    """A question in words. Its options have the same names in every such question."""

    name: str
    options: tuple[str, ...]
    answer = "right"


Exercise = Idea | Calculation | Forecast | Curve | Match


def exercise_set(seed: int) -> list[tuple[Topic, Exercise]]:
    random = np.random.default_rng(seed)

    def two_of(options: tuple[Verdict, ...]) -> list[Verdict]:
        return [options[i] for i in random.permutation(len(options))[:2]]

    def idea(name: str) -> Idea:
        return Idea(
            name, tuple(random.permutation(["right", "wrong1", "wrong2", "wrong3"]).tolist())
        )

    topics: dict[Topic, list[Exercise]] = {
        Topic.IDEAS: [*map(idea, IDEAS)],
        Topic.COST: [
            *(exercises.calculation(random, Kind.COST, rows) for rows in (2, 3)),
            exercises.match(random),
        ],
        Topic.DESCENT: [
            exercises.calculation(random, kind, rows)
            for kind, rows in ((Kind.GRADIENT, 3), (Kind.STEP, 2), (Kind.STEP, 3))
        ],
        Topic.RATE: [
            *(exercises.forecast(random, each) for each in two_of(Forecast.options)),
            *(exercises.curve(random, each) for each in two_of(Curve.options)),
        ],
    }
    return [(topic, exercise) for topic, each in topics.items() for exercise in each]
