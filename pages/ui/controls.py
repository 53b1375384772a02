"""The HTML controls and read-outs inside a figure. Their markup is in `browser/controls.html`."""

from functools import cache
from typing import Any

from markupsafe import Markup

from pages.charts.gestures import TILT, TURN, resolution

from .components import TEMPLATES
from .text import Text


def live(field: str) -> Markup:
    """A blank that the browser fills from the current scene."""
    return Markup('<span data-show="{}"></span>').format(field)


@cache
def controls(t: Text) -> Any:
    """The macros of `controls.html`, speaking one language."""
    helpers = {
        "t": t,
        "live": live,
        "resolution": resolution,
        "camera": {"turn": TURN, "tilt": TILT},
    }
    return TEMPLATES.get_template("controls.html").make_module(helpers)
