"""Panels for costs with several minima. A minimum keeps its letter and colour throughout."""

from collections.abc import Sequence
from itertools import groupby

import altair as alt
import numpy as np

from core.arrays import Floats, Ints
from core.landscape import NOWHERE, Hills, Landscape, Valleys
from core.sampling import Zone
from core.window import Window
from pages.ui.cache import cached
from pages.ui.houses import Houses
from pages.ui.text import Text

from . import gestures
from .contour_map import contour_lines, ellipses, map_panel, path_layers
from .marks import (
    ball,
    dots,
    expr,
    fixed,
    label,
    live,
    named,
    pick,
    rectangles,
    star,
    trail,
)
from .palette import INK, LETTERS, PEERS, STAR, ZONES
from .panel import THIRD, Axis, Panel, panel
from .parabola import curve_panel, hop_layers

COLUMNS, ROWS = 63, 48  # of square cells in the map of starts
LETTERED = np.s_[4::8, 4::8]  # the cells that carry a letter
VALLEY_COSTS = (0.7, 3.5)


@cached
def valley_hops(valleys: Valleys, frames: int, t: Text) -> Panel:
    places = np.column_stack([valleys.minima, valleys.depths])
    layers = [*hop_layers(valleys.window, frames, t), *_minima(valleys, places, t)]
    gesture = gestures.drag_values({"begin": valleys.window.spans[0]})
    return curve_panel(
        valleys, valleys.window, t("minima.curve.chart"), layers, t, VALLEY_COSTS, gesture=gesture
    )


def endings_by_start(
    valleys: Valleys, starts: Floats, alphas: Sequence[float], reached: Ints, t: Text
) -> Panel:
    """A cell for every start and every α, coloured by the minimum it reaches."""
    logs, half = np.log(alphas), (starts[1] - starts[0]) / 2
    edges = np.exp(np.interp(np.arange(len(logs) + 1) - 0.5, range(len(logs)), logs))
    edges[[0, -1]] *= (0.8, 1.2)
    row, first, length, minimum = np.transpose(_stretches(reached))
    left, right = starts[first] - half, starts[first + length - 1] + half
    cells = fixed(x=left, x2=right, y=edges[row], y2=edges[row + 1], minimum=minimum)
    wide = length >= 4
    middles = fixed(
        x=(left + right)[wide] / 2,
        y=np.sqrt(edges[row] * edges[row + 1])[wide],
        minimum=minimum[wide],
    )
    layers = [
        named(
            "basins",
            rectangles(
                cells, color=pick([peer.colour for peer in PEERS], "datum.minimum"), opacity=0.5
            ),
        ),
        label(middles, pick(list(LETTERS), "datum.minimum"), fontSize=11, opacity=0.8),
        ball(live(where="alpha", x="w[0]", y="alpha")),
    ]
    x = Axis(t("minima.curve.start"), valleys.window.spans[0])
    y = Axis(t("charts.cliff.x"), (float(edges[0]), float(edges[-1])), "log", list(alphas[::2]))
    gesture = gestures.drag_values({"begin": x.span, "alpha": y.span}, log="alpha")
    return panel(
        t("minima.curve.map"), t("minima.map_description"), x, y, layers, THIRD, gesture=gesture
    )


def basin_shapes(reached: Ints) -> dict[str, object]:
    """For `basin_map`: each minimum's cells as one SVG path, and letters to scatter over them."""
    paths = [""] * len(LETTERS)
    for row, first, length, minimum in _stretches(reached):
        paths[minimum] += f"M{first} {-row}h{length}v-1h-{length}z"
    return {
        "basins": paths,
        "letters": "".join((LETTERS + " ")[k] for k in reached[LETTERED].ravel()),
    }


@cached
def basin_map(hills: Hills, frames: int, t: Text) -> Panel:
    window = hills.window
    (left, _), (bottom, _) = window.spans
    # Three shapes redraw far faster than three thousand cells. A shape's unit is √size / 2.
    basins = dots(
        live(len(LETTERS), "basins[datum.i]", x=left, y=bottom),
        (2 * THIRD.width / COLUMNS) ** 2,
        shape=expr("basins[datum.i]"),
        color=pick([peer.colour for peer in PEERS], "datum.i"),
        opacity=0.33,
    )
    w, b = window.cells(COLUMNS, ROWS)[LETTERED].reshape(-1, 2).T
    letters = fixed(x=w, y=b, i=range(len(w)))
    layers = [
        named("basins", basins),
        contour_lines(hills, window, 10, 45),
        label(
            letters,
            expr("length(letters) ? substring(letters, datum.i, datum.i + 1) : ''"),
            fontSize=10,
            opacity=0.45,
        ),
        *path_layers(window, frames, t),
        *_minima(hills, hills.minima, t),
    ]
    x, y = Axis(t("charts.any_w"), window.spans[0]), Axis(t("charts.any_b"), window.spans[1])
    title, gesture = t("minima.hills.map"), gestures.pick_start(window)
    return panel(
        title,
        t("minima.map_description"),
        x,
        y,
        layers,
        THIRD,
        gesture=gesture,
        lists=["basins", "letters"],
    )


@cached
def many_starts(houses: Houses, window: Window, starts: int, frames: int, t: Text) -> Panel:
    """Runs from all round the squared-error bowl, laid end to end in two lists."""
    frame, place = f"datum.i % {frames}", {"x": "bowl_w[datum.i]", "y": "bowl_b[datum.i]"}
    paths = live(starts * frames, f"{frame} <= at", run=f"floor(datum.i / {frames})", **place)
    green = ZONES[Zone.GOOD].colour
    layers = [
        ellipses(houses.cost, window),
        named("paths", trail(paths, "run", color=green, strokeWidth=1.4)),
        dots(
            live(starts * frames, f"{frame} == 0", **place),
            70,
            shape="square",
            color=INK,
            filled=False,
        ),
        dots(live(starts * frames, f"{frame} == floor(at)", **place), 60, color=green),
        star(live(x=houses.cost.minimum[0], y=houses.cost.minimum[1])),
    ]
    return map_panel(t("minima.hills.bowl"), window, layers, THIRD, t, lists=["bowl_w", "bowl_b"])


def _minima(landscape: Landscape, places: Floats, t: Text) -> list[alt.Chart]:
    layers = []
    for i, (x, y) in enumerate(places):
        is_global = i == landscape.depths.argmin()
        name = t("minima.global" if is_global else "minima.local", letter=LETTERS[i])
        layers += [
            dots(
                live(x=x, y=y),
                230 if is_global else 50,
                shape=STAR if is_global else "circle",
                color=INK,
            ),
            label(live(x=x, y=y), name, dy=18, fontWeight="bold"),
        ]
    return layers


def _stretches(reached: Ints) -> list[tuple[int, int, int, int]]:
    """Neighbours in a row that reach one minimum: row, first column, length and minimum."""
    stretches = []
    for row, cells in enumerate(reached.tolist()):
        first = 0
        for minimum, same in groupby(cells):
            length = len(list(same))
            if minimum != NOWHERE:
                stretches.append((row, first, length, minimum))
            first += length
    return stretches
