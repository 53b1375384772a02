"""The layers that panels are made of.

Every layer calls its coordinates `x` and `y`. Its rows are `fixed` (numbers from Python)
or `live` (Vega expressions over the scene, such as the path `w` and the position `at`).
"""

import json
import math
from collections.abc import Sequence
from typing import Any

import altair as alt
import numpy as np
from numpy.typing import NDArray

from .palette import INK, STAR
from .scenery import given

# Checking each piece as it is made doubles the time to build a chart. Tests check them whole.
alt.utils.schemapi.disable_debug_mode()


def fixed(**columns: Any) -> alt.Chart:
    """A row for each item of the lists. A single value is the same in every row."""
    table = {name: _compact(np.asarray(column)) for name, column in columns.items()}
    return live(**table).transform_flatten([name for name in table if np.ndim(columns[name])])


def live(rows: int = 1, where: str | None = None, **columns: object) -> alt.Chart:
    """Up to `rows` rows, numbered by `datum.i`, with a column for each expression or value."""
    chart = alt.Chart(alt.sequence(0, rows, as_="i"))
    chart = chart.transform_filter(f"given && ({where})" if where else "given")
    expressions: dict[str, Any] = {name: term(column) for name, column in columns.items()}
    return chart.transform_calculate(**expressions)


def term(value: object) -> str:
    """An expression as it is, or else one for the value."""
    return value if isinstance(value, str) else given(value)


def now(field: str, at: str = "at") -> str:
    """A list's value at a position that may lie between two frames."""
    return f"lerp([{field}[floor({at})], {field}[ceil({at})]], {at} % 1)"


def so_far(field: str) -> str:
    """A list's value in frame `datum.i`, but no further on than the current position."""
    return f"(datum.i <= at ? {field}[datum.i] : {now(field)})"


def expr(expression: str) -> alt.ExprRef:
    return alt.ExprRef(expression)


def named(name: str, chart: alt.Chart) -> alt.Chart:
    """The name becomes a class in the SVG, by which tests find the marks."""
    chart = chart.copy(deep=False)
    chart.name = name  # `properties` would check it against the schema, every time
    return chart


def trail(chart: alt.Chart, one_for_each: str | None = None, **look: Any) -> alt.Chart:
    """A line through the rows in the order of `i`."""
    look = {"color": expr("colour"), "strokeWidth": 2, "strokeJoin": "round", "clip": True, **look}
    detail = [alt.Detail(one_for_each, type="nominal")] if one_for_each else []
    return _encode(chart.mark_line(**look), alt.Order("i", type="quantitative"), *detail)


def segments(chart: alt.Chart, **look: Any) -> alt.Chart:
    """Straight lines from (x, y) to (x2, y2)."""
    look = {"color": INK, "clip": True, **look}
    return _encode(chart.mark_rule(**look), alt.X2("x2"), alt.Y2("y2"))


def rectangles(chart: alt.Chart, **look: Any) -> alt.Chart:
    return _encode(chart.mark_rect(clip=True, **look), alt.X2("x2"), alt.Y2("y2"))


def dots(chart: alt.Chart, size: float | alt.ExprRef, **look: Any) -> alt.Chart:
    look = {"color": expr("colour"), "opacity": 1, "clip": True, "filled": True, **look}
    points: alt.Chart = chart.mark_point(size=size, **look)
    return points


def label(chart: alt.Chart, words: str | alt.ExprRef, **look: Any) -> alt.Chart:
    look = {"color": INK, "fontSize": 13, **look}
    words = expr(given(words)) if isinstance(words, str) else words
    text: alt.Chart = chart.mark_text(text=words, **look)
    return text


def in_pixels(chart: alt.Chart, x: float | alt.ExprRef, y: float | alt.ExprRef) -> alt.Chart:
    """Placed from the plot's top left, whatever its axes."""
    return _encode(chart, alt.XValue(x), alt.YValue(y))  # type: ignore[no-untyped-call]


def pinned(
    x: float, y: float, words: str | alt.ExprRef, where: str | None = None, **look: Any
) -> alt.Chart:
    return label(in_pixels(live(where=where), x, y), words, **look)


def corner_note(words: str | alt.ExprRef, where: str | None = None, **look: Any) -> alt.Chart:
    return pinned(7, 13, words, where, align="left", **look)


def ball(chart: alt.Chart, clip: bool = True) -> alt.Chart:
    return named("ball", dots(chart, 150, stroke=INK, strokeWidth=1.5, clip=clip))


def star(chart: alt.Chart) -> alt.Chart:
    return named("minimum", dots(chart, 260, shape=STAR, color=INK, clip=False))


def pick(options: Sequence[object], which: str) -> alt.ExprRef:
    """The option whose number an expression gives."""
    return expr(f"{json.dumps(options)}[{which}]")


def start_marker(chart: alt.Chart, words: str, **look: Any) -> list[alt.Chart]:
    square = dots(chart, 110, shape="square", color=INK, filled=False, strokeWidth=1.8, clip=False)
    return [named("start", square), label(chart, words, **{"dy": 17, **look})]


def leaving_note(otherwise: str = "''") -> alt.Chart:
    """Says that the run has left the window. `otherwise` speaks for a run that never does."""
    words = f"!exit ? ({otherwise}) : at >= last ? exit.note : ''"
    return corner_note(expr(words), fontWeight="bold")


def _compact(values: NDArray[Any]) -> Any:
    """To six digits, and more where the values share their first ones, as timestamps do."""
    if values.dtype != float or not values.ndim or not np.isfinite(values).any():
        return values.tolist()
    finite = values[np.isfinite(values)]
    shared = math.log10(np.abs(finite).max() / np.ptp(finite)) if np.ptp(finite) else 9
    digits = 6 + max(0, math.ceil(shared))
    return [float(f"{value:.{digits}g}") for value in values.tolist()]


def _encode(chart: alt.Chart, *channels: object) -> alt.Chart:
    encoded: alt.Chart = chart.encode(*channels)
    return encoded
