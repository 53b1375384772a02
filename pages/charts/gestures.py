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
    return {"kind": "drag", "axes": list(map(_axis, "wb", window.spans))}


def drag_alpha(span: Span) -> Gesture:
    return {"kind": "drag", "axes": [_axis("alpha", span) | {"log": True}]}


def pick_start(window: Window) -> Gesture:
    """A click asks Python for runs from that point."""
    return {"kind": "pick", "axes": [_axis("start", span) for span in window.spans]}


def turn() -> Gesture:
    turning, tilting = _axis("turn", TURN) | {"gain": -0.5}, _axis("tilt", TILT) | {"gain": 1}
    return {"kind": "turn", "axes": [turning, tilting | {"step": 1}]}


def _axis(name: str, span: Span) -> dict[str, Any]:
    return {"name": name, "low": span[0], "high": span[1], "step": resolution(*span)}
