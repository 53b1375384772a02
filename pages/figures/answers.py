"""Regression beside classification: move an input, and see what kind of answer comes out."""

from itertools import product
from typing import Any

import numpy as np

from core import datasets, descend
from core.features import LogisticCost, Scaling, accuracy, probability
from pages.charts.examples import RADII, TEXTURES, boundary, pricing
from pages.charts.palette import BY_HAND, PEERS
from pages.charts.panel import Panel
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.houses import Houses
from pages.ui.kinds import Between
from pages.ui.memory import Setting
from pages.ui.numerals import count, number
from pages.ui.reels import Reel
from pages.ui.stage import figure
from pages.ui.text import Text

AMES, AREAS = Houses("ames"), (400, 4000)


def price_a_house(t: Text) -> None:
    html = controls(t)
    answer = t.html("kinds_of_learning.price.answer", price=live("price_text"))
    figure(
        "price",
        _prices(),
        {"area": Setting("area", Between(*AREAS), 1500.0, "price")},
        html.row([html.rungs("area")]),
        [pricing(AMES, t), html.card([answer])],
    )


def classify_a_tumour(t: Text) -> None:
    html = controls(t)
    reel, chart, facts = _classifier(t)
    answer = t.html(
        "kinds_of_learning.tumour.answer", answer=html.outcome(""), chance=live("chance"), **facts
    )
    settings: dict[str, Setting[Any]] = {
        "radius": Setting("radius", Between(*RADII), 13.0, "tumour"),
        "texture": Setting("texture", Between(*TEXTURES), 22.0, "tumour"),
    }
    figure(
        "tumour",
        reel,
        settings,
        html.row([html.rungs("radius"), html.rungs("texture")]),
        [chart, html.card([answer])],
    )


@cached
def _prices() -> Reel:
    w, b = AMES.cost.minimum
    areas = np.arange(AREAS[0], AREAS[1] + 1, 10.0)
    rows = [
        {
            "area": area,
            "area_text": count(area),
            "w": [area],
            "b": [price],
            "price_text": count(price),
        }
        for area, price in zip(areas, w * areas + b, strict=True)
    ]
    return Reel(rows, ("area",), {"colour": BY_HAND})


@cached
def _classifier(t: Text) -> tuple[Reel, Panel, dict[str, str]]:
    tumours = datasets.table("tumours").to_numpy(float)
    x, y = tumours[:, :2], tumours[:, 2]
    seen, unseen = datasets.hold_out(len(y))
    scaling = Scaling.of(x[seen])
    run = descend(LogisticCost(scaling.scale(x[seen]), y[seen]), 3.0, 1000, (0, 0, 0), keep=[0])
    weights = scaling.unscale(run.path[-1])

    radii, textures = (
        np.arange(RADII[0], RADII[1] + 0.1, 0.5),
        np.arange(TEXTURES[0], TEXTURES[1] + 1, 2.0),
    )
    inputs = np.array(list(product(radii, textures)))
    names = [t(f"kinds_of_learning.tumour.{key}") for key in ("benign", "malignant")]
    rows = []
    for (radius, texture), chance in zip(inputs, probability(weights, inputs), strict=True):
        kind = int(chance > 0.5)
        place = {"radius": radius, "texture": texture, "w": [radius], "b": [texture]}
        texts = {
            "radius_text": number(radius),
            "texture_text": number(texture),
            "chance": _percent(chance),
        }
        rows.append(
            place
            | texts
            | {"verdict": names[kind], "colour": PEERS[kind].colour, "symbol": PEERS[kind].symbol}
        )
    facts = {
        "seen": count(len(seen)),
        "unseen": count(len(unseen)),
        "accuracy": f"{accuracy(weights, x[unseen], y[unseen]):.0%}",
        "guessing": f"{1 - y[unseen].mean():.0%}",
    }
    return (
        Reel(rows, ("radius", "texture")),
        boundary(x[seen], y[seen].astype(int), weights, t),
        facts,
    )


def _percent(chance: float) -> str:
    """The model is never certain, so neither is its number."""
    return "< 1%" if chance < 0.01 else "> 99%" if chance > 0.99 else f"{chance:.0%}"
