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


class Peer(NamedTuple):
    """One of a few equals that must be told apart. Each also has a shape and a dash."""

    colour: str
    shape: str
    symbol: str
    dash: tuple[int, ...] = (1, 0)


PEERS = (
    Peer("#12a3b4", "circle", "●", (1, 0)),
    Peer("#cf7236", "square", "■", (8, 3)),
    Peer("#c45fd0", "triangle", "▲", (3, 2)),
    Peer("#86982a", "diamond", "◆", (8, 3, 2, 3)),
)
# Groups found without labels have a look of their own, since they are not the species.
GROUPS = (
    Peer("#5b7fe8", "diamond", "◆"),
    Peer("#86982a", "cross", "✚"),
    Peer("#e0529c", "triangle-down", "▼"),
)
LETTERS = "ABC"  # for the minima of a landscape

STAR = "M0,-1L.24,-.32L.95,-.31L.38,.12L.59,.81L0,.4L-.59,.81L-.38,.12L-.95,-.31L-.24,-.32Z"
