"""Each weight of a model on its way to the exact solution."""

from typing import Any

from pages.ui.cache import cached
from pages.ui.text import Text

from .cost_curve import step_axis, tagged_curve
from .marks import label, live, segments
from .palette import PEERS
from .panel import THIRD, Axis, Panel, panel

WEIGHTS = ("area", "year", "bedrooms", "intercept")
TAGS = ((3, 11), (11, -10), (1, 14), (29, -10))  # the frame where each is named, and how far below


@cached
def weight_paths(steps: int, frames: int, title: str, run: str, t: Text) -> Panel:
    x, y = step_axis(steps, t), Axis(t("minima.features.share"), (-0.8, 2))
    exact = live(x=0, x2=steps, y=1, y2=1)
    layers = [
        segments(exact, strokeDash=[6, 5]),
        label(exact, t("minima.features.exact"), align="left", dx=6, dy=-9, fontSize=12),
    ]
    for name, peer, place in zip(WEIGHTS, PEERS, TAGS, strict=True):
        look: dict[str, Any] = {"color": peer.colour, "strokeDash": peer.dash, "strokeWidth": 2}
        layers += tagged_curve(name, frames, y, t(f"minima.features.{name}"), *place, **look)
    return panel(
        title, t("minima.features.description"), x, y, layers, THIRD, run=run, lists=WEIGHTS
    )
