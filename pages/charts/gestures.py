"""What the pointer does on a panel. `browser/gestures.js` carries it out."""

import math
from typing import Any

from core.window import Span, Window

Gesture = dict[str, Any]

TURN, TILT = (-180, 180), (5, 85)


def resolution(low: float, high: float) -> float:
    """The power of ten that cuts a span into at least a couple of hundred positions."""
    return float(10 ** math.floor(math.log10((high - low) / 200)))


def drag(window: Window) -> Gesture:
    """w, or w and b, follow the pointer."""
    return drag_values(dict(zip("wb", window.spans, strict=False)))


def drag_values(spans: dict[str, Span], log: str = "") -> Gesture:
    """One value follows the pointer across, and a second up. `log` names one on a log axis."""
    axes = [_axis(name, span) | {"log": name == log} for name, span in spans.items()]
    return {"kind": "drag", "axes": axes}


def drag_nearest(names: tuple[str, ...], span: Span) -> Gesture:
    """Of several values along one axis, the one nearest to where the drag begins."""
    return {"kind": "drag", "axes": [_axis(names[0], span) | {"rivals": names}]}


def pick_start(window: Window) -> Gesture:
    """A click asks Python for runs from that point."""
    return {"kind": "pick", "axes": [_axis("start", span) for span in window.spans]}


def turn() -> Gesture:
    turning, tilting = _axis("turn", TURN) | {"gain": -0.5}, _axis("tilt", TILT) | {"gain": 1}
    return {"kind": "turn", "axes": [turning, tilting | {"step": 1}]}


def _axis(name: str, span: Span) -> dict[str, Any]:
    return {"name": name, "low": span[0], "high": span[1], "step": resolution(*span)}
