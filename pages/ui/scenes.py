"""Moments of the lessons, as `data/scenes.toml` lists them: for the lecture, and to predict."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field

from core import descend
from core.datasets import FOLDER

from .cache import cached
from .houses import Houses
from .numerals import number
from .text import Text

FULL, SHORT = "90", "45"

Values = Mapping[str, str | float]


@dataclass(frozen=True, eq=False)
class Scene:
    name: str
    page: str
    figure: str
    shows: Mapping[str, object]  # what its answer claims of the figure; the tests hold it to that
    before: Values = field(default_factory=dict)  # the settings while the question is asked
    after: Values = field(default_factory=dict)  # those that change with the answer
    panels: str = "1,2"
    minutes: int = 0
    short: bool = False
    plays: bool = False  # the answer is played from the start
    right: str = ""  # the option that a prediction should choose

    def say(self, part: str, t: Text) -> str:
        return t(f"scenes.{self.name}.{part}", **_facts(self))


_FILE = tomllib.loads((FOLDER / "scenes.toml").read_text("utf-8"))
LECTURE, PREDICTIONS = (
    {name: Scene(name, **fields) for name, fields in _FILE[part].items()}
    for part in ("lecture", "prediction")
)


def lecture(minutes: str) -> list[Scene]:
    return [scene for scene in LECTURE.values() if scene.short or minutes == FULL]


@cached
def _facts(scene: Scene) -> dict[str, object]:
    """What a scene's words may quote: its settings, and numbers computed from its data."""
    facts: dict[str, object] = {"before": scene.before, "after": scene.after}
    settings = {**scene.before, **scene.after}
    if settings.get("data") not in ("two", "six", "ames"):
        return facts
    cost = Houses(str(settings["data"])).cost
    run = descend(cost, float(settings.get("alpha", 1)), steps=1)
    values = {
        "limit": [cost.critical_alpha],
        "threshold": [cost.bowl.overshoot_alpha],
        "best": cost.best,
        "slopes": run.slopes[0],
        "first_step": run.path[1],
    }
    written = {name: [number(value) for value in each] for name, each in values.items()}
    return facts | {name: each if len(each) > 1 else each[0] for name, each in written.items()}
