"""What all panels share: their frame, their axes and their view of the scene."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import altair as alt

from core.window import Span

from .marks import expr, in_pixels, label, live, named, pick
from .palette import INK
from .scenery import given, separate

# The fields of a scene that panels may use, and what each is in a scene that lacks it.
SCENE = {
    **dict.fromkeys(["w", "b", "cost", "step", "predictions"], "[]"),
    **dict.fromkeys(["move_w", "move_b", "slope", "change"], "[]"),
    "reach": "1",
    **dict.fromkeys(["at", "last", "turn", "tilt"], "0"),
    **dict.fromkeys(["exit", "reveal", "alpha", "needed", "asked", "labels", "compare"], "null"),
    "colour": "'transparent'",
}
MARGIN = {"left": 72, "right": 12, "top": 30, "bottom": 44}
FONT = '"Source Sans", sans-serif'  # Streamlit's own
AXIS = {
    "grid": False,
    "ticks": False,
    "domain": False,
    "labelColor": INK,
    "labelFontSize": 13,
    "labelOpacity": 0.75,
    "labelPadding": 5,
    "labelOverlap": True,
    "labelFlushOffset": 1,
    "labelSeparation": 4,
}


@dataclass(frozen=True)
class Size:
    """A plot's size in Vega's pixels. The page scales the whole panel to its column."""

    width: int
    height: int

    @property
    def aspect(self) -> float:
        return self.width / self.height


THIRD, QUARTER = Size(336, 256), Size(244, 224)


@dataclass(frozen=True, eq=False)
class Panel:
    spec: dict[str, Any]
    scenery: str
    gesture: dict[str, Any] | None = None

    @cached_property
    def checksum(self) -> int:
        return zlib.crc32(repr(self.spec).encode())

    def bound_to(self, selector: str, scenery_name: str) -> dict[str, Any]:
        """The spec, taking its scene from the `value` of the figure's element."""
        scene = {"name": "scene", "bind": {"element": selector, "event": "scene"}}
        scenery = {"name": "given", "expr": f"scene && scene.scenery['{scenery_name}']"}
        return self.spec | {"params": [scene, scenery, *self.spec["params"]]}


@dataclass(frozen=True)
class Axis:
    """Its span is fixed: an axis that grew with a run would hide the divergence."""

    title: str | None
    span: Span
    scale: str = "linear"
    ticks: Sequence[float] | None = None
    live_span: str | None = None  # an expression, for the rare axis that does follow the scene

    def channel(self, field: str) -> dict[str, Any]:
        domain = {"expr": f"given ? {self.live_span or given(self.span)} : [1, 2]"}
        scale = {"type": self.scale, "domain": domain, "nice": False}
        ticks = {"tickCount": {"expr": "given ? 5 : 0"}}
        if self.ticks:
            ticks = {"values": {"expr": f"given ? {given([*self.ticks])} : []"}}
        axis = {"title": None, "labelExpr": self._label(), **ticks} if self.title else None
        return {"field": field, "type": "quantitative", "scale": scale, "axis": axis}

    def _label(self) -> str:
        """Plain up to a million and as 1e9 beyond, since Vega's "1G" means little to a learner."""
        low, high = self.span
        are_years = 1000 < low < high < 3000
        return (
            "datum.value && (abs(datum.value) >= 1e6 || abs(datum.value) < 1e-3)"
            " ? replace(format(datum.value, '.11~e'), '+', '')"
            f" : format(datum.value, {given('.12~g' if are_years else ',.12~g')})"
        )


def panel(
    title: str,
    description: str,
    x: Axis,
    y: Axis,
    layers: Sequence[alt.Chart],
    size: Size,
    *,
    run: str = "",
    gesture: dict[str, Any] | None = None,
    lists: Sequence[str] = (),
) -> Panel:
    """`run` picks one of several runs in the scene: "1" draws w1 and b1 as w and b.

    `lists` names the scene's lists that this panel uses beyond those in SCENE.
    """
    layers = [_titles(title, description, x, y, size), *layers]
    spec: dict[str, Any] = {
        # `alt.layer` and `Chart.to_dict` copy each layer and look for data frames in it: slow.
        "layer": [alt.SchemaBase.to_dict(layer, validate=False) for layer in layers],
        "encoding": {"x": x.channel("x"), "y": y.channel("y")},
    }
    spec, scenery = separate(spec)
    words = set(re.findall(r"\w+", str([y.live_span, spec["layer"]])))
    spec |= {
        # One parameter a field, so that Vega redraws only the layers whose fields changed.
        "params": [_parameter(name, run) for name in (*SCENE, *lists) if name in words],
        "width": size.width,
        "height": size.height,
        "autosize": {"type": "none", "contains": "content"},
        "padding": MARGIN,
        "background": "transparent",
        "config": {
            "aria": False,
            "font": FONT,
            "mark": {"tooltip": None, "aria": False},
            "view": {"stroke": INK if x.title else None, "strokeWidth": 1, "strokeOpacity": 0.18},
            "axis": AXIS,
            "axisX": {"labelFlush": 14, "labelSeparation": 6},
            "axisY": {"labelFlush": 6},
        },
    }
    return Panel(spec, scenery, gesture)


def _titles(title: str, description: str, x: Axis, y: Axis, size: Size) -> alt.Chart:
    """The heading, the axes' titles and the text alternative, as marks that read the scenery."""

    def each(*values: object) -> alt.ExprRef:
        return pick(values, "datum.i")

    middle, below, beside = size.width / 2, size.height + 31, -62
    rows = live(3 if x.title else 1)
    titles = label(
        in_pixels(rows, each(middle, middle, beside), each(-17, below, size.height / 2)),
        expr(f"{given([title, x.title, y.title])}[datum.i]"),
        angle=each(0, 0, -90),
        limit=each(0, size.width, size.height + 40),
        fontSize=each(15, 13, 13),
        fontWeight=each("bold", "normal", "normal"),
        aria=True,
        ariaRole="img",
        description=expr(f"{given([f'{title}. {description}', x.title, y.title])}[datum.i]"),
    )
    return named("title", titles)


def _parameter(name: str, run: str) -> dict[str, str]:
    field = f"scene.{name}{run}"
    # Fields that all the runs share, such as the position, carry no number.
    shared = f"isValid(scene.{name}) ? scene.{name} : " if run else ""
    missing = SCENE.get(name, "[]")
    return {
        "name": name,
        "expr": f"!scene ? {missing} : isValid({field}) ? {field} : {shared}{missing}",
    }
