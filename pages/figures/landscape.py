"""Descent where there are several minima: on a curve, and among hills."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from markupsafe import Markup

from core import Run, descend
from core.arrays import Ints
from core.landscape import NOWHERE, Ending, Hills, Landscape, Valleys
from core.sampling import Zone, around, rounded, thin
from core.window import descent_window
from pages.charts.bowl import bowl
from pages.charts.landscape import (
    COLUMNS,
    ROWS,
    basin_map,
    basin_shapes,
    endings_by_start,
    many_starts,
    valley_hops,
)
from pages.charts.palette import HOUSES, LETTERS, PEERS, ZONES, Look
from pages.charts.panel import THIRD, Panel
from pages.ui.cache import cached
from pages.ui.controls import controls
from pages.ui.houses import Houses
from pages.ui.kinds import Between, Several
from pages.ui.memory import Setting
from pages.ui.numerals import number
from pages.ui.reels import Ladder, Row, drawn, timeline, trace
from pages.ui.stage import figure
from pages.ui.text import Text

from .settings import Start, camera, playhead

VALLEYS, HILLS, BOWL = Valleys(), Hills(), Houses("ames", scaled=True)
STEPS = 300
UNSETTLED = {
    Ending.FLAT: Look(HOUSES, "‖"),
    Ending.SLOW: ZONES[Zone.SLOW],
    Ending.BOUNCING: ZONES[Zone.OVERSHOOTING],
    Ending.ESCAPED: ZONES[Zone.DIVERGING],
}

CURVE_ALPHAS = [0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0, 1.5, 2.0]
CURVE_STARTS = np.linspace(-3, 3, 61).round(1)
CURVE_FRAMES = thin(STEPS, 27)

HILL_ALPHAS = [rounded(alpha, 2) for alpha in np.geomspace(0.1, 1.7, 18)]
HILL_FRAMES = thin(STEPS, 48)
BOWL_STARTS = 7


def several_valleys(t: Text) -> None:
    html, (ladder, endings) = controls(t), _curve(t)
    alpha = Setting("alpha", Between(CURVE_ALPHAS[0], CURVE_ALPHAS[-1]), 0.1, "curve")
    settings: dict[str, Setting[Any]] = {
        "alpha": alpha,
        "begin": Setting("begin", Between(CURVE_STARTS[0], CURVE_STARTS[-1]), 1.0, "curve"),
        "step": playhead("step", STEPS, "curve"),
    }
    examples = {
        "hilltop": {"begin": VALLEYS.hilltops[-1], "alpha": 0.1},
        "jump": {"begin": CURVE_STARTS[0], "alpha": 0.4},
    }
    shortcuts = [
        html.shortcut(t(f"minima.curve.{name}"), values | {"step": STEPS})
        for name, values in examples.items()
    ]
    figure(
        "curve",
        ladder.reel(alpha.value),
        settings,
        html.row([html.player(), *shortcuts]),
        html.row([html.rungs("begin")]),
        html.alpha(ladder),
        html.verdict(),
        [valley_hops(VALLEYS, len(CURVE_FRAMES), t), endings, _minima_card(VALLEYS, t)],
        html.note(t("minima.skips")),
    )


def among_hills(t: Text) -> None:
    html, frames = controls(t), len(HILL_FRAMES)
    start = Setting("start1", Several(Between(*HILLS.window.spans[0]), 2, 2), (0.9, 2.6), "hills")
    alpha = Setting("alpha1", Between(HILL_ALPHAS[0], HILL_ALPHAS[-1]), HILL_ALPHAS[3], "hills")
    ladder, label = _hills(start.value, t), t(start.label)
    figure(
        "hills",
        ladder.reel(alpha.value),
        {
            "alpha": alpha,
            "start": start,
            "step": playhead("step1", STEPS, start.value),
            **camera("hills", tilt=45),
        },
        html.row([html.player(), html.box("start", label, label), html.turn()])
        + html.complaint("start"),
        html.alpha(ladder),
        html.verdict(),
        [
            basin_map(HILLS, frames, t),
            bowl(HILLS, HILLS.window, frames, t),
            many_starts(
                BOWL, descent_window(BOWL.cost, (0, 0), THIRD.aspect), BOWL_STARTS, frames, t
            ),
        ],
    )


@cached
def _curve(t: Text) -> tuple[Ladder, Panel]:
    valleys = VALLEYS.valleys(CURVE_STARTS[:, None])

    def rows(alphas: Sequence[float]) -> list[Row]:
        return [
            _row(VALLEYS, run, valley, len(CURVE_FRAMES), t)
            | {"begin": start, "begin_text": number(start)}
            for alpha in alphas
            for run, start, valley in zip(
                _from_every_start(alpha), CURVE_STARTS, valleys, strict=True
            )
        ]

    reached = np.array([VALLEYS.reached(_from_every_start(alpha)) for alpha in CURVE_ALPHAS])
    ladder = Ladder(CURVE_ALPHAS, rows, timeline(CURVE_FRAMES), then_by=("begin",))
    return ladder, endings_by_start(VALLEYS, CURVE_STARTS, CURVE_ALPHAS, reached, t)


@cached
def _from_every_start(alpha: float) -> list[Run]:
    return descend(VALLEYS, alpha, STEPS, CURVE_STARTS[:, None], keep=CURVE_FRAMES)


@cached
def _hills(start: Start, t: Text) -> Ladder:
    (valley,) = HILLS.valleys(np.array([start]))

    def rows(alphas: Sequence[float]) -> list[Row]:
        runs = descend(HILLS, alphas, STEPS, start, keep=HILL_FRAMES)
        return [
            _row(HILLS, run, valley, len(HILL_FRAMES), t) | _every_start(run.alpha) for run in runs
        ]

    return Ladder(HILL_ALPHAS, rows, timeline(HILL_FRAMES))


@cached
def _every_start(alpha: float) -> Row:
    """What depends on α alone: the map of the hills, and the runs on the bowl beside it."""
    cells = HILLS.window.cells(COLUMNS, ROWS).reshape(-1, 2)
    reached: Ints = HILLS.reached(descend(HILLS, alpha, STEPS, cells, keep=[0]))
    starts = around(BOWL.cost.minimum, BOWL.cost.minimum[1], BOWL_STARTS)
    runs = descend(BOWL.cost, alpha, STEPS, starts, keep=HILL_FRAMES)
    w, b = np.concatenate([run.path for run in runs]).T
    return basin_shapes(reached.reshape(ROWS, COLUMNS)) | {
        "bowl_w": drawn(w, len(w)),
        "bowl_b": drawn(b, len(b)),
    }


def _row(landscape: Landscape, run: Run, valley: int, frames: int, t: Text) -> Row:
    (reached,) = landscape.reached([run])
    ending = landscape.ending(run, reached)
    look = UNSETTLED.get(ending) or Look(PEERS[reached].colour, LETTERS[reached])
    jumped = NOWHERE not in (reached, valley) and reached != valley
    balanced = reached != NOWHERE and run.alpha > landscape.limits[reached]
    remark = "balanced" if balanced else "jumped" if jumped else None
    facts = {"letter": LETTERS[reached], "best": LETTERS[landscape.depths.argmin()], "steps": STEPS}
    return trace(run, landscape.window, frames, t) | {
        **look._asdict(),
        "verdict": t(f"minima.ending.{ending}.title"),
        "reason": t(f"minima.ending.{ending}.reason", **facts),
        "cure": t(f"minima.ending.{remark}", valley=LETTERS[valley]) if remark else "",
    }


def _minima_card(landscape: Landscape, t: Text) -> Markup:
    html = controls(t)
    rows = [
        [html.key(letter, peer.colour, "■"), number(depth), number(limit)]
        for letter, peer, depth, limit in zip(
            LETTERS, PEERS, landscape.depths, landscape.limits, strict=False
        )
    ]
    head = [t("minima.curve.minimum"), t("charts.cost"), t("minima.curve.limit")]
    card: Markup = html.card([html.grid(head, rows), html.paragraph(t("minima.curve.limits"))])
    return card
