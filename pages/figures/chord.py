"""What convex means: the same chord on a curve with several valleys and on squared error."""

from itertools import product
from typing import Any

import numpy as np

from core.landscape import rises_above_chord
from core.linear import SlopeCost
from core.window import slope_window
from pages.charts.chord import chord
from pages.charts.landscape import VALLEY_COSTS
from pages.ui.cache import cached
from pages.ui.controls import controls
from pages.ui.houses import SIX
from pages.ui.kinds import Between
from pages.ui.memory import Setting
from pages.ui.reels import Reel, Row, side_by_side
from pages.ui.stage import figure
from pages.ui.text import Text

from .landscape import VALLEYS

PARABOLA = SlopeCost(SIX.cost)
CURVES = ((VALLEYS, VALLEYS.window), (PARABOLA, slope_window(PARABOLA)))
PLACES = range(5, 96, 3)  # along each chart, in hundredths of its width


def convex_or_not(t: Text) -> None:
    def finding(i: int, name: str) -> Any:
        above, below = (t.html(f"minima.convex.{key}", curve=name) for key in ("above", "below"))
        return html.when(f"rises{i}", above) + html.unless(f"rises{i}", below)

    html = controls(t)
    names = [t("minima.convex.valleys"), t("minima.convex.parabola")]
    ends = {"first": 5.0, "second": 20.0}
    figure(
        "chord",
        _reel(),
        {
            name: Setting(name, Between(PLACES[0], PLACES[-1]), place, "chord")
            for name, place in ends.items()
        },
        html.row([*map(html.rungs, ends)]),
        [
            chord(*CURVES[0], VALLEY_COSTS, names[0], "0", t),
            chord(*CURVES[1], None, names[1], "1", t),
            html.card([*map(finding, (0, 1), names), html.paragraph(t("minima.convex.moral"))]),
        ],
    )


@cached
def _reel() -> Reel:
    def row(first: int, second: int) -> Row:
        chords = []
        for cost, window in CURVES:
            w = np.interp([first, second], (0, 100), window.spans[0])
            ends = {"w": w.astype(np.float32), "cost": cost.value([w]).astype(np.float32)}
            chords.append(ends | {"rises": rises_above_chord(cost, *w)})
        places = {
            "first": first,
            "second": second,
            "first_text": f"{first}%",
            "second_text": f"{second}%",
        }
        return side_by_side(chords) | places

    return Reel([row(*ends) for ends in product(PLACES, repeat=2)], ("first", "second"))
