"""One colour a concept. Each is a middle tone that reads on both themes."""

from typing import NamedTuple

from core.sampling import Zone

HOUSES = "#8491a6"
COST = "#8f7fe0"  # squared errors, and every picture of J
BY_HAND = "#e0529c"  # a line that the learner sets
INK = "currentColor"  # the page's text colour: the start, the best line, slopes and notes


class Look(NamedTuple):
    colour: str
    symbol: str


# A run takes the colour of its verdict, which is always named beside it.
ZONES = {
    Zone.SLOW: Look("#3d8bfd", "…"),
    Zone.GOOD: Look("#12a177", "✓"),
    Zone.OVERSHOOTING: Look("#d18700", "⇄"),
    Zone.DIVERGING: Look("#e8484d", "✕"),
}

STAR = "M0,-1L.24,-.32L.95,-.31L.38,.12L.59,.81L0,.4L-.59,.81L-.38,.12L-.95,-.31L-.24,-.32Z"
