"""Settings that several figures have, and the description of a run that they add up to."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from core.window import Window, descent_window
from pages.charts.gestures import TILT, TURN
from pages.charts.panel import Size
from pages.ui.houses import Houses
from pages.ui.kinds import PARAMETER, STEPS, Between, Several, Whole
from pages.ui.memory import Setting

Start = tuple[float, ...]

USUAL_STEPS = 1000


@dataclass(frozen=True)
class Task:
    """Everything about a descent except its α."""

    houses: Houses
    start: Start
    steps: int

    def window(self, size: Size) -> Window:
        return descent_window(self.houses.cost, self.start, size.aspect)


def start_setting(scope: Hashable) -> Setting[Start]:
    return Setting("start", Several(PARAMETER, 2, 2), (0.0, 0.0), scope)


def steps_setting(scope: Hashable) -> Setting[int]:
    return Setting("steps", STEPS, USUAL_STEPS, scope)


def playhead(name: str, default: int, scope: Hashable) -> Setting[int]:
    return Setting(name, Whole(0, STEPS.high), default, scope)


def camera(scope: Hashable, tilt: float = 25.0) -> dict[str, Setting[Any]]:
    return {
        "turn": Setting("turn", Between(*TURN), -25.0, scope),
        "tilt": Setting("tilt", Between(*TILT), tilt, scope),
    }
