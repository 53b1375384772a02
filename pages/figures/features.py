"""Descent in four parameters on Ames, with the features as measured and scaled."""

import numpy as np

from core import Run, datasets, descend
from core.arrays import Floats
from core.features import PlaneCost, Scaling
from core.sampling import thin
from pages.charts.palette import PEERS
from pages.charts.weights import WEIGHTS, weight_paths
from pages.ui.cache import cached
from pages.ui.controls import controls, live
from pages.ui.kinds import Between
from pages.ui.memory import Setting
from pages.ui.numerals import count, number, spoken
from pages.ui.reels import Reel, Row, drawn, side_by_side, timeline
from pages.ui.stage import figure
from pages.ui.text import Text

from .settings import playhead

STEPS = 300
FRAMES = thin(STEPS, 54)
SHARES = [2, 3, 5, 7, *range(10, 100, 5)]  # of each cost's own limit, in hundredths


def four_parameters(t: Text) -> None:
    html, (reel, exact) = controls(t), _reel(t)
    names = [t("minima.features.unscaled"), t("minima.features.scaled")]
    rows = [
        [
            html.key(t(f"minima.features.{name}"), peer.colour, "━"),
            number(value, 4),
            live(f"{name}_text0"),
            live(f"{name}_text1"),
        ]
        for name, peer, value in zip(WEIGHTS, PEERS, exact, strict=True)
    ]
    rows += [
        [label, "", live(f"{field}0"), live(f"{field}1")]
        for label, field in (("α", "alpha_text"), (t("learning_rate.race.needs"), "needs"))
    ]
    head = [t("minima.features.after", steps=STEPS), t("minima.features.exact"), *names]
    figure(
        "features",
        reel,
        {
            "share": Setting("share", Between(SHARES[0], SHARES[-1]), 20.0, "features"),
            "step": playhead("step2", STEPS, "features"),
        },
        html.row([html.rungs("share")]),
        [
            *(weight_paths(STEPS, len(FRAMES), name, str(i), t) for i, name in enumerate(names)),
            html.card([html.grid(head, rows)]),
        ],
        html.player(),
        t("minima.features.moral"),
    )


@cached
def _reel(t: Text) -> tuple[Reel, Floats]:
    ames = datasets.table("ames")
    x, y = (
        ames[["area_sqft", "year_built", "bedrooms"]].to_numpy(float),
        ames["price_usd"].to_numpy(float),
    )
    scaling = Scaling.of(x)
    raw, scaled = PlaneCost(x, y), PlaneCost(scaling.scale(x), y)

    def runs(cost: PlaneCost) -> list[Run]:
        alphas = np.multiply(SHARES, cost.bowl.critical_alpha / 100)
        return descend(cost, alphas, STEPS, np.zeros(len(WEIGHTS)), keep=FRAMES)

    def row(run: Run, path: Floats) -> Row:
        fields: Row = {
            "alpha_text": number(run.alpha),
            "needs": spoken(run.steps_needed, t)
            if run.steps_needed > 1e6
            else count(run.steps_needed),
        }
        for name, weights, exact in zip(WEIGHTS, path.T, raw.minimum, strict=True):
            fields |= {
                name: drawn(weights / exact, len(FRAMES)),
                f"{name}_text": number(weights[-1], 4),
            }
        return fields

    rows = [
        side_by_side([row(first, first.path), row(second, scaling.unscale(second.path))])
        | {"share": share, "share_text": f"{share}%"}
        for share, first, second in zip(SHARES, runs(raw), runs(scaled), strict=True)
    ]
    return Reel(rows, ("share",), timeline(FRAMES)), raw.minimum
