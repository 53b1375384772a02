"""Panels for the kinds of learning: penguins, a house to price and a tumour to classify."""

from core.arrays import Floats, Ints
from pages.ui.cache import cached
from pages.ui.houses import Houses
from pages.ui.text import Text

from . import gestures
from .fit import house_axes, house_dots, sample_note, straight
from .marks import ball, dots, expr, fixed, label, live, named, now, pick, pinned, segments
from .palette import GROUPS, HOUSES, INK, PEERS
from .panel import THIRD, Axis, Panel, panel

COLOURS, SHAPES = [peer.colour for peer in PEERS], [peer.shape for peer in PEERS]
RADII, TEXTURES = (6, 29), (6, 40)


def penguins(sizes: Floats, species: Ints, odd: Floats, t: Text) -> Panel:
    """Marked by species or by group. In comparing, shape is species and colour is group."""
    group = "+substring(groups[floor(at)] || '', datum.i, datum.i + 1)"
    comparing = "compare && at == length(step) - 1"
    birds = fixed(x=sizes[:, 0], y=sizes[:, 1], kind=species, i=range(len(species)))
    by_species, by_group = (
        pick(COLOURS, "datum.kind"),
        pick([HOUSES, *(g.colour for g in GROUPS)], group),
    )
    colour = expr(f"labels ? {by_species.expr} : {by_group.expr}")
    by_species, by_group = (
        pick(SHAPES, "datum.kind"),
        pick(["circle", *(g.shape for g in GROUPS)], group),
    )
    shape = expr(f"labels || {comparing} ? {by_species.expr} : {by_group.expr}")
    strays = fixed(x=odd[:, 0], y=odd[:, 1]).transform_filter(f"!labels && {comparing}")
    layers = [
        named("penguins", dots(birds, 36, color=colour, shape=shape, opacity=0.8)),
        named("strays", dots(strays, 130, color=INK, filled=False, strokeWidth=1)),
    ]
    for k, look in enumerate(GROUPS):
        centre = live(where="!labels", x=now(f"bill{k}"), y=now(f"flipper{k}"))
        layers += [
            named(f"centre{k}", dots(centre, 380, color=look.colour, stroke=INK, strokeWidth=2)),
            label(centre, str(k + 1), color="white", fontWeight="bold", dy=0.5),
        ]
    x = Axis(t("kinds_of_learning.penguins.bill"), (29, 62))
    y = Axis(t("kinds_of_learning.penguins.flipper"), (168, 234))
    title = t("kinds_of_learning.penguins.chart", rows=len(species))
    lists = ["groups", *(f"{name}{k}" for name in ("bill", "flipper") for k in range(len(GROUPS)))]
    return panel(
        title, t("kinds_of_learning.penguins.description"), x, y, layers, THIRD, lists=lists
    )


@cached
def pricing(houses: Houses, t: Text) -> Panel:
    x, y = house_axes(houses, t)
    guides = live(
        2,
        x="w[0]",
        y="b[0]",
        x2=f"datum.i ? w[0] : {x.span[0]}",
        y2=f"datum.i ? {y.span[0]} : b[0]",
    )
    layers = [
        house_dots(houses),
        segments(straight(x, *houses.cost.minimum), strokeWidth=2),
        segments(guides, strokeDash=[3, 3]),
        ball(live(x="w[0]", y="b[0]")),
        sample_note(houses, t),
    ]
    title, description = (t(f"kinds_of_learning.price.{key}") for key in ("chart", "description"))
    return panel(
        title, description, x, y, layers, THIRD, gesture=gestures.drag_values({"area": x.span})
    )


def boundary(tumours: Floats, malignant: Ints, weights: Floats, t: Text) -> Panel:
    """The line on which the classifier is undecided: its score w₁x₁ + w₂x₂ + b is 0."""
    (w1, w2, b), names = (
        weights,
        [t(f"kinds_of_learning.tumour.{key}") for key in ("benign", "malignant")],
    )
    x = Axis(t("kinds_of_learning.tumour.radius"), RADII)
    y = Axis(t("kinds_of_learning.tumour.texture"), TEXTURES)
    points = fixed(x=tumours[:, 0], y=tumours[:, 1], kind=malignant)
    layers = [
        dots(
            points,
            18,
            color=pick(COLOURS, "datum.kind"),
            shape=pick(SHAPES, "datum.kind"),
            opacity=0.6,
        ),
        named("boundary", segments(straight(x, -w1 / w2, -b / w2), strokeWidth=2)),
        *(
            pinned(
                THIRD.width - 8,
                14 + 18 * i,
                f"{peer.symbol} {name}",
                align="right",
                color=peer.colour,
                fontWeight="bold",
            )
            for i, (name, peer) in enumerate(zip(names, PEERS, strict=False))
        ),
        ball(live(x="w[0]", y="b[0]"), clip=False),
    ]
    title, description = (t(f"kinds_of_learning.tumour.{key}") for key in ("chart", "description"))
    gesture = gestures.drag_values({"radius": RADII, "texture": TEXTURES})
    return panel(title, description, x, y, layers, THIRD, gesture=gesture)
